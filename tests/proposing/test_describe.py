import base64
import io

import pytest
from PIL import Image

from figurebook.proposing.prompts import DESCRIBE
from tests.proposals import completion
from tests.sites import FERRIES, ROOT, write


def picture():
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x013B] = "A. Photographer"
    Image.new("RGB", (8, 8)).save(file, "JPEG", exif=exif)
    return file.getvalue()


@pytest.fixture
def describe(figurebook, server):
    server.answer = lambda question: (200, completion(FERRIES))
    return lambda *more: figurebook("describe", *more, "--model=eyes", "--url", server.url)


def test_a_folder_of_pictures_becomes_a_report(tmp_path, describe, figurebook, server):
    write(tmp_path / "data", {"ferries.jpg": picture(), "more/boats.jpg": picture()})
    assert describe().out[0] == "Saved 2 descriptions, for 200 tokens."
    assert "2 figures" in figurebook("build").out[0]
    assert (tmp_path / "dist/figures/ferries/chart.svg").exists()
    image, prompt = server.requests[0]["messages"][0]["content"]
    kind, _, encoded = image["image_url"]["url"].partition(",")
    assert kind == "data:image/jpeg;base64" and b"Photographer" not in base64.b64decode(encoded)
    manual = (ROOT / "docs/reading.md").read_text("utf-8")
    assert prompt["text"] == DESCRIBE and DESCRIBE in " ".join(manual.replace(">", "").split())
    assert describe().out == ["No description is missing."]


def test_described_and_private_pictures_are_not_sent(tmp_path, describe, server):
    names = "told linked draft secret quiet planned img/chart paper-1 numbers".split()
    files = {f"{name}.jpg": picture() for name in names} | {
        "told.md": "",
        "other.md": f"---\nhidden: true\n---\n![](linked.jpg)\n{FERRIES}",
        "draft.md": FERRIES,
        "drafts/notes.md": "![](../img/chart.jpg)",
        "paper.jsonl": '{"id": 1, "text": "A photo."}',
        "numbers.csv": "a,b\nx,1\ny,2\n",
        "site.toml": 'exclude = ["draft*.md", "drafts/", "secret.jpg", "planned.md"]\n'
        "[figures.quiet]\nhidden = true\n",
    }
    data = write(tmp_path / "data", files)
    assert describe().status == 0
    assert len(server.requests) == 1 and (data / "numbers.md").exists()
    assert (data / "told.md").read_text() == ""


def test_a_description_that_appears_meanwhile_is_kept(tmp_path, describe, server):
    data = write(tmp_path / "data", {"a.jpg": picture(), "b.jpg": picture()})
    server.answer = lambda question: (write(data, {"a.md": "Mine."}) and 200, completion("Its."))
    assert describe("data/a.jpg").status == 1
    assert (data / "a.md").read_text() == "Mine." and not (data / "b.md").exists()


def test_a_bad_picture_or_a_cut_off_reply_saves_nothing(tmp_path, describe, server):
    data = write(tmp_path / "data", {"a.jpg": b"no picture", "b.jpg": picture()})
    server.answer = lambda question: (200, completion("A bar", "length"))
    outcome = describe()
    assert outcome.status == 1 and "not a usable" in outcome.err[0] and "cut off" in outcome.err[1]
    assert not list(data.glob("*.md"))


def test_a_reply_cannot_set_front_matter(tmp_path, describe, figurebook, server):
    write(tmp_path / "data", {"a.jpg": picture()})
    server.answer = lambda question: (200, completion(f"---\nslug: taken\n---\n{FERRIES}"))
    describe()
    figurebook("build")
    assert [path.name for path in (tmp_path / "dist/figures").iterdir()] == ["a"]


def test_an_unreadable_file_that_may_own_the_pictures_is_named(tmp_path, describe, server):
    write(tmp_path / "data", {"a.jpg": picture(), "b.md": f"---\nhiden: true\n---\n{FERRIES}"})
    outcome = describe()
    assert outcome.status == 2 and "b.md:2" in outcome.err[0] and not server.requests

import json

from figurebook.sources.folder import open_folder
from figurebook.splitting.split import find_sources
from tests.finding import find, picture
from tests.sites import FERRIES, write


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def test_a_bad_line_costs_only_itself(tmp_path):
    good = lines({"id": "P 1", "description": FERRIES})
    bad = [b'{"description": "cut\n', b"[1]\n", b'{"description": "\xe9"}\n', b'{"body": "x"}\n']
    found = find(
        tmp_path,
        {"b.jsonl": good + b"".join(bad) + b"\n" + lines({"description": None, "text": "a\ud83d"})},
    )
    assert found.slugs == ["b-p-1", "b-6"]
    assert [(s.record_id, set(s.lines)) for s in found.sources] == [("P 1", {1}), (None, {7})]
    causes = ["not valid JSON", "not a JSON object", "not UTF-8", "[batch]"]
    for line, (cause, said) in enumerate(zip(causes, found.said, strict=True), 2):
        assert said.startswith(f"error b.jsonl:{line}: ")
        assert cause in said


def test_comments_and_code_fences_are_no_records(tmp_path):
    found = find(tmp_path, {"b.jsonl": b"```jsonl\n# run 2\n" + lines({"text": "x"}) + b"```"})
    assert (found.slugs, found.said) == (["b-1"], [])


def test_a_setting_names_nested_fields(tmp_path):
    record = {"key": 7, "reply": {"choices": [{"text": "Words"}]}, "file": "pics/a.png"}
    settings = '[batch]\ntext = "reply.choices.0.text"\nid = "key"\nimage = "file"'
    files = {"b.jsonl": lines(record), "site.toml": settings, "pics/a.png": picture()}
    (source,), _ = find(tmp_path, files)
    assert (source.slug, source.text, source.image.content) == ("b-7", "Words", picture())


def test_records_with_one_id_get_different_slugs(tmp_path):
    slugs = find(tmp_path, {"b.jsonl": lines(*[{"id": "a", "text": "x"}] * 3)}).slugs
    assert (slugs[0], len(set(slugs))) == ("b-a", 3)


def test_a_file_that_is_no_batch_gets_one_message(tmp_path):
    indented = json.dumps([{"description": "x"}] * 9, indent=2)
    files = {"a.jsonl": indented, "b.jsonl": lines({"text": "x"}, {}).decode().encode("utf-16")}
    assert [said.split(": ")[0] for said in find(tmp_path, files).said] == [
        "error a.jsonl:1",
        "error b.jsonl:1",
    ]


def test_a_batch_is_read_as_it_is_needed(tmp_path):
    write(tmp_path, {"b.jsonl": lines({"text": "first"})})
    sources = find_sources(open_folder(tmp_path))
    assert next(sources).text == "first"
    with (tmp_path / "b.jsonl").open("ab") as batch:
        batch.write(lines({"text": "second"}))
    assert next(sources).text == "second"

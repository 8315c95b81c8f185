import itertools
import json
import re
from html import unescape

import loky
import pytest

import figurebook
from tests.sites import contents, write

JOURNEYS = """Year,Ferry (million journeys),Tram (million journeys)
2020,21,20
2021,28,33
2022,35,48
2023,37,52
"""
COMPLAINTS = "District,Complaints\nNorth,140\nSouth,85\nQuay,210\n"


class Site:
    def __init__(self, source, out, result):
        self.source, self.out, self.result = source, out, result
        self.said = [f"{each.level} {each}" for each in result.diagnostics]

    def html(self, slug="story"):
        return (self.out / "chapters" / slug / "index.html").read_text("utf-8")

    def prose(self, slug="story"):
        return re.search(r'(?s)<div class="prose">.*</article>', self.html(slug))[0]

    def links(self, slug="story"):
        found = re.findall(r'<a href="([^"]*)">([^<]*)</a>', self.prose(slug))
        return [(unescape(text).replace("\xa0", " "), href) for href, text in found]

    def embeds(self, slug="story"):
        return re.findall(
            r'<figure class="embed" id="(.*?)">\s*<figcaption><b>(.*?)<', self.html(slug)
        )

    def record(self, slug="story"):
        return json.loads((self.out / "chapters" / slug / "chapter.json").read_text("utf-8"))

    def slugs(self, kind):
        return sorted(path.name for path in (self.out / kind).glob("*"))

    def files_with(self, secret):
        return [name for name, content in contents(self.out).items() if secret in content]


@pytest.fixture(scope="session")
def worker():
    with loky.ProcessPoolExecutor(1) as executor:
        yield executor


@pytest.fixture
def source(tmp_path):
    return write(tmp_path / "data", {"journeys.csv": JOURNEYS, "complaints.csv": COMPLAINTS})


@pytest.fixture
def build(source, worker):
    """Adds files to the source, or one text as story.md, and builds it into a new folder."""
    numbers = itertools.count()

    def built(files=(), **options):
        write(source, {"story.md": files} if isinstance(files, str) else dict(files))
        out = source.with_name(f"site-{next(numbers)}")
        return Site(source, out, figurebook.build(source, out, worker, **options))

    return built

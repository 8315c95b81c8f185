import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from figurebook.sources.slugs import Slugs
from tests.finding import find


def test_a_slug_keeps_its_script(tmp_path):
    names = {"Sales 2.5 (new).md": "sales-2-5-new", "x/हिंदी.md": "x-हिंदी", "Ane\u0301e.md": "anée"}
    found = find(tmp_path, dict.fromkeys(names, "x"))
    assert {source.path: source.slug for source in found.sources} == names


def test_a_file_named_like_its_slug_keeps_it_when_a_rival_comes():
    slugs = Slugs(["A B.md", "a-b.md"])
    assert slugs.of_file("a-b.md") == "a-b"
    assert slugs.of_file("A B.md") == Slugs(["a b.txt", "A B.md", "a-b.md"]).of_file("A B.md")


def test_a_chosen_slug_cannot_take_that_of_another_file(tmp_path):
    found = find(
        tmp_path, {"a.md": "---\nslug: B\n---\n", "b.md": "", "c.md": "---\nslug: ../x\n---\n"}
    )
    assert found.slugs == ["a", "b", "x"]
    assert "`b` is taken" in found.said[0]


@given(
    st.sets(
        st.text("aAßé\u0301 -_/.😀", max_size=4) | st.sampled_from(["con", "長" * 99, "長" * 98])
    )
)
def test_slugs_are_safe_names_that_differ_on_any_disk(stems):
    paths = [f"{stem}.md" for stem in sorted(stems)]
    slugs = list(map(Slugs(paths).of_file, paths))
    assert len({unicodedata.normalize("NFD", slug).casefold() for slug in slugs}) == len(paths)
    for slug in slugs:
        assert 0 < len(slug.encode()) <= 120
        assert slug != "con"
        assert not set(slug) & set("/. ")

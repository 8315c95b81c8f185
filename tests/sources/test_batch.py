import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from figurebook.model.settings import BatchFields
from figurebook.sources.batch import read_batch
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


CAPTION = "A bar chart of riders on 2 routes, with North in the lead."


def test_a_site_takes_a_table_and_a_title_only_when_they_are_named(tmp_path):
    record = {"text": ["One.", "Two."], "title": "Riders", "table": "Route,Riders\nNorth,4"}
    (source,), _ = find(tmp_path, {"b.jsonl": lines(record)})
    assert (source.text, source.table, source.overrides.title) == ("One. Two.", None, None)
    (source,), _ = find(tmp_path, {"site.toml": 'batch = {table = "table", title = "title"}'})
    assert (source.table.rows[1].cells, source.overrides.title) == (("North", "4"), "Riders")


@pytest.mark.parametrize(
    ("name", "content", "starts"),
    [
        ("b.json", json.dumps([{"id": "p", "caption": CAPTION}, CAPTION], indent=1), [2, 6]),
        ("b.csv", f'Run 2, scored\n\nid,text\np,"{CAPTION}"\n,"{CAPTION}"', [4, 5]),
        ("b.csv", f'\ufeffID;Caption;Score\r\np;"{CAPTION}";3\r\n\r\n;{CAPTION};4', [2, 4]),
    ],
)
def test_an_array_or_a_csv_is_a_batch_only_when_it_is_named(tmp_path, name, content, starts):
    in_folder = find(tmp_path, {name: content, "a.md": FERRIES})
    assert in_folder.slugs == ["a"]
    assert ["give this file as the source" in said for said in in_folder.said] == [True] * (
        name == "b.csv"
    )
    found = find(tmp_path / name)
    assert (found.slugs, found.said) == (["b-p", "b-2"], [])
    assert [(each.text, each.first_line) for each in found.sources] == [
        (CAPTION, n) for n in starts
    ]


def test_a_column_of_names_makes_no_batch(tmp_path):
    write(tmp_path, {"b.csv": "Description,Cost\nRent of unit 4,900\nHeat and light,120"})
    assert find(tmp_path / "b.csv").sources[0].table


@pytest.mark.parametrize("rest", [', {"text": "cut', ", " + "[" * 100_000, ""])
def test_a_broken_array_keeps_the_records_above_the_fault(tmp_path, rest):
    write(tmp_path, {"b.json": '[{"text": "a"}, 5,\n{"text": "b"}' + rest})
    found = find(tmp_path / "b.json")
    assert found.slugs == ["b-1", "b-3"]
    assert [said[:26] for said in found.said] == [
        "error b.json:1: not a JSON",
        "error b.json:2: not valid ",
    ]


@given(st.lists(st.text() | st.just("]," * 40_000), max_size=4), st.sampled_from([None, 2]))
def test_an_array_is_read_as_json_reads_it(tmp_path_factory, texts, indent):
    items = [{"text": text} for text in texts]
    path = write(tmp_path_factory.mktemp("array"), {"b.json": json.dumps(items, indent=indent)})
    assert [record for _, record in read_batch(path / "b.json", BatchFields())] == items


@pytest.mark.parametrize(
    ("row", "says"),
    [(CAPTION, "more cells than the header"), ('"Riders" is its title.', "not valid CSV")],
)
def test_a_row_that_its_text_breaks_is_refused_and_never_cut_short(tmp_path, row, says):
    write(tmp_path, {"a.csv": f'id,caption\n1,{row}\n2,"{CAPTION}"\n'})
    found = find(tmp_path / "a.csv")
    assert [source.text for source in found.sources] == [CAPTION]
    assert [(said.line, says in said.message) for said in found.diagnostics] == [(2, True)]


def test_a_csv_batch_may_have_short_captions_and_long_cells(tmp_path):
    write(tmp_path, {"a.csv": f"caption,score,raw\nNorth has 41 riders.,3,{'x' * 200_000}\n"})
    assert [source.text for source in find(tmp_path / "a.csv").sources] == ["North has 41 riders."]

"""A chapter's sentences, checked against its figures."""

import pytest

import figurebook
from figurebook.cli import main
from tests.chapters.conftest import JOURNEYS
from tests.sites import ROOT

EMBED = "![](journeys.csv)"
BOTH = f"{EMBED}\n\n![](complaints.csv)"
FARES = "Year,Ferry (fare),Tram (fare)\n2020,3,2\n2021,3,2\n2022,4,2\n2023,5,3\n"
VISITORS = "Year,Visitors\n2020,2100\n2021,2800\n2022,3500\n2023,3700\n"
FALSE = "Tram carried 90 million journeys in 2023"


@pytest.fixture
def marks(build):
    def marked(text, files=()):
        claims = build({"story.md": text, **dict(files)}).record()["claims"]
        return [(claim["verdict"], claim["figure"], claim["text"]) for claim in claims]

    return marked


def test_each_clause_is_judged_by_the_figure_that_it_is_about(marks):
    text = (
        "We surveyed 1,200 households in 2022 and 1,450 in 2023. As Figure 1 shows, "
        f"{FALSE}, and Ferry was always above Tram. Quay had the most complaints."
        f"\n\n{BOTH}\n\nFares rose by 4% in 2022 and 6% in 2023."
    )
    assert marks(text) == [
        ("contradicted", "journeys", FALSE),
        ("contradicted", "journeys", "Ferry was always above Tram"),
        ("supported", "complaints", "Quay had the most complaints"),
    ]


@pytest.mark.parametrize("above", ["- A leaflet said:\n  > ", "- > "])
def test_a_quotation_in_a_list_is_not_checked(marks, above):
    assert marks(f"{EMBED}\n\n{above}{FALSE}.") == []


def test_a_sentence_about_anything_else_gets_no_mark(marks):
    sentences = """
        Tram employed 60 staff in 2023.
        Tram had 52 stops in 2023.
        In Lyon, Tram carried 60 million journeys in 2023.
        Nationally, Tram journeys fell in 2022.
        At weekends, Tram carried 40 million journeys in 2023.
        Tram carried 40 million commuter journeys in 2023.
        Tram was expected to carry 60 million journeys in 2023.
        Tram fares were frozen in 2021. They fell in 2022.
        Fares were mixed, and Ferry fell in 2022.
        Prices were mixed. Ferry fell in 2022.
        It fell in 2022.
        South has 100 shops.
        South had 60 complaints about noise.
        In 2019 South had 100 complaints.
        We surveyed 2,500 visitors in 2022.
        The zoo had 3,000 visitors in 2022.
        Foreign visitors fell in 2022.
        > Tram carried 90 million journeys in 2023.
    """
    text = "\n\n".join([*map(str.strip, sentences.split("\n")), BOTH, "![](visitors.csv)"])
    assert marks(text, {"visitors.csv": VISITORS}) == []


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        (f"The new line was a success. Tram overtook Ferry in 2023.\n\n{EMBED}", "Tram overtook"),
        (f"Tram journeys were 20 million in 2020. They fell in 2022.\n\n{EMBED}", "They fell"),
        ("Tram carried 60 million passengers in 2023 (@fig-journeys).\n\n# B\n\n" + BOTH, "Tram"),
        ("Tram carried 60 million riders in 2023.\n\n![Riders](journeys.csv)", "Tram carried"),
        ("# In 2023\n\nSouth had 100 complaints in 2023.\n\n![](complaints.csv)", "South had"),
        (f"## 2.1 Ferry and Tram\n\n- **{FALSE}**.[^a]\n\n{EMBED}\n\n[^a]: A note.", FALSE),
        (f"## Demand\n\n{EMBED}\n\n### Details\n\n{FALSE}.", FALSE),
        (f"![{FALSE}.](journeys.csv)", FALSE),
        ("Tram peaked in 2021.\n\n![Ferry peaked in 2023](journeys.csv)", "Tram peaked"),
    ],
)
def test_a_false_sentence_is_found_wherever_it_is_shown_to_be_about_a_figure(marks, text, clause):
    (found,) = (words for verdict, _, words in marks(text) if verdict == "contradicted")
    assert found.startswith(clause)


def test_a_section_is_checked_against_its_own_figures_alone(marks):
    assert marks(f"## One\n\n{EMBED}\n\n## Two\n\n{FALSE}.\n\n![](complaints.csv)") == []


def test_a_heading_may_limit_what_is_claimed(marks):
    text = f"## From 2021 to 2023\n\nTram was always above Ferry.\n\n{EMBED}"
    assert marks(text) == [("supported", "journeys", "Tram was always above Ferry")]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Ferry was always above Tram.", []),
        ("Ferry was always above Tram (@fig-fares).", [("supported", "fares")]),
        ("Ferry journeys were always above Tram journeys.", [("contradicted", "journeys")]),
    ],
)
def test_a_sentence_that_suits_two_figures_has_to_say_which(marks, sentence, expected):
    found = marks(f"{sentence}\n\n{EMBED}\n\n![](fares.csv)", {"fares.csv": FARES})
    assert [each[:2] for each in found] == expected


def test_a_changed_cell_names_the_sentence_that_it_made_false(build, source, capsys):
    sentence = "Tram carried 52 million journeys in 2023"
    old = build(f"# Demand\n\n{sentence}. South had the most complaints.\n\n{BOTH}")
    new = build({"journeys.csv": JOURNEYS.replace("52", "61")}, compare=old.out)
    comment = (new.out / "changes.md").read_text()
    assert "**1 introduced**" in comment
    assert f"`story.md`\n\n- **Contradiction introduced** on line 3: `{sentence}`" in comment
    assert f"<mark>{sentence}</mark>" in (new.out / "changes.html").read_text()
    assert main(["check", str(source), "--compare", str(old.out)]) == 1
    (line,) = capsys.readouterr().out.splitlines()
    assert f'story.md:3: contradicted: "{sentence}"' in line
    assert (
        "1 resolved"
        in (build({"journeys.csv": JOURNEYS}, compare=new.out).out / "changes.md").read_text()
    )


def test_a_contradiction_reaches_the_claims_page_the_rows_and_strict(build, source):
    site = build(f"---\ntitle: Demand\n---\n<!-- a -->\n{FALSE}.\n\n{EMBED}")
    assert [(found.path, found.line) for found in site.result.contradictions] == [("story.md", 5)]
    assert not site.result.passed(strict=True)
    assert 'href="chapters/story/index.html#claim-1"' in (site.out / "claims.html").read_text()
    row = list(figurebook.check(source))[-1]
    assert (row["kind"], row["title"], row["findings"][0]["text"]) == ("chapter", "Demand", FALSE)


def test_the_readers_edition_has_no_verdict(build):
    site = build(f"{FALSE}.\n\n{EMBED}", verdicts=False)
    assert site.record()["claims"] == []
    assert "<mark" not in site.html()


def test_rulings_on_a_chapter_are_written_and_honoured(build, source):
    build({"story.md": f"{FALSE}.\n\n{EMBED}", "site.toml": 'chapters = ["story.md"]\n'})
    options = [str(source), "--chapter", "story", "--claim", "90 million"]
    assert main(["accept", *options, "--reason", "As the minister said."]) == 0
    site = build()
    assert site.result.passed(strict=True)
    assert "Reason: As the minister said." in site.html()
    assert main(["dismiss", *options]) == 0
    record = build().record()
    assert (record["claims"], record["dismissed"]) == ([], [{"line": 1, "text": FALSE}])
    assert main(["dismiss", str(source), "--chapter", "tale", "--claim", "90"]) == 2


def test_every_claim_of_the_example_chapters_is_supported(tmp_path, worker):
    main(["init", str(tmp_path)])
    for source, least in ((ROOT / "data", 8), (tmp_path / "data", 3)):
        (row,) = (row for row in figurebook.check(source, worker) if row["kind"] == "chapter")
        assert row["verdicts"]["supported"] == sum(row["verdicts"].values()) >= least

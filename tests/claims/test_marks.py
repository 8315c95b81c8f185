"""What is marked in a description, and which points a mark leads to."""

from figurebook import read
from figurebook.claims.check import check_prose
from figurebook.claims.doubts import NO_DIRECTION
from figurebook.model.source import Source
from figurebook.pipeline.steps import read_source
from figurebook.site.tidy_csv import figure_csv
from figurebook.text.outline import parse_outline
from tests.claims.checking import claims_of, source_of
from tests.finding import find
from tests.sites import ROOT, write


def marks(sentence, figure="transit"):
    return [(claim.text, claim.verdict) for claim in claims_of(sentence, source_of(figure))]


def test_each_clause_of_a_checked_sentence_has_its_own_verdict():
    assert marks("Ferry peaks in 2019, but Tram rises every year because fares fell.") == [
        ("Ferry peaks in 2019", "supported"),
        ("Tram rises every year", "contradicted"),
        ("because fares fell", "unverifiable"),
    ]


def test_a_mark_covers_its_clause_in_the_source_and_cites_the_points_that_break_it():
    text = source_of("transit").text + "\nOverall, **Tram** rises *every* year.\n"
    (figure,) = read(text)
    (claim,) = figure.claims
    assert text[claim.span.start : claim.span.end] == "Tram** rises *every* year"
    assert claim.span.line == text.count("\n")
    cited = [figure.points[index] for index in claim.points]
    assert [(point.series, point.y) for point in cited] == [("Tram", 26), ("Tram", 20)]


def test_a_claim_gives_its_kind_and_why_it_was_held_back():
    wrong, open_ = claims_of("Ferry peaks in 2018. Bus is the worst in 2022.", source_of("transit"))
    assert (wrong.kind, wrong.verdict, wrong.held_back) == ("rank", "contradicted", None)
    assert (open_.verdict, open_.held_back) == ("unverifiable", NO_DIRECTION)


def test_a_number_that_fits_one_of_several_values_lights_only_that_one():
    (claim,) = claims_of("In 2022 there were 48 million passengers.", source_of("transit"))
    assert (claim.evidence, len(claim.points)) == ("Tram is 48 million in 2022.", 1)


def test_any_text_can_be_checked_against_a_figure_and_other_matters_get_no_mark():
    (figure,) = read(source_of("transit").text)
    text = "Fares rose by 12% in 2019. The depot is the oldest in the city. Tram peaks in 2021."
    claims = check_prose(parse_outline(text), figure)
    assert [(text[c.span.start : c.span.end], c.verdict) for c in claims] == [
        ("Tram peaks in 2021", "contradicted")
    ]


def test_a_line_that_supplies_a_value_is_not_evidence_for_itself():
    (figure,) = read("A bar chart of pets.\n\nCats are at 12. Dogs are at 9. Fish are at 4.\n")
    assert len(figure.points) == 3
    assert figure.claims == ()


def test_with_a_data_file_the_listed_values_are_claims():
    text = "A line chart of the share of homes.\n\n- 2016: 0.18\n- 2017: 0.27\n- 2018: 0.31\n"
    figure = read_source(Source(text, table=source_of("file").table)).figure
    assert [(claim.span.line, claim.verdict) for claim in figure.claims] == [
        (3, "supported"),
        (4, "contradicted"),
        (5, "supported"),
    ]


def test_sentences_inside_json_are_checked():
    text = (
        '```json\n{"type": "bar chart", "data": {"Cats": 12, "Dogs": 9, "Fish": 4},\n'
        ' "notes": ["Cats are the highest.", "Dogs are the lowest."]}\n```\n'
    )
    (figure,) = read(text)
    assert [(text[c.span.start : c.span.end], c.verdict) for c in figure.claims] == [
        ("Cats are the highest", "supported"),
        ("Dogs are the lowest", "contradicted"),
    ]


def test_a_count_over_a_partial_listing_is_only_worth_checking():
    (claim,) = claims_of("Three of the 9 categories are above 5%.", source_of("spending"))
    assert (claim.verdict, claim.doubtful) == ("unverifiable", True)
    assert "5 of 6" in claim.evidence


def test_many_wrong_numbers_are_put_down_to_a_misreading():
    three = "Ferry is 45 in 2017. Ferry is 49 in 2018. Ferry is 52 in 2019."
    assert {verdict for _, verdict in marks(three)} == {"contradicted"}
    claims = claims_of(f"{three} Ferry is 26 in 2020.", source_of("transit"))
    assert [(claim.verdict, claim.doubtful) for claim in claims] == [("unverifiable", True)] * 4


def test_claims_beyond_the_limit_of_effort_are_skipped_with_a_warning(monkeypatch):
    monkeypatch.setattr("figurebook.claims.check.MOST_EFFORT", 2 * 18)  # two clauses, 18 values
    text = source_of("transit").text + "\nFerry peaks in 2019.\n" * 3
    (figure,) = read(text)
    assert len(figure.claims) == 2
    (warning,) = figure.diagnostics
    assert warning.line == text.count("\n")
    assert "not checked" in warning.message


def test_saving_an_unchanged_data_file_adds_no_contradiction(tmp_path):
    def contradictions(figure):
        return {claim.text for claim in figure.claims if claim.verdict == "contradicted"}

    corpus = [
        *ROOT.glob("benchmarks/seeds/descriptions/*"),
        *ROOT.glob("benchmarks/corpus/*/a*.md"),
    ]
    write(tmp_path, {path.name: path.read_bytes() for path in corpus})
    sources = find(tmp_path).sources
    before = {source.data_name: read_source(source).figure for source in sources}
    exports = {name: figure_csv(figure) for name, figure in before.items() if figure.points}
    assert len(exports) > 30
    for source in find(tmp_path, exports).sources:
        after = read_source(source).figure
        assert contradictions(after) <= contradictions(before[source.data_name]), source.path

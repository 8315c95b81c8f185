"""A listing's layout decides what is data: words and units change no value, and none is lost."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from figurebook.english import lexicon, units
from figurebook.reading.frame import guides
from figurebook.reading.language import looks, words
from figurebook.reading.prose import cues
from tests.reading.reading import figure_of

OPENING = "A bar chart of output.\n\n"


def words_known_to(*modules):
    lists = (v for m in modules for v in vars(m).values() if isinstance(v, frozenset | dict))
    found = {word for each in lists for word in each if isinstance(word, str)}
    return sorted({word.capitalize() for word in found if word.isascii() and word.isalpha()})


LEXICON = words_known_to(lexicon, units, guides, looks, words, cues)
labels = st.lists(st.sampled_from(LEXICON), min_size=3, max_size=5, unique_by=lambda w: w[:3])
PRIMES = [101, 13, 457, 29, 1013]  # none is the sum or the mean of others


def bullets(rows):
    return "\n".join(f"- {name}: {value}" for name, value in rows)


def bold_bullets(rows):
    return "\n".join(f"* **{name}:** {value}" for name, value in rows)


def table(rows):
    return "| Site | Output |\n|---|---|\n" + "\n".join(f"| {n} | {v} |" for n, v in rows)


LAYOUTS = [bullets, bold_bullets, table]


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=100)
@given(names=labels)
def test_labels_from_the_readers_own_word_lists_change_no_value(layout, names):
    rows = list(zip(names, PRIMES, strict=False))
    figure = figure_of(OPENING + layout(rows))
    assert [(point.x_text, point.y) for point in figure.points] == rows


SPELLINGS = {  # each with its size in the first
    "time": {"{} ms": 1, "{} s": 1000, "{} seconds": 1000, "{} min": 60_000},
    "mass": {"{} g": 1, "{} kg": 1000, "{} kilograms": 1000},
    "money": {"${}": 1, "${}k": 1e3, "${} million": 1e6, "{} thousand dollars": 1e3},
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("measure", SPELLINGS)
@settings(max_examples=25)
@given(data=st.data())
def test_values_written_in_other_units_keep_their_proportions(layout, measure, data):
    sizes = SPELLINGS[measure]
    amounts = data.draw(st.lists(st.integers(1, 40), min_size=3, max_size=3))
    amounts = [amount * 120_000 for amount in amounts]
    spellings = data.draw(st.lists(st.sampled_from(list(sizes)), min_size=3, max_size=3))
    cells = [s.format(f"{a / sizes[s]:.12g}") for a, s in zip(amounts, spellings, strict=True)]
    figure = figure_of(OPENING + layout(zip(["Alder", "Birch", "Cedar"], cells, strict=True)))
    assert len(figure.panels) == 1
    first = figure.points[0].y
    assert [p.y / first for p in figure.points] == pytest.approx([a / amounts[0] for a in amounts])


ENTRIES = ["{}", "~{}", "{}%", "${}", "€{}", "{} kg", "more than {}", "< {}", "-{}", "{}.l", "{}*"]


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=100)
@given(
    names=st.lists(
        st.sampled_from(["Alder", "Total", "Mean", "2020", "May"]), min_size=3, max_size=5
    ),
    entries=st.lists(st.sampled_from(ENTRIES), min_size=5, max_size=5),
)
def test_every_number_of_a_listing_is_a_point_or_is_reported(layout, names, entries):
    cells = (entry.format(value) for entry, value in zip(entries, PRIMES, strict=True))
    rows = [("Birch", 7), *zip(names, cells, strict=False)]
    figure = figure_of(OPENING + layout(rows))
    lines = {point.line for point in figure.points}
    lines |= {value.span.line for value in figure.unplaced} | {gap.line for gap in figure.gaps}
    first = 3 + 2 * (layout is table)
    for line, (name, _) in enumerate(rows, first):
        assert line in lines or any(name in note for note in figure.left_out)

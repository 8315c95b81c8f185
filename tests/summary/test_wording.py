import pytest

from figurebook.english.wording import sentence
from figurebook.summary.wording import in_sentence, is_plural


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Test Accuracy (Top-1)", "test accuracy (top-1)"),
        ("Mean mIoU", "mean mIoU"),
        ("[Fe/H] Ratio", "[Fe/H] ratio"),
        ("Goods sent to China", "goods sent to China"),
    ],
)
def test_a_title_inside_a_sentence_keeps_only_the_capitals_of_names(title, expected):
    assert in_sentence(title) == expected


def test_a_sentence_does_not_capitalise_a_symbol_or_a_name():
    assert [*map(sentence, ["évora led", "κ rose", "mIoU rose"])] == [
        "Évora led",
        "κ rose",
        "mIoU rose",
    ]


def test_a_phrase_is_plural_by_its_head():
    assert all(map(is_plural, ["client threads", "weeks since sowing", "hours lost"]))
    assert not any(
        map(is_plural, ["mass", "number of loans", "time (minutes)", "length in tokens"])
    )

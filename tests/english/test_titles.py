import pytest

from figurebook.english.titles import unit_in
from figurebook.english.units import spelled_unit


@pytest.mark.parametrize(
    ("title", "multiplier", "spelled"),
    [
        ("Output ($ million)", 1e6, "$ million"),
        ("Output ($ hundred billion)", 1e11, "$ hundred billion"),
        ("Visitors (tens of thousands)", 1e4, "ten thousands"),
    ],
)
def test_a_scale_is_spelled_as_it_was_read(title, multiplier, spelled):
    unit = unit_in(title)
    assert (unit.multiplier, spelled_unit(unit)) == (multiplier, spelled)

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from figurebook.model.settings import Acceptance, Dismissal
from figurebook.sources.ruling_entries import with_ruling

TABLE = ("figures", "rain")
LAYOUTS = {
    "empty": "",
    "no last line end": "title = 'T' # kept",
    "tables": "[figures.rain]\norder = 1\n\n# About names\n[aliases]\nUK = ['Britain']\n",
    "dotted": "figures.rain.order = 1  # first\ntitle = 'T'\n",
    "dotted below": "[figures]\nrain.order = 1\nsun.hidden = true\n",
    "inline figure": "[figures]\nrain = {order = 1} # first\nsun = {hidden = true}\n",
    "inline figures": "figures = {sun = {hidden = true}}\ntitle = 'T'\n",
    "inline list": "[figures.rain]\naccept = [\n  {claim = 'b', reason = 'r'}, # why\n]\n",
    "dotted list": "figures.rain.accept = [{claim = 'b', reason = 'r'}]\ntitle = 'T'\n",
    "long text": "[figures.rain]\ntitle = '''\n[x]\n'''\n[figures]\nsun = {hidden = true}\n",
    "out of order": "[figures.rain]\norder = 1\n[batch]\nid = 'n'\n[figures.sun]\nhidden = true\n"
    "[[figures.rain.accept]]\nclaim = 'b'\nreason = 'r'\n\n# About names\n[aliases]\nUK = ['GB']\n",
}
CLAIMS = st.sampled_from(["a", "b", 'say "\\$(x)"\n# é\x7f'])
RULINGS = st.builds(Dismissal, CLAIMS) | st.builds(Acceptance, CLAIMS, st.text(max_size=5))


def ruled(text, ruling):
    return with_ruling(text, TABLE, ruling, lambda words: words == ruling.claim)


def taken_apart(text):
    """The rulings by clause, and the other settings."""
    others = tomllib.loads(text)
    own = others.setdefault("figures", {}).setdefault("rain", {})
    entries = [*own.pop("accept", []), *own.pop("dismiss", [])]
    rulings = {entry["claim"]: entry.get("reason") for entry in entries}
    assert len(rulings) == len(entries)
    return rulings, others


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=25)
@given(rulings=st.lists(RULINGS, min_size=1, max_size=4))
def test_the_last_ruling_on_a_clause_stands_and_all_else_is_kept(layout, rulings):
    text = LAYOUTS[layout]
    wanted, others = taken_apart(text)
    for ruling in rulings:
        text = ruled(text, ruling)
        wanted[ruling.claim] = getattr(ruling, "reason", None)
    assert taken_apart(text) == (wanted, others)
    for comment in ("# kept", "# first", "# About names\n[aliases]"):
        assert (comment in text) == (comment in LAYOUTS[layout])


def test_a_new_ruling_is_added_below_the_untouched_text():
    added = '\n[[figures.rain.dismiss]]\nclaim = "a"\n'
    assert ruled(LAYOUTS["tables"], Dismissal("a")) == LAYOUTS["tables"] + added


def test_a_new_reason_is_written_in_place():
    text = '[[figures.rain.accept]]\nclaim = "a"\nreason = "old"  # Ann\n\n[aliases]\n'
    assert ruled(text, Acceptance("a", "new")) == text.replace("old", "new")

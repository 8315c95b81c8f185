"""Signs that a clause tells how the figure is drawn, or of a part of it that has no one value."""

from figurebook.claims.language.terms import CUES, Tag
from figurebook.claims.rules.directions import is_ranking
from figurebook.claims.rules.setting import Setting
from figurebook.claims.values.table import Dim
from figurebook.english.phrases import entries
from figurebook.english.stems import stem

PLACES = frozenset(
    entries("top, on top, topmost, uppermost, bottom, above, below, beneath, underneath")
)
SHADES = frozenset(entries("darkest, darker, lightest, brightest"))
WIDTHS = frozenset(entries("thickest, thicker, thinnest, thinner"))
BREADTHS = frozenset(entries("widest, wider, narrowest, narrower"))
SIZES = frozenset(entries("largest, larger, biggest, bigger, smallest, smaller, dominates"))


def _cues(setting: Setting) -> set[str]:
    return {cue.word for cue in setting.clause.every(*CUES)}


def may_be_order(setting: Setting) -> bool:
    """Of bars or slices, "first" and "at the top" may say where they stand, and not how large."""
    is_ordinal = any(cue.number or cue.word == "last" for cue in setting.clause.every(Tag.SUPER))
    is_drawn_to_height = setting.stated.kind in ("line", "area", "scatter")
    return not is_drawn_to_height and (is_ordinal or bool(_cues(setting) & PLACES))


def _place_in_stack(setting: Setting) -> bool:
    """ "Wind lies above Gas", "the lowest segment", "runs from 120 to 330"."""
    clause = setting.clause
    if setting.stated.parts is not Dim.SERIES or Dim.SERIES not in setting.names:
        return False
    is_span = any(a.high is not None for term in clause.every(Tag.AMOUNT) for a in term.amounts)
    is_layer = any(clause.beside(cue, 1, ()).word == "segment" for cue in clause.every(Tag.SUPER))
    is_lowest = is_layer and bool(_cues(setting) & {"lowest", "highest"})
    return is_span or is_lowest or bool(_cues(setting) & PLACES)


def _bare_place(setting: Setting) -> bool:
    """ "DROP (bottom)" and "(larger)" are captions."""
    terms = [term for term in setting.clause.terms if term.tag not in (Tag.NAME, Tag.PLAIN)]
    return len(terms) == 1 and (terms[0].word in ("top", "bottom") or terms[0].tag is Tag.COMP)


def _ink(setting: Setting) -> bool:
    """Only a heatmap shows values by shade, and only a stack by thickness."""
    cues, stated = _cues(setting), setting.stated
    is_shade = bool(cues & SHADES) and stated.kind != "heatmap"
    is_width = cues & WIDTHS or (cues & BREADTHS and not _spans_values(setting))
    return is_shade or (bool(is_width) and stated.parts is None)


def _spans_values(setting: Setting) -> bool:
    is_span = setting.clause.first(Tag.GAP, Tag.RANGE, Tag.SPREAD) or setting.aspect
    return bool(is_span) or setting.continues or setting.stated.kind not in ("line", "scatter")


def _size_of_point(setting: Setting) -> bool:
    """Of named points, "the largest" may be either axis, or the marker."""
    is_open = not setting.names_measure and not setting.aspect
    return setting.stated.named_points and is_open and bool(_cues(setting) & SIZES)


def _plotted_rank(setting: Setting) -> bool:
    """Where ranks are plotted, "is second" gives a value, and ranks no one among those shown."""
    return is_ranking(setting.words) and any(cue.number for cue in setting.clause.every(Tag.SUPER))


def _step_of_a_running_total(setting: Setting) -> bool:
    """Of cumulative sales, "March had the most" is about the step into March."""
    clause = setting.clause
    is_running = stem("cumulative") in setting.words.measures
    says_so = any(
        term.word in ("cumulative", "total") or term.role == "by" for term in clause.terms
    )
    return is_running and not says_so and Dim.SERIES not in setting.subject(clause.terms[-1])


def _within_a_spread(setting: Setting) -> bool:
    """Of boxes and ranges, "is sometimes slower" is about single cases."""
    is_partial = setting.clause.has(Tag.QUANT, "some", "often", "most", "generally")
    return is_partial and not setting.aspect and "range" in setting.stated.aspects


MISREADINGS = (_bare_place, _ink)
SIGNS = (_place_in_stack, _size_of_point, _plotted_rank, _step_of_a_running_total, _within_a_spread)

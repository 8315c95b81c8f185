"""Who is said to hold a rank, and so among whom.

In "A is best on Rust" the series are ranked, in "A peaks on Rust" the positions, and in "the best
score is A's on Rust" both.
"""

from figurebook.claims.language.terms import VERBS, Tag, Term
from figurebook.claims.rules.setting import Setting, names_of, omit
from figurebook.claims.values.table import Dim, Names

Readings = tuple[list[Names], list[Names]]  # the likely ones, and the strained ones


def subjects(setting: Setting, cue: Term) -> Readings:
    clause, free = setting.clause, setting.table.free
    terms = [term for term in setting.left if term.names[0].dim in free]
    verb = next((term for term in clause.every(*VERBS) if term.start > cue.start), None)
    graded = clause.beside(cue, 1, ()) if setting.subject(cue) else None  # "the highest accuracy"
    after = [t for t in terms if t.start > (verb or cue).start and t is not graded]
    later = names_of(after) or _stretch_as_subject(setting, cue, verb)
    subject = {dim: labels for dim, labels in setting.subject(cue).items() if dim in free}
    named = {dim: labels for dim, labels in setting.names.items() if dim in free} | later
    opener = clause.beside(cue, -1, (Tag.PLAIN, Tag.BASIS))
    is_own = opener.tag is Tag.ITS or clause.beside(cue, -1, ()).word == "'s"
    if is_own or (cue.tag is Tag.PEAK and opener.tag is not Tag.THE):
        return _own_peak(subject, named, later)
    is_led = any(term.start < cue.start for term in clause.every(*VERBS))
    if subject and (is_led or not (verb and later)):
        return _ranked_subject(setting, cue, subject, named, later)
    if not later:  # "In 2020 sales were highest"
        return [{dim: labels} for dim, labels in named.items() if len(named) == len(free)], []
    # "The lowest value is at layer 3 for A" may be A's own lowest.
    owners = names_of(term for term in after if clause.beside(term, -1).word == "for")
    narrowed = omit(later, [*owners, *setting.table.measure_dims(later)])
    return [later, *([narrowed] if narrowed and narrowed != later else [])], []


def _own_peak(subject: Names, named: Names, later: Names) -> Readings:
    rest = omit(named, subject) or (named if len(named) == 1 else {})
    place = {Dim.X: rest[Dim.X]} if Dim.X in rest else omit(later, subject)
    return ([place] if place else []), [later] * (len(later) > 1)


def _ranked_subject(
    setting: Setting, cue: Term, subject: Names, named: Names, later: Names
) -> Readings:
    clause, later = setting.clause, omit(later, subject)
    likely = [subject]
    has_article = clause.beside(cue, -1, (Tag.PLAIN, Tag.BASIS)).tag is Tag.THE
    if later and (not has_article or cue.tag is Tag.PEAK or setting.table.measure_dims(subject)):
        # "Children are fewest on Friday" ranks the days; "A does best on Rust" may rank either.
        is_state = clause.beside(cue, -1).kind == "be" and not cue.kind
        likely = [later, subject] if is_state or cue.tag is Tag.PEAK else [subject, later]
    before = [term for term in setting.left if term.start < cue.start]
    if len(before) > 1 and not before[0].role:  # "A with B is the tallest bar"
        likely.append({**subject, **names_of(before)})
    return likely, [
        {**subject, **later},
        *([later] if later and not clause.first(Tag.QUANT) else []),
    ]


def _stretch_as_subject(
    setting: Setting, cue: Term, verb: Term | None
) -> dict[Dim, tuple[str, ...]]:
    """ "The steepest fall occurs between 260 and 280", "peaks between 4 and 8"."""
    stretch = setting.stretch
    if not stretch or not setting.bounding or not (stretch.start and stretch.end):
        return {}
    answers = setting.bounding[0].start > (verb or cue).start
    if not answers or not (verb or cue.tag is Tag.PEAK or not setting.subject(cue)):
        return {}
    labels = stretch.of(setting.table).labels(stretch.dim)
    if not labels or len(labels) == len(setting.table.labels(stretch.dim)):
        return {}
    return {stretch.dim: labels[1:] if setting.clause.first(Tag.MOVE) else labels}

"""Signs that a clause says something else than its cue does, in a way that no rule models."""

from figurebook.claims.language.terms import CUES, VERBS, Tag
from figurebook.claims.rules.setting import Setting
from figurebook.claims.values.table import Dim
from figurebook.english.phrases import stems
from figurebook.english.stems import stem

FILLERS = (Tag.THE, Tag.A, Tag.PREP, Tag.VERB)
BARE_GRADES = ("most", "least", "more", "less")
SIZES = ("largest", "larger", "biggest", "bigger", "smallest", "smaller")
AGENT_VERBS = stems("help, hurt, benefit")


def _softened_denial(setting: Setting) -> bool:
    """ "Not much higher" and "no clear rise" allow for a little; "not only higher" affirms."""
    clause = setting.clause
    denial = clause.first(Tag.NOT) or clause.has(Tag.QUANT, "none", "never")
    not_only = any(clause.beside(only, -1, ()).tag is Tag.NOT for only in clause.every(Tag.ONLY))
    softened = clause.has(Tag.PLAIN, "degree", "size") or not_only
    return bool(denial and softened and clause.first(*CUES))


def _near_miss(setting: Setting) -> bool:
    """ "Almost beats", "close to the best", "little growth"."""
    clause = setting.clause
    cues = clause.every(*CUES - {Tag.FLAT, Tag.ALIKE})
    return any(clause.beside(cue, -1, FILLERS).kind == "near" for cue in cues)


def _stopped_move(setting: Setting) -> bool:
    """In "its rise ends in 2020", nothing rises in 2020."""
    clause = setting.clause
    following = (clause.beside(move, 1) for move in clause.every(Tag.MOVE))
    return any(term.tag is Tag.EDGE and term.kind == "verb" for term in following)


def _shortfall(setting: Setting) -> bool:
    """In "fell just short of doubling", nothing falls."""
    clause = setting.clause
    following = (clause.beside(move, 1, ()) for move in clause.every(Tag.MOVE))
    words = [word for term in clause.terms for word in term.word.split(" ")]
    return "short" in words and any(term.word.startswith(("just", "short")) for term in following)


def _caused_move(setting: Setting) -> bool:
    """In "caching cuts latency", the change is from some other series, and not along the axis."""
    clause = setting.clause
    if clause.has(Tag.ALONG) and not any(stem(t.word) in AGENT_VERBS for t in clause.terms):
        return False
    if Dim.SERIES not in setting.names or Dim.SERIES in setting.layout.ordered:
        return False
    return setting.layout.varies(Dim.SERIES) and any(
        stem(move.word) in AGENT_VERBS or clause.beside(move, 1, [Tag.THE]).tag is Tag.TOPIC
        for move in clause.every(Tag.MOVE)
    )


def _moved_position(setting: Setting) -> bool:
    """In "a tenfold rise in dose", it is the position that rises."""
    clause = setting.clause
    return any(
        link.word in ("in", "of")
        and stem(clause.beside(link, 1, [Tag.THE]).word) in setting.words.positions
        for link in (clause.beside(move, 1, ()) for move in clause.every(Tag.MOVE))
        if link.tag is Tag.PREP and not setting.layout.dated
    )


def _counted_positions(setting: Setting) -> bool:
    """ "Rises for two years" gives a length, and "at 4 or more threads" a place."""
    clause = setting.clause
    counts = [term for term in clause.every(Tag.QUANT) if term.kind == "count" and not term.number]
    is_amount = setting.layout.numeric and not setting.layout.dated
    return any(
        term.dim is Dim.X
        and Dim.X in setting.layout.ordered
        and (is_amount or clause.has(Tag.MOVE))
        for term in counts
        if term.role
    )


def _how_often(setting: Setting) -> bool:
    """In "they cross twice", nothing is twice anything."""
    multiples = [t for t in setting.clause.every(Tag.AMOUNT) if t.amounts[0].unit == "times"]
    if multiples[1:]:  # "halves each time the dose is doubled"
        return True
    said = (term.word for term in multiples)
    is_compared = setting.right or setting.clause.first(Tag.COMP, Tag.THAN)
    return not is_compared and any(word.endswith("twice") for word in said)


def _share_of_cases(setting: Setting) -> bool:
    """In a histogram, "half of the class scored 70 or more" counts no bars."""
    counts = (term for term in setting.clause.every(Tag.QUANT) if term.kind == "count")
    is_cases = any(term.amounts[0].unit == "%" or term.dim is None for term in counts)
    return setting.stated.kind == "histogram" and is_cases and not setting.stretch


def _graded_verb(setting: Setting) -> bool:
    """ "Struggles most" grades the struggle, and not the value."""
    clause = setting.clause
    return any(
        cue.word in BARE_GRADES
        and (verb := clause.beside(cue, -1, (Tag.THE,))).tag in (Tag.UNKNOWN, Tag.TOPIC)
        and stem(verb.word) not in setting.words.titled
        and clause.beside(cue, 1, ()).tag not in (Tag.TOPIC, Tag.UNKNOWN, Tag.THAN)
        and not clause.first(*VERBS)
        for cue in clause.every(Tag.SUPER, Tag.COMP)
    )


def _bare_grade(setting: Setting) -> bool:
    """ "It helps everywhere, and most on Rust" leaves its verb behind."""
    clause, cue = setting.clause, setting.clause.first(Tag.SUPER, Tag.COMP)
    if not cue or cue.word not in BARE_GRADES:
        return False
    return all(term.tag is Tag.NAME for term in clause.terms if term.start < cue.start)


def _compared_moves(setting: Setting) -> bool:
    """ "Fell further than B" compares two falls, and not two values."""
    clause = setting.clause
    is_graded = any(clause.beside(than, -1, ()).kind == "degree" for than in clause.every(Tag.THAN))
    return is_graded and clause.has(Tag.MOVE)


def _own_size(setting: Setting) -> bool:
    """ "A is the largest model" is no claim about its score."""
    clause, cue = setting.clause, setting.clause.first(Tag.SUPER, Tag.COMP)
    if not cue or cue.word not in SIZES or clause.first(Tag.GAP, Tag.MOVE, Tag.AMOUNT):
        return False
    is_merit = any(measure.better == "high" for measure in setting.table.measures)
    is_state = clause.beside(cue, -1).kind == "be"
    return is_merit and is_state and not setting.names_measure and Dim.X not in setting.names


def _partial_rank(setting: Setting) -> bool:
    """ "The best alternative" and "its highest since 2018" leave the true best out."""
    clause = setting.clause
    return any(
        clause.beside(cue, 1, ()).tag is Tag.OTHERS or clause.beside(cue, 1).word == "since"
        for cue in clause.every(Tag.SUPER, Tag.PEAK)
    )


def _ranked_rival(setting: Setting) -> bool:
    """ "A and B together equal the largest slice" does not call them the largest."""
    clause = setting.clause
    return any(
        clause.beside(cue, -1, (Tag.THE,)).tag is Tag.ALIKE for cue in clause.every(Tag.SUPER)
    )


def _lost_number(setting: Setting) -> bool:
    """ "By three to two" and "five, against three" set two numbers against each other."""
    clause = setting.clause
    margins = [term.amounts[0] for term in clause.every(Tag.AMOUNT) if term.role == "by"]
    if any(margin.high is not None and margin.high < margin.value for margin in margins):
        return True
    return clause.has(Tag.AMOUNT) and any(
        term.kind == "word" and clause.beside(term, -1, ()).word in ("against", "versus")
        for term in clause.every(Tag.PLAIN)
    )


def _spanned_ratio(setting: Setting) -> bool:
    """ "Spans a factor of 40" compares the extremes, perhaps those of the other axis."""
    clause = setting.clause
    is_ratio = any(term.amounts[0].unit == "times" for term in clause.every(Tag.AMOUNT))
    return is_ratio and clause.has(Tag.RANGE)


def _relative_rank(setting: Setting) -> bool:
    """ "In proportion, A did worst" leaves unsaid in proportion to what."""
    clause = setting.clause
    is_ranked = clause.has(Tag.BASIS, "relative") and clause.has(Tag.SUPER)
    return is_ranked and not clause.first(Tag.MOVE, Tag.GAP)


def _in_turn(setting: Setting) -> bool:
    """ "The three peak in turn" gives each its own position."""
    return any(term.word == "in turn" for term in setting.clause.terms)


def _a_matter_of_taste(setting: Setting) -> bool:
    """ "The most striking" need not be the largest."""
    return any(cue.kind == "salient" for cue in setting.clause.every(Tag.SUPER, Tag.COMP))


# With one of these, a clause that fits the values may do so by chance, so nothing is decided.
MISREADINGS = (
    _near_miss,
    _stopped_move,
    _how_often,
    _share_of_cases,
    _bare_grade,
    _compared_moves,
    _partial_rank,
)
# With one of these, a clause that fits the values was read rightly after all.
SIGNS = (
    _softened_denial,
    _caused_move,
    _moved_position,
    _counted_positions,
    _graded_verb,
    _own_size,
    _ranked_rival,
    _lost_number,
    _spanned_ratio,
    _in_turn,
    _shortfall,
    _relative_rank,
    _a_matter_of_taste,
)

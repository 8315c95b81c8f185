"""A writer who has just listed the values seldom says the very opposite of them.

Real slips are near misses: one exception, the wrong one of two neighbours, a number a little out.
A claim that is nowhere near the values has more often been misread by us, so it is contradicted
only if its wording leaves no room for that.
"""

from collections.abc import Sequence

from figurebook.claims.doubts.drawing import may_be_order
from figurebook.claims.language.clauses import Clause
from figurebook.claims.language.terms import CUES, Tag
from figurebook.claims.rules.setting import Setting
from figurebook.english.stems import stem

PLAIN_TAGS = CUES | {
    Tag.NAME, Tag.AMOUNT, Tag.TOPIC, Tag.QUANT, Tag.MANNER, Tag.OTHERS, Tag.REACH, Tag.STAY,
    Tag.POLAR, Tag.ALONG, Tag.THE, Tag.A, Tag.IT, Tag.ITS, Tag.VERB, Tag.PREP, Tag.THAN, Tag.COMMA,
    Tag.PLAIN, Tag.GAP, Tag.ASPECT, Tag.RANGE,
}  # fmt: skip


def is_plain(setting: Setting) -> bool:
    """A clear subject, one thing said of it, and no word but those of the lexicon and titles."""
    clause = setting.clause
    if (clause.links and setting.continues) or may_be_order(setting):
        return False
    is_single = len(clause.every(*CUES)) <= 1 and len(clause.every(Tag.AMOUNT)) <= 1
    is_titled = all(stem(term.word) in setting.words.titled for term in clause.every(Tag.TOPIC))
    return is_single and is_titled and all(term.tag in PLAIN_TAGS for term in clause.terms)


def is_involved(setting: Setting, sentence: Sequence[Clause]) -> bool:
    """A clause that is plain by itself may still lean on the rest."""
    clause = setting.clause
    before_commas = (clause.beside(comma, -1, ()) for comma in clause.every(Tag.COMMA))
    is_dated = all(  # "In 2020, ..." only says where
        term.role and term.names and term.names[0].dim in setting.layout.ordered
        for term in before_commas
    )
    return len(sentence) > 1 or not is_dated

"""Words that nothing accounts for, and words that rule a verdict out."""

from figurebook.claims.language.clauses import Clause
from figurebook.claims.language.terms import CUES, VERBS, Tag, Term
from figurebook.claims.rules.setting import Setting
from figurebook.claims.statements.judgement import Judgement

OPINION = Judgement(None, "This is a cause or a conjecture, which the values cannot settle.")
UNSTATED = Judgement(None, "This names something for which no value is stated.")
MOST_UNKNOWN = 2  # words; with more, a clause is not even supported
NOUNS = (Tag.UNKNOWN, Tag.TOPIC, Tag.NAME)


def unread(term: Term) -> Judgement:
    return Judgement(None, f"It is not clear which stated values “{term.word}” refers to.")


def obstacle(setting: Setting) -> Judgement | None:
    """A reason to give no verdict at all."""
    clause = setting.clause
    if clause.first(Tag.HEDGE, Tag.CAUSE):
        return OPINION
    foreign = clause.first(Tag.FOREIGN, Tag.FRAME) or _other_subject(clause)
    if setting.aspect and setting.aspect not in setting.stated.aspects:
        foreign = foreign or clause.first(Tag.ASPECT)
    if foreign:
        return unread(foreign)
    known = setting.layout.places
    names = [name for term in setting.placing for name in term.names]
    if any(not known[name.dim].keys() & name.labels for name in names):
        return UNSTATED
    words = unknown(setting)
    # A number that matches is itself a sign that the clause was read rightly.
    has_number = any(term.amounts[0].is_point for term in clause.every(Tag.AMOUNT))
    central = [] if has_number else [word for word in words if _is_central(setting, word)]
    return unread((central or words)[0]) if central or len(words) > MOST_UNKNOWN else None


def _other_subject(clause: Clause) -> Term | None:
    """ "The others are lower" leaves open who they are."""
    cue, others = clause.first(*CUES, Tag.AMOUNT), clause.first(Tag.OTHERS)
    is_subject = cue and others and others.start < cue.start and not clause.first(Tag.NAME)
    return others if is_subject else None


def _is_central(setting: Setting, word: Term) -> bool:
    """Whether an unknown word is the clause's subject, or the thing that it measures."""
    clause = setting.clause
    cue, verb = clause.first(*CUES, Tag.AMOUNT), clause.first(*VERBS)
    if cue is None:
        return True
    follows_cue = clause.beside(word, -1, (Tag.PLAIN, Tag.UNKNOWN)) is cue
    if follows_cue and cue.tag in (Tag.SUPER, Tag.COMP):
        if not setting.words.measures and len(setting.table.measures) == 1 and setting.names:
            return False  # with no title to say otherwise, it is the name of the measure
        return cue.word in ("most", "least", "more", "less") or not _is_copula(clause, cue)
    before, after = clause.beside(word, -1, ()), clause.beside(word, 1, ())
    if before.names and after.names and before.names[0].dim is after.names[0].dim:
        return True  # "A replaced B as the largest"
    is_untied = not setting.names and not clause.first(Tag.QUANT, Tag.ALONG)
    if is_untied and len(setting.table.free) > 1:
        return True  # nothing else says which of the lines it is about
    is_subject = word.start < min(cue.start, (verb or cue).start) and not word.role
    return is_subject and not setting.subject(cue)


def _is_copula(clause: Clause, cue: Term) -> bool:
    before = clause.beside(cue, -1, (Tag.PLAIN, Tag.THE, Tag.QUANT, Tag.NOT))
    return before.kind == "be" or before.tag is Tag.STAY


def unknown(setting: Setting) -> list[Term]:
    clause = setting.clause
    return [word for word in clause.every(Tag.UNKNOWN) if not _is_accounted_for(setting, word)]


def _is_accounted_for(setting: Setting, word: Term) -> bool:
    """Some places in a clause can hold a new word without changing what is claimed."""
    clause = setting.clause
    before, after = clause.beside(word, -1, ()), clause.beside(word, 1, ())
    ends_phrase = after.tag not in NOUNS and not (after.tag is Tag.PLAIN and after.dim is not None)
    if before.tag in (Tag.QUANT, Tag.OTHERS):  # "at all depths", but not "all coastal sites"
        return ends_phrase and (after.tag is not Tag.PLAIN or not after.word.endswith("s"))
    if before.tag is Tag.SUPER and _is_copula(clause, before):  # "is the best policy"
        is_last = after.tag is not Tag.PLAIN or not after.word.isalpha()
        return ends_phrase and is_last and _names_a_kind(setting, before)
    if word.role == "of" and setting.stated.parts is not None:  # "a third of the budget"
        return ends_phrase and any(a.unit == "%" for t in clause.terms for a in t.amounts)
    if before.tag is Tag.AMOUNT and before.role == "by":  # "by 2,480 fans"
        return True
    is_as = before.word.split(" ")[0] == "as"
    if is_as and clause.beside(before, -1, ()).tag is Tag.AMOUNT:  # "twice as many fans"
        return True
    return _is_verb(setting, word)


def _names_a_kind(setting: Setting, cue: Term) -> bool:
    """Not after a bare "most"; nor in "is the best compromise", which says nowhere where."""
    is_placed = len(setting.names) >= len(setting.table.free) or setting.clause.has(Tag.QUANT)
    return is_placed and cue.word not in ("most", "least")


def _is_verb(setting: Setting, word: Term) -> bool:
    """Between its subject and what it does most of: "Northgate composts the most"."""
    clause = setting.clause
    if any(verb.start < word.start for verb in clause.every(*VERBS, *CUES)):
        return False
    before, after = clause.beside(word, -1), clause.beside(word, 1)
    has_subject = before.tag in (Tag.NAME, Tag.IT) or (before.kind == "edge" and setting.continues)
    is_owned = clause.beside(word, -1, ()).word == "'s"
    return has_subject and not is_owned and after.tag in (Tag.SUPER, Tag.COMP, Tag.AMOUNT)

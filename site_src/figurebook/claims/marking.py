"""Which judged clauses are marked in the text, and where each mark starts and ends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from figurebook.claims.language.clauses import Clause
from figurebook.claims.language.terms import CUES, Tag
from figurebook.claims.statements.judgement import Judgement
from figurebook.model.claim import Claim, Verdict
from figurebook.model.span import Span
from figurebook.text.sentences import Sentence

VERDICTS: dict[bool | None, Verdict] = {
    True: "supported",
    False: "contradicted",
    None: "unverifiable",
}
TOO_MANY_SLIPS = 4  # wrong numbers, if they are also a third of those that were checked
MISREAD = "Many numbers disagree with the values, so they may belong to something else."


@dataclass(frozen=True)
class Finding:
    text: str
    span: Span
    judgement: Judgement
    repeats_value: bool = False  # it gives a number for a value, and ranks or compares nothing


def claim_of(finding: Finding) -> Claim:
    said, text = finding.judgement, " ".join(finding.text.split())
    return Claim(
        text, finding.span, VERDICTS[said.holds], said.evidence, said.points, said.doubtful
    )


def marked(sentence: Sentence, judged: Sequence[tuple[Clause, Judgement]]) -> Iterator[Finding]:
    """A sentence in which nothing was decided is left unmarked."""
    in_listing = any(_lists(clause) for clause, _ in judged)
    kept = [(clause, said) for clause, said in judged if _is_claim(clause, said, in_listing)]
    if all(said.holds is None and not said.doubtful for _, said in kept):
        return
    text = sentence.passage.text
    for clause, said in kept:
        start, end = _extent(clause, text)
        yield Finding(text[start:end], sentence.span(start, end), said, _repeats_value(clause))


def unless_misread(findings: list[Finding]) -> list[Finding]:
    """A text seldom misquotes itself again and again: it is listing values that were not read."""
    numbers = [f.judgement.holds for f in findings if f.repeats_value]
    slips = numbers.count(False)
    if slips < TOO_MANY_SLIPS or 2 * slips < numbers.count(True):
        return findings
    return [
        _withdrawn(f) if f.repeats_value and f.judgement.holds is False else f for f in findings
    ]


def _withdrawn(finding: Finding) -> Finding:
    said = finding.judgement
    doubted = Judgement(None, f"{MISREAD} {said.evidence}", said.points, doubtful=True)
    return replace(finding, judgement=doubted)


def _repeats_value(clause: Clause) -> bool:
    has_number = clause.has(Tag.AMOUNT) or any(n.amount for t in clause.terms for n in t.names)
    return has_number and not clause.first(Tag.SUPER, Tag.COMP, Tag.BEAT, Tag.QUANT, Tag.TOTAL)


def _extent(clause: Clause, text: str) -> tuple[int, int]:
    """Without the stop at its end, and with its bracket closed."""
    stops = (Tag.BREAK, Tag.COMMA)
    said = [t for t in clause.terms if t.tag not in stops and t.word not in (".", "!")]
    start, end = (said or clause.terms)[0].start, (said or clause.terms)[-1].end
    is_open = text.count("(", start, end) > text.count(")", start, end)
    return start, end + (is_open and text[end : end + 1] == ")")


def _lists(clause: Clause) -> bool:
    return clause.has(Tag.DATA) or any(name.listed for term in clause.terms for name in term.names)


def _is_claim(clause: Clause, judgement: Judgement, in_listing: bool) -> bool:
    """A clause that supplies a value is no evidence for itself, but it can rank that value."""
    is_decided = judgement.holds is not None
    if in_listing and not (clause.first(*CUES, Tag.TOTAL) or any(t.right for t in clause.terms)):
        return False
    if _lists(clause):
        return is_decided and bool(clause.first(Tag.SUPER, Tag.PEAK, Tag.THAN, Tag.BEAT, Tag.GAP))
    has_words = sum(term.word[0].isalnum() for term in clause.terms) > 1
    return is_decided or has_words or clause.has(Tag.AMOUNT)

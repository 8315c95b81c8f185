"""A clause of the description, with what the values say of it."""

from typing import Literal

from msgspec import Struct

from figurebook.model.span import Span

Verdict = Literal["supported", "contradicted", "unverifiable"]


class Claim(Struct, frozen=True):
    text: str
    span: Span
    verdict: Verdict
    evidence: str
    points: tuple[int, ...] = ()  # indices into Figure.points
    kind: str | None = None  # of the assertion that was judged: "value", "rank", "trend"
    doubtful: bool = False  # it failed, and was held back by a slight doubt: worth checking
    held_back: str | None = None  # why a clause that failed is not contradicted, in a few words
    accepted: str | None = None  # the user's reason for letting a contradiction stand
    dismissed: bool = False  # the user says that the contradiction is our mistake
    by_model: bool = False  # a model said what the clause asserts

    @property
    def is_finding(self) -> bool:
        return self.verdict == "contradicted" and self.accepted is None and not self.dismissed

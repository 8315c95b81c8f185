"""What comes back: a chat completion's text, and the proposal in it."""

import msgspec
from msgspec import Struct

from figurebook.model.proposal import Proposal


class NoAnswerError(Exception):
    """One request gave nothing that can be used. The message says why."""


class _Message(Struct):
    content: str | None = None
    refusal: str | None = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Usage(Struct):
    total_tokens: int | None = None


class Completion(Struct):
    choices: list[_Choice]
    model: str = ""
    usage: _Usage | None = None

    @property
    def tokens(self) -> int:
        return (self.usage and self.usage.total_tokens) or 0

    def text(self) -> str:
        choice = next(iter(self.choices), _Choice(_Message()))
        if choice.finish_reason == "length":
            raise NoAnswerError("the reply was cut off; allow the model more tokens")
        if choice.message.refusal or choice.finish_reason == "content_filter":
            raise NoAnswerError("the model refused; try another")
        text = (choice.message.content or "").rpartition("</think>")[2].strip()
        if not text:
            raise NoAnswerError("the reply is empty; ask again")
        return text

    def proposal(self) -> Proposal:
        """A server that does not enforce the schema may put a code fence or a remark around it."""
        text = self.text()
        try:
            return msgspec.json.decode(text[text.find("{") : text.rfind("}") + 1], type=Proposal)
        except (msgspec.DecodeError, RecursionError) as error:
            problem = f"the reply is not a proposal ({error}); ask again, or use a stronger model"
            raise NoAnswerError(problem) from error


def completion_of(body: bytes | msgspec.Raw) -> Completion:
    try:
        return msgspec.json.decode(body, type=Completion)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise NoAnswerError("the reply is not a chat completion; check the server") from error

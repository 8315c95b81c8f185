"""Requests and replies as files, in the form of OpenAI's Batch API."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from figurebook.model.diagnostic import UsageError
from figurebook.proposing.prompts import Body
from figurebook.proposing.replies import Completion, NoAnswerError, completion_of

OK = 200


class _Response(Struct):
    body: msgspec.Raw = msgspec.Raw(b"null")
    status_code: int = OK


class _Line(Struct):
    custom_id: str
    response: _Response | None = None


def requests_file(requests: Iterable[tuple[str, Body]]) -> bytes:
    lines = (
        {"custom_id": name, "method": "POST", "url": "/v1/chat/completions", "body": body}
        for name, body in requests
    )
    return msgspec.json.Encoder().encode_lines(lines)


def read_replies(path: Path) -> Iterator[tuple[int, str | None, Completion | NoAnswerError]]:
    """Each line's number, its `custom_id` if it has one, and its reply."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            lines = list(enumerate(file, 1))
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}") from error
    except UnicodeError as error:
        raise UsageError(f"{path}: not UTF-8 text; save it again with that encoding") from error
    return ((number, *_reply(line)) for number, line in lines if line.strip())


def _reply(text: str) -> tuple[str | None, Completion | NoAnswerError]:
    try:
        line = msgspec.json.decode(text, type=_Line)
    except (msgspec.DecodeError, RecursionError):
        return None, NoAnswerError("not a line of a batch's output; download the file again")
    if line.response is None or line.response.status_code != OK:
        return line.custom_id, NoAnswerError("the batch has no reply for it; ask again")
    try:
        return line.custom_id, completion_of(line.response.body)
    except NoAnswerError as error:
        return line.custom_id, error

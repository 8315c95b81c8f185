"""Sends requests to an OpenAI-compatible server, several at once."""

import asyncio
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from msgspec import Struct

from figurebook.english.wording import clipped
from figurebook.model.diagnostic import UsageError
from figurebook.proposing.prompts import Body
from figurebook.proposing.replies import Completion, NoAnswerError, completion_of

if TYPE_CHECKING:
    from openai import AsyncOpenAI

T = TypeVar("T")
Reply = Completion | NoAnswerError

KEY, ADDRESS = "OPENAI_API_KEY", "OPENAI_BASE_URL"
NO_KEY = "none"  # the client wants one, though a local server does not
LONGEST_COMPLAINT = 200  # characters
ADVICE = {  # for the statuses that every request would get
    401: f"check {KEY}",
    403: f"check {KEY}",
    404: "check --model, and that the address ends in /v1",
}


class Server(Struct, frozen=True):
    url: str
    timeout: float  # seconds, for each try
    at_once: int


def server_at(url: str | None, timeout: float, at_once: int) -> Server:
    url = url or os.environ.get(ADDRESS)
    if not url:
        raise UsageError(f"no server is named, so nothing was sent; give --url or set {ADDRESS}")
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound:
        raise UsageError("the server's address is not a URL, such as http://localhost:8080/v1")
    key = os.environ.get(KEY, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{KEY}: has a character that no key has; set it again")
    return Server(url, timeout, at_once)


def replies(
    server: Server,
    requests: Iterable[tuple[T, Body]],
    take: Callable[[list[tuple[T, Reply]]], None],
) -> None:
    """`take` gets the replies as they arrive, and those that arrive together at once."""
    asyncio.run(_replies(server, iter(requests), take))


async def _replies(
    server: Server,
    requests: Iterator[tuple[T, Body]],
    take: Callable[[list[tuple[T, Reply]]], None],
) -> None:
    running: dict[asyncio.Task[Reply], T] = {}
    async with _client(server) as client:
        try:
            while True:
                for subject, body in islice(requests, server.at_once - len(running)):
                    running[asyncio.create_task(_ask(client, body))] = subject
                if not running:
                    return
                done, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                take([(running.pop(task), task.result()) for task in done if not task.exception()])
                for task in done:
                    task.result()  # which raises what ends the whole run
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)


def _client(server: Server) -> "AsyncOpenAI":
    try:
        import openai
    except ImportError as error:
        problem = "asking a server needs the `models` extra; install it, or `pip install openai`"
        raise UsageError(problem) from error
    return openai.AsyncOpenAI(
        base_url=server.url,
        api_key=os.environ.get(KEY, "").strip() or NO_KEY,
        timeout=server.timeout,
        # A redirect would take the text to an address that the user did not name.
        http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
    )


async def _ask(client: "AsyncOpenAI", body: Body) -> Reply:
    import openai

    try:
        response = await client.chat.completions.with_raw_response.create(**body)
        return completion_of(response.content)
    except NoAnswerError as error:
        return error
    except openai.APITimeoutError:
        return NoAnswerError("no reply in time; ask again, with a longer --timeout")
    except openai.APIConnectionError as error:
        if type(error.__cause__).__name__ == "ConnectError":
            raise UsageError("the server cannot be reached; check its address") from None
        return NoAnswerError("the server hung up; ask again")
    except openai.APIStatusError as error:
        said = error.body.get("message") if isinstance(error.body, dict) else None
        words = str(said or "no reason given")
        if client.api_key != NO_KEY:  # a server may repeat it, or its two ends
            words = "" if error.status_code in (401, 403) else words.replace(client.api_key, KEY)
        complaint = f"the server answered {error.status_code}"
        complaint += f" ({clipped(words, LONGEST_COMPLAINT)})" if words else ""
        if advice := ADVICE.get(error.status_code):
            raise UsageError(f"{complaint}; {advice}") from None
        return NoAnswerError(f"{complaint}; ask again")

"""The commands that ask a language model. A docstring is its command's `--help`."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter, validators

from figurebook.cli.commands import DATA
from figurebook.cli.messages import complain_of, say, shown
from figurebook.cli.progress import ProgressDisplay
from figurebook.english.wording import counted
from figurebook.model.diagnostic import UsageError

if TYPE_CHECKING:
    from figurebook.proposing.tally import RequestTally

ModelSource = Annotated[Path, Parameter(help="A folder or one file.")]
POSITIVE = validators.Number(gt=0)


@Parameter(name="*", group="The server")
@dataclass(frozen=True, kw_only=True)
class ServerOptions:
    url: Annotated[
        str | None,
        Parameter(help="Such as http://localhost:8080/v1. The default is $OPENAI_BASE_URL."),
    ] = None
    jobs: Annotated[int, Parameter(validator=POSITIVE, help="Requests at once.")] = 4
    timeout: Annotated[
        float, Parameter(validator=POSITIVE, help="Seconds to wait for each of three tries.")
    ] = 600
    max_tokens: Annotated[
        int | None, Parameter(validator=POSITIVE, help="The longest reply to allow.")
    ] = None


DEFAULT_OPTIONS = ServerOptions()


def propose(
    source: ModelSource = DATA,
    /,
    *,
    model: str | None = None,
    figure: Annotated[tuple[str, ...], Parameter(show_default=False)] = (),
    write_requests: Path | None = None,
    read_replies: Path | None = None,
    options: ServerOptions = DEFAULT_OPTIONS,
) -> int:
    """Ask a language model to point out values and claims. Builds verify what it says.

    Parameters
    ----------
    model
        The model's name on the server.
    figure
        Only the figure with this slug, even if it has a proposal. Repeat it for several.
    write_requests
        Send nothing, but write the requests to this file, for OpenAI's Batch API.
    read_replies
        Send nothing, but take the replies from this file.
    """
    from figurebook.proposing import propose
    from figurebook.proposing.client import server_at
    from figurebook.proposing.prompts import Model
    from figurebook.proposing.store import Store

    if sum(map(bool, (options.url, write_requests, read_replies))) > 1:
        raise UsageError("give only one of --url, --write-requests and --read-replies")
    if not (model or read_replies):
        raise UsageError("--model: is needed; give the model's name on your server")
    asked = Model(model or "", options.max_tokens)
    store = Store(source, figure)
    complain_of(store.root, store.errors)
    if write_requests:
        propose.write_requests(store, asked, write_requests)
        say(f"Wrote {counted(len(store.waiting), 'request')} to {shown(write_requests)}")
        return 1 if store.errors else 0
    with _tally(store.root, "proposal", len(store.waiting)) as tally:
        if read_replies:
            propose.take_replies(store, read_replies, model, tally)
        else:
            server = server_at(options.url, options.timeout, options.jobs)
            propose.ask_server(store, asked, server, tally)
    return 1 if store.errors or tally.failed else 0


def describe(
    source: ModelSource = DATA, /, *, model: str, options: ServerOptions = DEFAULT_OPTIONS
) -> int:
    """Have a vision model describe each picture that has no description. Nothing is overwritten.

    Parameters
    ----------
    model
        The model's name on the server.
    """
    from figurebook.proposing.client import server_at
    from figurebook.proposing.describe import describe, pictures_in
    from figurebook.proposing.prompts import Model

    server = server_at(options.url, options.timeout, options.jobs)
    root, pictures, errors = pictures_in(source)
    complain_of(root, errors)
    if errors and not pictures:
        raise UsageError("nothing was sent, as a file that cannot be read may own the pictures")
    with _tally(root, "description", len(pictures)) as tally:
        describe(root, pictures, Model(model, options.max_tokens), server, tally)
    if tally.saved:
        say(f"To see the report: figurebook serve {shlex.quote(shown(root))}")
    return 1 if errors or tally.failed else 0


@contextmanager
def _tally(root: Path, noun: str, total: int) -> Iterator["RequestTally"]:
    from figurebook.proposing.tally import RequestTally

    with ProgressDisplay() as progress:
        tally = RequestTally(
            lambda said: complain_of(root, [said]), lambda done: progress("Asking", done, total)
        )
        yield tally
    cost = f", for {counted(tally.tokens, 'token')}" if tally.tokens else ""
    failures = f"; {tally.failed:,} failed" if tally.failed else ""
    is_idle = not (total or tally.saved or tally.failed)
    say(
        f"No {noun} is missing."
        if is_idle
        else f"Saved {counted(tally.saved, noun)}{cost}{failures}."
    )

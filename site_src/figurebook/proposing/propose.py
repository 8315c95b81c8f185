"""`propose`, by way of a server or of two files."""

from collections.abc import Iterator
from pathlib import Path

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.proposal import Proposal
from figurebook.pipeline.files import write_file
from figurebook.proposing.batches import read_replies, requests_file
from figurebook.proposing.client import Reply, Server, replies
from figurebook.proposing.prompts import Body, Model, proposal_request
from figurebook.proposing.replies import NoAnswerError
from figurebook.proposing.store import Store
from figurebook.proposing.tally import RequestTally

UNNAMED_MODEL = "a language model"


def ask_server(store: Store, model: Model, server: Server, tally: RequestTally) -> None:
    def take(arrived: list[tuple[str, Reply]]) -> None:
        found = ((key, _proposal(store, key, reply, tally)) for key, reply in arrived)
        store.save((key, model.name, proposal) for key, proposal in found if proposal)

    replies(server, _requests(store, model), take)


def write_requests(store: Store, model: Model, file: Path) -> None:
    write_file(file, requests_file(_requests(store, model)))


def take_replies(store: Store, file: Path, model: str | None, tally: RequestTally) -> None:
    """`model` is for the name that each reply gives."""
    answers = []
    for line, key, reply in read_replies(file):
        if key is None:
            tally.fail(Diagnostic("error", str(file.resolve()), line, str(reply)))
        elif key not in store.by_hash:
            message = "not used, as its figure has changed, or is hidden or gone"
            tally.tell(Diagnostic("notice", str(file.resolve()), line, message))
        elif proposal := _proposal(store, key, reply, tally):
            own = "" if isinstance(reply, NoAnswerError) else reply.model
            answers.append((key, model or own or UNNAMED_MODEL, proposal))
    store.save(answers)


def _requests(store: Store, model: Model) -> Iterator[tuple[str, Body]]:
    return ((key, proposal_request(store.by_hash[key][0], model)) for key in store.waiting)


def _proposal(store: Store, key: str, reply: Reply, tally: RequestTally) -> Proposal | None:
    try:
        if isinstance(reply, NoAnswerError):
            raise reply
        proposal = reply.proposal()
    except NoAnswerError as error:
        figure = store.by_hash[key][0]
        tally.fail(Diagnostic("error", figure.path, figure.first_line, str(error)))
        return None
    tally.succeed(reply.tokens)
    return proposal

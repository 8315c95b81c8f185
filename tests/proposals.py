"""Proposals and replies to test with, and a text as a build reads it with one."""

import json

import msgspec

from figurebook.model.proposal import Answer, Proposal
from figurebook.pipeline.steps import read_source
from figurebook.splitting.split import sources_of_text


def value(quote, x, series=None, **more):
    """The number is the part of the quote in square brackets."""
    return {**_quoted(quote), "x": x, "series": series, **more}


def claim(quote, says, *of, **more):
    return {**_quoted(quote), "says": says, "of": of, **more}


def _quoted(quote):
    number = quote.partition("[")[2].partition("]")[0] or None
    return {"quote": quote.replace("[", "").replace("]", ""), "number": number}


def proposal(values=(), claims=(), language="en", **frame):
    return {"language": language, "values": values, "claims": claims, **frame}


def read(text, proposed=None, table=None):
    (source,) = sources_of_text(text, table)
    answer = proposed and Answer("", "", "a-model", msgspec.convert(proposed, Proposal))
    return read_source(msgspec.structs.replace(source, answer=answer)).figure


def points(figure):
    return {(point.series, point.x_text, point.y) for point in figure.points}


def verdicts(figure):
    return {c.text: c.verdict for c in figure.claims if c.verdict != "unverifiable"}


def notices(figure):
    return " ".join(said.message for said in figure.diagnostics)


def completion(content, finish="stop", **message):
    text = content if content is None or isinstance(content, str) else json.dumps(content)
    choice = {"message": {"content": text, **message}, "finish_reason": finish}
    return {"model": "replying-model", "choices": [choice], "usage": {"total_tokens": 100}}

"""Parses JSON, and says what is wrong with it."""

import json

from figurebook.sources.refusal import RefusalError


def parsed_json(text: str, advice: str) -> object:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise json_refusal(error, advice) from error


def json_refusal(error: Exception, advice: str) -> RefusalError:
    cause = getattr(error, "msg", "too deeply nested, or a number too long")
    return RefusalError(f"not valid JSON ({cause}); {advice}", getattr(error, "lineno", None))

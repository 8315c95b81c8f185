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


def well_formed(text: str) -> str:
    """JSON can hold half of an emoji, as when a model's output is cut off; UTF-8 cannot."""
    return text.encode(errors="replace").decode()

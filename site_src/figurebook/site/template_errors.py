"""Tells the user which of their own templates is at fault when a page cannot be filled."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import jinja2

from figurebook.model.diagnostic import UsageError
from figurebook.model.report import Report


@contextmanager
def naming_faulty_template(report: Report) -> Iterator[None]:
    """Any failure that is not the user's passes through."""
    try:
        yield
    except Exception as error:
        fault = _fault_inside(error, report) or _fault_in_macros(error, report)
        if fault is None:
            raise
        folder = (report.settings.templates or "templates").rstrip("/")
        raise UsageError(f"{folder}/{fault}. Correct the template or remove it.") from error


def _fault_inside(error: Exception, report: Report) -> str | None:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename in report.templates]
    return f"{own[-1].filename}:{own[-1].lineno}: {_cause(error)}" if own else None


def _fault_in_macros(error: Exception, report: Report) -> str | None:
    """A macro that is gone, or takes other arguments, fails in the built-in page that calls it."""
    libraries = [name for name in report.templates if name.startswith(("macros/", "summary/"))]
    is_wrong_call = isinstance(error, TypeError) and str(error).startswith("macro ")
    if not libraries or not (is_wrong_call or isinstance(error, jinja2.UndefinedError)):
        return None
    names = " or ".join(libraries)
    return f"{names}: the pages call the built-in file's macros and need them all ({_cause(error)})"


def _cause(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no template {error}"
    if isinstance(error, RecursionError):
        return 'it leads back to itself; a built-in template is named like "figurebook/base.html"'
    return str(error).replace("'jinja2.environment.TemplateModule object'", "it").rstrip(".")

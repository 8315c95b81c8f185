"""Lines for the terminal. The user's text in them can drive neither it nor a CI runner."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from figurebook.english.wording import counted
from figurebook.model.diagnostic import Diagnostic, UsageError
from figurebook.pipeline.account import BuildResult, Contradiction, NothingReadError

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")  # a line break, or the ESC of "\x1b[2J"


def one_line(text: str) -> str:
    return CONTROL.sub(" ", text)


def printable(text: str) -> str:
    line = one_line(text)
    # GitHub's runner takes "::name::" at the start of a line, and "##[name]" anywhere, as commands.
    return (f"./{line}" if line.lstrip().startswith("::") else line).replace("##[", "## [")


def say(line: str) -> None:
    print(printable(line), flush=True)


def complain(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)


def complain_of(root: Path, diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        complain(diagnostic_line(root, diagnostic))


def show_refusal(error: UsageError) -> list[str]:
    """Say why nothing was built, and return those lines."""
    lines = [str(error)]
    if isinstance(error, NothingReadError):
        lines[:0] = (diagnostic_line(error.root, said) for said in error.diagnostics)
    for line in lines:
        complain(line)
    return lines


def show_preview(outcome: BuildResult | UsageError) -> list[str]:
    """Tell of one build under `serve`, and return its errors."""
    if isinstance(outcome, UsageError):
        return show_refusal(outcome)
    complain_of(outcome.root, outcome.diagnostics)
    say(account_line(outcome))
    return [diagnostic_line(outcome.root, error) for error in outcome.errors]


def shown(path: Path) -> str:
    """A path as an editor or a CI runner will find it: from the working folder, if it is there."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def diagnostic_line(root: Path, diagnostic: Diagnostic) -> str:
    line = "" if diagnostic.line is None else f":{diagnostic.line}"
    return f"{shown(root / diagnostic.path)}{line}: {diagnostic.level}: {diagnostic.message}"


def contradiction_line(root: Path, found: Contradiction) -> str:
    return f'{shown(root / found.path)}:{found.line}: contradicted: "{found.text}" {found.evidence}'


def contents(figures: int, chapters: int) -> str:
    return counted(figures, "figure") + (f" and {counted(chapters, 'chapter')}" if chapters else "")


def tally(values: int, contradictions: int, warnings: int, errors: int) -> str:
    parts = [
        counted(values, "value"),
        counted(contradictions, "contradiction"),
        counted(warnings, "warning"),
    ]
    return ", ".join([*parts, counted(errors, "error")] if errors else parts)


def account_line(result: BuildResult) -> str:
    totals = tally(
        result.values, len(result.contradictions), len(result.warnings), len(result.errors)
    )
    return f"Built {contents(result.figures, result.chapters)} in {result.seconds:.1f} s: {totals}."

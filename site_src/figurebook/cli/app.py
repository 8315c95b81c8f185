"""The table of commands, and the exit status of everything that can end one early."""

import io
import os
import signal
import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError, Parameter, UnusedCliTokensError

from figurebook.cli import commands, models, rulings
from figurebook.cli.messages import complain, show_refusal
from figurebook.model.diagnostic import UsageError
from figurebook.model.source import STANDARD_INPUT
from figurebook.pipeline.garbage import collect_rarely

WRONG_USAGE = 2
INTERRUPTED = 130
PIPE_CLOSED = 141

app = App(
    name="figurebook",
    help="Turn written figure descriptions into a report site: values recovered, charts redrawn, "
    "claims checked.",
    default_parameter=Parameter(negative=()),
    result_action="return_value",
    exit_on_error=False,
    print_error=False,
    suppress_keyboard_interrupt=False,
)
app.command(commands.build, sort_key=1, usage="Usage: figurebook build [SOURCE] [OPTIONS]")
app.command(commands.check, sort_key=2, usage="Usage: figurebook check [SOURCE] [OPTIONS]")
app.command(commands.serve, sort_key=3, usage="Usage: figurebook serve [SOURCE] [OPTIONS]")
app.command(rulings.accept, sort_key=4, usage="Usage: figurebook accept [SOURCE] OPTIONS")
app.command(rulings.dismiss, sort_key=5, usage="Usage: figurebook dismiss [SOURCE] OPTIONS")
app.command(models.propose, sort_key=6, usage="Usage: figurebook propose [SOURCE] OPTIONS")
app.command(models.describe, sort_key=7, usage="Usage: figurebook describe [SOURCE] OPTIONS")
app.command(commands.export, sort_key=8, usage="Usage: figurebook export [SOURCE] [OPTIONS]")
app.command(commands.init, sort_key=9, usage="Usage: figurebook init [FOLDER] [OPTIONS]")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    collect_rarely()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up, as after Ctrl-C
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may not have "Δ"
    try:
        words = sys.argv[1:] if argv is None else argv
        status = app([STANDARD_INPUT if word == "-" else word for word in words])
        sys.stdout.flush()
    except UnusedCliTokensError as error:  # figurebook check *.md
        extra = " ".join(error.unused_tokens or ())
        complain(f"figurebook: give one folder or one file; there is no place for: {extra}")
        return WRONG_USAGE
    except CycloptsError as error:
        error.verbose = False
        complain(f"figurebook: {error} See --help.")
        return WRONG_USAGE
    except UsageError as error:
        show_refusal(error)
        return WRONG_USAGE
    except KeyboardInterrupt:
        complain("Interrupted.")
        return INTERRUPTED
    except BrokenPipeError:  # figurebook check | head
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return int(status or 0)

"""The `swarm` command: a thin layer over the Python API. Commands import what they need, to start quickly."""

import gc
import io
import os
import signal
import sys
import warnings

import typer

from swarm.cli import labelled, lexicon, rosters, runs, series, studies, viewing
from swarm.errors import SwarmError
from swarm.parsing.startup import claim_process

app = typer.Typer(
    help="A committee of agents reads news, votes on whether it is good or bad, and explains itself.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (runs, viewing, rosters, labelled, studies, series):
    app.add_typer(commands.app)
app.add_typer(lexicon.app, name="lexicon")


def main() -> None:
    from swarm.cli.output import tell

    claim_process()
    gc.set_threshold(100_000)  # at Python's usual 700, the collector walks the libraries and lexicons again and again
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for terminals that lack a character
    warnings.showwarning = lambda message, *_, **__: tell(f"Warning: {message}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a polite kill is taken like Ctrl-C
    try:
        app()
    except BrokenPipeError:  # as in `swarm export ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (SwarmError, OSError) as error:
        tell("\n".join([f"Error: {error}", *getattr(error, "__notes__", ())]))
        sys.exit(1)

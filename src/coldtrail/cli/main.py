"""The `coldtrail` command."""

import gc
import io
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from coldtrail.base.version import __version__
from coldtrail.cli.check import check
from coldtrail.cli.common import BAD_INPUT
from coldtrail.cli.dice import odds, roll
from coldtrail.cli.fight import fight
from coldtrail.cli.mend import mend
from coldtrail.cli.new import new
from coldtrail.cli.npc import npc
from coldtrail.cli.party import party
from coldtrail.cli.plan import plan
from coldtrail.cli.record import found, log, lost, note, safe, tick, undo
from coldtrail.cli.render import render
from coldtrail.cli.reroll import reroll
from coldtrail.cli.schema import schema
from coldtrail.cli.screen import screen
from coldtrail.cli.season import season
from coldtrail.cli.sketch import sketch
from coldtrail.cli.stat import stat
from coldtrail.cli.status import status, stuck
from coldtrail.cli.tables import tables
from coldtrail.cli.twist import twist

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
_PANELS: dict[str, tuple[Callable[..., None], ...]] = {
    "Prepare": (new, reroll, check, mend, plan, fight, render),
    "At the table": (screen, status, found, lost, safe, note, tick, undo, log, twist, stuck, npc),
    "Rules and tables": (stat, roll, odds, schema),
}
for panel, commands in _PANELS.items():
    for command in commands:
        # So that a score such as -1 is not taken for an option.
        settings = {"ignore_unknown_options": command in (roll, odds)}
        app.command(rich_help_panel=panel, context_settings=settings)(command)
app.add_typer(season, name="season", rich_help_panel="Prepare")
app.add_typer(sketch, name="sketch", rich_help_panel="At the table")
app.add_typer(tables, name="tables", rich_help_panel="Rules and tables")
app.add_typer(party, name="party", rich_help_panel="Rules and tables")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"coldtrail {__version__}")
        raise typer.Exit


@app.callback()
def coldtrail(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    """Monster hunts for game masters, with a clue trail that is checked not to break.

    Example: coldtrail new
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Imports make most of a run's objects, and none are garbage. Sweeping them would cost a fifth of the time.
    gc.set_threshold(200_000)
    try:
        _run_and_flush()
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            fix = "Check the path, and that its disk has room."
            print(f"error: {error.filename or 'Standard output'}: {error.strerror}. {fix}", file=sys.stderr)
        # Python would try the unwritten output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(BAD_INPUT)
    finally:
        gc.freeze()


def _run_and_flush() -> None:
    try:
        app(prog_name="coldtrail")
    finally:
        if sys.stdout:
            sys.stdout.flush()

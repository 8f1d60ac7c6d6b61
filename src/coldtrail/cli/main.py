"""The `coldtrail` command."""

import gc
import io
import sys
from typing import Annotated

import typer

from coldtrail.base.version import __version__
from coldtrail.cli.check import check
from coldtrail.cli.mend import mend
from coldtrail.cli.new import new
from coldtrail.cli.party import party
from coldtrail.cli.plan import plan
from coldtrail.cli.render import render
from coldtrail.cli.reroll import reroll

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for command in (new, reroll, check, mend, plan, render):
    app.command()(command)
app.add_typer(party, name="party")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"coldtrail {__version__}")
        raise typer.Exit


@app.callback()
def coldtrail(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    """Monster hunts for game masters, with a clue trail that is checked not to break.

    Start with: coldtrail new
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Imports make most of a run's objects, and none are garbage. Sweeping them would cost a fifth of the time.
    gc.set_threshold(200_000)
    try:
        app(prog_name="coldtrail")
    finally:
        gc.freeze()

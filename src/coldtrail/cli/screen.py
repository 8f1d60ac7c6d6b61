"""`coldtrail screen`"""

from pathlib import Path
from typing import Annotated

import typer

from coldtrail.cli.common import reporting_errors
from coldtrail.cli.table import CaseOption


def screen(
    case: CaseOption = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help="Where to listen.", show_default="any that is free"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Run the hunt from a page in your browser, or make one there. It needs no internet.

    Example: coldtrail screen --case friday
    """
    import threading
    import webbrowser

    from coldtrail.screen.server import serve

    def announce(gm: str, players: str) -> None:
        print(f"Your screen   {gm}\nThe players'  {players}")
        print("Ctrl+C stops it. Every click is saved as you go.", flush=True)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[gm], daemon=True).start()

    with reporting_errors():
        serve(Path(), case, port, announce)

"""`coldtrail found`, `lost`, `safe`, `note`, `tick`, `undo` and `log`"""

from typing import Annotated

import typer

from coldtrail.cli.common import reporting_errors
from coldtrail.cli.table import BareCase, CaseOption, game, record_and_say

Ids = Annotated[list[str], typer.Argument(metavar="ID...", help="Ids or names. The start of one will do.")]


def found(ids: Ids, case: CaseOption = None) -> None:
    """Record clues that they found, or a lead or a revelation that they guessed.

    Example: coldtrail found logbook wet-prints
    """
    from coldtrail.play import actions

    record_and_say(case, lambda now: actions.found(now.play, ids))


def lost(ids: Ids, case: CaseOption = None) -> None:
    """Record a clue destroyed, a witness dead or a place burned, and get any clue that the case now needs.

    Example: coldtrail lost marta
    """
    from coldtrail.play import actions

    record_and_say(case, lambda now: actions.lost(now.tables(), now.play, ids))


def safe(ids: Ids, case: CaseOption = None) -> None:
    """Record that someone is out of the countdown's reach.

    Example: coldtrail safe ethan
    """
    from coldtrail.play import actions

    record_and_say(case, lambda now: actions.safe(now.play, ids))


def note(
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="What is now true.")],
    at: Annotated[str | None, typer.Option(metavar="ID", help="Make it a clue from this scene.")] = None,
    points_to: Annotated[list[str] | None, typer.Option(metavar="ID", help="Make it a clue to this.")] = None,
    hidden: Annotated[bool, typer.Option("--hidden", help="They have not found it yet.")] = False,
    case: CaseOption = None,
) -> None:
    """Record a fact or a clue that you made up.

    Example: coldtrail note "The clerk saw Marta buy rope" --points-to marta
    """
    from coldtrail.play import actions

    record_and_say(case, lambda now: actions.note(now.play, " ".join(text), at, points_to or (), hidden))


def tick(bare: BareCase = None, case: CaseOption = None) -> None:
    """Move the countdown on one step.

    Example: coldtrail tick --case friday
    """
    from coldtrail.play import actions

    record_and_say(case or bare, lambda now: actions.tick(now.tables(), now.play))


def undo(
    number: Annotated[int | None, typer.Argument(metavar="[N]", help="A record's number, from `log`.")] = None,
    case: CaseOption = None,
) -> None:
    """Take back the last thing recorded, or an earlier one.

    Example: coldtrail undo --case friday
    """
    from coldtrail.render.play_text import record_text
    from coldtrail.render.terminal import labelled

    with reporting_errors(), game(case, writes=True, needs_case=False) as now:
        last = now.log.undo(number)
    print(labelled("Undone", record_text(now.play, last)))


def log(bare: BareCase = None, case: CaseOption = None) -> None:
    """List what has been recorded, with the numbers that `undo` takes.

    Example: coldtrail log --case friday
    """
    from coldtrail.render.play_text import record_text
    from coldtrail.render.terminal import wrapped

    with reporting_errors(), game(case or bare, needs_case=False) as now:
        lines = [wrapped(record_text(now.play, record), f"{record.n:>3}  ") for record in now.log.standing]
    print("\n".join(lines) or "Nothing has been recorded.")

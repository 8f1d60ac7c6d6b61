"""`coldtrail reroll`"""

from typing import Annotated

import typer

from coldtrail.cli.common import CaseArgument, TablesOption, packs_for, reporting_errors, save_and_say


def reroll(
    case: CaseArgument,
    part: Annotated[
        str, typer.Argument(metavar="PART", help="names, town, countdown, twists, a person, a place, or clues:SCENE.")
    ],
    seed: Annotated[str | None, typer.Option(help="Any text. The same seed gives the same change.")] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Give the person this name of your own.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the change, and write nothing.")] = False,
    packs: TablesOption = None,
) -> None:
    """Redraw one part of a case, in its file. Your other edits stay, and a backup is kept.

    Example: coldtrail reroll my-hunt clues:morgue
    """
    from coldtrail.base.errors import InputError, Problem
    from coldtrail.generate.reroll.parts import reroll_case
    from coldtrail.generate.seeds import fresh_seed
    from coldtrail.render.changes import changes_text
    from coldtrail.rules.cases import open_case

    with reporting_errors():
        file = open_case(case)
        if file.outline:
            cause = "An outline is all your own text, so it has nothing to redraw."
            raise InputError(Problem(cause, "Use `coldtrail mend` to draft new clues for it.", str(file.path)))
        seed = fresh_seed() if seed is None else seed
        changed = reroll_case(file.case, part, seed, paths := packs_for(file, packs), name)
        print(changes_text(file.case, changed), end="\n\n")
        if dry_run:
            print("Nothing was changed." + f" To make this very change, run it again with --seed {seed}." * (not name))
        else:
            save_and_say(file, changed, paths)

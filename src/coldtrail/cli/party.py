"""`coldtrail party`"""

from pathlib import Path
from typing import Annotated

import typer

from coldtrail.cli.common import (
    CASE_HAS_ERRORS,
    ForceOption,
    HuntersOption,
    LevelOption,
    SystemOption,
    command_group,
    reporting_errors,
)

party = command_group("Write a party file to edit, or check one.", "party new --out party.yaml")


@party.command()
def new(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The file to write.")] = Path("party.yaml"),
    system: SystemOption = None,
    hunters: HuntersOption = None,
    level: LevelOption = None,
    force: ForceOption = False,
) -> None:
    """Write a legal party, to edit into your own.

    Example: coldtrail party new --hunters 4 --level rookie
    """
    from coldtrail.base.files import refuse_to_overwrite, write_files
    from coldtrail.case.write import dump_party
    from coldtrail.rules.parties import ready_party

    with reporting_errors():
        text = dump_party(ready_party(system, hunters, level))
        if not force:
            refuse_to_overwrite(out)
        write_files({out: text})
    print(f"Wrote {out}. Edit it, then use it with --party.")


@party.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A party file.")] = Path("party.yaml"),
    system: SystemOption = None,
) -> None:
    """Check a party against the rules, and show who rolls for what. Exits with 1 if it breaks one.

    Example: coldtrail party check party.yaml
    """
    from typing import get_args

    from coldtrail.case.clues import Check
    from coldtrail.case.terms import Approach
    from coldtrail.rules.parties import best_odds, open_party
    from coldtrail.tables.grammar import counted, percent

    with reporting_errors():
        hunters, broken_rules = open_party(file, system)
    if broken_rules:
        print("\n".join(map(str, broken_rules)))
        raise typer.Exit(CASE_HAS_ERRORS)
    print(f"Legal: {counted(len(hunters.hunters), f'{hunters.level} hunter')}. Their best odds on an average check:\n")
    for approach in get_args(Approach):
        odds = best_odds(hunters, [Check(approach=approach)])
        print(f"  {approach:9}{percent(float(odds.chance)):>4}  {odds.hunter if odds.chance else 'nobody'}")

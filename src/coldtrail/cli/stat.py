"""`coldtrail stat`"""

from typing import Annotated

import typer

from coldtrail.case.terms import Danger
from coldtrail.cli.common import HuntersOption, LevelOption, PartyOption, SystemOption, TablesOption, reporting_errors


def stat(
    threat: Annotated[
        list[str] | None, typer.Argument(metavar="[THREAT]", help="A creature, family, minion, animal or job.")
    ] = None,
    system: SystemOption = None,
    danger: Annotated[Danger, typer.Option(case_sensitive=False, help="What to tune a creature to.")] = "standard",
    party: PartyOption = None,
    hunters: HuntersOption = None,
    level: LevelOption = None,
    packs: TablesOption = None,
) -> None:
    """Get a stat block, with no case. With no name, list what there is.

    Example: coldtrail stat wendigo --system leverage
    """
    from coldtrail.generate.library import open_library
    from coldtrail.generate.options import Options, party_for
    from coldtrail.play.lookup import catalog, looked_up
    from coldtrail.render.stat_text import catalog_text, entry_text
    from coldtrail.rules.parties import read_party

    with reporting_errors():
        tables = open_library(packs or ()).tables
        if not threat:
            print(catalog_text(catalog(tables)))
            return
        own = read_party(party, system) if party else None
        hunting = party_for(Options(system=system, party=own, hunters=hunters, level=level))
        print("\n\n\n".join(entry_text(each, hunting, danger) for each in looked_up(tables, " ".join(threat))))

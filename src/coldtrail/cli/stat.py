"""`coldtrail stat`"""

from typing import Annotated

import typer

from coldtrail.case.terms import Danger
from coldtrail.cli.common import HuntersOption, LevelOption, PartyOption, SystemOption, TablesOption, reporting_errors
from coldtrail.cli.table import CaseOption, game


def stat(
    threat: Annotated[
        list[str] | None, typer.Argument(metavar="[THREAT]", help="A creature, family, minion, animal or job.")
    ] = None,
    system: SystemOption = None,
    danger: Annotated[
        Danger | None, typer.Option(case_sensitive=False, help="What to tune a creature to.", show_default="standard")
    ] = None,
    party: PartyOption = None,
    hunters: HuntersOption = None,
    level: LevelOption = None,
    case: CaseOption = None,
    packs: TablesOption = None,
) -> None:
    """Get a stat block, from the case if it has that name. With no name, list what there is.

    Example: coldtrail stat wendigo --system leverage
    """
    from coldtrail.generate.options import Options, party_for
    from coldtrail.play.lookup import catalog, in_the_case, looked_up
    from coldtrail.render.stat_text import cast_text, catalog_text, entry_text
    from coldtrail.rules.parties import read_party

    with reporting_errors(), game(case, needs_case=False, rules=True) as now:
        tables, typed = now.tables(packs), " ".join(threat or ())
        if not threat:
            print(catalog_text(catalog(tables)))
            return
        if now.has_case and hunters is None and level is None:
            hunting = now.party(party, system)
        else:
            own = read_party(party, system) if party else None
            hunting = party_for(
                Options(system=system or now.play.case.system or None, party=own, hunters=hunters, level=level)
            )
        if who := in_the_case(now.play.case, typed):
            retuned = {"danger": danger, "stats": None} if danger else {}
            print(cast_text(now.play.case.model_copy(update=retuned), who, hunting))
        else:
            print("\n\n\n".join(entry_text(each, hunting, danger or "standard") for each in looked_up(tables, typed)))

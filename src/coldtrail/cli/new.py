"""`coldtrail new`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldtrail.case.terms import Danger, Frame, HardPart, Length
from coldtrail.cli.batch import make_batch
from coldtrail.cli.common import (
    AfterOption,
    AvoidOption,
    ForceOption,
    HuntersOption,
    LevelOption,
    PartyOption,
    SystemOption,
    TablesOption,
    as_typed,
    reporting_errors,
    warn,
)

if TYPE_CHECKING:
    from coldtrail.case.model import Case


def new(
    seed: Annotated[str | None, typer.Option(help="Any text. The same seed and options give the same hunt.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write.", show_default="a folder named for the title")
    ] = None,
    count: Annotated[int | None, typer.Option(min=1, metavar="N", help="Make N hunts, each in a subfolder.")] = None,
    system: SystemOption = None,
    party: PartyOption = None,
    hunters: HuntersOption = None,
    level: LevelOption = None,
    threat: Annotated[
        str | None, typer.Option(metavar="ID|FAMILY", help="A creature, such as ghost or draugr.")
    ] = None,
    plot: Annotated[str | None, typer.Option(metavar="ID", help="The human story, such as homecoming.")] = None,
    region: Annotated[str | None, typer.Option(metavar="ID", help="Where it happens, such as new-england.")] = None,
    frame: Annotated[
        Frame, typer.Option(case_sensitive=False, help="Are the hunters passing through, local, or hired?")
    ] = "road",
    hard_part: Annotated[
        HardPart | None, typer.Option(case_sensitive=False, help="Naming it, getting at it, or doing the deed.")
    ] = None,
    length: Annotated[
        Length, typer.Option(case_sensitive=False, help="Two hours, an evening, or two evenings.")
    ] = "standard",
    danger: Annotated[Danger, typer.Option(case_sensitive=False, help="How hard the last fight is.")] = "standard",
    avoid: AvoidOption = None,
    pins: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="A fact of your own, such as town=Harlan. Repeatable."),
    ] = None,
    after: AfterOption = None,
    packs: TablesOption = None,
    force: ForceOption = False,
) -> None:
    """Make a hunt: case.yaml, and brief.md to run it from.

    Example: coldtrail new --threat ghost --length short --hunters 4
    """
    from coldtrail.generate.hunt import generate_case
    from coldtrail.generate.library import open_library
    from coldtrail.generate.options import Options
    from coldtrail.generate.pins import doubts_about
    from coldtrail.generate.precedent import cases_in
    from coldtrail.generate.seeds import fresh_seed
    from coldtrail.render.folder import unused_folder, write_hunt
    from coldtrail.rules.parties import read_party

    with reporting_errors():
        options = Options(
            threat=threat,
            plot=plot,
            region=region,
            frame=frame,
            hard_part=hard_part,
            length=length,
            danger=danger,
            avoid=tuple(tag for tags in avoid or () for tag in tags.split(",")),
            system=system,
            party=read_party(party, system) if party else None,
            hunters=hunters,
            level=level,
            after=cases_in(after) if after else (),
            tables=packs or (),
            pins={key: value for key, _, value in (pin.partition("=") for pin in pins or ())},
        )
        warn([*open_library(options.tables).warnings, *doubts_about(options.pins, options.region)])
        seed = fresh_seed() if seed is None else seed
        if count is None:
            case = generate_case(seed, options)
            _summarize(case, write_hunt(case, out or unused_folder(case.title), force, options.tables))
        else:
            make_batch(seed, options, count, out or unused_folder(f"hunts {seed}"), force)


def _summarize(case: "Case", brief: Path) -> None:
    print(f"{case.title}\n{case.tagline}\n")
    if case.setting:
        print(f"Town    {case.setting.town}, {case.setting.state}")
    if case.avoid:
        print(f"Avoids  {', '.join(case.avoid)}")
    if case.threat and case.stats:
        print(f"Threat  {case.threat.kind}")
        print(f"Trail   {len(case.sources)} scenes and {len(case.clues)} clues, sound after any two losses")
        if armed := case.stats.fight.get("armed"):
            print(
                f"Fight   knowing the weakness, hunters win {armed.win:.0%} and lose "
                f"{armed.health_lost:.0%} of their health"
            )
    print(f"Seed    {case.seed}\nRead    {brief}")
    print(f"Print   coldtrail render {as_typed([brief.parent])} --to pdf, or --to handouts --out handouts.pdf")

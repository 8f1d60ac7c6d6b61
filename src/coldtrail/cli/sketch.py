"""`coldtrail sketch`"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.terms import Danger
from coldtrail.cli.common import PartyOption, SystemOption, command_group, reporting_errors
from coldtrail.cli.table import CaseOption, game

if TYPE_CHECKING:
    from coldtrail.play.records import Record
    from coldtrail.play.sketch import Sketch

sketch = command_group("Build a monster from its effects, as you describe them.", "sketch add Claws d8")


@sketch.command()
def add(
    trait: Annotated[list[str], typer.Argument(metavar="TRAIT", help='Such as "Claws d8", then ? or ??? for doubt.')],
    maybe: Annotated[bool, typer.Option("--maybe", help="The same as ?: it may be refined.")] = False,
    doubtful: Annotated[bool, typer.Option("--doubtful", help="The same as ???: it may be dropped.")] = False,
    replace: Annotated[str | None, typer.Option(metavar="TRAIT", help="The trait that this one refines.")] = None,
    case: CaseOption = None,
) -> None:
    """Add a trait, or refine one of the same name.

    Example: coldtrail sketch add "Claws d8?"
    """
    from coldtrail.play.sketch import add_trait

    _show(case, lambda now: add_trait(now, " ".join(trait), "???" if doubtful else "?" * maybe, replace))


@sketch.command()
def drop(
    trait: Annotated[list[str] | None, typer.Argument(metavar="TRAIT", help="The start of its name will do.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Start a new sketch.")] = False,
    case: CaseOption = None,
) -> None:
    """Take a trait away.

    Example: coldtrail sketch drop claws
    """
    from coldtrail.play.sketch import drop_traits

    if bool(trait) == everything:
        raise typer.BadParameter("Give a trait, or --all.")
    _show(case, lambda now: drop_traits(now, " ".join(trait) if trait else None))


@sketch.command()
def show(case: CaseOption = None) -> None:
    """See the traits, the creatures that still fit, and what would tell them apart.

    Example: coldtrail sketch show
    """
    _show(case, None)


def _show(case: Path | None, change: "Callable[[Sketch], Record] | None") -> None:
    from coldtrail.play.bestiary import matches
    from coldtrail.play.sketch import sketch_in
    from coldtrail.render.sketch_text import sketch_text

    with reporting_errors(), game(case, writes=bool(change), needs_case=False) as now:
        if change:
            now.log.append(change(sketch_in(now.log.standing)))
        tables, current = now.tables(), sketch_in(now.log.standing)
        print(sketch_text(tables, current, matches(tables, current.traits, now.play.case.avoid)))


@sketch.command()
def name(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="From the bestiary, or your own. Default: the best fit.")
    ] = None,
    like: Annotated[str | None, typer.Option(metavar="THREAT", help="The creature or family to build on.")] = None,
    danger: Annotated[
        Danger | None, typer.Option(case_sensitive=False, help="What to tune it to.", show_default="the case's")
    ] = None,
    untuned: Annotated[bool, typer.Option("--untuned", help="Keep your dice, whatever fight that makes.")] = False,
    case: CaseOption = None,
    party: PartyOption = None,
    system: SystemOption = None,
) -> None:
    """Name it, and get its stat block and its weakness.

    Example: coldtrail sketch name "The Tall Man"
    """
    from coldtrail.base.streams import stream
    from coldtrail.play.bestiary import base_for, matches, named_threat
    from coldtrail.play.records import Record
    from coldtrail.play.sketch import sketch_in
    from coldtrail.render.sketch_text import sketch_asides
    from coldtrail.render.stat_text import monster_text

    with reporting_errors():
        with game(case, writes=True, needs_case=False, rules=True) as now:
            tables, current, hunters = now.tables(), sketch_in(now.log.standing), now.party(party, system)
            if not current.traits:
                raise InputError(Problem("The sketch is empty.", 'Start with: coldtrail sketch add "Claws d8"'))
            called = " ".join(words or ()).strip() or current.name
            base = base_for(matches(tables, current.traits, now.play.case.avoid), called, like)
            called = called or base.creature.data["name"]
            now.log.append(Record(do="sketch-name", text=called))
        dropped = [trait for trait in current.traits if trait.doubt == "???" and trait not in base.explains]
        kept = [trait.model_copy(update={"doubt": ""}) for trait in current.traits if trait not in dropped]
        threat = named_threat(tables, base, called, kept, stream(called, "sketch"))
        tuned_to = None if untuned else danger or now.play.case.danger or "standard"
        print(monster_text(threat, hunters, tuned_to, sketch_asides(kept, dropped)))

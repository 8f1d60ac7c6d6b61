"""What could go wrong for one party, and in a case's numbers."""

from collections.abc import Iterator, Mapping

from coldtrail.base.document import Address
from coldtrail.case.model import Case
from coldtrail.case.stats import FightOdds, Party
from coldtrail.case.terms import Footing
from coldtrail.rules.cases import sheets_in
from coldtrail.rules.parties import best_odds
from coldtrail.rules.protocol import Fault
from coldtrail.rules.registry import rule_system
from coldtrail.tables.grammar import percent
from coldtrail.trail.findings import Finding, Wording
from coldtrail.trail.graph import Trail
from coldtrail.trail.warnings import goals_lost_without

LONG_SHOT = 0.25
"""A roll under this is not one to rest a goal on."""


def hunter_warnings(case: Case, trail: Trail, party: Party) -> Iterator[Finding]:
    rolls = {clue.id: clue.check for clue in case.clues if clue.check and clue.chance is None}
    stages = [stage.check for stage in case.showdown.stages if stage.check] if case.showdown else []
    if len(party.hunters) < 2 or not rolls:
        return
    alone = [party.model_copy(update={"hunters": (hunter,)}) for hunter in party.hunters]
    odds = {
        checks: [best_odds(one, checks).chance for one in alone] for checks in dict.fromkeys([*rolls.values(), *stages])
    }
    words = Wording(case)
    beyond_all = goals_lost_without(trail, (id for id, checks in rolls.items() if max(odds[checks]) < LONG_SHOT))
    for index in range(len(alone)):
        name = party.name_of(index)
        theirs = (
            id for id, checks in rolls.items() if max(odds[checks][:index] + odds[checks][index + 1 :]) < LONG_SHOT
        )
        if goals := [goal for goal in goals_lost_without(trail, theirs) if goal not in beyond_all]:
            message = (
                f"{words(goals)} hangs on {name}. Nobody else has even {percent(LONG_SHOT)} on a roll that it takes."
            )
            yield words.warning("one-hunter", goals, message, "Add a route for the night when that player is away.")
    for index in range(len(alone)):
        if not any(0 < chances[index] == max(chances) for chances in odds.values()):
            message = f"{party.name_of(index)} is not the best at any roll in this case."
            fix = "Give one clue a check that suits that hunter."
            yield Finding("idle-hunter", "warning", (), message, fix, ("clues",))


def beyond_warnings(case: Case, trail: Trail, chances: Mapping[str, float]) -> Iterator[Finding]:
    """In a system without dice, a clue is found for certain or not at all."""
    hopeless = [clue.id for clue in case.clues if clue.check and not chances[clue.id]]
    if hopeless and (goals := goals_lost_without(trail, hopeless)):
        words = Wording(case)
        message = f"This party can never learn {words(goals, 'or')}, since nobody can pass {words(hopeless, 'or')}."
        yield words.warning(
            "beyond-party", [*goals, *hopeless], message, "Make one easier, or add a clue with no check."
        )


def sheet_warnings(case: Case) -> Iterator[Finding]:
    system = rule_system(case.system_id)
    faults: list[tuple[Address, Fault]] = [
        (("stats", *address), fault) for address, sheet in sheets_in(case) for fault in system.sheet_faults(sheet)
    ]
    faults += [(("party",), fault) for fault in (system.party_faults(case.party) if case.party else ())]
    for at, (address, cause, fix) in faults:
        yield Finding(
            "illegal-stats", "warning", (), f"This breaks the rules of {system.name}: {cause}", fix, (*at, *address)
        )


def fight_warnings(case: Case, fight: Mapping[Footing, FightOdds] | None) -> Iterator[Finding]:
    danger = case.danger or "standard"
    band = rule_system(case.system_id).bands[danger]
    if fight and (armed := fight.get("armed")) and not band.holds(armed):
        message = (
            f"Hunters who know the weakness win {percent(armed.win)} of fights, and lose "
            f"{percent(armed.health_lost)} of "
            f"their health. At {danger} danger they should {band}."
        )
        is_easy = armed.win > band.most if band.measure == "win" else armed.health_lost < band.least
        fix = "Make its stats harder, or add a minion." if is_easy else "Make its stats easier, or drop a minion."
        yield Finding("fight-band", "warning", (), message, fix, ("stats", "encounter"))

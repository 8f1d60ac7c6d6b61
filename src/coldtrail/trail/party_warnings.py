"""What could go wrong for one party, and in a case's numbers."""

from collections.abc import Iterator

from coldtrail.base.document import Address
from coldtrail.case.model import Case
from coldtrail.case.stats import FightOdds, Party
from coldtrail.case.terms import Footing
from coldtrail.rules.cases import sheets_in
from coldtrail.rules.parties import best_odds, hunter_name
from coldtrail.rules.protocol import Fault
from coldtrail.rules.registry import rule_system
from coldtrail.rules.tuning import BANDS, in_band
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
        name = hunter_name(party, index)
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
            message = f"{hunter_name(party, index)} is not the best at any roll in this case."
            fix = "Give one clue a check that suits that hunter."
            yield Finding("idle-hunter", "warning", (), message, fix, ("clues",))


def number_warnings(case: Case, fight: dict[Footing, FightOdds] | None) -> Iterator[Finding]:
    system = rule_system(case.system_id)
    faults: list[tuple[Address, Fault]] = [
        (("stats", *address), fault) for address, sheet in sheets_in(case) for fault in system.sheet_faults(sheet)
    ]
    faults += [(("party",), fault) for fault in (system.party_faults(case.party) if case.party else ())]
    for at, (address, cause, fix) in faults:
        yield Finding(
            "illegal-stats", "warning", (), f"This breaks the rules of {system.name}: {cause}", fix, (*at, *address)
        )
    danger = case.danger or "standard"
    if fight and "armed" in fight and not in_band(win := fight["armed"].win, danger):
        least, most = BANDS[danger]
        message = (
            f"Hunters who know the weakness win {percent(win)} of fights. "
            f"At {danger} danger that should be {percent(least)} to {percent(most)}."
        )
        fix = "Make its stats harder, or add a minion." if win > most else "Make its stats easier, or drop a minion."
        yield Finding("fight-band", "warning", (), message, fix, ("stats", "encounter"))

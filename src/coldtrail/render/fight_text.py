"""A showdown's odds, and one fight told roll by roll, for the terminal."""

from collections.abc import Mapping, Sequence

from coldtrail.case.model import Case
from coldtrail.case.stats import FightOdds, Party
from coldtrail.case.terms import Footing
from coldtrail.render.card_text import stat_text
from coldtrail.render.terminal import labelled, sections, wrapped
from coldtrail.rules.protocol import FightResult, Foe, RuleSystem
from coldtrail.rules.tuning import FIGHTS
from coldtrail.tables.grammar import counted, percent

FOOTINGS: dict[Footing, str] = {"unprepared": "unprepared", "armed": "knowing the weakness", "ambush": "with an ambush"}


def odds_text(case: Case, foe: Foe, system: RuleSystem, party: Party, odds: Mapping[Footing, FightOdds]) -> str:
    assert case.stats and case.threat
    encounter, danger = case.stats.encounter, case.danger or "standard"
    block, hunters = system.threat_block(foe, encounter.threat), counted(len(party.hunters), f"{party.level} hunter")
    threat = [
        wrapped(f"{case.threat.name or 'The threat'} against {hunters}, in {system.name}"),
        *stat_text(block.lines),
    ]
    threat += [labelled("Ward", block.ward), labelled("Weakness", f"{block.weakness} {block.otherwise}")]
    helpers = (
        [f"With {counted(encounter.minions, 'minion')}:", *stat_text(system.stat_lines(encounter.minion))]
        if encounter.minion
        else []
    )
    table = ["The hunters go in      They end it  Somebody goes down  Health lost"]
    table += [
        f"{FOOTINGS[footing]:<22}{percent(row.win):>12}{percent(row.hunter_down):>20}{percent(row.health_lost):>13}"
        for footing, row in odds.items()
    ]
    band = system.bands[danger]
    verdict = "It is on its mark" if "armed" in odds and band.holds(odds["armed"]) else "This fight is off its mark"
    notes = f"{verdict}: at {danger} danger, hunters who know the weakness should {band}."
    return sections(threat, helpers, table, [wrapped(f"{notes} Each row is {FIGHTS:,} fights. {system.fight_policy}")])


def story_text(story: Sequence[str], result: FightResult, footing: Footing, seed: str) -> str:
    """A line with no full stop is a heading, such as a round's."""
    lines = [wrapped(line, "  ", "    ") if line.endswith(".") else wrapped(line) for line in story]
    ending = "They end it" if result.win else "They do not end it"
    fallen = "somebody is down" if result.hunter_down else "nobody is down"
    closing = f"{ending}, {fallen}, and they have lost {percent(result.health_lost)} of their health."
    return sections([wrapped(f"One fight, {FOOTINGS[footing]}, from the seed {seed}"), *lines], [closing])

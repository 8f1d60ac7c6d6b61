"""The stats that a season adds to a hunt's own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from coldtrail.case.model import Case
from coldtrail.case.seasons import Comeback
from coldtrail.case.stats import FightOdds, Party
from coldtrail.case.terms import Footing
from coldtrail.rules.protocol import Foe, StatLine, ThreatBlock
from coldtrail.rules.registry import rule_system
from coldtrail.rules.tuning import fight_odds, tuned_encounter


class Weakened(NamedTuple):
    """How a finale's fight changes for hunters who have the season's means. Whatever stays the same is left out."""

    lines: Sequence[StatLine]
    ending: str
    minions: int | None
    minion: Sequence[StatLine]
    rows: list[tuple[str, FightOdds]]


def comeback_block(comeback: Comeback, party: Party) -> ThreatBlock | None:
    """It is a side fight, so it comes alone, and is tuned to be an easy one."""
    system, foe = rule_system(party.system), Foe.of(comeback.threat)
    alone = foe and foe._replace(profile=foe.profile.model_copy(update={"minion": None}))
    return alone and system.threat_block(alone, tuned_encounter(system, alone, party, "low").threat)


def weakened(finale: Case, party: Party, without: Mapping[Footing, FightOdds]) -> Weakened | None:
    system, foe = rule_system(party.system), Foe.of(finale.threat)
    if not (foe and finale.stats):
        return None
    full, less = finale.stats.encounter, tuned_encounter(system, foe, party, "standard")
    odds = fight_odds(system, foe, less, party)
    before, after = (system.threat_block(foe, each.threat) for each in (full, less))
    old_minion, new_minion = (
        system.stat_lines(each.minion) if each.minion and each.minions else () for each in (full, less)
    )
    return Weakened(
        _changes(before.lines, after.lines),
        after.weakness if after.weakness != before.weakness else "",
        less.minions if less.minions != full.minions else None,
        _changes(old_minion, new_minion),
        [
            ("nothing more", without["armed"]),
            ("the plan", without["ambush"]),
            ("the means", odds["armed"]),
            ("both", odds["ambush"]),
        ],
    )


def _changes(before: Sequence[StatLine], after: Sequence[StatLine]) -> list[StatLine]:
    old = {pair for line in before for pair in line}
    gone = [(label, "none") for label in dict(pair for line in before for pair in line) if after]
    labels = {label for line in after for label, _ in line}
    changed = [pair for line in after for pair in line if pair not in old]
    changed += [pair for pair in gone if pair[0] not in labels]
    return [changed] if changed else []

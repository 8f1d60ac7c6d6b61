"""Cortex Classic, as the rest of coldtrail sees it."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random

from coldtrail.base.errors import suggest
from coldtrail.base.schema import faults_in, unknown_keys
from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.cortex import blocks
from coldtrail.rules.cortex.checks import DIFFICULTY, FEAR_TESTS
from coldtrail.rules.cortex.fight import Showdown
from coldtrail.rules.cortex.legality import character_faults, gear_faults, hunter_faults
from coldtrail.rules.cortex.monsters import encounter_ladder, minion_sheet, plain_encounter
from coldtrail.rules.cortex.odds import check_odds
from coldtrail.rules.cortex.people import cast_sheet, ready_hunters
from coldtrail.rules.cortex.pools import typed_odds
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.traits import APPROACHES
from coldtrail.rules.parties import hunter_name
from coldtrail.rules.protocol import CheckOdds, Fault, FightResult, Foe, PoolOdds, StatLine, ThreatBlock


class CortexClassic:
    id = "cortex"
    name = "Cortex Classic"
    fight_policy = blocks.FIGHT_POLICY
    terms = blocks.TERMS

    def default_party(self, size: int, level: Level) -> Party:
        return Party(system=self.id, level=level, hunters=tuple(ready_hunters(size, level)))

    def party_faults(self, party: Party) -> Iterator[Fault]:
        for index, sheet in enumerate(party.hunters):
            name = hunter_name(party, index)
            for fault in self.reading_faults(sheet) or hunter_faults(_character(sheet), party.level):
                yield Fault(("hunters", index, *fault.address), f"{name}: {fault.cause}", fault.fix)

    def reading_faults(self, sheet: Sheet) -> list[Fault]:
        faults = [
            Fault(address, f"`{address[-1]}` is not a field of a sheet.", suggest(str(address[-1]), known))
            for address, known in unknown_keys(Character, sheet)
        ]
        faults += map(Fault._make, faults_in(Character, sheet))
        return faults or list(gear_faults(_character(sheet)))

    def sheet_faults(self, sheet: Sheet) -> Iterator[Fault]:
        return character_faults(_character(sheet))

    def check_odds(self, party: Party, check: Check) -> CheckOdds:
        difficulty = DIFFICULTY[check.difficulty]
        hunters = map(_character, party.hunters)
        odds = [(check_odds(who.approach_pool(check.approach), difficulty).success, who.name) for who in hunters]
        chance, hunter = max(odds, key=lambda pair: pair[0])
        attribute, skill, _ = APPROACHES[check.approach]
        return CheckOdds(f"{attribute.title()} + {skill.partition('/')[0]}, {check.difficulty.title()}", chance, hunter)

    def scare_label(self, scare: Scare) -> str:
        return f"{FEAR_TESTS[scare.kind][0]}, {scare.difficulty.title()}"

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        return typed_odds(pool, against or "average")

    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet:
        return cast_sheet(build, good_at)

    def minion_sheet(self, minion: Minion) -> Sheet:
        return minion_sheet(minion)

    def plain_encounter(self, foe: Foe) -> Encounter:
        return plain_encounter(foe)

    def encounters(self, foe: Foe) -> Sequence[Encounter]:
        return encounter_ladder(foe)

    def fight(self, foe: Foe, encounter: Encounter, party: Party, footing: Footing) -> Callable[[Random], FightResult]:
        minions = [_character(encounter.minion)] * encounter.minions if encounter.minion else []
        return Showdown(foe, _character(encounter.threat), minions, list(map(_character, party.hunters)), footing)

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]:
        return blocks.stat_lines(_character(sheet))

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock:
        return blocks.threat_block(foe, _character(sheet))


def _character(sheet: Sheet) -> Character:
    return _parsed(json.dumps(sheet))


@lru_cache(maxsize=256)
def _parsed(sheet: str) -> Character:
    return Character.model_validate(json.loads(sheet))

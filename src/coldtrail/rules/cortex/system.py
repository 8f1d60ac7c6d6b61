"""Cortex Classic, as the rest of coldtrail sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.cortex import blocks, monsters, pools
from coldtrail.rules.cortex.checks import DIFFICULTY, FEAR_TESTS
from coldtrail.rules.cortex.fight import Showdown
from coldtrail.rules.cortex.legality import character_faults, gear_faults, hunter_faults
from coldtrail.rules.cortex.odds import check_odds
from coldtrail.rules.cortex.people import cast_sheet, ready_hunters
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.traits import APPROACHES
from coldtrail.rules.protocol import Fault, Fight, Foe, Narrator, PoolOdds, Rolled, StatLine, ThreatBlock
from coldtrail.rules.sheets import SheetSystem


class CortexClassic(SheetSystem[Character]):
    id = "cortex"
    name = "Cortex Classic"
    model = Character
    fight_policy = blocks.FIGHT_POLICY
    terms = blocks.TERMS

    def ready_hunters(self, level: Level) -> Sequence[Character]:
        return list(map(self.read, ready_hunters(level)))

    def unknown_parts(self, who: Character) -> Iterator[Fault]:
        return gear_faults(who)

    def hunter_faults(self, who: Character, party: Party) -> Iterator[Fault]:
        return hunter_faults(who, party.level)

    def sheet_faults(self, sheet: Sheet) -> Iterator[Fault]:
        return character_faults(self.read(sheet))

    def hunter_odds(self, who: Character, check: Check, against: Character | None) -> tuple[str, Fraction]:
        attribute, skill, _ = APPROACHES[check.approach]
        label = f"{attribute.title()} + {skill.partition('/')[0]}, {check.difficulty.title()}"
        return label, check_odds(who.approach_pool(check.approach), DIFFICULTY[check.difficulty]).success

    def scare_label(self, scare: Scare, party: Party) -> str:
        return f"{FEAR_TESTS[scare.kind][0]}, {scare.difficulty.title()}"

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        return pools.typed_odds(pool, against)

    def roll(self, pool: str, against: str | None, rng: Random) -> Rolled:
        return pools.typed_roll(pool, against, rng)

    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet:
        return cast_sheet(build, good_at)

    def minion_sheet(self, minion: Minion) -> Sheet:
        return monsters.minion_sheet(minion)

    def plain_encounter(self, foe: Foe) -> Encounter:
        return monsters.plain_encounter(foe)

    def encounters(self, foe: Foe) -> Sequence[Encounter]:
        return monsters.encounter_ladder(foe)

    def fight(
        self, foe: Foe, encounter: Encounter, party: Party, footing: Footing, say: Narrator | None = None
    ) -> Fight:
        minions = [self.read(encounter.minion)] * encounter.minions if encounter.minion else []
        return Showdown(foe, self.read(encounter.threat), minions, self.hunters(party), footing, say)

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]:
        return blocks.stat_lines(self.read(sheet))

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock:
        return blocks.threat_block(foe, self.read(sheet))

    def closing_notes(self, threat: Sheet | None, party: Party) -> StatLine:
        return blocks.closing_notes(self.read(threat) if threat else None, self.hunters(party))

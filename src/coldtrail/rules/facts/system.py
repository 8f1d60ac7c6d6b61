"""The pocket game, as the rest of coldtrail sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import ClassVar

from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.facts import cast, rolls
from coldtrail.rules.facts.fight import HEALS, HOPELESS_AFTER, Showdown
from coldtrail.rules.facts.rolls import CONDITION_AT, DIFFICULTY, GRADE_BONUS
from coldtrail.rules.facts.sheet import HORDE_AT, SKILLS, Character, Pool, character_faults, hunter_faults
from coldtrail.rules.ladder import Ladder
from coldtrail.rules.protocol import Fault, Fight, Foe, Narrator, PoolOdds, Rolled, StatLine, ThreatBlock
from coldtrail.rules.sheets import SheetSystem, as_sheet

_HOLD = "Its second action each turn: Charisma against Toughness, off Willpower."
_POWERS = {
    **dict.fromkeys(("paralysis", "command", "possession"), _HOLD),
    **dict.fromkeys(("mimicry", "disguise"), "Its Darkness against Smarts."),
    "telekinesis": "Its Darkness against Agility.",
    "drain": "Its Darkness against Toughness, off Stamina.",
    "blink": "It takes an action.",
}


class PocketGame(SheetSystem[Character]):
    id = "facts"
    name = "Hunters, the pocket game"
    model = Character
    terms: ClassVar = {
        "light harm": "2 Stamina of damage",
        "heavy harm": "6 Stamina of damage",
        "edge": "a +1 Edge",
        "hindrance": "a -1 Condition",
        "reward": "a Hero point",
    }
    checks_note = "Meet or beat the number. A failed scare costs the shortfall in Willpower."
    fight_policy = (
        "The best-suited hunter does the deed, one shows the ward, and the rest fight, minions first. Each spends Hero "
        "points only to reroll a defense that would put them out. Unprepared hunters run when most of them are down, "
        f"or after {HOPELESS_AFTER} turns."
    )

    def ready_hunters(self, level: Level) -> Sequence[Character]:
        return cast.ready_hunters(level)

    def hunter_faults(self, who: Character, party: Party) -> Iterator[Fault]:
        return hunter_faults(who, party.level)

    def sheet_faults(self, sheet: Sheet) -> Iterator[Fault]:
        return character_faults(self.read(sheet))

    def hunter_odds(self, who: Character, check: Check, against: Character | None) -> tuple[str, Fraction]:
        skill, target = rolls.skill_for(check.approach), DIFFICULTY[check.difficulty]
        return f"{skill.title()}, {target}", rolls.effect_chance(who.pool(skill, check.approach), Pool(0, target), 0)

    def scare_label(self, scare: Scare, party: Party) -> str:
        return f"Fear: Toughness, {DIFFICULTY[scare.difficulty]}"

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        return rolls.typed_odds(pool, against)

    def roll(self, pool: str, against: str | None, rng: Random) -> Rolled:
        return rolls.typed_roll(pool, against, rng)

    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet:
        return as_sheet(cast.person(build, good_at))

    def minion_sheet(self, minion: Minion) -> Sheet:
        return as_sheet(cast.minion(minion))

    def plain_encounter(self, foe: Foe) -> Encounter:
        return Encounter(threat=as_sheet(cast.monster(foe, {})))

    def encounters(self, foe: Foe) -> Sequence[Encounter]:
        lesser = foe.profile.minion
        minion = (lambda count: as_sheet(cast.minion(lesser, count))) if lesser else None
        return Ladder(cast.SETTINGS, lambda levers: as_sheet(cast.monster(foe, levers)), minion)

    def fight(
        self, foe: Foe, encounter: Encounter, party: Party, footing: Footing, say: Narrator | None = None
    ) -> Fight:
        minions = [self.read(encounter.minion)] * encounter.minions if encounter.minion else []
        return Showdown(foe, self.read(encounter.threat), minions, self.hunters(party), footing, say)

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]:
        who = self.read(sheet)
        dice = [(name.title(), str(getattr(who, name))) for name in (*SKILLS, "darkness") if getattr(who, name)]
        pools = (
            [("Numbers", str(who.numbers))]
            if who.numbers
            else [("Stamina", str(who.stamina)), ("Willpower", str(who.willpower))]
        )
        edges = "; ".join(f"{skill.title()} +1 ({edge})" for skill, each in who.edges.items() for edge in each)
        dark = (("Dark powers", ", ".join(who.powers)), ("Conditions", ", ".join(who.conditions)))
        horde = (
            f"One character. It adds Numbers to attacks, loses one per point of Effect, and scatters below {HORDE_AT}. "
            "If its leader's Agility beats an attack, subtract that margin."
        )
        lines: list[StatLine] = [dice + pools, [("Edges", edges)] * bool(edges), [pair for pair in dark if pair[1]]]
        return [*lines, [("Horde", horde)] * bool(who.numbers)]

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock:
        who, bonus = self.read(sheet), GRADE_BONUS[foe.ending]
        heals = foe.profile.resistance == "fast-healing"
        resistance = f"It regains {HEALS} Stamina a turn." if heals else "Ordinary attacks do half their Effect."
        ward = (
            f"Showing it is a holy attack, {Pool(who.darkness, GRADE_BONUS[foe.ward])} against its "
            f"Toughness. Split the "
            f"Effect between Stamina and Willpower, or with {CONDITION_AT} or more, put it at -1 for a turn."
        )
        work = f"+{bonus} against {DIFFICULTY['average']}, until the Effects add up to {who.work}"
        if foe.method == "rite":
            weakness = f"One hunter rolls Smarts {work}."
        else:
            fatal = f"an Effect of {CONDITION_AT} or more" if foe.ending == "absolute" else "taking its last Stamina"
            setting_up = f"Setting it up takes Fighting {work}. " * bool(who.work)
            weakness = f"{setting_up}Once no minion is in the way, attack at +{bonus}: {fatal} ends it."
        return ThreatBlock(
            [*self.stat_lines(sheet), [("Resistance", resistance)]],
            [_POWERS.get(power.kind, "") for power in foe.profile.powers],
            ward,
            weakness,
            "Other defeats cost it a turn, and half its Stamina.",
        )

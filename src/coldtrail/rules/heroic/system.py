"""Heroic BRP, as the rest of coldtrail sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import ClassVar

from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.heroic import cast, checks, combat, typed_rolls
from coldtrail.rules.heroic import sheet as sheets
from coldtrail.rules.heroic.amounts import Amount, read_loss
from coldtrail.rules.heroic.fight import (
    HEALS,
    HOPELESS_AFTER,
    MEANS,
    MEANS_MULTIPLIER,
    POZ_FOR_THE_FIGHT,
    WARD_POWER,
    Showdown,
)
from coldtrail.rules.heroic.sheet import Character
from coldtrail.rules.heroic.skills import APPROACHES
from coldtrail.rules.ladder import Ladder
from coldtrail.rules.protocol import Fault, Fight, Foe, Narrator, PoolOdds, Rolled, StatLine, ThreatBlock
from coldtrail.rules.sheets import SheetSystem, as_sheet

SCARES = {"easy": "0/1d2", "average": "0/1d4", "hard": "1/1d6", "formidable": "1d3/1d10"}
_DIFFICULTIES = {"easy": " +20", "average": "", "hard": ", at half", "formidable": ", at a quarter"}
_IMMUNITIES = {
    "dispersible": "Ordinary weapons do nothing.",
    "fast-healing": f"It regains {HEALS} HP a round, unless its weakness is being used on it.",
    "invulnerable": "An ordinary weapon does 1 point at most.",
}
_FIGHTS = {
    "dramatic": "Dramatic: villains go first 60% of rounds",
    "standard": "Standard: heroes go first 60% of rounds",
}


class HeroicBrp(SheetSystem[Character]):
    id = "heroic"
    name = "Heroic BRP"
    model = Character
    terms: ClassVar = {
        "light harm": "1d3 damage",
        "heavy harm": "1d8 damage",
        "edge": "+20%",
        "hindrance": "-20%",
        "reward": "1 POZ",
    }
    checks_note = "Allies can support any roll first: +5 for a success, +10 for a critical, and -10 for a fumble."
    fight_policy = (
        "The best-suited hunter does the deed, one throws the ward, and the rest support the rite or shoot, minions "
        f"first. Each spends up to {POZ_FOR_THE_FIGHT} POZ, which is what a mission pays back, canceling any hit that "
        "would drop them. The creature does the same with its own. No cards are played. Unprepared hunters run when "
        f"most of them are down, or after {HOPELESS_AFTER} rounds."
    )

    def ready_hunters(self, level: Level) -> Sequence[Character]:
        return cast.ready_hunters(sheets.SKILL_POINTS[level])

    def default_party(self, size: int, level: Level) -> Party:
        hunters = cast.ready_hunters(sheets.skill_budget(level, size))[:size]
        return Party(system=self.id, level=level, hunters=tuple(map(as_sheet, hunters)))

    def unknown_parts(self, who: Character) -> Iterator[Fault]:
        return sheets.unknown_parts(who)

    def hunter_faults(self, who: Character, party: Party) -> Iterator[Fault]:
        return sheets.hunter_faults(who, sheets.skill_budget(party.level, len(party.hunters)))

    def sheet_faults(self, sheet: Sheet) -> Iterator[Fault]:
        return sheets.character_faults(self.read(sheet))

    def hunter_odds(self, who: Character, check: Check, against: Character | None) -> tuple[str, Fraction]:
        skills = APPROACHES[check.approach]
        best = max(map(who.skill, skills), default=5 * who.stat("STR"))
        label = (" or ".join(skills) or "STR x5") + _DIFFICULTIES[check.difficulty]
        return label, checks.pass_chance(checks.target_of(best, *checks.DIFFICULTY[check.difficulty]))

    def scare_label(self, scare: Scare, party: Party) -> str:
        return f"SAN {SCARES[scare.difficulty]}"

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        return typed_rolls.typed_odds(pool, against)

    def roll(self, pool: str, against: str | None, rng: Random) -> Rolled:
        return typed_rolls.typed_roll(pool, against, rng)

    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet:
        return as_sheet(cast.person(build, good_at))

    def minion_sheet(self, minion: Minion) -> Sheet:
        return as_sheet(cast.minion(minion))

    def plain_encounter(self, foe: Foe) -> Encounter:
        return Encounter(threat=as_sheet(cast.monster(foe, {})))

    def encounters(self, foe: Foe) -> Sequence[Encounter]:
        lesser = foe.profile.minion
        minion = (lambda count: self.minion_sheet(lesser)) if lesser else None
        return Ladder(cast.SETTINGS, lambda levers: as_sheet(cast.monster(foe, levers)), minion)

    def fight(
        self, foe: Foe, encounter: Encounter, party: Party, footing: Footing, say: Narrator | None = None
    ) -> Fight:
        minions = [self.read(encounter.minion)] * encounter.minions if encounter.minion else []
        return Showdown(foe, self.read(encounter.threat), minions, self.hunters(party), footing, say)

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]:
        who = self.read(sheet)
        derived = {name: who.derived[name] for name in ("HP", "MP", *["SAN"] * ("POW" not in who.stats))}
        bonus = f"{'+' * (who.bonus.most > 0)}{who.bonus}"
        figures = derived | {"DB": bonus, "Move": who.move, "Armor": who.armor, "POZ": who.poz}
        attacks = [
            (
                each.name,
                f"{each.chance}%, {Amount.read(each.damage).plus(who.bonus)}"
                + f", {each.per_round} a round" * (each.per_round > 1),
            )
            for each in who.attacks
        ]
        for name in who.weapons or ["fist"] * (not attacks):
            weapon = combat.WEAPONS[name]
            reach = f", {weapon.range} ft" * bool(weapon.range)
            attacks.append((name.capitalize(), f"{who.skill(weapon.skill)}%, {weapon.with_bonus(who.bonus)}{reach}"))
        skills = ", ".join(f"{name} {value}%" for name, value in who.skills.items())
        rest = [("Skills", skills), ("SAN loss", who.san_loss), ("Fight", _FIGHTS.get(who.fight, ""))]
        return [
            [(name, str(value)) for name, value in who.stats.items()],
            [(name, str(value)) for name, value in figures.items() if value],
            [*attacks, ("Dodge", f"{combat.dodge_skill(who.stat('DEX'))}%")],
            [pair for pair in rest if pair[1]],
        ]

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock:
        who = self.read(sheet)
        will = who.stat("WIL")
        powers = {
            **dict.fromkeys(
                ("paralysis", "command", "possession"),
                f"Once a fight, as its round: resist POW {will} with WIL, or lose 2 rounds.",
            ),
            **dict.fromkeys(("mimicry", "disguise"), "Listen or Spot Hidden resists a skill of 80."),
            "telekinesis": f"3 MP. Resist POW {will} with STR.",
            "drain": f"Resist POW {will} with CON, or lose 1d3 CON.",
            "blink": "2 MP, as a simple action.",
        }
        holds = checks.resistance(5 * WARD_POWER[foe.ward], 5 * will)
        if foe.method == "rite":
            weakness = (
                f"It takes {who.work} Occult successes, at a roll a round. A critical counts 2, and a fumble undoes 1."
            )
        else:
            means = MEANS[foe.method]
            armor = ", ignoring armor" * (foe.ending != "mild") + ", doubled" * (MEANS_MULTIPLIER[foe.ending] > 1)
            weakness = f"{means.skill}, for {means.damage} + DB{armor}. Taking its last HP this way ends it."
        return ThreatBlock(
            [*self.stat_lines(sheet), [("Immunities", _IMMUNITIES[foe.profile.resistance])]],
            [powers.get(power.kind, "") for power in foe.profile.powers],
            f"Roll Throw, then {holds}% on the resistance table, and it loses its next round.",
            weakness,
            "Nothing else can take its last HP.",
        )

    def closing_notes(self, threat: Sheet | None, party: Party) -> StatLine:
        worst = read_loss((self.read(threat).san_loss if threat else "") or SCARES["formidable"])[1]
        awards = (
            f"3 POZ each for ending it, 2 for a partial success, and 1 for running. Ending it also restores "
            f"{worst} SAN."
        )
        return [
            (
                "Mission awards",
                f"{awards} This kind of creature can never cost one hunter more than {checks.loss_cap(worst)}.",
            ),
            (
                "Recovery",
                "First Aid restores 1d3 HP a day, Medicine another 1d3 away from the field, and rest 1d3 a week.",
            ),
            ("Cards", f"If you use the action deck, deal each player {combat.hand_size(len(party.hunters))}."),
        ]

"""A whole rule system, outside coldtrail. Roll a d10 under your knack. Foes cost hearts while the deed is done.

pip install ./examples/plugin && coldtrail new --system one-die
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import ClassVar

from coldtrail import plugin as ct

PENALTY = {"easy": -2, "average": 0, "hard": 2, "formidable": 4}
KNACK = {"rookie": 5, "veteran": 6, "seasoned": 7}
HEARTS = 6


class Character(ct.Model):
    name: str = ""
    knack: int
    hearts: int = HEARTS
    attacks: int = 1


class OneDie(ct.SheetSystem[Character]):
    id = "one-die"
    name = "One Die"
    model = Character
    fight_policy = "Every hunter works at the deed, and nobody runs."
    terms: ClassVar = {
        "light harm": "1 heart of harm",
        "heavy harm": "3 hearts of harm",
        "edge": "+1",
        "hindrance": "-1",
        "reward": "a reroll",
    }

    def ready_hunters(self, level: ct.Level) -> Sequence[Character]:
        return [Character(name=f"Hunter {number}", knack=KNACK[level]) for number in range(1, 7)]

    def hunter_faults(self, who: Character, party: ct.Party) -> Iterator[ct.Fault]:
        if who.knack > KNACK[party.level]:
            yield ct.Fault(("knack",), f"A {party.level} hunter's knack is at most {KNACK[party.level]}.", "Lower it.")

    def sheet_faults(self, sheet: ct.Sheet) -> Iterator[ct.Fault]:
        if not 1 <= self.read(sheet).knack <= 9:
            yield ct.Fault(("knack",), "A knack runs from 1 to 9.", "Change it.")

    def hunter_odds(self, who: Character, check: ct.Check, against: Character | None) -> tuple[str, Fraction]:
        penalty = PENALTY[check.difficulty]
        return f"Knack {-penalty:+}", Fraction(max(0, min(10, who.knack - penalty)), 10)

    def scare_label(self, scare: ct.Scare, party: ct.Party) -> str:
        return "Roll your knack, or lose a heart"

    def person_sheet(self, build: ct.Build, good_at: Sequence[ct.Approach]) -> ct.Sheet:
        return {"knack": 3 + len(good_at), "hearts": 2 if build == "frail" else 4}

    def minion_sheet(self, minion: ct.Minion) -> ct.Sheet:
        return {"knack": minion.might + 1, "hearts": minion.might}

    def plain_encounter(self, foe: ct.Foe) -> ct.Encounter:
        return ct.Encounter(threat={"knack": foe.profile.might + 3, "hearts": 10, "attacks": 3})

    def encounters(self, foe: ct.Foe) -> Sequence[ct.Encounter]:
        sheets = ({"knack": foe.profile.might + 3, "hearts": hearts, "attacks": 3} for hearts in range(1, 70))
        return [ct.Encounter(threat=sheet) for sheet in sheets]

    def fight(
        self, foe: ct.Foe, encounter: ct.Encounter, party: ct.Party, footing: ct.Footing, say: ct.Narrator | None = None
    ) -> ct.Fight:
        monster, hunters = self.read(encounter.threat), self.hunters(party)

        def play(rng: Random) -> ct.FightResult:
            left, hearts, is_surprised = monster.hearts, [each.hearts for each in hunters], footing == "ambush"
            while left > 0 and (standing := [index for index, each in enumerate(hearts) if each > 0]):
                rolls = [rng.randint(1, 10) for _ in standing]
                hits = sum(roll <= hunters[index].knack for roll, index in zip(rolls, standing, strict=True))
                left -= hits * (footing != "unprepared")
                for _ in range(monster.attacks * (left > 0 and not is_surprised)):
                    hearts[rng.choice(standing)] -= rng.randint(1, 10) <= monster.knack
                is_surprised = False
                if say:
                    say(f"The hunters roll {rolls}. It has {max(0, left)} hearts, and they have {hearts}.")
            lost = sum(1 - max(0, now) / who.hearts for now, who in zip(hearts, hunters, strict=True)) / len(hunters)
            return ct.FightResult(left <= 0, min(hearts) <= 0, lost)

        return play

    def stat_lines(self, sheet: ct.Sheet) -> Sequence[ct.StatLine]:
        who = self.read(sheet)
        return [[("Knack", str(who.knack)), ("Hearts", str(who.hearts)), ("Attacks", str(who.attacks))]]

    def threat_block(self, foe: ct.Foe, sheet: ct.Sheet) -> ct.ThreatBlock:
        powers = ["It rolls its knack."] * len(foe.profile.powers)
        return ct.ThreatBlock(self.stat_lines(sheet), powers, "It buys one turn.", "Each hit takes a heart.", "")

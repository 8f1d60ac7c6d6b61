"""Everything in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated, ClassVar

from pydantic import BeforeValidator

from coldtrail.base.schema import Many, Model, any_case
from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Grade, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.protocol import Fault, Foe, StatLine, ThreatBlock
from coldtrail.rules.sheets import SheetSystem, as_sheet
from coldtrail.tables.grammar import capitalized, listed

# Never printed in a brief. `check` and `plan` need some figure for a roll.
_ASSUMED = {"easy": Fraction(9, 10), "average": Fraction(3, 4), "hard": Fraction(1, 2), "formidable": Fraction(1, 4)}
_UNTRAINED = Fraction(2, 3)
_MOST_STRENGTHS = {"rookie": 3, "veteran": 4, "seasoned": 5}
_HUNTERS = {
    "The Bruiser": "force track sneak search tech",
    "The Scholar": "research lore science medicine tech",
    "The Grifter": "talk search tech sneak lore",
    "The Medic": "medicine science talk research search",
    "The Tracker": "track sneak search force lore",
    "The Tinker": "tech science force research sneak",
}
_RATINGS = {
    "might": ("weak", "", "strong", "very strong", "monstrously strong"),
    "speed": ("slow", "", "quick", "very fast", "too fast to follow"),
    "toughness": ("fragile", "", "tough", "very tough", "all but unbreakable"),
    "senses": ("unobservant", "", "alert", "keen-sensed", "impossible to surprise"),
    "cunning": ("witless", "", "sly", "very cunning", "always a step ahead"),
    "will": ("timid", "", "stubborn", "relentless", "unstoppable"),
}
_RESISTANCES = {
    "dispersible": "Ordinary weapons pass through it.",
    "fast-healing": "Ordinary wounds close in moments.",
    "invulnerable": "Ordinary weapons barely leave a mark.",
}
_WARDS: dict[Grade, str] = {
    "mild": "It only flinches.",
    "medium": "It gives ground, and looks for a way around.",
    "serious": "It stops dead, for a few moments.",
    "absolute": "It cannot come near.",
}
_BUILDS: dict[Build, str] = {"frail": "Frail", "ordinary": "No fighter", "tough": "Tough", "armed": "Has a pistol"}
_MINIONS = {
    "thrall": "As strong as a person, and feels no pain",
    "swarm": "Only fire, smoke or water thins it",
    "shade": "Weak, and scattered by the ward",
}


class Character(Model):
    name: str = ""
    good_at: Many[Annotated[Approach, BeforeValidator(any_case)]] = ()
    nature: str = ""
    attack: str = ""


def _nature(rated: object, ratings: Sequence[str]) -> str:
    words = [word for rating in ratings if (word := _RATINGS[rating][getattr(rated, rating) - 1])]
    return capitalized(listed(words)) or "Much like a person"


class Plain(SheetSystem[Character]):
    id = "plain"
    name = "Any system"
    model = Character
    has_numbers = False
    terms: ClassVar = {
        "light harm": "a minor injury",
        "heavy harm": "a serious injury",
        "edge": "an advantage",
        "hindrance": "a disadvantage",
        "reward": "a reroll to spend later",
    }

    def ready_hunters(self, level: Level) -> Sequence[Character]:
        most = _MOST_STRENGTHS[level]
        return [
            Character.model_validate({"name": name, "good_at": each.split()[:most]}) for name, each in _HUNTERS.items()
        ]

    def hunter_faults(self, who: Character, party: Party) -> Iterator[Fault]:
        if len(set(who.good_at)) > (most := _MOST_STRENGTHS[party.level]):
            yield Fault(("good_at",), f"A {party.level} hunter is good at {most} things at most.", "Drop one.")

    def sheet_faults(self, sheet: Sheet) -> Sequence[Fault]:
        return ()

    def hunter_odds(self, who: Character, check: Check, against: Character | None) -> tuple[str, Fraction]:
        chance = _ASSUMED[check.difficulty] * (1 if check.approach in who.good_at else _UNTRAINED)
        return f"{check.approach.title()}, {check.difficulty}", chance

    def scare_label(self, scare: Scare, party: Party) -> str:
        return f"Scare: a {scare.kind}, {scare.difficulty}"

    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet:
        return as_sheet(Character(nature=_BUILDS[build], good_at=tuple(good_at)))

    def minion_sheet(self, minion: Minion) -> Sheet:
        return as_sheet(
            Character(nature=_MINIONS.get(minion.kind) or _nature(minion, ("might", "speed")), attack=minion.attack)
        )

    def plain_encounter(self, foe: Foe) -> Encounter:
        profile = foe.profile
        who = Character(nature=_nature(profile, list(_RATINGS)), good_at=profile.good_at, attack=profile.attack.name)
        return Encounter(threat=as_sheet(who))

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]:
        who = self.read(sheet)
        parts = (("Nature", who.nature), ("Good at", ", ".join(who.good_at)), ("Attack", who.attack))
        return [[pair for pair in parts if pair[1]]]

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock:
        deed = (
            "It takes a few turns of work, under attack."
            if foe.method == "rite"
            else "It takes one good blow, well set up."
        )
        lines = [*self.stat_lines(sheet), [("Resistance", _RESISTANCES[foe.profile.resistance])]]
        return ThreatBlock(
            lines, [""] * len(foe.profile.powers), _WARDS[foe.ward], deed, "Any other defeat does not last."
        )

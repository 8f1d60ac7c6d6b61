"""A character, and the rules for making one."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import BeforeValidator, Field

from coldtrail.base.schema import Many, Model, any_case
from coldtrail.case.terms import Level
from coldtrail.rules.protocol import Fault
from coldtrail.rules.sheets import Number, tidy_names

Skill = Literal["fighting", "agility", "charisma", "toughness", "smarts"]
SKILLS: tuple[Skill, ...] = get_args(Skill)
SKILL_DICE: dict[Level, int] = {"rookie": 9, "veteran": 11, "seasoned": 13}
HUNTER_CAP, MONSTER_CAP, MAX_HUNTER_DARKNESS = 3, 5, 3
BASE_POOL, POINTS_A_DIE, HERO_POINTS = 10, 3, 3
HORDE_AT = 6
Dice = Annotated[Number, Field(ge=0, le=20)]


class Pool(NamedTuple):
    dice: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.dice}d6{self.bonus:+}" if self.bonus else f"{self.dice}d6"


class Character(Model):
    name: str = ""
    kind: Annotated[Literal["person", "monster", "minion"], BeforeValidator(any_case)] = "person"
    fighting: Dice
    agility: Dice
    charisma: Dice
    toughness: Dice
    smarts: Dice
    darkness: Dice = 0
    stamina: Number = Field(ge=1)
    willpower: Number = Field(ge=1)
    edges: Annotated[dict[Skill, Many[str]], BeforeValidator(tidy_names)] = Field(default_factory=dict)
    """For each skill, the situations that give it +1."""
    powers: Many[str] = ()
    conditions: Many[str] = ()
    numbers: Number = Field(0, ge=0)
    """How many there are, if they are a horde."""
    work: Number = Field(0, ge=0)
    """The Effect that it takes to finish the rite, or to set up the last blow."""

    @property
    def hero_points(self) -> int:
        return HERO_POINTS - self.darkness + (self.darkness == 0)

    def pool(self, skill: Skill, situation: str = "") -> Pool:
        """An Edge counts if it names the situation. With none given, all of that skill's do."""
        edges = self.edges.get(skill, ())
        return Pool(getattr(self, skill), sum(situation in edge.lower() for edge in edges))


def hunter_faults(who: Character, level: Level) -> Iterator[Fault]:
    if who.kind != "person":
        yield Fault(("kind",), "A hunter is a person.", "Remove `kind`.")
    yield from character_faults(who)
    if (spent := sum(getattr(who, skill) for skill in SKILLS)) > SKILL_DICE[level]:
        yield Fault(
            (), f"The skills add up to {spent} dice, and a {level} hunter has {SKILL_DICE[level]}.", "Lower one."
        )
    for skill, edges in who.edges.items():
        if len(edges) > 1:
            yield Fault(
                ("edges", skill), f"A hunter has one Edge for each skill, and {skill.title()} has more.", "Keep one."
            )


def character_faults(who: Character) -> Iterator[Fault]:
    cap, darkest = (MONSTER_CAP, MONSTER_CAP) if who.kind != "person" else (HUNTER_CAP, MAX_HUNTER_DARKNESS)
    for skill in SKILLS:
        if not 1 <= getattr(who, skill) <= cap:
            yield Fault(
                (skill,), f"{skill.title()} is {getattr(who, skill)}, and skills run from 1 to {cap}.", "Change it."
            )
    if who.darkness > darkest:
        yield Fault(("darkness",), f"Darkness is {who.darkness}, and the most is {darkest}.", "Lower it.")
    for field in ("powers", "conditions"):
        if len(getattr(who, field)) != who.darkness:
            cause = (
                f"Each die of Darkness brings one dark power and one permanent Condition, so `{field}` needs "
                f"{who.darkness}."
            )
            yield Fault((field,), cause, "Add or remove some.")
    spare = POINTS_A_DIE * who.toughness
    if who.kind == "minion":
        if (who.stamina, who.willpower) != (1, 1):
            yield Fault(("stamina",), "A minion has Stamina 1 and Willpower 1.", "Set both to 1.")
    elif min(who.stamina, who.willpower) < BASE_POOL:
        yield Fault(("stamina",), f"Stamina and Willpower both start at {BASE_POOL}.", "Raise the lower one.")
    elif (shared := who.stamina + who.willpower - 2 * BASE_POOL) > spare:
        cause = f"Stamina and Willpower share {shared} extra points, and Toughness {who.toughness} gives {spare}."
        yield Fault(("stamina",), cause, "Lower one, or raise Toughness.")
    if who.numbers and (who.kind != "minion" or who.numbers < HORDE_AT):
        yield Fault(("numbers",), f"A horde is {HORDE_AT} or more minions.", "Remove `numbers`.")

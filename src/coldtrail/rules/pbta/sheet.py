"""A hunter, a bystander or a monster, and the rules for making one."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from coldtrail.base.schema import Many, Model
from coldtrail.case.terms import Level
from coldtrail.rules.protocol import Fault
from coldtrail.rules.sheets import Number, tidy_names

Stat = Literal["charm", "cool", "sharp", "tough", "weird"]
STATS: tuple[Stat, ...] = get_args(Stat)
LOWEST, HIGHEST, HUNTER_CAPACITY = -1, 3, 7
STAT_TOTALS: dict[Level, int] = {"rookie": 3, "veteran": 4, "seasoned": 6}
MAX_HUNTER_HARM, MAX_HUNTER_ARMOR = 3, 2
MAX_HARM, MAX_ARMOR, MAX_CAPACITY = 5, 3, 14


class Attack(Model):
    name: str
    harm: Number = Field(ge=0)
    tags: Many[str] = ()

    def __str__(self) -> str:
        return ", ".join([f"{self.harm} harm", *self.tags])


class Character(Model):
    name: str = ""
    stats: Annotated[dict[Stat, Number], BeforeValidator(tidy_names)] = Field(default_factory=dict)
    capacity: Number = Field(HUNTER_CAPACITY, ge=1)
    """It goes down past this much harm."""
    armor: Number = Field(0, ge=0)
    attacks: Many[Attack] = ()
    motive: str = ""
    moves: Many[str] = ()
    hard_moves: Number = Field(0, ge=0, le=6)
    """Attacks that it makes each round, besides trading harm."""
    work: Number = Field(0, ge=0)
    """The hold that it takes to finish the rite, or to set up the last blow."""

    @property
    def harm(self) -> int:
        return max((attack.harm for attack in self.attacks), default=0)


def hunter_faults(who: Character, level: Level) -> Iterator[Fault]:
    highest = HIGHEST - (level == "rookie")
    for stat in STATS:
        if stat not in who.stats:
            yield Fault(("stats",), f"{stat.title()} is missing.", "Add it.")
        elif not LOWEST <= who.stats[stat] <= highest:
            cause = (
                f"{stat.title()} is {who.stats[stat]:+}, and a {level} hunter's stats run from {LOWEST} to +{highest}."
            )
            yield Fault(("stats", stat), cause, "Change it.")
    if (total := sum(who.stats.values())) > STAT_TOTALS[level]:
        yield Fault(
            ("stats",), f"The stats add up to {total:+}, and a {level} hunter has +{STAT_TOTALS[level]}.", "Lower one."
        )
    if who.capacity != HUNTER_CAPACITY:
        yield Fault(("capacity",), f"Every hunter goes down past {HUNTER_CAPACITY} harm.", "Remove `capacity`.")
    yield from _over(who, {"harm": MAX_HUNTER_HARM, "armor": MAX_HUNTER_ARMOR}, "A hunter's")


def character_faults(who: Character) -> Iterator[Fault]:
    yield from _over(who, {"harm": MAX_HARM, "armor": MAX_ARMOR, "capacity": MAX_CAPACITY}, "A monster's")
    if who.stats:
        yield Fault(("stats",), "Only hunters roll, so only they have stats.", "Remove them.")


def _over(who: Character, limits: dict[str, int], whose: str) -> Iterator[Fault]:
    for field, most in limits.items():
        if getattr(who, field) > most:
            yield Fault(("attacks" if field == "harm" else field,), f"{whose} {field} is at most {most}.", "Lower it.")

"""An investigator or a monster, and the rules for making one."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from coldtrail.base.errors import closest
from coldtrail.base.schema import Many, Model, any_case
from coldtrail.case.terms import Level
from coldtrail.rules.heroic.amounts import Amount, damage_bonus, read_loss
from coldtrail.rules.heroic.checks import sanity_ceiling
from coldtrail.rules.heroic.combat import WEAPONS
from coldtrail.rules.heroic.skills import BASES, PARKOUR_NEEDS, base_of
from coldtrail.rules.protocol import Fault
from coldtrail.rules.sheets import Number, unknown_names

HUNTER_STATS = ("STR", "CON", "SIZ", "DEX", "WIL", "INT", "APP", "ESS")
MONSTER_STATS = ("STR", "CON", "SIZ", "DEX", "INT", "POW")
LOWEST, HIGHEST, FLAT_POOL, POOL_DICE, SKILL_CAP, STARTING_POZ = 9, 18, 30, 9, 100, 10
SKILL_POINTS: dict[Level, int] = {"rookie": 1000, "veteran": 1500, "seasoned": 2000}
SMALL_PARTY, SMALL_PARTY_POINTS = 2, 2000
_PROPER = {name.lower(): name for name in BASES}


def _respelled(values: Any, respell: Any) -> Any:
    if not isinstance(values, dict):
        return values
    if len(tidied := {respell(name): value for name, value in values.items()}) < len(values):
        raise ValueError("One of its names is given twice")
    return tidied


def _skill_name(name: str) -> str:
    general, *specialty = (part.strip() for part in name.replace("(", "/").rstrip(")").split("/"))
    return "/".join([_PROPER.get(general.lower(), general), *(part.title() for part in specialty)])


def _parses_as(read: Any) -> AfterValidator:
    return AfterValidator(lambda text: (text and read(text), text)[1])


class Attack(Model):
    name: str
    chance: Number
    damage: Annotated[str, _parses_as(Amount.read)]
    """Before any damage bonus."""
    per_round: Number = Field(1, ge=1, le=10)


class Character(Model):
    name: str = ""
    stats: Annotated[dict[str, Number], BeforeValidator(lambda stats: _respelled(stats, str.upper))]
    pool: Number = FLAT_POOL
    """What was rolled on 9d6, for a player who chose to roll."""
    skills: Annotated[dict[str, Number], BeforeValidator(lambda skills: _respelled(skills, _skill_name))] = Field(
        default_factory=dict
    )
    weapons: Many[Annotated[str, BeforeValidator(any_case)]] = ()
    armor: Number = 0
    poz: Number | None = None
    hp: Number | None = None
    mp: Number | None = None
    """These two are worked out. If they are given, they are checked."""
    move: Number = 30
    attacks: Many[Attack] = ()
    san_loss: Annotated[str, _parses_as(read_loss)] = ""
    fight: Literal["", "standard", "dramatic"] = ""
    work: Number = Field(0, ge=0)
    """The successes that its rite takes."""

    def stat(self, name: str) -> int:
        return self.stats.get(name, self.stats.get("POW", 0) if name in ("WIL", "ESS") else 0)

    def skill(self, name: str) -> int:
        return self.skills.get(name, base_of(name))

    @property
    def hit_points(self) -> int:
        return (self.stat("CON") + self.stat("SIZ") + 1) // 2

    @property
    def bonus(self) -> Amount:
        return damage_bonus(self.stat("STR") + self.stat("SIZ"))

    @property
    def derived(self) -> dict[str, int]:
        return {
            "HP": self.hit_points,
            "MP": self.stat("ESS"),
            "SAN": min(5 * self.stat("WIL"), sanity_ceiling(self.skill("Mythos"))),
            "Luck": 5 * self.stat("APP"),
            "Idea": 5 * self.stat("INT"),
            "Maneuver": 3 * self.stat("DEX"),
            "Trick": 3 * self.stat("INT"),
        }


def unknown_parts(who: Character) -> Iterator[Fault]:
    names = MONSTER_STATS if "POW" in who.stats else HUNTER_STATS
    yield from unknown_names(("stats",), who.stats, names, "a characteristic here")
    for name in (name for name in names if name not in who.stats):
        yield Fault(("stats",), f"{name} is missing.", "Add it.")
    for name in (name for name, value in who.stats.items() if value < 1):
        yield Fault(("stats", name), f"{name} is a whole number above 0.", "Raise it.")
    yield from unknown_names(("weapons",), who.weapons, WEAPONS, "a weapon")


def skill_budget(level: Level, party_size: int) -> int:
    return SMALL_PARTY_POINTS if party_size <= SMALL_PARTY and level != "rookie" else SKILL_POINTS[level]


def hunter_faults(who: Character, budget: int) -> Iterator[Fault]:
    yield from character_faults(who)
    if "POW" in who.stats or who.attacks:
        yield Fault(("stats",), "A hunter has WIL, APP and ESS, and weapons instead of `attacks`.", "Change them.")
        return
    for name, value in who.stats.items():
        if not LOWEST <= value <= HIGHEST:
            yield Fault(
                ("stats", name), f"{name} is {value}, and a hunter's run from {LOWEST} to {HIGHEST}.", "Change it."
            )
    if not POOL_DICE <= who.pool <= 6 * POOL_DICE:
        yield Fault(("pool",), f"The pool is {FLAT_POOL}, or a roll of {POOL_DICE}d6.", "Correct it.")
    if (spread := sum(value - LOWEST for value in who.stats.values())) > who.pool:
        cause = f"The characteristics use {spread} points above {LOWEST}, and the pool is {who.pool}."
        yield Fault(("stats",), cause, "Lower some, or give the `pool` that was rolled.")
    yield from _skill_faults(who, budget)


def _skill_faults(who: Character, budget: int) -> Iterator[Fault]:
    for name, value in who.skills.items():
        general = name.partition("/")[0]
        if general not in BASES and (meant := closest(general, BASES, likeness=0.85)):
            yield Fault(
                ("skills", name), f'"{name}" is too like a listed skill to be a write-in.', f'Did you mean "{meant}"?'
            )
        if not base_of(name) <= value <= SKILL_CAP:
            cause = f"{name} is {value}, and it runs from its base of {base_of(name)} to {SKILL_CAP}."
            yield Fault(("skills", name), cause, "Give its whole value.")
    if (spent := sum(max(0, value - base_of(name)) for name, value in who.skills.items())) > budget:
        yield Fault(("skills",), f"The skills cost {spent} points, and this hunter has {budget}.", "Lower some.")
    if who.skill("Mythos"):
        yield Fault(("skills", "Mythos"), "Mythos is 0 at creation.", "Remove it.")
    if who.skill("Parkour") and min(map(who.skill, PARKOUR_NEEDS)) < 60:
        yield Fault(("skills", "Parkour"), f"Parkour needs 60 in each of {', '.join(PARKOUR_NEEDS)}.", "Raise them.")


def character_faults(who: Character) -> Iterator[Fault]:
    for field, rule in (("hp", "half of CON + SIZ, rounded up"), ("mp", "ESS, or a monster's POW")):
        if getattr(who, field) not in (None, value := who.derived[field.upper()]):
            yield Fault((field,), f"{field.upper()} is {rule}, which is {value}.", "Correct it, or leave it out.")
    if min(who.armor, who.poz or 0) < 0:
        yield Fault((), "Armor and POZ are 0 or more.", "Raise them.")
    for index, attack in enumerate(who.attacks):
        if not 1 <= attack.chance <= 100:
            yield Fault(("attacks", index), f"The chance of {attack.name} must be from 1 to 100.", "Change it.")
    if who.san_loss and (loss := read_loss(who.san_loss))[0].most > loss[1].most:
        yield Fault(("san_loss",), "A passed SAN roll cannot cost more than a failed one.", "Swap them.")

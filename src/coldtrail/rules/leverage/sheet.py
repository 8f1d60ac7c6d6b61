"""A hunter or a list of traits, and the rules for making one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from coldtrail.base.schema import Many, Model, any_case
from coldtrail.case.terms import Approach, Level
from coldtrail.rules.leverage.rolls import DICE, Pool
from coldtrail.rules.leverage.statuses import STEP
from coldtrail.rules.protocol import Fault
from coldtrail.rules.sheets import Number, tidy_names, unknown_names
from coldtrail.rules.typed import shown

ATTRIBUTES = ("smart", "sharp", "quick", "tough", "strong", "stubborn")
WEAPONS = ("fists", "books", "guns", "tools", "charm", "cunning")
DISTINCTIONS, HELPING_DIE, DEFAULT_DIE, PLOT_POINTS = 3, 8, 6, 2
_ATTRIBUTE_SETS = ((10, 8, 8, 6, 6, 6), (10, 8, 8, 8, 6, 4), (10, 10, 8, 6, 6, 4))
_WEAPON_SET, _ROOKIE_WEAPON_SET = (10, 8, 6, 6, 6, 4), (8, 8, 6, 6, 6, 4)
_SEASONED_RAISES = 2


def _read_die(text: Any) -> int:
    written = str(text).strip().lower().removeprefix("1d").removeprefix("d")
    if written not in map(str, DICE):
        raise ValueError(f'"{text}" is not one of {shown(DICE, ", ")}')
    return int(written)


Die = Annotated[int, BeforeValidator(_read_die), PlainSerializer(lambda die: f"d{die}")]
Dice = Annotated[dict[str, Die], BeforeValidator(tidy_names)]
Special = Literal["", "kept", "hard", "hard kept", "hurt"]


class Distinction(Model):
    name: str
    helps: Many[Annotated[Approach | Literal["fight"], BeforeValidator(any_case)]] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Trait(Model):
    name: str
    die: Die
    special: Annotated[Special, BeforeValidator(any_case)] = ""
    fights: bool = True
    """Whether it is any use in a fight."""

    def __str__(self) -> str:
        return f"{self.name} d{self.die}" + (f" ({self.special})" if self.special else "")


class Character(Model):
    name: str = ""
    attributes: Dice = Field(default_factory=dict)
    weapons: Dice = Field(default_factory=dict)
    distinctions: Many[Distinction] = ()
    mark: Many[Distinction] = ()
    core: Trait | None = None
    traits: Many[Trait] = ()
    build: Literal["", "tough", "frail"] = ""
    armor: Number = Field(0, ge=0)
    resistance: Die | None = None
    work: Number = Field(0, ge=0)
    """The exchanges that it takes to finish the rite, or to set up the last blow."""

    def pool(self, attribute: str, weapon: str, task: str) -> Pool:
        helping = [HELPING_DIE for each in (*self.distinctions, *self.mark) if task in each.helps]
        return Pool((self.attributes.get(attribute, DEFAULT_DIE), self.weapons.get(weapon, DEFAULT_DIE), *helping))

    @property
    def falls_at(self) -> int:
        return (self.core.die if self.core else DEFAULT_DIE) + STEP * {"tough": 1, "frail": -1}.get(self.build, 0)

    @property
    def fighting_pool(self) -> Pool:
        """Its core and its two best traits, in a fair fight."""
        useful = [trait for trait in self.traits if trait.fights and trait.special != "hurt"]
        rolled = [*filter(None, [self.core]), *sorted(useful, key=lambda trait: (-bool(trait.special), -trait.die))[:2]]
        rolled += [Trait(name="", die=DEFAULT_DIE)] * (3 - len(rolled))
        rolled += [trait for trait in self.traits if trait.special == "hurt"]
        kinds = ("", "kept", "hard", "hard kept", "hurt")
        return Pool(*(tuple(trait.die for trait in rolled if trait.special == kind) for kind in kinds))


def unknown_parts(who: Character) -> Iterator[Fault]:
    yield from unknown_names(("attributes",), who.attributes, ATTRIBUTES, "an attribute")
    yield from unknown_names(("weapons",), who.weapons, WEAPONS, "a weapon")


def _raises(dice: Mapping[str, int], sets: Sequence[Sequence[int]]) -> int:
    """The fewest dice that must have gone up a step, from any of those sets. Two steps on one die count as too many."""
    own = sorted(dice.values(), reverse=True)
    steps = ([max(0, (die - base) // STEP) for die, base in zip(own, each, strict=True)] for each in sets)
    return min(sum(step**2 for step in each) for each in steps)


def hunter_faults(who: Character, level: Level) -> Iterator[Fault]:
    missing = [
        Fault((field,), f"{name.title()} has no die.", "Give it one.")
        for field, names in (("attributes", ATTRIBUTES), ("weapons", WEAPONS))
        for name in names
        if name not in getattr(who, field)
    ]
    yield from missing
    if not missing:
        weapon_set = _ROOKIE_WEAPON_SET if level == "rookie" else _WEAPON_SET
        over = {"attributes": _raises(who.attributes, _ATTRIBUTE_SETS), "weapons": _raises(who.weapons, [weapon_set])}
        if sum(over.values()) > _SEASONED_RAISES * (level == "seasoned"):
            field = max(over, key=over.__getitem__)
            allowed = shown(weapon_set if field == "weapons" else _ATTRIBUTE_SETS[0], ", ")
            extra = ", and raises two dice in all by a step" * (level == "seasoned")
            option = " Lowering a d6 to d4 lets one other d6 or d8 go up." * (field == "attributes")
            yield Fault((field,), f"For {field}, a {level} hunter assigns {allowed}{extra}.", f"Lower a die.{option}")
    if len(who.distinctions) != DISTINCTIONS:
        cause = f"A hunter has {DISTINCTIONS} distinctions, and this one has {len(who.distinctions)}."
        yield Fault(("distinctions",), cause, "Add or remove some.")
    if len(who.mark) > 1:
        yield Fault(("mark",), "A hunter has at most one mark.", "Keep one.")
    if who.core or who.traits or who.resistance or who.armor > 1:
        yield Fault((), "A hunter has no core, traits or resistance, and at most 1 armor.", "Remove them.")


def character_faults(who: Character) -> Iterator[Fault]:
    if not who.core:
        yield Fault(("core",), "Anyone but a hunter is a list of traits, with one core.", "Add a `core`.")
    elif who.core.special == "hurt":
        yield Fault(("core",), "A core die is rolled, so it cannot be a hurt die.", "Give that to a trait.")

"""A character, and what follows from its scores."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from coldtrail.base.schema import Many, Model, any_case
from coldtrail.rules.might.lists import ABILITIES, WEAPONS, Ability, Weapon
from coldtrail.rules.sheets import Number, tidy_names

ScoreName = Literal["str", "dex", "wp", "int", "cha"]
SCORES: tuple[ScoreName, ...] = get_args(ScoreName)
Derived = Literal["health", "melee", "dodge", "ranged", "initiative", "fatigue", "resistance"]
FOCUS_PAIRS = ({"health", "melee"}, {"dodge", "ranged", "initiative"}, {"fatigue", "resistance"})
BASE_HEALTH = BASE_FATIGUE = 5
HUNTER_MIGHT, MAGICKA_A_POINT, THIRD_ACTION_AT = 3, 10, 5
Word = Annotated[str, BeforeValidator(any_case)]


class NaturalAttack(Model):
    name: str
    damage: Number = Field(0, ge=0)


class Character(Model):
    name: str = ""
    scores: Annotated[dict[ScoreName, Number], BeforeValidator(tidy_names)]
    """As bought. One that is left out is 0."""
    size: Number = 0
    mm: Number | None = None
    """A hunter's follows from size and virtues."""
    weapons: Many[Word] = ()
    armor: Many[Annotated[Literal["melee", "ranged"], BeforeValidator(any_case)]] = ()
    virtues: Many[Word] = ()
    """Flaws and neutral traits too."""
    mutation: Many[Annotated[ScoreName, BeforeValidator(any_case)]] = ()
    focus: Many[Annotated[Derived, BeforeValidator(any_case)]] = ()
    """For these two: what goes up, then what goes down."""
    studies: Word = ""
    spells: Many[Word] = ()
    ability: Many[Word] = ()
    attack: NaturalAttack | None = None
    magic_dr: Number = Field(0, ge=0)
    work: Number = Field(0, ge=0)
    """The actions that it takes to finish the rite, or to set up the last blow."""

    def score(self, name: ScoreName, use: Derived | None = None) -> int:
        focus = (use in self.focus[:1]) - (use in self.focus[1:2])
        return self.scores.get(name, 0) + (name == "str" and "altoviti man" in self.virtues) + focus

    @property
    def might(self) -> int:
        if self.mm is not None:
            return self.mm
        return HUNTER_MIGHT - self.size + ("magick tainted" in self.virtues) - ("emphatic disbelief" in self.virtues)

    @property
    def casting_might(self) -> int:
        return self.might - ("werewolf" in self.virtues)

    @property
    def _sustained(self) -> list[Ability]:
        """Those that are kept up in a fight."""
        abilities = (ABILITIES[name] for name in self.ability)
        return [each for each in abilities if each.reduction or each.resistance]

    @property
    def magicka(self) -> int:
        whole = MAGICKA_A_POINT * (self.might + ("werewolf" in self.virtues))
        return whole - sum(each.cost for each in self._sustained if each.is_sustained)

    @property
    def health(self) -> int:
        return BASE_HEALTH + max(0, self.score("str", "health"))

    @property
    def fatigue(self) -> int:
        return BASE_FATIGUE + max(0, self.score("wp", "fatigue"))

    @property
    def sanity(self) -> int:
        return 50 + 10 * abs(self.score("wp"))

    @property
    def initiative(self) -> int:
        whole = self.score("dex", "initiative") + self.score("int")
        return whole // 2 if "crippled legs" in self.virtues else whole

    @property
    def dodge(self) -> int:
        whole = self.score("dex", "dodge")
        return whole // 2 if "poor eyesight" in self.virtues else whole

    @property
    def magic_resistance(self) -> int:
        disbelief = 2 * ("emphatic disbelief" in self.virtues)
        return max(0, self.score("wp", "resistance") + disbelief) + sum(each.resistance for each in self._sustained)

    @property
    def appearance(self) -> int:
        return self.score("cha") // 2

    @property
    def lore_known(self) -> int:
        return max(0, self.score("int") // 2)

    @property
    def lore_readable(self) -> int:
        return max(0, self.score("int"))

    def actions(self, round: int) -> int:
        return 2 + (round > 1 and self.initiative >= THIRD_ACTION_AT)

    def reduction(self, is_ranged: bool, dodge: int | None = None) -> int:
        """`dodge` stands in for its own: 0 when it cannot."""
        worn = sum(1 if (kind == "ranged") == is_ranged else -1 for kind in self.armor)
        magic = self.magic_dr + sum(each.reduction for each in self._sustained)
        return max(0, (self.dodge if dodge is None else dodge) + worn + magic)

    def damage(self, weapon: Weapon) -> int:
        return max(1, weapon.damage + (self.score("dex", "ranged") if weapon.is_ranged else self.score("str", "melee")))

    def attacks(self) -> list[tuple[str, Weapon]]:
        own = [(self.attack.name, Weapon(self.attack.damage, False))] if self.attack else []
        return own + [(name.capitalize(), WEAPONS[name]) for name in self.weapons or ["fists"] * (not own)]


def health_lost(wounds: int, strength: int, reduction: int) -> int:
    return wounds // max(1, strength + reduction)


def healed(points: int, missing: int, wounds: int) -> tuple[int, int]:
    """The Health that is still missing, and the wounds that are left."""
    return max(0, missing - points), max(0, wounds - 5 * max(0, points - missing))


def exorcism(saints_might: int, demons_might: int) -> Literal["banished", "driven out", "failed"]:
    return "banished" if saints_might > demons_might else "driven out" if saints_might == demons_might else "failed"

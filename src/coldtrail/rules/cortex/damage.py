"""From a hit to Stun and Wound, and what those do."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from coldtrail.rules.cortex.checks import DIFFICULTY, EXTRAORDINARY
from coldtrail.rules.cortex.ladder import Die, read_die, show, step

Kind = Literal["B", "S", "W", "unarmed"]
"""Basic, Stun or Wound. Bare hands have no die, and their margin is Stun."""
Immunity = Literal["none", "ignores-stun", "downgrade"]
Aim = Literal["limb", "torso", "hand", "head", "heart", "neck"]

CALLED_SHOT: dict[Aim, int] = {"limb": 4, "torso": 4, "hand": 8, "head": 8, "neck": 8, "heart": 12}
EXTRAORDINARY_INJURY: dict[Kind, str] = {"B": "disabled", "S": "out cold", "unarmed": "out cold", "W": "bleeding"}
"""What a failed Endurance roll means after an extraordinary hit."""
WOUND_PENALTY = -2
_KINDS: dict[str, Kind] = {"B": "B", "S": "S", "W": "W"}


class Weapon(NamedTuple):
    die: Die
    kind: Kind
    increment: int = 0
    """In feet. 0 is a close weapon."""
    shots: int = 0
    automatic: bool = False

    @classmethod
    def read(cls, text: str) -> "Weapon":
        """Damage such as `d6 W`."""
        die, _, kind = text.strip().rpartition(" ")
        if kind.upper() not in _KINDS:
            raise ValueError(f'"{text}" should be a die and B, S or W, such as "d6 W"')
        return cls(read_die(die), _KINDS[kind.upper()])

    @property
    def damage(self) -> str:
        if self.kind == "unarmed":
            return "Stun"
        return f"{show(self.die)} {self.kind}" if self.die else "Basic"


class Armor(NamedTuple):
    wound: int = 0
    converts: int = 0
    """Further Wound that becomes Stun."""


class Hit(NamedTuple):
    stun: int
    wound: int
    die: Die
    extraordinary: bool
    bleeding: bool = False


def split_basic(basic: int) -> tuple[int, int]:
    return basic - basic // 2, basic // 2


def strike(margin: int, rolled: int, kind: Kind) -> tuple[int, int]:
    """Stun and Wound from the attack's margin and the roll of the weapon's die."""
    if kind == "unarmed":
        return margin, 0
    if kind == "B":
        return split_basic(margin + rolled)
    wound = margin // 2
    return (margin - wound, wound + rolled) if kind == "W" else (margin - wound + rolled, wound)


def through_armor(stun: int, wound: int, armor: Armor) -> tuple[int, int]:
    wound = max(0, wound - armor.wound)
    converted = min(wound, armor.converts)
    return stun + converted, wound - converted


def through_immunity(stun: int, wound: int, immunity: Immunity) -> tuple[int, int]:
    if immunity == "none":
        return stun, wound
    return (0, wound) if immunity == "ignores-stun" else (wound, 0)


def resolve_attack(
    attack: int,
    defense: int,
    weapon: Weapon,
    roll: Callable[[Die], int],
    *,
    aim: Aim | None = None,
    armor: Armor | None = None,
    immunity: Immunity = "none",
    brawler: Die = 0,
) -> Hit | None:
    """None is a miss. A called shot is taken to be at a bare spot."""
    margin = attack - defense - (CALLED_SHOT[aim] if aim else 0)
    if margin < 0:
        return None
    die, kind = (Weapon(brawler, "B") if brawler and weapon.kind == "unarmed" else weapon)[:2]
    vital = aim in ("head", "heart")
    if vital and not (brawler and weapon.kind == "unarmed"):
        die = step(die, margin // 4)
    elif aim == "neck":
        die = step(die, 1)
    rolled = roll(die) if die else 0
    if vital and weapon.kind == "unarmed":
        stun, wound = strike(margin, rolled, "W" if brawler else "B")
    elif vital or aim == "neck":
        stun, wound = 0, margin + rolled
    elif aim in ("limb", "hand"):
        stun, wound = strike(0, rolled if kind == "W" else 0, "B")
        stun += margin + (0 if kind == "W" else rolled)
    else:
        stun, wound = strike(margin, rolled, kind)
    extraordinary = margin >= EXTRAORDINARY
    if armor and not extraordinary and not aim:
        stun, wound = through_armor(stun, wound, armor)
    stun, wound = through_immunity(stun, wound, immunity)
    return Hit(stun, wound, die, extraordinary, bleeding=vital and wound > 0)


class Limits(NamedTuple):
    """The least damage at which each injury starts."""

    penalty_wound: int
    blackout_total: int
    dying_wound: int
    dead_wound: int
    coma_shock: int

    @classmethod
    def of(cls, life_points: int) -> "Limits":
        return cls(life_points // 2, life_points + 1, life_points, 2 * life_points + 1, life_points + 1)


def blackout_difficulty(rolls_passed: int) -> int:
    return DIFFICULTY["average"] + 4 * rolls_passed


def dying_difficulty(rolls_passed: int) -> int:
    return DIFFICULTY["easy"] + 4 * rolls_passed

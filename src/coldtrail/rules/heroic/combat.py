"""Melee, guns, damage and POZ."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from coldtrail.rules.heroic.amounts import Amount, ways_of
from coldtrail.rules.heroic.checks import PASSES, Result, check_odds, target_of

Mode = Literal["single", "short", "long", "magazine"]
Outcome = Literal["defender x2", "defender x1", "nothing", "attacker x1", "attacker x2"]
MARTIAL_ARTS = Amount((3,))
UNCONSCIOUS_AT = 2
MAX_SHOTS = {"single": 3, "short": 3, "long": 4, "magazine": 4}
_BURSTS: dict[Mode, tuple[int, int]] = {"single": (1, 0), "short": (3, 0), "long": (10, 10), "magazine": (20, 20)}
"""The die of bullets at one target, and the bonus to hit."""
_DODGE = {"melee": 5, "missile": 4, "firearm": 3}
_PARRY_TABLE: dict[Result, tuple[Outcome, Outcome, Outcome]] = {
    "critical": ("defender x2", "defender x1", "nothing"),
    "success": ("defender x1", "nothing", "attacker x1"),
    "failure": ("nothing", "nothing", "attacker x2"),
    "fumble": ("nothing", "nothing", "attacker x2"),
}


class Weapon(NamedTuple):
    skill: str
    damage: Amount
    range: int = 0
    """In feet. 0 is a close weapon."""
    is_automatic: bool = False
    is_missile: bool = False

    def with_bonus(self, bonus: Amount) -> Amount:
        return self.damage.plus(bonus.halved if self.is_missile else Amount() if self.range else bonus)

    def damage_at(self, feet: int) -> Amount:
        """A shotgun's falls off with each doubling of its range."""
        if self.skill != "Shotgun":
            return self.damage
        return Amount(self.damage.dice[: max(1, len(self.damage.dice) >> doublings(self.range, feet))])


WEAPONS = {
    name: Weapon(skill, Amount.read(damage), *others)  # type: ignore[arg-type]
    for name, (skill, damage, *others) in {
        "fist": ("Fist", "d3"),
        "head butt": ("Head Butt", "d4"),
        "kick": ("Kick", "d6"),
        "club": ("Club", "d6"),
        "large club": ("Club", "d8"),
        "big knife": ("Knife", "d4+2"),
        "sword": ("Melee/Sword", "d8+1"),
        "axe": ("Melee/Axe", "d8+2"),
        "bow": ("Missile/Bow", "d8", 60, False, True),
        "light pistol": ("Pistol", "d8", 20),
        "medium pistol": ("Pistol", "d10", 20),
        "heavy pistol": ("Pistol", "d10+2", 20),
        "smg": ("SMG", "d10", 30, True),
        "shotgun": ("Shotgun", "4d6", 30),
        "assault rifle": ("Rifle", "2d6+1", 100, True),
        "rifle": ("Rifle", "2d6+4", 100),
    }.items()
}


def exchange(attack: Result, parry: Result, is_dodge: bool = False) -> Outcome:
    """Who takes damage. No defense is a failed parry, and a dodge never strikes back."""
    outcome = _PARRY_TABLE[attack][(parry in PASSES) + (parry == "critical")]
    return "nothing" if is_dodge and outcome.startswith("attacker") else outcome


def blocked(attack: Result, block: Result, martial_arts: Result) -> Outcome:
    """A bare hand against a weapon."""
    if block in PASSES and martial_arts not in PASSES:
        return "defender x2" if attack == "critical" else "defender x1"
    return exchange(attack, block)


def exchange_odds(attack: int, parry: int, is_dodge: bool = False) -> dict[Outcome, Fraction]:
    odds = dict.fromkeys((outcome for row in _PARRY_TABLE.values() for outcome in row), Fraction())
    for attack_result, attack_chance in check_odds(attack).items():
        for parry_result, parry_chance in check_odds(parry).items():
            odds[exchange(attack_result, parry_result, is_dodge)] += attack_chance * parry_chance
    return odds


def defense_target(skill: int, earlier: int) -> int | None:
    """After that many parries and dodges in the round."""
    return target_of(skill, 2**earlier) if earlier < 3 else None


def dodge_skill(dexterity: int, against: Literal["melee", "missile", "firearm"] = "melee") -> int:
    return dexterity * _DODGE[against]


def two_weapon_target(first: int, second: int) -> int:
    return target_of(min(first, second), 2)


def doublings(base_range: int, feet: int) -> int:
    return (max(1, -(-feet // base_range)) - 1).bit_length()


def gun_target(
    skill: int, base_range: int, feet: int, mode: Mode = "single", shots: int = 1, cover: bool = False
) -> int:
    return target_of(skill, 2 ** doublings(base_range, feet) * (1 + cover) * shots, _BURSTS[mode][1])


def bullets(mode: Mode, targets: int = 1) -> Amount:
    """For each hit."""
    size = _BURSTS[mode][0]
    die = size if targets == 1 else max((die for die in (4, 6, 8, 10, 12, 20) if die <= size / targets), default=1)
    return Amount((die,)) if die > 1 else Amount((), 1)


def through_armor(rolls: Sequence[int], armor: int, is_critical: bool = False) -> int:
    """Of a blow, or of each bullet in a burst. Only the first is doubled."""
    first = rolls[0] * (1 + is_critical) - armor
    total = first if first > 0 else 0
    for roll in rolls[1:]:
        total += max(0, roll - armor)
    return total


def damage_odds(target: int, damage: Amount, armor: int) -> dict[int, Fraction]:
    """Of one attack that is not defended."""
    results, ways = check_odds(target), ways_of(damage)
    odds = {0: results["failure"] + results["fumble"]}
    for result in ("critical", "success"):
        for roll, count in ways.items():
            dealt = through_armor([roll], armor, result == "critical")
            odds[dealt] = odds.get(dealt, Fraction()) + results[result] * Fraction(count, sum(ways.values()))
    return odds


def split_stun(rolled: int) -> tuple[int, int]:
    """What is real, and what passes."""
    return rolled // 4, rolled - rolled // 4


def state_at(hit_points: int, is_monster: bool = False) -> Literal["active", "unconscious", "dead"]:
    return "dead" if hit_points <= 0 else "active" if is_monster or hit_points > UNCONSCIOUS_AT else "unconscious"


def after_poz(rolls: Sequence[int], rerolled: dict[int, int] | None = None) -> int:
    """For one POZ: an attack is canceled whole, and a blast or a fall has the chosen dice rolled again."""
    return 0 if rerolled is None else sum(rerolled.get(index, roll) for index, roll in enumerate(rolls))


def hand_size(players: int) -> int:
    return next((size for most, size in ((1, 8), (2, 6), (6, 4), (9, 3)) if players <= most), 2)

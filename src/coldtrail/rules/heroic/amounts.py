"""Damage and losses, such as 2d6+1 or 1d8-1d4."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

_TERM = re.compile(r"([+-])(?:(\d{0,2})d([1-9]\d{0,2})|(\d{1,3}))")
_MAX_DICE = 40


class Amount(NamedTuple):
    dice: tuple[int, ...] = ()
    """The sides of each. A die that is taken away is negative."""
    bonus: int = 0

    @classmethod
    def read(cls, text: object) -> "Amount":
        written = "".join(str(text).lower().replace("\u2212", "-").split())
        written = written if written.startswith(("+", "-")) else f"+{written}"
        terms = _TERM.findall(written)
        dice = tuple(int(sign + sides) for sign, count, sides, _ in terms if sides for _ in range(int(count or 1)))
        if _TERM.sub("", written) or len(dice) > _MAX_DICE:
            raise ValueError(f'"{text}" is not dice, such as 1d6+1')
        return cls(dice, sum(int(sign + number) for sign, _, _, number in terms if number))

    def plus(self, other: "Amount") -> "Amount":
        return Amount(self.dice + other.dice, self.bonus + other.bonus)

    @property
    def halved(self) -> "Amount":
        return Amount(tuple(int(die / 2) for die in self.dice), self.bonus // 2)

    @property
    def most(self) -> int:
        return sum(die if die > 0 else -1 for die in self.dice) + self.bonus

    def roll(self, chance: Callable[[], float]) -> int:
        total = self.bonus
        for die in self.dice:
            total += int(die * chance()) + (1 if die > 0 else -1)
        return total

    def __str__(self) -> str:
        terms = [f"{'+-'[die < 0]}{count}d{abs(die)}" for die, count in Counter(self.dice).items()]
        return ("".join(terms) + (f"{self.bonus:+}" if self.bonus or not terms else "")).removeprefix("+")


@cache
def ways_of(amount: Amount) -> Mapping[int, int]:
    counts = Counter({amount.bonus: 1})
    for die in amount.dice:
        before, counts = counts, Counter()
        for total, count in before.items():
            counts.update({total + face: count for face in (range(1, die + 1) if die > 0 else range(die, 0))})
    return counts


def damage_bonus(strength_and_size: int) -> Amount:
    for most, dice in ((12, (-6,)), (16, (-4,)), (24, ()), (32, (4,)), (40, (6,))):
        if strength_and_size <= most:
            return Amount(dice)
    return Amount((6,) * (2 + (strength_and_size - 41) // 16))


def read_loss(text: str) -> tuple[Amount, Amount]:
    """Sanity lost on a pass, and on a failure."""
    passed, slash, failed = text.partition("/")
    if not slash:
        raise ValueError(f'"{text}" is not a loss of sanity, such as 1/1d6')
    return Amount.read(passed), Amount.read(failed)

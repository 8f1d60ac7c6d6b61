"""The ladder of dice. A die is held as its highest roll: 8 is d8, 14 is d12+d2, and 0 is no die."""

from contextlib import suppress
from functools import cache

from coldtrail.base.errors import InputError
from coldtrail.dice.notation import parse_dice

Die = int
HIGHEST = 48
"""The ladder has no top, but nothing playable comes near this."""


def step(die: Die, steps: int) -> Die:
    return max(0, die + 2 * steps)


@cache
def sides(*dice: Die) -> tuple[int, ...]:
    """The real dice to pick up."""
    return tuple(each for die in dice for each in [*[12] * (die // 12), die % 12] if each)


def show(*dice: Die) -> str:
    return "+".join(f"d{each}" for each in sides(*dice)) or "d0"


def read_die(text: object) -> Die:
    """`d8`, `D12 + d2`, or the highest roll alone. Raises ValueError for anything that is not on the ladder."""
    written = str(text).strip()
    with suppress(InputError):
        dice = parse_dice(f"d{written}" if written.isdecimal() else written)
        die = sum(dice)
        if die % 2 == 0 and die <= HIGHEST and (written.isdecimal() or dice in (sides(die), (0,))):
            return die
    raise ValueError(f'"{text}" is not on the ladder of dice: d2, d4, d6, d8, d10, d12, d12+d2 and so on')

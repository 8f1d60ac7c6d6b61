"""Dice as people type them."""

import re

from coldtrail.base.errors import InputError, Problem

MAX_DICE = 1000
_TERM = re.compile(r"(\d{0,9})d(\d{1,9})")


def parse_dice(text: str) -> tuple[int, ...]:
    """The sides of each die in a sum such as `2D6 + d4`."""
    sides: list[int] = []
    for term in "".join(text.lower().split()).split("+"):
        match = _TERM.fullmatch(term)
        if not match:
            raise InputError(Problem(f'"{text}" is not dice.', "Write them like d8, 2d6 or d12+d2."))
        count = int(match[1] or 1)
        if len(sides) + count > MAX_DICE:
            raise too_many_dice(text)
        sides += [int(match[2])] * count
    return tuple(sides)


def too_many_dice(text: str) -> InputError:
    return InputError(Problem(f'"{text}" is over the limit of {MAX_DICE:,} dice.', "Use fewer."))

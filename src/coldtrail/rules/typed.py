"""Pieces of a roll as a GM types it."""

import re
from collections.abc import Collection, Iterable

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.dice.notation import parse_dice


def tidied(text: str) -> str:
    return " ".join(re.sub("[\u2212\u2013]", "-", text).lower().split())


def typed_pool(text: str, allowed: Collection[int], system: str) -> tuple[int, ...]:
    dice = parse_dice(re.sub(r"(?i)(d\d+)[\s,]+(?=\d*d)", r"\1+", text))
    if odd := [die for die in dice if die not in allowed]:
        raise InputError(Problem(f"{system} has no d{odd[0]}.", f"Use {shown(allowed, ', ')}."))
    return dice


def shown(dice: Iterable[int], between: str = "+") -> str:
    return between.join(f"d{die}" for die in dice)


def not_a_difficulty(typed: str, names: Collection[str], others: str) -> InputError:
    fix = suggest(typed, names, f"Give {others}, or one of: {', '.join(names)}.")
    return InputError(Problem(f'"{typed}" is not a difficulty.', fix))

"""Odds for a pool as a GM types it."""

import re
from collections.abc import Mapping
from fractions import Fraction

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.dice.notation import parse_dice
from coldtrail.dice.odds import ways
from coldtrail.rules.cortex.checks import DIFFICULTY, EXTRAORDINARY
from coldtrail.rules.protocol import PoolOdds

_DICE = (2, 4, 6, 8, 10, 12)


def typed_odds(pool: str, against: str) -> PoolOdds:
    dice, word = _pool(pool), against.strip().lower()
    totals = ways(dice)
    if re.search(r"d\s*\d", word):
        other = _pool(word)
        theirs = ways(other)
        wins, ties_too, big_wins = (_lead_of(least, totals, theirs) for least in (1, 0, EXTRAORDINARY))
        others = {"extraordinary": big_wins, "tie": ties_too - wins, "loss": 1 - ties_too}
        return PoolOdds(f"{_shown(dice)} against {_shown(other)}", wins, others)
    if not re.fullmatch(r"\d{1,6}", word) and word not in DIFFICULTY:
        fix = suggest(word, DIFFICULTY, f"Give a number, dice, or one of: {', '.join(DIFFICULTY)}.")
        raise InputError(Problem(f'"{against}" is not a difficulty.', fix))
    target = DIFFICULTY.get(word) or int(word)
    name = next((f" ({level.title()})" for level, number in DIFFICULTY.items() if number == target), "")
    lowest_success = len(dice) + 1  # all 1s is a botch, whatever the total
    success, extraordinary = (
        _lead_of(max(target + lead, lowest_success), totals, {0: 1}) for lead in (0, EXTRAORDINARY)
    )
    others = {"extraordinary": extraordinary, "botch": Fraction(1, sum(totals.values()))}
    return PoolOdds(f"{_shown(dice)} against {target}{name}", success, others)


def _pool(text: str) -> tuple[int, ...]:
    dice = parse_dice(re.sub(r"(?i)(?<=\d)[\s,]+(?=\d*d)", "+", text))
    if odd := [die for die in dice if die not in _DICE]:
        raise InputError(Problem(f"Cortex Classic has no d{odd[0]}.", "Use d2, d4, d6, d8, d10 and d12."))
    return dice


def _shown(dice: tuple[int, ...]) -> str:
    return "+".join(f"d{die}" for die in dice)


def _lead_of(least: int, ours: Mapping[int, int], theirs: Mapping[int, int]) -> Fraction:
    """The chance that our total is at least that much higher."""
    count = sum(mine * sum(n for total, n in theirs.items() if our - total >= least) for our, mine in ours.items())
    return Fraction(count, sum(ours.values()) * sum(theirs.values()))

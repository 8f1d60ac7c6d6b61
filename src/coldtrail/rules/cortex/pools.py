"""Odds and rolls for a pool as a GM types it."""

import re
from fractions import Fraction
from random import Random

from coldtrail.dice.odds import lead_chance, ways
from coldtrail.rules.cortex.checks import DIFFICULTY, EXTRAORDINARY, opposed, outcome
from coldtrail.rules.protocol import PoolOdds, Rolled
from coldtrail.rules.typed import not_a_difficulty, shown, tidied, typed_pool

_DICE = (2, 4, 6, 8, 10, 12)


def _contest(pool: str, against: str | None) -> tuple[tuple[int, ...], tuple[int, ...] | int]:
    dice, word = typed_pool(pool, _DICE, "Cortex Classic"), tidied(against or "average")
    if re.search(r"d\s*\d", word):
        return dice, typed_pool(word, _DICE, "Cortex Classic")
    if not re.fullmatch(r"\d{1,6}", word) and word not in DIFFICULTY:
        raise not_a_difficulty(word, DIFFICULTY, "a number, dice")
    return dice, DIFFICULTY.get(word) or int(word)


def typed_odds(pool: str, against: str | None) -> PoolOdds:
    dice, other = _contest(pool, against)
    totals = ways(dice)
    if not isinstance(other, int):
        wins, ties_too, big_wins = (lead_chance(least, totals, ways(other)) for least in (1, 0, EXTRAORDINARY))
        return PoolOdds(
            f"{shown(dice)} against {shown(other)}", wins, {"extraordinary": big_wins, "tie": ties_too - wins}
        )
    name = next((f" ({level.title()})" for level, number in DIFFICULTY.items() if number == other), "")
    lowest_success = len(dice) + 1  # all 1s is a botch, whatever the total
    success, extraordinary = (
        lead_chance(max(other + lead, lowest_success), totals, {0: 1}) for lead in (0, EXTRAORDINARY)
    )
    others = {"extraordinary": extraordinary, "botch": Fraction(1, sum(totals.values()))}
    return PoolOdds(f"{shown(dice)} against {other}{name}", success, others)


def typed_roll(pool: str, against: str | None, rng: Random) -> Rolled:
    dice, other = _contest(pool, against)
    faces = [rng.randint(1, die) for die in dice]
    if isinstance(other, int):
        verdict, versus = str(outcome(faces, other)), str(other)
    else:
        theirs = [rng.randint(1, die) for die in other]
        verdict, versus = opposed(sum(faces), sum(theirs)) or "tie", f"{sum(theirs)} {theirs}"
    outcomes = frozenset([verdict, *["success"] * (verdict == "extraordinary")])
    return Rolled(f"{sum(faces)} {faces} against {versus}: {verdict}", outcomes)

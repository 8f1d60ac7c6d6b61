"""Exact odds for sums of dice, and quick rolls from the same odds."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from math import prod

from coldtrail.base.errors import InputError, Problem

MAX_DICE = 100
_QUICK_TO_LIST = 12**4


@cache
def ways(sides: tuple[int, ...]) -> Mapping[int, int]:
    """In how many ways the dice can show each total. No dice show 0."""
    if len(sides) > MAX_DICE:
        raise InputError(Problem(f"Exact odds are limited to {MAX_DICE} dice.", "Use fewer."))
    if prod(sides) <= _QUICK_TO_LIST:  # icepool takes longer than this to import
        return dict(sorted(Counter(every_roll(sides)).items()))
    import icepool

    total = sum((icepool.d(each) for each in sides), start=icepool.Die([0]))
    return dict(total.items())


def chances(sides: tuple[int, ...]) -> dict[int, Fraction]:
    counts = ways(sides)
    everything = sum(counts.values())
    return {total: Fraction(count, everything) for total, count in counts.items()}


@cache
def every_roll(sides: tuple[int, ...]) -> tuple[int, ...]:
    """One total for each way that a few dice can fall, all 1s first, so that one random index rolls them all."""
    if not sides:
        return (0,)
    return tuple([total + face for total in every_roll(sides[:-1]) for face in range(1, sides[-1] + 1)])


def lead_chance(least: int, ours: Mapping[int, int], theirs: Mapping[int, int]) -> Fraction:
    """The chance that our total is at least that much higher, from the ways that each can fall."""
    count = sum(mine * sum(n for total, n in theirs.items() if our - total >= least) for our, mine in ours.items())
    return Fraction(count, sum(ours.values()) * sum(theirs.values()))

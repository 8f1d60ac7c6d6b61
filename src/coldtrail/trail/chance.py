"""The chance that the hunters solve a case when each available clue is tried once."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from coldtrail.base.streams import stream
from coldtrail.trail.graph import Trail
from coldtrail.trail.reach import every_subset

EXACT_UP_TO = 16
"""Uncertain clues. Past this, the chance is sampled."""
SAMPLES = 1 << 16
"""Puts 0.01 at five standard errors or more."""
MAX_KEY_CLUES = 5
_SCREENING = 128


class SolveChance(NamedTuple):
    value: float
    exact: bool


def solve_chance(trail: Trail, chances: Mapping[str, float]) -> SolveChance:
    web = trail.web
    if web.spread(1, {clue: 1 for clue, chance in chances.items() if chance < 1}).all_of(trail.goals, 1):
        return SolveChance(1.0, exact=True)
    hopeless = [clue for clue, chance in chances.items() if chance == 0]
    best = web.spread(1, dict.fromkeys(hopeless, 1))
    if not best.all_of(trail.goals, 1):
        return SolveChance(0.0, exact=True)

    uncertain = [clue for clue in best.found if chances[clue] < 1]
    exact = len(uncertain) <= EXACT_UP_TO
    trials = (1 << (1 << len(uncertain) if exact else SAMPLES)) - 1
    rng = stream("solve", "chance")
    missed = every_subset(len(uncertain)) if exact else [_sample(1 - chances[clue], rng) for clue in uncertain]
    missing = dict.fromkeys(hopeless, trials) | dict(zip(uncertain, missed, strict=True))
    solved = web.spread(trials, missing).all_of(trail.goals, trials)
    value = _weigh(solved, [chances[clue] for clue in uncertain]) if exact else solved.bit_count() / SAMPLES
    return SolveChance(value, exact)


def key_clues(trail: Trail, chances: Mapping[str, float]) -> dict[str, float]:
    """The few clues whose loss would cost most, each with the chance to solve without it."""
    clues = list(trail.web.spread().found)
    # Screen them all at once: each clue is lost in its own copy of the same few trials.
    rng, block = stream("solve", "screening"), (1 << _SCREENING) - 1
    copies = sum(1 << index * _SCREENING for index in range(len(clues)))
    missing = {
        clue: (_sample(1 - chances[clue], rng, _SCREENING) * copies if chances[clue] < 1 else 0)
        | block << index * _SCREENING
        for index, clue in enumerate(clues)
    }
    solved = trail.web.spread(block * copies, missing).all_of(trail.goals, block * copies)
    rough = {clue: (solved >> index * _SCREENING & block).bit_count() for index, clue in enumerate(clues)}
    suspects = sorted((clue for clue in clues if rough[clue] < _SCREENING), key=rough.__getitem__)[: 2 * MAX_KEY_CLUES]
    whole = solve_chance(trail, chances).value
    without = {clue: solve_chance(trail, {**chances, clue: 0}).value for clue in suspects}
    costly = sorted((clue for clue in suspects if without[clue] < whole - 0.01), key=without.__getitem__)
    return {clue: without[clue] for clue in costly[:MAX_KEY_CLUES]}


def _weigh(subsets: int, chances: Sequence[float]) -> float:
    @cache
    def chance_of(bits: int, count: int) -> float:
        if count == 0 or bits == 0:
            return float(bits)
        half, last = 1 << count - 1, chances[count - 1]
        return last * chance_of(bits >> half, count - 1) + (1 - last) * chance_of(bits & (1 << half) - 1, count - 1)

    return chance_of(subsets, len(chances))


def _sample(chance: float, rng: Random, count: int = SAMPLES) -> int:
    """Random bits that are each set with this chance, built from its binary digits."""
    digits, bits = min(round(chance * (1 << 24)), (1 << 24) - 1), 0
    for place in range(24):
        coins = rng.getrandbits(count)
        bits = bits | coins if digits >> place & 1 else bits & coins
    return bits

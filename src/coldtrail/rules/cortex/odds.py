"""Exact odds."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from coldtrail.dice.odds import chances
from coldtrail.rules.cortex.checks import DIFFICULTY, EXTRAORDINARY, Progress, plot_die, plot_value
from coldtrail.rules.cortex.damage import Weapon, strike
from coldtrail.rules.cortex.ladder import Die, sides

POSSESSION_TRIES = 3


class Odds(NamedTuple):
    success: Fraction
    """Extraordinary successes included."""
    extraordinary: Fraction
    botch: Fraction


def _results(pool: Sequence[Die], plot_points: int = 0) -> dict[int, Fraction]:
    """The chance of each total, with a botch as 0."""
    dice, extra = sides(*pool), sides(plot_die(plot_points))
    results: dict[int, Fraction] = defaultdict(Fraction)
    for total, chance in chances(dice).items():
        for rolled, extra_chance in chances(extra).items():
            whole = total + plot_value(plot_points, rolled)
            results[0 if whole == len(dice) + len(extra) else whole] += chance * extra_chance
    return results


@cache
def check_odds(pool: tuple[Die, ...], difficulty: int, complication: Die = 0, plot_points: int = 0) -> Odds:
    results = _results(pool, plot_points)

    def reaching(target: int) -> Fraction:
        pairs = ((total, added) for total in results if total for added in chances(sides(complication)).items())
        return sum((results[total] * chance for total, (added, chance) in pairs if total >= target + added), Fraction())

    botch = results[0] if any(pool) or plot_points else Fraction()
    return Odds(reaching(difficulty), reaching(difficulty + EXTRAORDINARY), botch)


def opposed_odds(pool: Sequence[Die], other: Sequence[Die]) -> tuple[Fraction, Fraction, Fraction]:
    """The chances of a win, a tie and a loss."""
    split = [Fraction()] * 3
    for total, chance in chances(sides(*pool)).items():
        for against, other_chance in chances(sides(*other)).items():
            split[(total <= against) + (total < against)] += chance * other_chance
    return split[0], split[1], split[2]


def attack_odds(pool: Sequence[Die], defense: Sequence[Die], weapon: Weapon) -> tuple[Fraction, Fraction, Fraction]:
    """The chance to hit, and the mean Stun and Wound with misses as 0."""
    hit = stun = wound = Fraction()
    for attack, attack_chance in _results(pool).items():
        for against, defense_chance in chances(sides(*defense)).items():
            if attack and attack >= against:
                hit += attack_chance * defense_chance
                for face, face_chance in chances(sides(weapon.die)).items():
                    chance = attack_chance * defense_chance * face_chance
                    damage = strike(attack - against, face, weapon.kind)
                    stun, wound = stun + chance * damage[0], wound + chance * damage[1]
    return hit, stun, wound


def complex_odds(pool: Sequence[Die], threshold: int, rolls: int) -> Fraction:
    results = _results(pool)
    states, finished = {Progress(threshold): Fraction(1)}, Fraction()
    for _ in range(rolls):
        before, states = states, defaultdict(Fraction)
        for progress, chance in before.items():
            for roll, roll_chance in results.items():
                if (after := progress.after(roll)).done:
                    finished += chance * roll_chance
                elif not after.ruined:
                    states[after] += chance * roll_chance
    return finished


def possession_odds(resistance: tuple[Die, ...], largest_complication: Die) -> Fraction:
    return (1 - check_odds(resistance, DIFFICULTY["hard"], largest_complication).success) ** POSSESSION_TRIES

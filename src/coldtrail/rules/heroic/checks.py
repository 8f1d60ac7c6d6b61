"""Checks, support, resistance and sanity."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Literal

from coldtrail.case.terms import Difficulty
from coldtrail.rules.heroic.amounts import Amount, ways_of

Result = Literal["critical", "success", "failure", "fumble"]
PASSES = ("critical", "success")
SUPPORT: dict[Result, int] = {"critical": 10, "success": 5, "failure": 0, "fumble": -10}
DIFFICULTY: dict[Difficulty, tuple[int, int]] = {
    "easy": (1, 20),
    "average": (1, 0),
    "hard": (2, 0),
    "formidable": (4, 0),
}
"""What the skill is divided by, and then what is added."""
BREAKS_AT = 5
"""Losing this much sanity at once calls for an Idea roll."""
MADNESS = Amount((10,), 4)
"""In rounds."""


def target_of(skill: int, divisor: int = 1, bonus: int = 0) -> int:
    return -(-skill // divisor) + bonus


def critical_max(target: int) -> int:
    return max(1, target // 10) if target >= 1 else 0


def fumble_min(target: int) -> int:
    return min(100, 90 + -(-max(target, 0) // 10))


@cache
def results_of(target: int) -> tuple[Result, ...]:
    """For each roll from 1 to 100."""
    fumble, critical = fumble_min(target), critical_max(target)
    return tuple(
        "fumble" if roll >= fumble else "critical" if roll <= critical else "success" if roll <= target else "failure"
        for roll in range(1, 101)
    )


def check_odds(target: int) -> dict[Result, Fraction]:
    return {result: Fraction(results_of(target).count(result), 100) for result in SUPPORT}


def supported(target: int, results: Iterable[Result]) -> int:
    return target + sum(SUPPORT[result] for result in results)


def supported_odds(target: int, helpers: Sequence[int] = (), has_poz: bool = False) -> dict[Result, Fraction]:
    """`helpers` are the supporting rolls' own targets. With POZ, a failure or a fumble is rolled again, once."""
    targets = {target: Fraction(1)}
    for helper in helpers:
        before, targets = targets, defaultdict(Fraction)
        for result, chance in check_odds(helper).items():
            for each, share in before.items():
                targets[supported(each, [result])] += share * chance
    odds = dict.fromkeys(SUPPORT, Fraction())
    for each, share in targets.items():
        once = check_odds(each)
        again = (once["failure"] + once["fumble"]) * has_poz
        for result in odds:
            odds[result] += share * (once[result] * (result in PASSES or not has_poz) + again * once[result])
    return odds


def pass_chance(target: int) -> Fraction:
    return Fraction(sum(result in PASSES for result in results_of(target)), 100)


def resistance(own: int, other: int) -> int:
    """The chance in 100. A characteristic counts five times over."""
    return max(0, min(100, 50 + 5 * int((own - other) / 5)))


def sanity_ceiling(mythos: int) -> int:
    return 99 - mythos


def sanity_odds(sanity: int, idea: int, loss: tuple[Amount, Amount]) -> tuple[Fraction, Fraction]:
    """The mean loss, and the chance of temporary insanity."""
    mean = breaks = Fraction()
    holds = Fraction(max(0, min(100, sanity)), 100)
    for share, amount in zip((holds, 1 - holds), loss, strict=True):
        ways = ways_of(amount)
        for lost, count in ways.items():
            chance = share * Fraction(count, sum(ways.values()))
            mean, breaks = mean + chance * max(0, lost), breaks + chance * (lost >= BREAKS_AT)
    return mean, breaks * pass_chance(idea)


def d100(chance: Callable[[], float]) -> int:
    return 1 + int(100 * chance())


def sanity_roll(
    sanity: int, idea: int, loss: tuple[Amount, Amount], chance: Callable[[], float]
) -> tuple[int, int, int]:
    """The d100, the sanity lost, and the rounds of insanity."""
    roll = d100(chance)
    lost = max(0, loss[roll > sanity].roll(chance))
    breaks = lost >= BREAKS_AT and results_of(idea)[d100(chance) - 1] in PASSES
    return roll, lost, MADNESS.roll(chance) if breaks else 0


def loss_cap(worst: Amount, is_a_power: bool = False) -> int:
    """The most that one kind of creature can ever cost, or one spell or psychic power."""
    return worst.most * (10 if is_a_power else 1)

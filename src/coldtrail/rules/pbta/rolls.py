"""2d6 and a stat."""

import re
from fractions import Fraction
from random import Random

from coldtrail.base.errors import InputError, Problem
from coldtrail.dice.odds import lead_chance, ways
from coldtrail.rules.protocol import PoolOdds, Rolled
from coldtrail.rules.typed import not_a_difficulty, tidied

FULL, PARTIAL = 10, 7
DIFFICULTY = {"easy": 1, "average": 0, "hard": -1, "formidable": -2}
VERDICTS = ("miss", "success at a cost", "full success")


def grade(total: int) -> int:
    """An index into VERDICTS."""
    return (total >= PARTIAL) + (total >= FULL)


def chance_of(least: int, bonus: int) -> Fraction:
    return lead_chance(least - bonus, ways((6, 6)), {0: 1})


def _read(pool: str, against: str | None) -> tuple[int, int]:
    """The bonus, and the least total that counts as a success."""
    found, word = re.fullmatch(r"(?:2d6)?([+-]?\d)?", tidied(pool).replace(" ", "")), tidied(against or "average")
    if not found or not found[0] or re.match(r"2d6\d", found[0]):
        raise InputError(Problem(f'"{pool}" is not a roll of a 2d6 game.', "Give a stat such as +2, or 2d6+2."))
    if word not in DIFFICULTY and not re.fullmatch(r"\d{1,2}", word):
        raise not_a_difficulty(word, DIFFICULTY, "a total to reach")
    return int(found[1] or 0) + DIFFICULTY.get(word, 0), PARTIAL if word in DIFFICULTY else int(word)


def typed_odds(pool: str, against: str | None) -> PoolOdds:
    bonus, least = _read(pool, against)
    full, any_hit = chance_of(FULL, bonus), chance_of(PARTIAL, bonus)
    others = dict(zip(VERDICTS, (1 - any_hit, any_hit - full, full), strict=True))
    return PoolOdds(f"2d6{bonus:+}, for {least} or more", chance_of(least, bonus), dict(reversed(others.items())))


def typed_roll(pool: str, against: str | None, rng: Random) -> Rolled:
    bonus, least = _read(pool, against)
    faces = [rng.randint(1, 6), rng.randint(1, 6)]
    total = sum(faces) + bonus
    outcomes = frozenset([VERDICTS[grade(total)], *["success"] * (total >= least)])
    return Rolled(f"{total} = {faces} {bonus:+}: {VERDICTS[grade(total)]}", outcomes)

"""Pools, their totals and status dice, and exact odds."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from math import prod
from random import Random
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.dice.odds import MAX_DICE, lead_chance
from coldtrail.rules.protocol import PoolOdds, Rolled
from coldtrail.rules.typed import not_a_difficulty, shown, tidied, typed_pool

DICE = (4, 6, 8, 10, 12)
OBSTACLE = {"easy": 4, "average": 6, "hard": 8, "formidable": 10}
"""It rolls two of that die."""
_SPECIAL = re.compile(r"(hard[ -]?kept|kept|hard|hurt) ?(\d*d\d+)")


class Pool(NamedTuple):
    dice: tuple[int, ...]
    kept: tuple[int, ...] = ()
    hard: tuple[int, ...] = ()
    hard_kept: tuple[int, ...] = ()
    hurt: tuple[int, ...] = ()

    @property
    def unfair(self) -> "Pool":
        return Pool((*self.dice, *self.kept, *self.hard, *self.hard_kept), hurt=self.hurt)

    def plus(self, *dice: int) -> "Pool":
        return Pool(self[0] + dice, *self[1:])

    def __str__(self) -> str:
        specials = (f"{kind.replace('_', ' ')} d{die}" for kind in self._fields[1:] for die in getattr(self, kind))
        return "+".join(filter(None, (shown(self.dice), *specials)))


class Result(NamedTuple):
    total: int
    status: int
    """The die that it inflicts, if it wins."""
    faces: list[int]
    pool: Pool

    def __str__(self) -> str:
        pairs = zip(self.pool.dice + self.pool.kept, self.faces, strict=True)
        return f"{self.total} [{', '.join(f'd{die}:{face}' for die, face in pairs)}]"


def result_of(pool: Pool, faces: list[int]) -> Result:
    """`faces` are those of its ordinary dice, and then of its kept ones."""
    dice, kept, hard, hard_kept, hurt = pool
    first = first_die = second = second_die = spare = 0
    status = 4
    for face, die in zip(faces[: len(dice)] + list(hard) if hard else faces, dice + hard, strict=False):
        if face == 1:
            continue
        # Of two dice that show the same face, the smaller goes into the total, leaving the larger for the status.
        if face > first or (face == first and die < first_die):
            face, die, first, first_die = first, first_die, face, die
        if face > second or (face == second and die < second_die):
            face, die, second, second_die = second, second_die, face, die
        if face > spare or (face == spare and die > status):
            spare, status = face, die
    total = first + second
    if kept or hard_kept:
        total += sum([face for face in faces[len(dice) :] if face > 1]) + sum(hard_kept)
    return Result(total, max(status, *hurt) if hurt else status, faces, pool)


def rolled(pool: Pool, chance: Callable[[], float]) -> Result:
    return result_of(pool, [1 + int(die * chance()) for die in pool.dice + pool.kept])


@cache
def totals(pool: Pool) -> Mapping[int, int]:
    """In how many ways each total can come up."""
    best_two = Counter({(0, 0): 1})
    for faces in [(0, *range(2, die + 1)) for die in pool.dice] + [(die,) for die in pool.hard]:
        before, best_two = best_two, Counter()
        for (first, second), count in before.items():
            for face in faces:
                best_two[max(first, face), max(second, min(first, face))] += count
    sums: Counter[int] = Counter()
    for pair, count in best_two.items():
        sums[sum(pair) + sum(pool.hard_kept)] += count
    for die in pool.kept:
        earlier, sums = sums, Counter()
        for total, count in earlier.items():
            sums.update({total + face: count for face in (0, *range(2, die + 1))})
    return sums


def _read(text: str) -> Pool:
    def dice(written: str) -> tuple[int, ...]:
        return typed_pool(written, DICE, "The Leverage hack") if written else ()

    words = tidied(text)
    specials: dict[str, tuple[int, ...]] = {}
    for kind, written in _SPECIAL.findall(words):
        field = re.sub("hard.?kept", "hard_kept", kind)
        specials[field] = specials.get(field, ()) + dice(written)
    pool = Pool(dice(" ".join(_SPECIAL.sub("", words).replace("+", " ").replace(",", " ").split())), **specials)
    if not 0 < len(pool.unfair.dice) <= MAX_DICE:
        raise InputError(Problem(f'"{text}" needs 1 to {MAX_DICE} dice.', "Write it like d10+d8+d8, or d8+d6+kept d8."))
    return pool


def _contest(pool: str, against: str | None) -> tuple[Pool, Pool | int]:
    word = tidied(against or "average")
    if word in OBSTACLE:
        return _read(pool), Pool((OBSTACLE[word],) * 2)
    if re.fullmatch(r"\d{1,4}", word):
        return _read(pool), int(word)
    if not re.search(r"d\d", word):
        raise not_a_difficulty(word, OBSTACLE, "a total, dice such as d8+d6")
    return _read(pool), _read(word)


def typed_odds(pool: str, against: str | None) -> PoolOdds:

    ours, theirs = _contest(pool, against)
    other = {theirs: 1} if isinstance(theirs, int) else totals(theirs)
    wins, ties_too = (lead_chance(lead, totals(ours), other) for lead in (1, 0))
    no_ones = prod(Fraction(die - 1, die) for die in (*ours.dice, *ours.kept))
    return PoolOdds(f"{ours} against {theirs}", wins, {"tie": ties_too - wins, "complication": 1 - Fraction(no_ones)})


def typed_roll(pool: str, against: str | None, rng: Random) -> Rolled:
    ours, theirs = _contest(pool, against)
    mine = rolled(ours, rng.random)
    other = Result(theirs, 4, [], Pool(())) if isinstance(theirs, int) else rolled(theirs, rng.random)
    verdict = "success" if mine.total > other.total else "tie" if mine.total == other.total else "failure"
    stakes = {
        "success": f", inflicting d{mine.status}",
        "failure": f", taking d{other.status} if it was risky",
        "tie": "",
    }
    ones = f". Complications: {mine.faces.count(1)}" * (1 in mine.faces)
    text = f"{mine} against {other if other.faces else other.total}: {verdict}{stakes[verdict]}{ones}"
    return Rolled(text, frozenset([verdict, *["complication"] * (1 in mine.faces)]))

"""Rolls, Effect, holy attacks and hordes."""

import re
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.terms import Approach, Grade
from coldtrail.dice.odds import lead_chance, ways
from coldtrail.rules.facts.sheet import HORDE_AT, Pool, Skill
from coldtrail.rules.protocol import PoolOdds, Rolled
from coldtrail.rules.typed import not_a_difficulty, tidied

DIFFICULTY = {"easy": 4, "average": 7, "hard": 10, "formidable": 13}
CONDITION_AT = 3
"""An Effect of this much buys a Condition, and lets an absolute weakness end a monster."""
GRADE_BONUS: dict[Grade, int] = {"mild": 1, "medium": 2, "serious": 3, "absolute": 3}
_OTHER_SKILLS: dict[Approach, Skill] = {"talk": "charisma", "sneak": "agility", "force": "fighting"}
_POOL = re.compile(r"(\d{1,2})(?:d6?)?([+-]\d{1,3})?")


def skill_for(approach: Approach) -> Skill:
    return _OTHER_SKILLS.get(approach, "smarts")


def faces_of(dice: int, chance: Callable[[], float]) -> list[int]:
    return [1 + int(6 * chance()) for _ in range(dice)]


def effect_chance(pool: Pool, against: Pool, least: int) -> Fraction:
    """That the roll is at least that much higher. A fixed difficulty is a pool of no dice."""
    return lead_chance(least - pool.bonus + against.bonus, ways((6,) * pool.dice), ways((6,) * against.dice))


def holy_damage(effect: int) -> tuple[int, int]:
    """To Stamina and to Willpower."""
    return (max(1, effect - effect // 2), max(1, effect // 2)) if effect > 0 else (0, 0)


def horde_effect(attack: int, defense: int, leaders_defense: int | None = None) -> int:
    return max(0, attack - defense - max(0, (leaders_defense or 0) - attack))


class Crowd(NamedTuple):
    members: int

    @property
    def numbers(self) -> int:
        """0 once it has broken up into single minions."""
        return self.members if self.members >= HORDE_AT else 0

    def after(self, effect: int) -> "Crowd":
        return Crowd(max(0, self.members - (effect if self.numbers else min(effect, 1))))

    def swayed(self, effect: int) -> tuple["Crowd", "Crowd"]:
        """After a social or mental attack: those who are left, and those who do what the attacker wanted."""
        left = self.after(effect)
        return left, Crowd(self.members - left.members)


def _contest(pool: str, against: str | None) -> tuple[Pool, Pool]:
    def read(text: str) -> Pool | None:
        found = _POOL.fullmatch(re.sub("^d", "1d", text.replace(" ", "")))
        return Pool(int(found[1]), int(found[2] or 0)) if found and int(found[1]) else None

    ours, word = read(tidied(pool)), tidied(against or "average")
    if not ours:
        raise InputError(Problem(f'"{pool}" is not a roll of the pocket game.', "Write dice and Edges, such as 3d6+1."))
    if word in DIFFICULTY or re.fullmatch(r"\d{1,4}", word):
        return ours, Pool(0, DIFFICULTY.get(word) or int(word))
    if theirs := read(word):
        return ours, theirs
    raise not_a_difficulty(word, DIFFICULTY, "a number, dice such as 2d6")


def typed_odds(pool: str, against: str | None) -> PoolOdds:
    ours, theirs = _contest(pool, against)
    if not theirs.dice:
        return PoolOdds(f"{ours} against {theirs.bonus}", effect_chance(ours, theirs, 0), {})
    condition = effect_chance(ours, theirs, CONDITION_AT)
    return PoolOdds(f"{ours} against {theirs}", effect_chance(ours, theirs, 1), {"condition": condition})


def typed_roll(pool: str, against: str | None, rng: Random) -> Rolled:
    ours, theirs = _contest(pool, against)
    faces, other_faces = faces_of(ours.dice, rng.random), faces_of(theirs.dice, rng.random)
    total, other = sum(faces) + ours.bonus, sum(other_faces) + theirs.bonus
    if not theirs.dice:
        verdict = "success" if total >= other else "failure"
        return Rolled(f"{total} {faces} against {other}: {verdict}", frozenset([verdict]))
    effect = max(0, total - other)
    outcomes = frozenset(["success"] * (effect > 0) + ["condition"] * (effect >= CONDITION_AT))
    return Rolled(f"{total} {faces} against {other} {other_faces}: Effect {effect}", outcomes)

"""Checks, complex actions, Plot Points and fear, resolved from the faces rolled."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from coldtrail.case.terms import ScareKind
from coldtrail.rules.cortex.ladder import Die, step

Outcome = Literal["botch", "failure", "success", "extraordinary"]

LEVELS = ("easy", "average", "hard", "formidable", "heroic", "incredible", "ridiculous", "impossible")
DIFFICULTY = {level: 3 + 4 * index for index, level in enumerate(LEVELS)}
THRESHOLD = {level: 15 + 20 * index for index, level in enumerate(LEVELS)}
EXTRAORDINARY = 7
BOTCH_PENALTY = 20

STARTING_PLOT_POINTS = 6
MAX_PLOT_POINTS = 12
_STORY_EDITS = ("trivial", "minor", "moderate", "significant", "major", "defining")

FEAR_TESTS: dict[ScareKind, tuple[str, str]] = {
    "shock": ("Getting Scared", "willpower"),
    "creep": ("Freaking Out", "alertness"),
    "riddle": ("Losing It", "intelligence"),
}
_FEAR_STEPS: dict[Outcome, int] = {"botch": -2, "failure": -1, "success": 0, "extraordinary": 1}


def grade(total: int, difficulty: int) -> Outcome:
    if total >= difficulty + EXTRAORDINARY:
        return "extraordinary"
    return "success" if total >= difficulty else "failure"


def outcome(faces: Sequence[int], difficulty: int, modifiers: Sequence[int] = ()) -> Outcome:
    """`modifiers` are circumstances, and the rolls of any Complications."""
    if not faces:
        return "failure"
    return "botch" if max(faces) == 1 else grade(sum(faces), difficulty + sum(modifiers))


def opposed(total: int, other: int) -> Outcome | None:
    """None is a tie, which carries to the next turn."""
    return None if total == other else grade(total, other)


def helped(totals: Sequence[int], direct: bool) -> int:
    return sum(totals) if direct else max(totals)


class Progress(NamedTuple):
    """A complex action."""

    threshold: int
    total: int = 0
    botches: int = 0

    @property
    def done(self) -> bool:
        return self.total >= self.threshold and not self.ruined

    @property
    def ruined(self) -> bool:
        return self.botches >= 2

    def after(self, roll: int) -> "Progress":
        """A botch is a roll of 0."""
        if roll:
            return Progress(self.threshold, self.total + roll, self.botches)
        return Progress(self.threshold + (0 if self.botches else BOTCH_PENALTY), self.total, self.botches + 1)


def plot_die(points: int, favored: bool = False) -> Die:
    """`favored` is for a roll that one of the hunter's d6 Assets improves."""
    return step(0, points + 2 * favored) if points else 0


def plot_value(points: int, rolled: int) -> int:
    return max(points, rolled)


def points_to_win(total: int, other: int) -> int:
    return max(0, other + 1 - total)


def soak(stun: int, wound: int, points: int, rolled: int) -> tuple[int, int]:
    """Damage after spending Plot Points on it."""
    value = plot_value(points, rolled)
    return max(0, stun - max(0, value - wound)), max(0, wound - value)


def awarded(points: int, award: int) -> int:
    return min(MAX_PLOT_POINTS, points + award)


def story_edit(points: int) -> str:
    return _STORY_EDITS[min((points - 1) // 2, len(_STORY_EDITS) - 1)]


def after_fear(attribute: Die, result: Outcome) -> Die:
    return step(attribute, _FEAR_STEPS[result])

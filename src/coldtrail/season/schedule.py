"""Which episode gets which piece of an arc. Episodes are numbered from 1."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from coldtrail.case.terms import Danger

T = TypeVar("T")
_WHEN = {"who": (0.2, 0.4, 0.55), "relic": (0.35, 0.6, 0.8), "plan": (0.62, 0.8, 1.0)}
"""How far through the season each clue to a goal comes."""
GOALS = tuple(_WHEN)


class GoalClue(NamedTuple):
    goal: str
    step: int

    @property
    def id(self) -> str:
        return f"arc-{self.goal}-{self.step + 1}"


class Schedule(NamedTuple):
    episodes: int

    @property
    def losses(self) -> int:
        return 2 if self.episodes >= 7 else 1

    @property
    def turn(self) -> int:
        return (self.episodes + 1) // 2

    def danger(self, number: int) -> Danger:
        return "deadly" if 4 * number > 3 * self.episodes else "low" if 3 * number <= self.episodes else "standard"

    def goal_clues(self, number: int) -> list[GoalClue]:
        """Each goal has a clue in one more episode than may be lost."""
        steps = (0, 1, 2) if self.losses == 2 else (0, 2)
        last = self.episodes - 1
        return [
            GoalClue(goal, step)
            for goal in GOALS
            for step in steps
            if 1 + round(_WHEN[goal][step] * (last - 1)) == number
        ]

    def leads(self, number: int) -> list[tuple[int, list[int]]]:
        """Each lead's index in the arc, and the episodes that it points to. The first has a lead to each."""
        ahead = list(range(number + 1, self.episodes + 1))[: self.losses + 1]
        if number == 1:
            return [(index, [each]) for index, each in enumerate(ahead)]
        return [(_spread(range(3, 13), number - 2, self.episodes - 2), ahead)] if ahead else []

    def step(self, countdown: Sequence[T], number: int) -> T:
        """The steps before and after the mid-season turn stay on their own sides of it."""
        half = len(countdown) // 2
        if number == self.turn:
            return countdown[half]
        return self.either_side(countdown[:half], countdown[half + 1 :], number)

    def either_side(self, before: Sequence[T], after: Sequence[T], number: int) -> T:
        if number < self.turn:
            return _spread(before, number - 1, self.turn - 1)
        return _spread(after[::-1], self.episodes - 1 - number, self.episodes - 1 - self.turn)


def _spread(items: Sequence[T], index: int, count: int) -> T:
    """The item for that one of `count` places, from the first item to the last."""
    return items[round(index * (len(items) - 1) / max(1, count - 1))]

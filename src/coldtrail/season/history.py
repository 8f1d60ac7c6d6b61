"""What the play logs say has happened in a season."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from coldtrail.case.clues import Person
from coldtrail.case.model import Case
from coldtrail.case.terms import CREATURE
from coldtrail.play.state import Play
from coldtrail.season.schedule import GOALS


class Death(NamedTuple):
    role: str
    name: str
    number: int


@dataclass(frozen=True)
class History:
    plays: Sequence[Play]
    """One for each episode. One that has not begun has no records."""

    @cached_property
    def begun(self) -> list[tuple[int, Play]]:
        return [(number, play) for number, play in enumerate(self.plays, start=1) if play.records]

    @property
    def reached(self) -> int:
        """The latest episode that has begun. Any before it that have not were skipped."""
        return self.begun[-1][0] if self.begun else 0

    @cached_property
    def won(self) -> list[str]:
        return [goal for goal in GOALS if any(f"arc-{goal}" in play.known for _, play in self.begun)]

    @cached_property
    def deaths(self) -> list[Death]:
        return [
            Death(role, play.everyone[id].name, number)
            for number, play in self.begun
            for role, id in (play.case.thread.cast if play.case.thread else {}).items()
            if id in play.lost
        ]

    def has_met(self, name: str) -> bool:
        return any(each.name == name for _, play in self.begun for each in play.everyone.values())

    def at_large(self) -> Iterator[tuple[int, Case]]:
        """Each episode whose creature was not recorded as lost, there or when it came back."""
        for number, play in self.begun:
            is_over = CREATURE in play.lost or any(comeback_id(number) in later.lost for _, later in self.begun)
            if play.case.threat and not is_over and number < len(self.plays):
                yield number, play.case

    def survivors(self, number: int) -> list[Person]:
        play = self.plays[number - 1]
        return [each for each in play.case.people if not each.dead and each.id not in play.lost]


def comeback_id(number: int) -> str:
    return f"creature-{number}"

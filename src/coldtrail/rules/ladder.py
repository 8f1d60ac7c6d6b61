"""Versions of a foe from easy to hard, made by pulling small levers in turn."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import overload

from coldtrail.case.stats import Encounter, Sheet

Levers = Mapping[str, int]


def pulled(order: Sequence[str], ranges: Mapping[str, tuple[int, int]], pulls: int) -> dict[str, int]:
    """Each lever's setting after that many pulls, round and round `order`. Pulls below 0 make it easier."""
    counts = Counter(islice(cycle(order), abs(pulls)))
    return {
        lever: min(counts[lever], most) if pulls > 0 else max(-counts[lever], least)
        for lever, (least, most) in ranges.items()
    }


def finely(settings: Iterable[Levers], lever: str, offsets: Iterable[int] = (-1, 0, 1)) -> list[Levers]:
    """Each setting with one gentle lever a little either way, to bridge the steps that the others make."""
    steps = list(offsets)
    return [{**levers, lever: levers[lever] + step} for levers in settings for step in steps]


def clamped(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))


@dataclass(frozen=True)
class Ladder(Sequence[Encounter]):
    """Builds a rung only when it is asked for, since tuning visits few of them. One lever is `minions`."""

    settings: Sequence[Levers]
    threat: Callable[[Levers], Sheet]
    minion: Callable[[int], Sheet] | None
    """From how many there are."""

    def __len__(self) -> int:
        return len(self.settings)

    @overload
    def __getitem__(self, index: int) -> Encounter: ...
    @overload
    def __getitem__(self, index: slice) -> "Ladder": ...
    def __getitem__(self, index: int | slice) -> "Encounter | Ladder":
        if isinstance(index, slice):
            return Ladder(self.settings[index], self.threat, self.minion)
        levers = self.settings[index]
        if self.minion and (count := levers.get("minions", 0)):
            return Encounter(threat=self.threat(levers), minion=self.minion(count), minions=count)
        return Encounter(threat=self.threat(levers))

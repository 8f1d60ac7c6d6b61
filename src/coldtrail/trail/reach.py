"""AND/OR reachability, for many trials at once.

Bit n of every integer here belongs to trial n, so one pass answers thousands of "what if" questions.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from coldtrail.case.terms import ANYWHERE


class Link(NamedTuple):
    """A true clue, without its words."""

    id: str
    at: str
    after: tuple[str, ...]
    """Its source and its needs."""
    points_to: tuple[str, ...]


class Reach(NamedTuple):
    known: defaultdict[str, int]
    """For each source and revelation, the trials in which it becomes known."""
    found: dict[str, int]
    """For each clue that is ever found, the trials in which it is. In the order that they first turn up."""

    def all_of(self, ids: Iterable[str], trials: int) -> int:
        for id in ids:
            trials &= self.known[id]
        return trials


class Web:
    def __init__(self, links: Sequence[Link], start: Sequence[str], requires: Mapping[str, int]) -> None:
        self.links = links
        self.start = (*start, ANYWHERE)
        self.requires = requires
        self.waiting_on: dict[str, list[Link]] = {}
        for link in links:
            for id in link.after:
                self.waiting_on.setdefault(id, []).append(link)

    def spread(
        self, trials: int = 1, missing: Mapping[str, int] | None = None, withheld: Mapping[str, int] | None = None
    ) -> Reach:
        """What the hunters learn in each of `trials`.

        `missing` gives the trials in which a clue, or every clue at a source, cannot be had.
        `withheld` gives the trials in which an id stays unknown whatever is found.
        """
        missing, withheld = missing or {}, withheld or {}
        known = defaultdict(int, dict.fromkeys(self.start, trials))
        found: dict[str, int] = {}
        tallies: dict[str, list[int]] = {}
        queue = deque(known)
        queued = set(known)
        while queue:
            queued.remove(queue[0])
            for link in self.waiting_on.get(queue.popleft(), ()):
                clue, at, after, targets = link
                before = found.get(clue, 0)
                fresh = trials ^ (before | missing.get(clue, 0) | missing.get(at, 0))
                for id in after:
                    fresh &= known[id]
                if not fresh:
                    continue
                found[clue] = before | fresh
                for target in targets:
                    learned = fresh
                    if (required := self.requires.get(target, 1)) > 1:
                        learned = _tally(tallies.setdefault(target, []), fresh, required)
                    if target in withheld:
                        learned &= ~withheld[target]
                    learned |= known[target]
                    if learned != known[target]:
                        known[target] = learned
                        if target not in queued:
                            queued.add(target)
                            queue.append(target)
        return Reach(known, found)


def _tally(at_least: list[int], fresh: int, required: int) -> int:
    """Count one more clue in the `fresh` trials. `at_least[n]` holds the trials with more than n."""
    for count, trials in enumerate(at_least):
        at_least[count], fresh = trials | fresh, trials & fresh
    if fresh and len(at_least) < required:
        at_least.append(fresh)
    return at_least[-1] if len(at_least) == required else 0


def every_subset(count: int) -> list[int]:
    """For each of `count` things, the trials that leave it out, when trial n holds the things that are bits of n."""
    left_out: list[int] = []
    for index in range(count):
        width = 1 << index
        left_out = [*(trials | trials << width for trials in left_out), (1 << width) - 1]
    return left_out


def loss_grid(firsts: Sequence[str], things: Sequence[str]) -> dict[str, int]:
    """The trials in which each thing is lost, when trial `row * len(things) + column` loses one from each list."""
    width = len(things)
    column = sum(1 << row * width for row in range(len(firsts)))
    lost = {thing: column << index for index, thing in enumerate(things)}
    for row, thing in enumerate(firsts):
        lost[thing] |= ((1 << width) - 1) << row * width
    return lost

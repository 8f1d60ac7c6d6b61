"""How few sources the hunters can get away with visiting."""

from collections.abc import Sequence
from functools import cache

from coldtrail.trail.reach import Reach, Web, every_subset


class Visits:
    """Tries every subset of `sources` at once, so it suits the 16 or fewer of a generated case."""

    def __init__(self, sources: Sequence[str]) -> None:
        left_out, self._by_size = _subsets(len(sources))
        self._missing = dict(zip(sources, left_out, strict=True))
        self._trials = (1 << (1 << len(sources))) - 1

    def spread(self, web: Web) -> Reach:
        return web.spread(self._trials, self._missing)

    def fewest(self, reach: Reach, ids: Sequence[str]) -> int:
        """The fewest visits that make all of `ids` known: more than there are sources, if none do."""
        enough = reach.all_of(ids, self._trials)
        return next((size for size, subsets in enumerate(self._by_size) if enough & subsets), len(self._by_size))


@cache
def _subsets(count: int) -> tuple[list[int], list[int]]:
    by_size = [1]
    for index in range(count):
        by_size = [same | fewer << (1 << index) for same, fewer in zip([*by_size, 0], [0, *by_size], strict=True)]
    return every_subset(count), by_size

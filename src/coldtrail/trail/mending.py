"""Finds a small set of new clues that makes a trail sound."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import networkx as nx

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.streams import stream
from coldtrail.case.terms import ANYWHERE
from coldtrail.trail.cuts import find_cuts, sources_before
from coldtrail.trail.graph import Trail
from coldtrail.trail.reach import Link, Web

MAX_NEW_CLUES = 200
_TRIES = 8
_SMALL = 120
"""Nodes in a graph. Larger ones get one try of each kind."""
_MAX_LEADS_WEIGHED = 24
_PRICE_OF_TASTE = {0: 1, 1: 2}
"""Extra clues worth adding to keep each opening scene to this many new giveaways."""
_NEW = "\0"
"""Starts the ids made here, so that they clash with none of the GM's."""


class Arrow(NamedTuple):
    """A clue to add."""

    at: str
    points_to: str


class Repair(NamedTuple):
    arrows: list[Arrow]
    new_sources: list[str]
    """Stand-in ids that the arrows use, for scenes that do not exist yet."""


def plan_repair(trail: Trail) -> Repair:
    """Clears `unreachable`, `thin` and `weak-point`, keeping answers out of the opening where that costs little."""
    shortest = _shortest(trail, MAX_NEW_CLUES)
    if shortest is None:
        cause = f"This would take more than {MAX_NEW_CLUES} new clues."
        raise InputError(Problem(cause, "Split the case, or let fewer clues do for each revelation."))
    for giveaways, price in _PRICE_OF_TASTE.items():
        if _piled(trail, shortest) <= giveaways:
            break
        repair = _shortest(trail, giveaways)
        if repair is not None and len(repair) <= len(shortest) + price * max(1, len(trail.goals) // 2):
            shortest = repair
            break
    used = dict.fromkeys(id for arrow in shortest for id in arrow)
    return Repair(shortest, [id for id in used if id.startswith(_NEW)])


def _piled(trail: Trail, arrows: Sequence[Arrow]) -> int:
    at_start = Counter(at for at, target in arrows if at in trail.web.start and target in trail.goals)
    return max(at_start.values(), default=0)


def _shortest(trail: Trail, giveaways: int) -> list[Arrow] | None:
    """The best of a few greedy tries, with as few new scenes as will do."""
    rng = stream("mend", str(giveaways))
    most_required = max(trail.web.requires.values(), default=1)
    for spares in range(trail.losses + min(most_required, MAX_NEW_CLUES) + 1):
        roomier = replace(trail, graph=trail.graph.copy())
        roomier.graph.add_nodes_from((f"{_NEW}scene {number}" for number in range(spares)), kind="source")
        tries = (_Mender(roomier, giveaways, rng).mend() for _ in range(_TRIES if len(trail.graph) < _SMALL else 1))
        if repairs := [repair for repair in tries if repair is not None]:
            return min(repairs, key=len)
        if spares > trail.losses + 2:
            break
    return None


class _Faults(NamedTuple):
    losses: dict[str, list[tuple[str, ...]]]
    """For each goal, losses that strand it. An unreachable one has the loss of nothing."""
    thin: dict[str, list[str]]
    """For each goal with too few sources, those that it has."""


class _Mender:
    def __init__(self, trail: Trail, giveaways: int, rng: Random) -> None:
        self.original, self.giveaways, self.rng = trail, giveaways, rng
        self.sources = [source for source in trail.nodes("source") if source not in trail.finales]
        self.depth = {source: index for index, source in enumerate([ANYWHERE, *trail.sources_by_depth()])}

    def mend(self) -> list[Arrow] | None:
        arrows: list[Arrow] = []
        while any(faults := _faults(trail := self._with(arrows))):
            scores = {arrow: score for arrow, score in self._scores(trail, faults) if self._allows(arrow, arrows)}
            if not scores or len(arrows) == MAX_NEW_CLUES:
                return None
            arrows.append(max(scores, key=lambda arrow: scores[arrow] * self._appeal(arrow, trail)))
        for arrow in reversed(arrows):
            rest = list(arrows)
            rest.remove(arrow)
            if not any(_faults(self._with(rest))):
                arrows = rest
        return arrows

    def _with(self, arrows: Sequence[Arrow]) -> Trail:
        graph = self.original.graph.copy()
        for number, (at, target) in enumerate(arrows):
            graph.add_node(clue := f"{_NEW}{number}", kind="clue", at=at)
            graph.add_edges_from([(at, clue), (clue, target)])
        return replace(self.original, graph=graph)

    def _allows(self, arrow: Arrow, arrows: list[Arrow]) -> bool:
        if arrow.at == arrow.points_to or _piled(self.original, [*arrows, arrow]) > self.giveaways:
            return False
        return arrows.count(arrow) < self.original.web.requires.get(arrow.points_to, 1) + self.original.losses

    def _appeal(self, arrow: Arrow, trail: Trail) -> float:
        """Breaks near ties: toward bare scenes, leads that run forward, and arrows that a scene does not yet have."""
        clues = [link for link in trail.web.waiting_on.get(arrow.at, ()) if link.at == arrow.at]
        is_repeat = any(arrow.points_to in link.points_to for link in clues)
        runs_back = self.depth.get(arrow.points_to, len(self.depth)) < self.depth[arrow.at]
        flaws = 0.02 * min(len(clues), 8) + 0.15 * is_repeat + 0.1 * runs_back + 0.1 * (arrow.at == ANYWHERE)
        return (1 - flaws) * self.rng.uniform(0.75, 1)

    def _scores(self, trail: Trail, faults: _Faults) -> Iterator[tuple[Arrow, float]]:
        """How much of what is wrong each possible clue would mend. A thin goal is one trial, with it withheld."""
        trials = [(goal, loss) for goal, losses in faults.losses.items() for loss in losses]
        missing: dict[str, int] = {}
        stranding = dict.fromkeys(faults.losses, 0)
        for index, (goal, loss) in enumerate(trials):
            stranding[goal] |= 1 << index
            missing |= {thing: missing.get(thing, 0) | 1 << index for thing in loss}
        withheld = {goal: 1 << len(trials) + index for index, goal in enumerate(faults.thin)}
        everything = (1 << len(trials) + len(withheld)) - 1
        known = trail.web.spread(everything, missing, withheld).known
        usable = {source: known[source] & ~missing.get(source, 0) for source in self.sources}

        for goal in dict.fromkeys([*stranding, *withheld]):
            for source, where in usable.items():
                score = (where & stranding[goal]).bit_count() / len(faults.losses[goal]) if goal in stranding else 0
                score += bool(where & withheld.get(goal, 0)) and source not in faults.thin[goal]
                if score:
                    yield Arrow(source, goal), score

        for target in self._leads(trail, faults, [id for id in trail.graph if known[id] != everything]):
            web = Web([*trail.web.links, Link(_NEW, ANYWHERE, (ANYWHERE,), (target,))], trail.start, trail.web.requires)
            after = web.spread(everything, missing, withheld)
            mended = [(stranding[goal] & after.known[goal], len(losses)) for goal, losses in faults.losses.items()]
            for goal, trial in withheld.items():
                at = {
                    trail.graph.nodes[clue]["at"] for clue in trail.graph.pred[goal] if after.found.get(clue, 0) & trial
                }
                mended.append((trial if len(at) > len(faults.thin[goal]) else 0, 1))
            for source, where in usable.items():
                if opened := where & ~known[target]:
                    # A lead that mends nothing yet still opens a scene that could hold the missing clue.
                    groundwork = 0.1 * opened.bit_count() / everything.bit_length()
                    yield Arrow(source, target), groundwork + sum((opened & bits).bit_count() / n for bits, n in mended)

    def _leads(self, trail: Trail, faults: _Faults, unknown: list[str]) -> list[str]:
        """What is worth pointing to, short of a faulty goal itself: what lies nearest those goals, and other scenes."""
        goals = {*faults.losses, *faults.thin}
        distance = nx.multi_source_dijkstra_path_length(trail.graph.reverse(copy=False), goals)
        kinds = trail.graph.nodes
        useful = [
            id for id in unknown if kinds[id]["kind"] == "source" or (kinds[id]["kind"] != "clue" and id in distance)
        ]
        useful = [id for id in useful if id not in goals]
        return sorted(useful, key=lambda id: distance.get(id, len(trail.graph)))[:_MAX_LEADS_WEIGHED]


def _faults(trail: Trail) -> _Faults:
    known = trail.web.spread().known
    cuts = find_cuts(trail, [goal for goal in trail.open_goals if known[goal]])
    losses = {goal: cuts.get(goal, [()]) for goal in trail.open_goals}
    thin = {goal: sources for goal, sources in sources_before(trail).items() if len(sources) <= trail.losses}
    return _Faults({goal: found for goal, found in losses.items() if found}, thin)

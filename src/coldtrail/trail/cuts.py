"""The smallest losses that strand a goal."""

from collections.abc import Iterator, Sequence
from itertools import islice

from coldtrail.case.model import Case
from coldtrail.trail.graph import Trail
from coldtrail.trail.reach import Reach, loss_grid

MAX_CUTS = 50
_TRIALS_AT_ONCE = 1 << 16


def find_cuts(trail: Trail, goals: Sequence[str]) -> dict[str, list[tuple[str, ...]]]:
    """For each goal, which must be reachable, up to MAX_CUTS losses that strand it. None holds a smaller one."""
    things = trail.losable()
    on_route = _working_route(trail, trail.web.spread(), goals)
    firsts = [thing for thing in things if thing in on_route]
    cuts: dict[str, list[tuple[str, ...]]] = {goal: [] for goal in goals}
    everyone = (1 << len(things)) - 1
    alone = trail.web.spread(everyone, _one_each(things))
    for goal in goals:
        cuts[goal] += [(things[index],) for index in islice(_bits(everyone ^ alone.known[goal]), MAX_CUTS)]
    if trail.losses < 2 or not things:
        return cuts

    # A loss that spares the working route strands nothing, so one of each pair is on it.
    order = {thing: index for index, thing in enumerate(things)}
    rows_at_once = max(1, _TRIALS_AT_ONCE // len(things))
    for begin in range(0, len(firsts), rows_at_once):
        rows = firsts[begin : begin + rows_at_once]
        trials = (1 << len(rows) * len(things)) - 1
        known = trail.web.spread(trials, loss_grid(rows, things)).known
        for goal in goals:
            stranded, survivable = trials ^ known[goal], alone.known[goal]
            for row, first in enumerate(rows):
                if stranded and len(cuts[goal]) < MAX_CUTS and survivable >> order[first] & 1:
                    for index in islice(_bits(stranded >> row * len(things) & survivable), MAX_CUTS):
                        pair = tuple(sorted((first, things[index]), key=order.__getitem__))
                        if pair not in cuts[goal]:
                            cuts[goal].append(pair)
    return {
        goal: sorted(found, key=lambda cut: (len(cut), [order[thing] for thing in reversed(cut)]))[:MAX_CUTS]
        for goal, found in cuts.items()
    }


def sources_before(trail: Trail) -> dict[str, list[str]]:
    """For each goal outside `start`, the sources at which a clue to it can be found while it is still unknown."""
    trials = _one_each(trail.open_goals)
    found = trail.web.spread((1 << len(trials)) - 1, withheld=trials).found
    nodes, pointing_to = trail.graph.nodes, trail.graph.pred
    return {
        goal: list(dict.fromkeys(nodes[clue]["at"] for clue in pointing_to[goal] if found.get(clue, 0) & trial))
        for goal, trial in trials.items()
    }


def solves_on_sure_clues(case: Case, trail: Trail) -> bool:
    """Whether every goal is reached with every roll failed, even after any one loss."""
    things = trail.losable()
    trials = (2 << len(things)) - 1
    missing = _one_each(things) | {clue.id: trials for clue in case.clues if not clue.sure}
    return trail.web.spread(trials, missing).all_of(trail.goals, trials) == trials


def _one_each(things: Sequence[str]) -> dict[str, int]:
    return {thing: 1 << index for index, thing in enumerate(things)}


def _working_route(trail: Trail, reach: Reach, goals: Sequence[str]) -> set[str]:
    """The clues by which the goals are first learned, and all that those clues depend on."""
    turn = {clue: index for index, clue in enumerate(reach.found)}
    route = set(trail.web.start)
    wanted = list(goals)
    while wanted:
        if (id := wanted.pop()) not in route:
            clues = sorted((clue for clue in trail.graph.pred[id] if clue in turn), key=turn.__getitem__)
            route.add(id)
            for clue in clues[: trail.web.requires.get(id, 1)]:
                route.add(clue)
                wanted += trail.graph.pred[clue]
    return route


def _bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest

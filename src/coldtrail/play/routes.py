"""What the hunters can still learn from where they stand."""

from collections.abc import Iterable
from typing import NamedTuple

from coldtrail.case.clues import Clue
from coldtrail.case.terms import ANYWHERE
from coldtrail.play.state import Play
from coldtrail.trail.reach import Link, Web

ANY_WAY, NO_ROLLS = 1, 2
"""The two trials of `prospects`."""


def web_of(play: Play, extra: Iterable[Clue] = ()) -> Web:
    """A clue that has been found stays found, whatever becomes of its source."""
    found = (play.clues[id].model_copy(update={"at": ANYWHERE, "needs": ()}) for id in play.found)
    links = [
        Link(clue.id, clue.at, (clue.at, *clue.needs), tuple(dict.fromkeys(clue.points_to)))
        for clue in (*found, *play.unfound, *extra)
        if not clue.planted_by
    ]
    return Web(links, play.known, play.requires)


def rolled(play: Play, trials: int) -> dict[str, int]:
    """As `missing`, this takes out of `trials` every clue that could be missed."""
    return {clue.id: trials for clue in play.unfound if not clue.sure}


def prospects(play: Play) -> dict[str, int]:
    """For each goal, the trials in which it can be learned."""
    known = web_of(play).spread(ANY_WAY | NO_ROLLS, rolled(play, NO_ROLLS)).known
    return {goal: known[goal] for goal in play.goals}


class Fragile(NamedTuple):
    goal: str
    stranded: bool
    needs_a_roll: bool
    hangs_on: list[str]
    """Losing any one of these would strand it."""


def fragile_goals(play: Play) -> list[Fragile]:
    kept = {ANYWHERE, *play.case.start, *play.goals, *play.safe}
    things = [*dict.fromkeys(clue.at for clue in play.unfound if clue.at not in kept), *(c.id for c in play.unfound)]
    losses = {thing: 1 << index for index, thing in enumerate(things)}
    known, ways = web_of(play).spread((1 << len(things)) - 1, losses).known, prospects(play)
    fragile = []
    for goal in play.goals_left:
        hangs_on = [thing for thing in things if ways[goal] and not known[goal] & losses[thing]]
        if hangs_on or not ways[goal] & NO_ROLLS:
            fragile.append(Fragile(goal, not ways[goal], ways[goal] == ANY_WAY, hangs_on))
    return fragile


def shortest_route(play: Play) -> tuple[str, list[Clue]] | None:
    """The nearest goal, and clues that lead to it, in order. Routes without a roll come first."""
    web = web_of(play)
    for missing in (rolled(play, 1), {}):
        reach = web.spread(1, missing)
        order = [play.clues[id] for id in reach.found if id not in play.found]
        if routes := [(goal, _route(play, goal, order)) for goal in play.goals_left if reach.known[goal]]:
            return min(routes, key=lambda pair: len({clue.at for clue in pair[1]}) + len(pair[1]))
    return None


def _route(play: Play, goal: str, order: list[Clue]) -> list[Clue]:
    """Works back from the goal, through the first clues to turn up for each thing on the way."""
    found = [clue for clue in map(play.clues.__getitem__, play.found) if not clue.planted_by]
    settled, wanted, used = {ANYWHERE, *play.known}, [goal], set()
    while wanted:
        if (id := wanted.pop()) in settled:
            continue
        settled.add(id)
        lacking = play.requires.get(id, 1) - sum(id in clue.points_to for clue in found)
        for clue in [clue for clue in order if id in clue.points_to][:lacking]:
            used.add(clue.id)
            wanted += [clue.at, *clue.needs]
    return [clue for clue in order if clue.id in used]

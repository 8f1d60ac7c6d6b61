"""Rewrites the episodes that are still to come, after what the play logs say."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from coldtrail.case.model import Case
from coldtrail.generate.arc_units import Arc
from coldtrail.generate.reroll.people import rename_people
from coldtrail.season.history import History, comeback_id
from coldtrail.season.making import arc_named
from coldtrail.season.overview import arc_case
from coldtrail.season.schedule import GoalClue, Schedule
from coldtrail.season.weaving import Loom, recurring_cast, unwoven
from coldtrail.tables.entry import Tables


class Advance(NamedTuple):
    arc: Case
    episodes: list[Case]
    moved: dict[int, list[GoalClue]]
    loose: dict[int, list[int]]
    """Both are by the episode that now has them."""
    stranded: list[str]
    """Goals whose missed clues have no episode left to go to."""


def advanced(tables: Tables, arc: Case, history: History, untouched: Collection[int]) -> Advance:
    """Only episodes that are `untouched`, and later than any that has begun, may change."""
    assert arc.season
    episodes = [play.case for play in history.plays]
    free = [number for number in sorted(untouched) if number > history.reached]
    hunts = list(map(unwoven, episodes))
    hunts[-1] = _with_successors(tables, hunts[-1], history)
    loom = Loom(tables, Arc.model_validate(arc_named(tables, arc.season.arc).data), hunts, history)

    fixed = [episodes[n - 1] for n in range(history.reached + 1, len(episodes) + 1) if n not in free]
    waiting = {id for each in fixed if each.thread for id in each.thread.added}
    missed = [clue for clue in _missed(loom.schedule, history) if clue.id not in waiting]
    moved = _rehomed(loom.schedule, missed, free)
    loose: dict[int, list[int]] = {}
    escapes = [number for number, _ in history.at_large() if comeback_id(number) not in waiting]
    for index, earlier in enumerate(escapes if free else ()):
        loose.setdefault((free[:-1] or free)[index % len(free[:-1] or free)], []).append(earlier)
    for number in free:
        episodes[number - 1] = loom.episode(number, moved.get(number, ()), loose.get(number, ()), number == free[0])
    stranded = [] if free else list(dict.fromkeys(clue.goal for clue in missed))
    whole = arc_case(loom, episodes, arc.season, arc.seed).model_copy(update={"tables": arc.tables})
    return Advance(whole, episodes, moved, loose, stranded)


def _with_successors(tables: Tables, finale: Case, history: History) -> Case:
    """Whoever has died hands their part to someone new, of the same age and sex, so the finale reads true."""
    dead = {death.name for death in history.deaths}
    for attempt in range(len(dead) + 1):
        if gone := [who for who in recurring_cast(finale).values() if who.name in dead]:
            finale = rename_people(tables, finale, gone, f"{finale.seed} {sorted(dead)} {attempt}").case()
    return finale


def _missed(schedule: Schedule, history: History) -> list[GoalClue]:
    past = (clue for number in range(1, history.reached + 1) for clue in schedule.goal_clues(number))
    return [clue for clue in past if clue.goal not in history.won]


def _rehomed(schedule: Schedule, missed: Sequence[GoalClue], free: Sequence[int]) -> dict[int, list[GoalClue]]:
    """Each goes to the first episode with no other clue to its goal. If there is none, the goal has chances enough."""
    moved: dict[int, list[GoalClue]] = {}
    for clue in missed:
        for number in free:
            if all(each.goal != clue.goal for each in (*schedule.goal_clues(number), *moved.get(number, ()))):
                moved.setdefault(number, []).append(clue)
                break
    return moved

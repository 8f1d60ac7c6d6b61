"""What a generated case promises, beyond being sound. This sees only the finished case."""

from collections.abc import Iterator
from typing import NamedTuple

from coldtrail.case.model import Case
from coldtrail.case.terms import Length
from coldtrail.case.vocabulary import KEY, NEXT
from coldtrail.trail.cuts import solves_on_sure_clues
from coldtrail.trail.graph import build_trail
from coldtrail.trail.soundness import errors_in
from coldtrail.trail.visits import Visits

MAX_GOALS_AT_A_SOURCE = 2


class Size(NamedTuple):
    goals: range
    sources: range
    clues: range
    usual_clues: int
    """Past this, a clue is added only if the trail needs it."""
    fewest_visits: int


SIZES: dict[Length, Size] = {
    "short": Size(range(3, 4), range(5, 8), range(12, 21), 18, 3),
    "standard": Size(range(4, 6), range(8, 12), range(21, 37), 24, 3),
    "long": Size(range(6, 8), range(12, 17), range(37, 57), 48, 5),
}


def shortfalls(case: Case) -> Iterator[str]:
    trail = build_trail(case)
    yield from (finding.message for finding in errors_in(case, trail))
    if not solves_on_sure_clues(case, trail):
        yield "It needs a roll after one loss."
    goals_at: dict[str, set[str]] = {}
    for source, _, target in trail.arrows():
        if target in case.goals:
            goals_at.setdefault(source, set()).add(target)
    yield from (f"{source} gives away too much." for source, at in goals_at.items() if len(at) > MAX_GOALS_AT_A_SOURCE)
    yield from (f"{person.id} has no scene." for person in case.extras if person.part)

    size = SIZES[case.length or "standard"]
    if len(case.goals) not in size.goals or len(case.sources) not in size.sources or len(case.clues) not in size.clues:
        yield "It is the wrong size."
    visits = Visits([source.id for source in case.sources])
    reach = visits.spread(trail.web)
    if visits.fewest(reach, case.goals) < size.fewest_visits:
        yield "It can be solved in too few visits."
    if NEXT not in case.goals or not case.lineup or len(case.lineup.candidates) < 3:
        yield "It lacks a lineup, or a goal that leads to the showdown."
        return

    others = max(visits.fewest(reach, [goal]) for goal in case.goals if goal != KEY)
    is_hard = {
        "research": trail.web.requires.get(case.lineup.reveals) == 2 and len(case.lineup.candidates) >= 4,
        "acquire": visits.fewest(reach, [KEY]) > others,
        "apply": case.showdown is not None and sum(bool(stage.check) for stage in case.showdown.stages) >= 2,
    }
    if not is_hard.get(case.hard_part or ""):
        yield "Its hard part is not hard."

"""What the simulated evenings add up to, and what to drop to fit one that is shorter."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean
from typing import Any, Literal, NamedTuple

from coldtrail.case.model import Case
from coldtrail.case.stats import Party
from coldtrail.rules.parties import clue_chances, party_of
from coldtrail.trail.graph import build_trail
from coldtrail.trail.pacing import GROUPS, HOURS_A_STEP, Table

_MAX_WEIGHED = 16
_MAX_CHANGES = 20
_LEAST_SAVING = 2
"""Minutes. A change that saves less is not worth making."""


@dataclass(frozen=True)
class Spread:
    median: float
    p90: float

    @classmethod
    def of(cls, values: Iterable[float]) -> "Spread":
        ordered = sorted(values) or [0]
        return cls(*(round(ordered[int(share * len(ordered))], 2) for share in (0.5, 0.9)))


@dataclass(frozen=True)
class Timing:
    """Of a scene being reached, or of a revelation being learned."""

    id: str
    share: float
    minute: float | None
    """The median, among the groups that get to it."""


class Change(NamedTuple):
    action: Literal["cut", "hand-over"]
    id: str


@dataclass(frozen=True)
class Plan:
    """Figures are for the groups that finish, if any do."""

    groups: int
    finished: float
    pushed: float
    scenes: Spread
    hours_to_showdown: Spread
    hours: Spread
    countdown_steps: Spread
    scene_timings: tuple[Timing, ...]
    revelation_timings: tuple[Timing, ...]
    changes: tuple[Change, ...] = ()
    """Made to fit the hours asked for. The other figures already allow for them."""

    @property
    def most_missed(self) -> list[Timing]:
        return sorted((each for each in self.scene_timings if each.share < 1), key=lambda each: each.share)

    def as_json(self) -> dict[str, Any]:
        missed = {each.id: round(1 - each.share, 2) for each in self.most_missed}
        return asdict(self) | {"changes": [change._asdict() for change in self.changes], "most_missed": missed}


def plan_case(case: Case, party: Party | None = None, hours: float | None = None) -> Plan:
    """With `hours`, cuts scenes and then hands over goals, until nine groups in ten finish in that time."""
    whole = Table(case, build_trail(case), clue_chances(case, party or party_of(case)))
    plan = _summary(whole, [])
    while hours is not None and plan.hours.p90 > hours and len(plan.changes) < _MAX_CHANGES:
        if (better := _next_change(whole, plan, hours)) is None:
            return plan
        plan = better
    for change in plan.changes:  # a later change can make an earlier one needless
        fewer = [each for each in plan.changes if each != change]
        if (
            hours
            and _reach(_with(whole, fewer)) >= _reach(whole)
            and (trial := _summary(whole, fewer)).hours.p90 <= hours
        ):
            plan = trial
    return plan


def _summary(whole: Table, changes: Sequence[Change]) -> Plan:
    table = _with(whole, changes)
    everyone = table.play()
    evenings = [evening for evening in everyone if evening.finished] or everyone
    steps = [HOURS_A_STEP * (n + 1) if step.hour is None else step.hour for n, step in enumerate(table.case.countdown)]
    scenes = [scene for scene in table.trail.sources_by_depth() if scene in table.scenes]
    timings = _timings(scenes, [evening.arrivals for evening in evenings])
    return Plan(
        groups=GROUPS,
        changes=tuple(changes),
        finished=fmean(evening.finished for evening in everyone),
        pushed=fmean(evening.pushes > 0 for evening in evenings),
        scenes=Spread.of(len(evening.arrivals) for evening in evenings),
        hours_to_showdown=Spread.of(evening.minutes / 60 for evening in evenings),
        hours=Spread.of((evening.minutes + table.showdown_minutes) / 60 for evening in evenings),
        countdown_steps=Spread.of(sum(hour <= evening.game_hours for hour in steps) for evening in evenings),
        scene_timings=tuple(sorted(timings, key=lambda each: (each.minute is None, each.minute))),
        revelation_timings=_timings(
            dict.fromkeys([*table.trail.goals, *table.trail.nodes("revelation")]), [each.learned for each in evenings]
        ),
    )


def _timings(ids: Iterable[str], records: Sequence[dict[str, int]]) -> tuple[Timing, ...]:
    minutes = {id: [record[id] for record in records if id in record] for id in ids}
    return tuple(Timing(id, len(at) / len(records), Spread.of(at).median if at else None) for id, at in minutes.items())


def _with(whole: Table, changes: Sequence[Change]) -> Table:
    cut, given = ([id for action, id in changes if action == wanted] for wanted in ("cut", "hand-over"))
    return replace(whole, cut=cut, given=given) if changes else whole


def _next_change(whole: Table, plan: Plan, hours: float) -> Plan | None:
    """The gentlest change that makes it fit, or else the one that saves most. Players miss a scene less than a goal."""
    busiest = sorted(plan.scene_timings, key=lambda each: -each.share)[:_MAX_WEIGHED]
    cuts = [Change("cut", each.id) for each in busiest if each.share and each.id not in whole.trail.goals]
    cuts = [cut for cut in cuts if _reach(_with(whole, [*plan.changes, cut])) >= _reach(whole)]
    goals = [Change("hand-over", goal) for goal in whole.trail.open_goals]
    goals = [goal for goal in goals if goal not in plan.changes]
    for changes in (cuts, goals[:_MAX_WEIGHED] if len(goals) > 1 else []):
        trials = [_summary(whole, [*plan.changes, change]) for change in changes]
        if fitting := [trial for trial in trials if trial.hours.p90 <= hours]:
            return max(fitting, key=_length)
        if trials and _length(shortest := min(trials, key=_length)) <= _length(plan) - _LEAST_SAVING / 60:
            return shortest
    return None


def _length(plan: Plan) -> float:
    return (plan.hours.median + plan.hours.p90) / 2


def _reach(table: Table) -> set[tuple[str, bool]]:
    """Each goal that can be reached, and each that needs no roll. A cut must lose none of these."""
    rolls = {clue.id: 0b10 for clue in table.case.clues if not clue.sure}
    web = replace(table.trail, start=(*table.trail.start, *table.given)).web
    known = web.spread(0b11, rolls | dict.fromkeys(table.cut, 0b11)).known
    return {(goal, is_sure) for goal in table.trail.goals for is_sure in (False, True) if known[goal] >> is_sure & 1}

"""A plan as one page of text, to keep beside you at the table."""

from collections.abc import Iterator

from coldtrail.case.model import Case
from coldtrail.render.terminal import sections, wrapped
from coldtrail.render.view import View
from coldtrail.tables.grammar import capitalized, listed, percent
from coldtrail.trail.findings import shortened
from coldtrail.trail.pacing import CLUE, HOURS_A_STEP, SCENE, SCENE_HOURS
from coldtrail.trail.plan import Plan, Spread

_OFTEN = 0.1
_MAX_MISSED = 3
_SPARE_HOURS = 0.5


def run_sheet(case: Case, plan: Plan, hours: float | None) -> str:
    view = View(case)
    return sections(
        [wrapped(f"{case.title or 'Untitled case'}: a plan from {plan.groups} simulated groups")],
        _fit(view, plan, hours) if hours is not None else [],
        _figures(view, plan),
        _running_order(view, plan),
        _checklist(view, plan),
        _countdown(case, plan),
    )


def clock(minutes: float) -> str:
    """To the nearest five minutes."""
    hours, rest = divmod(5 * round(minutes / 5), 60)
    return f"{hours}:{rest:02}"


def _name(view: View, id: str) -> str:
    return capitalized(shortened(view.names([id])[0]))


def _fit(view: View, plan: Plan, hours: float) -> list[str]:
    fits, limit = plan.hours.p90 <= hours, clock(60 * hours)
    if not plan.changes:
        spare = f", with {clock(60 * (hours - plan.hours.p90))} to spare" * (hours - plan.hours.p90 >= _SPARE_HOURS)
        return [wrapped(f"It fits in {limit} as it is{spare}." if fits else f"No cut makes it fit in {limit}.")]
    lines = [wrapped(f"To fit in {limit}:" if fits else f"It cannot fit in {limit}. This comes closest:")]
    texts = {each.id: each.text for each in view.checklist}
    for action, id in plan.changes:
        move = f"Cut {_name(view, id)}." if action == "cut" else f"Tell them at the opening: {texts[id]}"
        lines.append(wrapped(move, "  - "))
    return [*lines, wrapped("Every goal can still be reached, by fewer routes. The rest of this page allows for that.")]


def _figures(view: View, plan: Plan) -> list[str]:
    def row(label: str, spread: Spread, is_time: bool = False) -> str:
        median, p90 = (clock(60 * value) if is_time else f"{value:g}" for value in (spread.median, spread.p90))
        return f"{label:24}{median:>7}{p90:>9}"

    lines = [
        f"{'':24}{'Median':>7}{'9 in 10':>9}",
        row("Scenes to the showdown", plan.scenes),
        row("Hours to the showdown", plan.hours_to_showdown, is_time=True),
        row("Hours in all", plan.hours, is_time=True),
    ]
    if view.case.countdown:
        lines.append(row(f"Countdown steps, of {len(view.case.countdown)}", plan.countdown_steps))
    notes = [f"{percent(plan.pushed)} of groups run out of leads, and need a push."]
    if missed := [each for each in plan.most_missed if 1 - each.share >= _OFTEN][:_MAX_MISSED]:
        notes.append(f"Most often missed: {listed([f'{_name(view, e.id)} ({percent(1 - e.share)})' for e in missed])}.")
    if not view.case.seed:
        notes += _assumptions(view.case)
    return [*lines, "", *map(wrapped, notes)]


def _assumptions(case: Case) -> Iterator[str]:
    if not all(source.minutes for source in case.sources):
        yield f"A scene is taken to last {SCENE} minutes, and {CLUE} for each clue, unless you give it a time."
    if any(step.hour is None for step in case.countdown):
        scenes = round(HOURS_A_STEP / SCENE_HOURS)
        yield f"The countdown's own times are not read. A step is taken to come every {scenes} scenes."


def _running_order(view: View, plan: Plan) -> list[str]:
    gone = {id for _, id in plan.changes}
    lines = [
        wrapped("Run sheet: when a scene is usually reached, by how many groups, and what it gives"),
        "  0:00        Opening",
    ]
    for each in plan.scene_timings:
        targets = [target for source, _, target in view.trail.arrows() if source == each.id and target not in gone]
        gives = [shortened(view.label(id)) for id, _ in view.aims(list(dict.fromkeys(targets)))]
        when = "   -" if each.minute is None else clock(each.minute)
        text = _name(view, each.id) + (f" -> {'; '.join(gives)}" if gives else "")
        lines.append(wrapped(text, f"  {when} {percent(each.share):>5}  "))
    where = view.case.showdown.where if view.case.showdown else "; ".join(view.names(view.trail.finales))
    return [
        *lines,
        wrapped(f"Showdown: {where}".removesuffix(": "), f"  {clock(60 * plan.hours_to_showdown.median)}        "),
    ]


def _checklist(view: View, plan: Plan) -> list[str]:
    minutes = {each.id: each.minute for each in plan.revelation_timings}
    changed = {id: action for action, id in plan.changes}
    lines = [wrapped("Revelations: when each is usually learned, and from where")]
    for item in view.checklist:
        sources = dict.fromkeys(
            s for s, _, target in view.trail.arrows() if target == item.id and changed.get(s) != "cut"
        )
        marks = ["optional"] * (item.id not in view.case.goals) + [f"any {item.requires}"] * (item.requires > 1)
        origin = ["handed over"] if item.id in changed else [*marks, ", ".join(view.labels(list(sources))) or "nowhere"]
        when = "   -" if (minute := minutes.get(item.id)) is None else clock(minute)
        lines.append(wrapped(f"{item.text} ({'; '.join(origin)})", f"  [ ] {when}  "))
    return lines


def _countdown(case: Case, plan: Plan) -> list[str]:
    is_timed = all(step.hour is not None for step in case.countdown)
    reached = case.countdown[: int(plan.countdown_steps.p90)] if is_timed else case.countdown
    lines = [wrapped(": ".join(filter(None, (step.when, step.text))), "  [ ] ") for step in reached]
    return ["Countdown steps that you may need", *lines] if lines else []

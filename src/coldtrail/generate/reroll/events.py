"""A new countdown, or new twists. Any that the GM wrote or edited stay."""

from coldtrail.base.streams import stream
from coldtrail.case.model import Case
from coldtrail.case.provenance import is_unedited
from coldtrail.generate.reroll.working import Working
from coldtrail.generate.story_text import draw_countdown, word_event
from coldtrail.generate.world import World
from coldtrail.play.twists.pocket import POCKET_PHASES, pocket_twists

_TRIES = 20


def redraw_countdown(case: Case, world: World) -> Working:
    """Takes the draw that differs most. The steps that lead to the showdown are the plot's, and never change."""
    working, rng = Working(case), stream(world.seed, "countdown")
    ids = {*(source.id for source in case.sources), *case.goals}
    present = {*case.goals, *(name for name, id in world.known_ids.items() if id in ids)}
    steps = working.data.get("countdown", [])
    old_texts = {event.text for event in case.countdown}
    open_days = {beat.data["day"] for beat in world.truth.deck.suiting("beat")}

    def draw() -> dict[str, dict[str, object]]:
        world.truth.deck.drawn.clear()
        firsts = (step for step in reversed(draw_countdown(world.truth, rng)) if step.day in open_days)
        events = [word_event(world, step, present) for step in firsts]
        return {event["when"].partition(",")[0]: event for event in events}

    fresh = max(
        (draw() for _ in range(_TRIES)), key=lambda by_day: sum(e["text"] not in old_texts for e in by_day.values())
    )
    for index, step in enumerate(steps):
        new = fresh.pop(step.get("when", "").partition(",")[0], None)
        if new and is_unedited(step["text"]) and is_unedited(step.get("stuck", step)["text"]):
            steps[index] = new
    return working


def redraw_twists(case: Case, world: World) -> Working:
    working = Working(case)
    twists = working.data.get("twists", [])
    ours = [
        index
        for index, twist in enumerate(twists)
        if all(is_unedited(twist[key]) for key in ("say", "text", "success", "failure", "effect") if key in twist)
    ]
    kept = case.model_copy(update={"twists": tuple(t for index, t in enumerate(case.twists) if index not in ours)})
    phases = [case.twists[index].phase or "middle" for index in ours] if twists else POCKET_PHASES
    fresh = pocket_twists(world.truth.deck.tables, kept, world.seed, phases, case.twists)
    for index, fit in zip(ours, fresh, strict=False):
        twists[index] = fit.data
    working.data["twists"] = twists or [fit.data for fit in fresh]
    working.data["content"] = sorted({*case.content, *(tag for fit in fresh for tag in fit.entry.content)})
    return working

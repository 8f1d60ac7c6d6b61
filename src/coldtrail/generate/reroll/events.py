"""A new countdown, or new twists. Any that the GM wrote or edited stay."""

from coldtrail.base.streams import stream
from coldtrail.case.model import Case
from coldtrail.case.provenance import is_unedited
from coldtrail.generate.reroll.working import Working
from coldtrail.generate.story_text import draw_countdown, word_event, word_twists
from coldtrail.generate.world import World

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
    working, deck = Working(case), world.truth.deck
    used = {twist.id for twist in case.twists}
    deck.drawn += [entry for entry in deck.tables["twist"] if entry.id in used]
    fresh = word_twists(world, stream(world.seed, "twists"))
    twists = working.data.get("twists", [])
    working.data["twists"] = [
        fresh.pop() if fresh and is_unedited(twist["text"]) else twist for twist in twists
    ] or fresh
    return working

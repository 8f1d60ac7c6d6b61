"""Words everything around the trail, from the truth to the aftermath."""

from collections.abc import Collection
from random import Random
from typing import Any

from coldtrail.base.streams import stream
from coldtrail.case.provenance import mentions_in
from coldtrail.generate.pool import Pool
from coldtrail.generate.setting import waking_hour
from coldtrail.generate.trail_text import Data, word_person, word_place
from coldtrail.generate.truth import Truth
from coldtrail.generate.units import Beat, StageText, Step
from coldtrail.generate.world import World
from coldtrail.tables.dates import month_day, short_date, weekday


def word_story(world: World, pool: Pool, seed: str) -> Data:
    plot, entries, setting = world.truth.plot, world.truth.entries, world.setting
    sentence = world.writer.sentence
    present = {*pool.goals, *(scene.id for scene in pool.scenes)}
    opening_day = setting.days["opening"]
    season = next(tag for tag in entries["region"].data["weather"] if tag in entries["month"].tags)
    return {
        "title": sentence(entries["incident"].data["title"]),
        "tagline": sentence(plot.tagline),
        "setting": {
            "town": world.writer.phrase("{town}"),
            "state": setting.state,
            "region": entries["region"].id,
            "population": setting.population or None,
            "date": opening_day.isoformat(),
            "weather": sentence(entries["region"].data["weather"][season]),
        },
        "sought": world.writer.phrase(plot.sought),
        "truth": sentence(plot.truth),
        "rules": sentence(plot.rules),
        "timeline": [word_event(world, step, present) for step in plot.timeline],
        "opening": {
            "when": f"{weekday(opening_day)}, {month_day(opening_day)}",
            "text": sentence("{hook.text}\n\n{plot.opening}"),
            "note": sentence("{hook.note}"),
        },
        "wrong_answer": sentence(plot.wrong_answer),
        "countdown": [
            word_event(world, step, present) for step in draw_countdown(world.truth, stream(seed, "countdown"))
        ],
        "answers": {
            question: sentence(answer)
            for question, answer in (*plot.answers, *entries["wording"].data["answers"].items())
        },
        "if_they": {str(world.writer.phrase(move)): sentence(result) for move, result in plot.if_they.items()},
        "rulings": {
            str(sentence(topic)): sentence(text)
            for table in ("wording", "plot", "threat", "weakness")
            for topic, text in entries[table].data.get("rulings", {}).items()
        },
        "showdown": _showdown(world),
        "threat": _threat(world),
        "aftermath": {str(sentence(outcome)): sentence(text) for outcome, text in plot.aftermath.items()},
    }


def word_off_trail(world: World, present: Collection[str], case: Data) -> Data:
    """The people and places that `case` mentions and that are not `present`, and any that those mention in turn."""
    roles = [role for role in world.cast if role not in present]
    places = [scene for scene in world.truth.plot.scenes if scene.id not in present and scene.id not in world.cast]
    mentioned = mentions_in(case) | {place.get("host", "") for place in case.get("places", ())}
    while True:
        found = {
            "extras": [word_person(world, role) for role in roles if world.id_of(role) in mentioned],
            "elsewhere": [word_place(world, each, absent=True) for each in places if world.id_of(each.id) in mentioned],
        }
        if (more := mentions_in(found)) <= mentioned:
            return found
        mentioned |= more


def draw_countdown(truth: Truth, rng: Random) -> list[Step]:
    """The plot's own steps, except that the first push of a day may give way to a `beat` for that day."""
    beats = [(entry, Beat.model_validate(entry.data)) for entry in truth.deck.shuffled("beat", rng)]
    steps: list[Step] = []
    for step in truth.plot.countdown:
        is_first = step.stuck and all(earlier.day != step.day for earlier in steps)
        others = [pair for pair in beats if is_first and pair[1].day == step.day]
        if rng.random() * (len(others) + 1) >= 1:
            truth.deck.drawn.append(others[0][0])
            steps.append(others[0][1])
        else:
            steps.append(step)
    return steps


def word_event(world: World, step: Step, present: Collection[str]) -> Data:
    """`present` holds the scenes and goals that a push may point to."""
    day, opening = world.setting.days[step.day], world.setting.days["opening"]
    when = world.writer.phrase([f"{short_date(day)},", step.time] if step.time else short_date(day))
    event: Data = {"when": when, "text": world.writer.sentence(step.text)}
    if step not in world.truth.plot.timeline:
        event["hour"] = waking_hour((day - opening).days, when)
    if step.stuck and (targets := [world.id_of(target) for target in step.stuck.to if target in present]):
        event["stuck"] = {"text": world.writer.sentence(step.stuck.text), "points_to": targets}
    if step.actor:
        event["actor"] = world.id_of(step.actor)
    if step.victim:
        event |= {"victim": world.id_of(step.victim), "instead": world.writer.sentence(step.instead)}
    return event


def _showdown(world: World) -> Data:
    finale, writer = world.truth.plot.showdown, world.writer
    stages: list[StageText] = []
    if world.truth.hard_part == "apply":
        stages += [finale.stage] if finale.stage else []
        stages += map(StageText.model_validate, world.truth.entries["weakness"].data["stages"])
    return {
        "where": writer.phrase(finale.where),
        "when": writer.phrase([f"{{day.{finale.day}}},", finale.time]),
        **{key: writer.sentence(getattr(finale, key)) for key in ("look", "crowd", "features", "surprise", "choice")},
        "turns": [writer.sentence(turn) for turn in finale.turns],
        "stages": [
            {"text": writer.sentence(stage.text), "check": stage.check, "miss": writer.sentence(stage.miss)}
            for stage in stages
        ],
    }


def _threat(world: World) -> Data:
    entries, writer = world.truth.entries, world.writer

    def worded(row: Any, phrases: tuple[str, ...], sentences: tuple[str, ...], kept: tuple[str, ...]) -> Data:
        return (
            {key: row[key] for key in kept}
            | {key: writer.phrase(row[key]) for key in phrases}
            | {key: writer.sentence(row.get(key, "")) for key in sentences}
        )

    threat = entries["threat"].data
    profile = dict(threat["profile"])
    profile["powers"] = [worded(power, (), ("text",), ("name", "kind")) for power in profile.get("powers", ())]
    if "minion" in profile:
        profile["minion"] = worded(profile["minion"], (), ("text", "ruling"), ("name", "kind", "attack"))
    plot = world.truth.plot
    return worded(threat, ("kind",), ("look", "limits", "tactic"), ("id", "family")) | {
        "name": writer.sentence("{it.name}" if plot.creature_is and not plot.only_a_likeness else "{it}"),
        "profile": profile,
        "ward": worded(entries["ward"].data, ("name", "thing"), ("text",), ("id", "grade")),
        "weakness": worded(
            entries["weakness"].data, ("name", "material", "deed"), ("why", "means", "end"), ("id", "grade", "method")
        )
        | {"spares": "means" in entries["plot"].suits.get("weakness", ())},
    }

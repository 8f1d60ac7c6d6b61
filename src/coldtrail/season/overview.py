"""The arc as a case of its own, whose sources are its episodes."""

from collections.abc import Sequence

from coldtrail.base.files import slug
from coldtrail.case.clues import Clue, Place
from coldtrail.case.model import Case
from coldtrail.case.seasons import Season
from coldtrail.case.story import Event
from coldtrail.season.schedule import GOALS
from coldtrail.season.weaving import ROAD, Loom, opening_day, town_of
from coldtrail.tables.dates import MONTHS
from coldtrail.tables.writer import named

_MAX_NAME = 50


def episode_id(number: int) -> str:
    return f"episode-{number}"


def folder_names(episodes: Sequence[Case]) -> list[str]:
    return [f"{number:02}-{slug(each.title)[:_MAX_NAME]}" for number, each in enumerate(episodes, start=1)]


def arc_case(loom: Loom, episodes: Sequence[Case], season: Season, seed: str) -> Case:
    arc, first, count = loom.arc, episodes[0], len(episodes)
    months = [MONTHS[opening_day(each).month - 1] for each in episodes]
    steps: list[str] = [loom.say(loom.schedule.step(arc.countdown, number), number) for number in range(1, count)]
    steps += [step.text for step in episodes[-1].countdown if step.victim][:1]
    people = (
        who.model_copy(update={"line": loom.say(getattr(arc.people, role).line), "about": "", "part": None})
        for role, who in loom.cast.items()
    )
    return Case(
        title=loom.say(arc.title),
        tagline=loom.say(arc.tagline),
        truth=loom.say(arc.truth),
        seed=seed,
        **{key: getattr(first, key) for key in ("version", "frame", "system", "avoid", "party")},
        content=tuple(sorted({tag for each in episodes for tag in each.content})),
        countdown=tuple(Event(when=month, text=text) for month, text in zip(months, steps, strict=False)),
        start=(episode_id(1),),
        goals=(*(f"arc-{goal}" for goal in GOALS), episode_id(count)),
        losses=loom.schedule.losses,
        places=tuple(_place(loom, number, each, months[number - 1]) for number, each in enumerate(episodes, start=1)),
        revelations=tuple(map(loom.revelation, GOALS)),
        clues=tuple(clue for number, each in enumerate(episodes, start=1) for clue in _clues(loom, number, each)),
        extras=tuple(people),
        season=season,
    )


def _place(loom: Loom, number: int, episode: Case, month: str) -> Place:
    facts = {
        "month": month,
        "there": town_of(episode),
        "danger": episode.danger,
        "kind": episode.threat.kind if episode.threat else "",
    }
    lines = [loom.say(loom.words["episode"], number, **{key: named(value) for key, value in facts.items()})]
    if interlude := loom.interlude(number):
        label = f"{loom.words['labels']['turn']}. " * (number == loom.schedule.turn)
        lines.append(loom.say([label + interlude.text], number))
    short = episode.setting.town if episode.setting else str(number)
    return Place(
        id=episode_id(number),
        name=f"{number}. {episode.title}",
        aka=(short,),
        look=episode.tagline,
        about="\n".join(lines),
    )


def _clues(loom: Loom, number: int, episode: Case) -> list[Clue]:
    ahead = {f"arc-lead-{index + 1}": tuple(map(episode_id, later)) for index, later in loom.schedule.leads(number)}
    names, added = episode.labels(), episode.thread.added if episode.thread else ()
    return [
        Clue(
            id=f"{number}-{clue.id.removeprefix('arc-')}",
            at=episode_id(number),
            text=clue.text,
            points_to=ahead.get(clue.id) or tuple(id for id in clue.points_to if id != ROAD and id.startswith("arc-")),
            note=loom.say(loom.words["found_at"], there=named(names.get(clue.at, clue.at))),
        )
        for clue in episode.clues
        if clue.id in added
    ]

"""From a seed to a season."""

from typing import NamedTuple

from coldtrail.base.errors import BuildError, InputError, Problem, suggest
from coldtrail.base.files import slug
from coldtrail.base.streams import stream
from coldtrail.case.model import Case
from coldtrail.case.seasons import Season
from coldtrail.case.vocabulary import FEWEST_EPISODES, MOST_EPISODES
from coldtrail.generate.arc_units import Arc
from coldtrail.generate.library import open_library
from coldtrail.generate.options import Options
from coldtrail.generate.standards import shortfalls
from coldtrail.season.lineup import draw_hunts
from coldtrail.season.overview import arc_case, folder_names
from coldtrail.season.schedule import Schedule
from coldtrail.season.weaving import Loom
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables
from coldtrail.trail.graph import build_trail
from coldtrail.trail.soundness import errors_in

USUAL_EPISODES = 6


class WholeSeason(NamedTuple):
    arc: Case
    episodes: list[Case]


def generate_season(
    seed: str | int, episodes: int = USUAL_EPISODES, options: Options | None = None, arc: str | None = None
) -> WholeSeason:
    """The season sets each hunt's threat, plot, hard part and danger, so `options` may not."""
    seed, options = str(seed), options or Options()
    _refuse_what_cannot_be(episodes, options)
    tables = open_library(options.tables).tables
    entry = arc_named(tables, arc) if arc else Deck(tables, avoid=options.avoid).draw("arc", stream(seed, "arc"))
    loom = Loom(tables, Arc.model_validate(entry.data), draw_hunts(tables, entry.id, Schedule(episodes), seed, options))
    woven = [loom.episode(number) for number in range(1, episodes + 1)]
    whole = arc_case(loom, woven, Season(arc=entry.id, folders=tuple(folder_names(woven))), seed)
    faults = [finding.message for finding in errors_in(whole, build_trail(whole))]
    if faults := faults + [fault for episode in woven for fault in shortfalls(episode)]:
        cause = f'The seed "{seed}" gave a season that failed its check: {" ".join(faults)}'
        raise BuildError(Problem(cause, "Try another seed, and please report this one."))
    return WholeSeason(whole, woven)


def arc_named(tables: Tables, name: str) -> Entry:
    arcs = {entry.id: entry for entry in tables["arc"]}
    if slug(name) not in arcs:
        raise InputError(Problem(f'There is no arc "{name}".', suggest(name, arcs)))
    return arcs[slug(name)]


def _refuse_what_cannot_be(episodes: int, options: Options) -> None:
    refusals = (
        (
            not FEWEST_EPISODES <= episodes <= MOST_EPISODES,
            f"A season cannot have {episodes} episodes.",
            f"Ask for {FEWEST_EPISODES} to {MOST_EPISODES}.",
        ),
        (options.length == "short", "A short hunt has no room for an arc's clues.", "Use standard or long."),
        (options.frame == "home", "A season moves from town to town.", "Use road or professional."),
        (
            options.threat or options.plot or options.hard_part or options.pins or options.danger != "standard",
            "A season chooses each hunt's threat, plot, hard part, danger and names.",
            "Leave them out.",
        ),
    )
    for _, cause, fix in (each for each in refusals if each[0]):
        raise InputError(Problem(cause, fix))

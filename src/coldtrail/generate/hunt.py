"""From a seed to a finished, checked case."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from coldtrail.base.errors import BuildError, Problem
from coldtrail.base.streams import stream
from coldtrail.base.version import __version__
from coldtrail.case.model import Case
from coldtrail.case.provenance import provenance_of
from coldtrail.generate.growth import DeadEnd, grow_trail
from coldtrail.generate.lean import AIMS
from coldtrail.generate.library import open_library
from coldtrail.generate.lineup import draw_rivals
from coldtrail.generate.options import Options, party_for
from coldtrail.generate.origin import origin_of
from coldtrail.generate.pins import pinned_names
from coldtrail.generate.pool import Offer, Pool, draw_pool, suiting_clues
from coldtrail.generate.precedent import Booking
from coldtrail.generate.standards import shortfalls
from coldtrail.generate.story_text import word_off_trail, word_story
from coldtrail.generate.town import Town
from coldtrail.generate.trail_text import Data, word_trail
from coldtrail.generate.truth import Truth, draw_truth
from coldtrail.generate.world import draw_world
from coldtrail.play.twists.pocket import pocket_twists
from coldtrail.rules.statting import with_stats
from coldtrail.tables.entry import Entry, Tables
from coldtrail.trail.shape import shape_of_leads

MAX_TRIES = 200
_TRIES_AT_A_SHAPE = 3
_SITE = "incident.site"


class Hunt(NamedTuple):
    case: Case
    used: list[Entry]
    """Every table entry that went into it."""
    dead_ends: list[str]
    """Why each earlier try at its trail was given up."""


def generate_case(seed: str | int, options: Options | None = None) -> Case:
    """The same seed and options give the same case, with the same installed versions."""
    options = options or Options()
    return generate_hunt(open_library(options.tables).tables, str(seed), options).case


def generate_hunt(tables: Tables, seed: str, options: Options, booking: Booking | None = None) -> Hunt:
    party = party_for(options)
    truth = draw_truth(tables, options, seed, booking)
    rivals = draw_rivals(truth.deck, truth.entries["threat"], truth.hard_part, stream(seed, "lineup"))
    pool, offers, dead_ends = _find_trail(truth, rivals, options, seed)
    taken = [*(booking.names if booking else ()), *(case.setting.town for case in options.after if case.setting)]
    world = draw_world(truth, seed, options.pins, taken)
    town = Town(world, booking.names if booking else ())
    around_town = town.around_town()
    story = word_story(world, pool, seed)
    trail, made_from = word_trail(world, pool, offers, rivals)
    data: Data = story | trail | {"around_town": around_town}
    data["opening"]["pulls"] = list(town.pulls(party))
    sites = [world.id_of(scene.id) for scene in pool.scenes if scene.like == _SITE]
    for place in (place for place in data["places"] if place["id"] in sites):
        place["uncanny"] = town.uncanny([truth.entries["threat"], *rivals])
    data["title"] = options.pins.get("title", data["title"])
    data |= word_off_trail(world, {scene.id for scene in pool.scenes}, data)
    present = {each["id"] for section in ("places", "people", "extras", "elsewhere") for each in data[section]}
    records = {
        "origin": origin_of(world, present, made_from, pinned_names(truth.plot, options.pins)),
        "seed": seed,
        "version": __version__,
        "plot": truth.entries["plot"].id,
        "incident": truth.entries["incident"].id,
        "frame": options.frame,
        "hard_part": truth.hard_part,
        "length": options.length,
        "danger": options.danger,
        "avoid": sorted(set(options.avoid)),
    }
    twists = pocket_twists(tables, Case.model_validate(data | records | {"party": party}), seed, stale=truth.deck.stale)
    data["twists"] = [twist.data for twist in twists]
    used = [*truth.deck.facts, *truth.deck.drawn, *(twist.entry for twist in twists)]
    content = sorted({tag for entry in used for tag in entry.content})
    case = Case.model_validate(data | records | {"content": content, "provenance": provenance_of(data)})
    if faults := list(shortfalls(case)):
        cause = f'The seed "{seed}" gave a hunt that failed its check: {" ".join(faults)}'
        raise BuildError(Problem(cause, "Try another seed, and please report this one."))
    return Hunt(with_stats(case, party), used, dead_ends)


def _find_trail(
    truth: Truth, rivals: Sequence[Entry], options: Options, seed: str
) -> tuple[Pool, list[Offer], list[str]]:
    rng = stream(seed, "trail")
    clues = suiting_clues(truth)
    dead_ends: list[str] = []
    aim = rng.choices(list(AIMS), list(AIMS.values()))[0]
    grown = 0
    for _ in range(MAX_TRIES):
        pool = draw_pool(truth, clues, rivals, options.length, rng)
        try:
            offers = grow_trail(pool, aim, rng)
        except DeadEnd as dead_end:
            dead_ends.append(str(dead_end))
            continue
        grown += 1
        leads = ((offer.link.at, target) for offer in offers for target in offer.link.points_to)
        shape = shape_of_leads([scene.id for scene in pool.scenes], pool.start, leads)
        if shape.name == aim or grown >= _TRIES_AT_A_SHAPE or len(dead_ends) >= _TRIES_AT_A_SHAPE:
            return pool, offers, dead_ends
    parts = ", ".join(f'{table} "{truth.entries[table].id}"' for table in ("plot", "threat", "weakness"))
    reason = Counter(dead_ends).most_common(1)[0][0]
    cause = f'No {options.length} {truth.hard_part} trail could be built from the seed "{seed}" ({parts}): {reason}.'
    raise BuildError(Problem(cause, "Try another seed, or avoid less."))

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
from coldtrail.generate.library import built_in_tables
from coldtrail.generate.lineup import draw_rivals
from coldtrail.generate.options import Options, party_for
from coldtrail.generate.origin import origin_of
from coldtrail.generate.pins import pinned_names
from coldtrail.generate.pool import Offer, Pool, draw_pool, suiting_clues
from coldtrail.generate.standards import shortfalls
from coldtrail.generate.story_text import word_off_trail, word_story
from coldtrail.generate.trail_text import word_trail
from coldtrail.generate.truth import Truth, draw_truth
from coldtrail.generate.world import draw_world
from coldtrail.play.twists.pocket import pocket_twists
from coldtrail.rules.statting import with_stats
from coldtrail.tables.entry import Entry, Tables

MAX_TRIES = 200


class Hunt(NamedTuple):
    case: Case
    used: list[Entry]
    """Every table entry that went into it."""
    dead_ends: list[str]
    """Why each earlier try at its trail was given up."""


def generate_case(seed: str, options: Options | None = None) -> Case:
    """The same seed and options give the same case, with the same installed versions."""
    return generate_hunt(built_in_tables(), seed, options or Options()).case


def generate_hunt(tables: Tables, seed: str, options: Options) -> Hunt:
    party = party_for(options)
    truth = draw_truth(tables, options, seed)
    rivals = draw_rivals(truth.deck, truth.entries["threat"], truth.hard_part, stream(seed, "lineup"))
    pool, offers, dead_ends = _find_trail(truth, rivals, options, seed)
    world = draw_world(truth, seed, options.pins)
    story = word_story(world, pool, seed)
    trail, made_from = word_trail(world, pool, offers, rivals)
    data = story | trail
    data["title"] = options.pins.get("title", data["title"])
    data |= word_off_trail(world, {scene.id for scene in pool.scenes}, data)
    present = {each["id"] for section in ("places", "people", "extras", "elsewhere") for each in data[section]}
    records = {
        "origin": origin_of(world, present, made_from, pinned_names(truth.plot, options.pins)),
        "seed": seed,
        "version": __version__,
        "plot": truth.entries["plot"].id,
        "incident": truth.entries["incident"].id,
        "hard_part": truth.hard_part,
        "length": options.length,
        "danger": options.danger,
        "avoid": sorted(set(options.avoid)),
    }
    twists = pocket_twists(tables, Case.model_validate(data | records), seed)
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
    for _ in range(MAX_TRIES):
        pool = draw_pool(truth, clues, rivals, options.length, rng)
        try:
            return pool, grow_trail(pool, rng), dead_ends
        except DeadEnd as dead_end:
            dead_ends.append(str(dead_end))
    parts = ", ".join(f'{table} "{truth.entries[table].id}"' for table in ("plot", "threat", "weakness"))
    reason = Counter(dead_ends).most_common(1)[0][0]
    cause = f'No {options.length} {truth.hard_part} trail could be built from the seed "{seed}" ({parts}): {reason}.'
    raise BuildError(Problem(cause, "Try another seed, or avoid less."))

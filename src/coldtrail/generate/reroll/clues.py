"""Other clues for one scene, chosen so that the case is no worse than it was."""

from collections.abc import Iterator
from itertools import combinations, islice

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.streams import stream
from coldtrail.case.clues import Clue
from coldtrail.case.model import Case
from coldtrail.case.provenance import is_unedited
from coldtrail.case.terms import ANYWHERE
from coldtrail.generate.pool import Offer, offers_for, suiting_clues
from coldtrail.generate.reroll.working import Working
from coldtrail.generate.standards import SIZES, shortfalls
from coldtrail.generate.trail_text import word_clue, word_handout
from coldtrail.generate.world import World
from coldtrail.trail.graph import build_trail
from coldtrail.trail.soundness import errors_in

_MAX_TRIED = 600


def redraw_clues(case: Case, world: World, source: str) -> Working:
    """Keeps the clues that the story needs, and those that the GM wrote or edited."""
    working = Working(case)
    made_from: dict[str, str] = working.data["origin"].setdefault("clues", {})
    offers = {offer.entry.id: offer for offer in _offers_at(case, world, source)}
    swappable = [
        clue["id"]
        for clue in working.data.get("clues", ())
        if clue["at"] == source and is_unedited(clue["text"])
        if (offer := offers.get(made_from.get(clue["id"], ""))) and not offer.clue.must
    ]
    in_use = {made_from.get(clue.id) for clue in case.clues}
    fresh = {
        (worded := word_clue(world, offer))["id"]: (offer, worded) for id, offer in offers.items() if id not in in_use
    }
    clues = {clue.id: clue for clue in case.clues} | {
        id: Clue.model_validate(worded) for id, (_, worded) in fresh.items()
    }
    kept = [clue for clue in case.clues if clue.id not in swappable]

    before = _flaws(case)
    for choice in islice(_choices(swappable, list(fresh), world.seed), _MAX_TRIED):
        handouts = tuple(each for each in case.handouts if each.clue in choice or each.clue not in swappable)
        trial = case.model_copy(update={"clues": (*kept, *(clues[id] for id in choice)), "handouts": handouts})
        if _flaws(trial) <= before:
            break
    else:
        cause = f'The tables have no other clues for "{case.labels().get(source, source)}" that keep the case as sound.'
        raise InputError(Problem(cause, "Reroll another scene's clues, or edit these by hand."))

    dropped = [id for id in swappable if id not in choice]
    added = [fresh[id] for id in choice if id in fresh]
    old = working.data["clues"]
    end = max((index + 1 for index, clue in enumerate(old) if clue["at"] == source), default=len(old))
    new = [*old[:end], *(worded for _, worded in added), *old[end:]]
    working.data["clues"] = [clue for clue in new if clue["id"] not in dropped]
    working.data["handouts"] = [each for each in working.data.get("handouts", ()) if each.get("clue") not in dropped]
    working.data["handouts"] += [
        word_handout(world, offer, worded["id"]) for offer, worded in added if offer.clue.handout
    ]
    for id in dropped:
        del made_from[id]
    made_from |= {worded["id"]: offer.entry.id for offer, worded in added}
    return working


def _offers_at(case: Case, world: World, source: str) -> list[Offer]:
    ids = {each.id for each in case.sources}
    scenes = [scene for scene in world.truth.plot.scenes if world.known_ids.get(scene.id) in ids]
    offers = offers_for(suiting_clues(world.truth), scenes, {each.id for each in case.revelations})
    return [offer for offer in offers if world.known_ids.get(offer.link.at, ANYWHERE) == source]


def _choices(old: list[str], new: list[str], seed: str) -> Iterator[tuple[str, ...]]:
    """Sets of about the same size as `old`, those with the fewest old clues first."""
    rng = stream(seed, "clues")
    for staying in range(len(old) + 1):
        wanted = len(old) - staying
        for adding in (count for count in (wanted, wanted + 1, wanted + 2, wanted - 1) if count > 0):
            choices = [(*a, *b) for a in combinations(old, staying) for b in combinations(new, adding)]
            yield from rng.sample(choices, min(len(choices), _MAX_TRIED // 10))


def _flaws(case: Case) -> set[str]:
    trail = build_trail(case)
    known = trail.web.spread().known
    flaws = {id for id in (*trail.nodes("source"), *trail.nodes("revelation")) if not known[id]}
    if len(case.sources) <= SIZES["long"].sources[-1]:
        return flaws | set(shortfalls(case))
    return flaws | {finding.message for finding in errors_in(case, trail)}

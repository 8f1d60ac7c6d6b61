"""Tilts the choice of leads, so that a trail grows toward a shape."""

from collections.abc import Callable, Sequence
from math import prod
from random import Random

from coldtrail.generate.pool import Offer, Pool
from coldtrail.trail.shape import ShapeName

AIMS: dict[ShapeName, float] = {"threads": 4, "funnel": 3, "fan": 2, "hub": 1}
"""How often each is aimed at. Hubs and webs also come about unasked."""
_FAVORED, _AVOIDED, _BARRED = 8.0, 0.1, 1e-4
_SPLITS_TRIED = 12

Lead = tuple[str, str]


def draw_lean(pool: Pool, aim: ShapeName, rng: Random) -> dict[Offer, float]:
    """A factor for the weight of each offer."""
    start = pool.start
    later = [scene.id for scene in pool.scenes if scene.id not in start]
    leads = {offer: [(offer.link.at, to) for to in offer.link.points_to if to in later] for offer in pool.offers}
    inner = [(offer, lead) for offer, each in leads.items() for lead in each if lead[0] in later]
    center = rng.choice([lead[aim != "hub"] for _, lead in inner] or later)

    def hub(at: str, to: str) -> float:
        return _FAVORED if center in (at, to) else 1

    def funnel(at: str, to: str) -> float:
        if at in start:
            return _AVOIDED if to == center else _FAVORED
        return _FAVORED if to == center else _AVOIDED

    def fan(at: str, to: str) -> float:
        return _FAVORED if at in start else _AVOIDED

    factor = _threads(later, inner, rng) if aim == "threads" else {"hub": hub, "funnel": funnel, "fan": fan}[aim]
    return {offer: prod(factor(*lead) for lead in each) for offer, each in leads.items()}


def _threads(later: Sequence[str], inner: Sequence[tuple[Offer, Lead]], rng: Random) -> Callable[[str, str], float]:
    """Of a few ways to deal the scenes into two threads and a meeting place, the one that the leads suit best."""

    def deal() -> dict[str, int]:
        meeting, *rest = rng.sample(later, len(later))
        return {meeting: 0} | {scene: 1 + index % 2 for index, scene in enumerate(rest)}

    def crosses(sides: dict[str, int], at: str, to: str) -> bool:
        return {sides.get(at), sides[to]} == {1, 2}

    def misfit(sides: dict[str, int]) -> int:
        arriving = {sides[at] for _, (at, to) in inner if not sides[to]}
        crossings = sum(100 if offer.clue.must else 1 for offer, lead in inner if crosses(sides, *lead))
        return crossings + 100 * len({1, 2} - arriving)

    best = min((deal() for _ in range(_SPLITS_TRIED)), key=misfit)
    return lambda at, to: _BARRED if crosses(best, at, to) else _FAVORED if at in best else 1

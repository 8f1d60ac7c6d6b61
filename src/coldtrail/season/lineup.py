"""Draws a season's hunts: a month apart, along a route, with nothing twice."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import get_args

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.streams import stream
from coldtrail.case.model import Case
from coldtrail.case.terms import HardPart
from coldtrail.case.vocabulary import RECURRING
from coldtrail.generate.hunt import generate_hunt
from coldtrail.generate.options import Options
from coldtrail.generate.precedent import Booking
from coldtrail.generate.truth import has_truth
from coldtrail.season.schedule import Schedule
from coldtrail.season.weaving import recurring_cast
from coldtrail.tables.entry import Tables, as_list

_STAYS = 0.6
"""The chance that the next hunt is in the same region."""


def draw_hunts(tables: Tables, arc: str, schedule: Schedule, seed: str, options: Options) -> list[Case]:
    """The finale is drawn first, since the whole season's cast comes from it."""
    rng, count = stream(seed, "season"), schedule.episodes
    months = [month.id for month in tables["month"]]
    months = months[rng.randrange(len(months) - count + 1) :]
    hard_parts = _hard_parts(count, rng)
    hunts: list[Case] = []
    names: tuple[str, ...] = ()
    for number in range(count, 0, -1):
        booking = Booking(months[number - 1], arc * (number == count), names, tuple(hunts))
        asked = replace(options, after=(*options.after, *hunts), danger=schedule.danger(number))
        onward = hunts[0].setting.region if hunts and hunts[0].setting else ""
        trials = (
            replace(asked, region=region, hard_part=hard_part)
            for region in _regions(tables, options.region, onward, rng)
            for hard_part in dict.fromkeys([hard_parts[number - 1], *get_args(HardPart)])
        )
        chosen = next((each for each in trials if has_truth(tables, each, booking)), None)
        if not chosen:
            cause = f"There are not enough different hunts for {count} episodes."
            raise InputError(Problem(cause, "Ask for fewer, avoid less, or drop --region."))
        hunts.insert(0, generate_hunt(tables, f"{seed}-{number}", chosen, booking).case)
        names = names or tuple(recurring_cast(hunts[0])[role].name for role in RECURRING)
    return hunts


def _hard_parts(count: int, rng: Random) -> list[HardPart]:
    """All three in turn, in one order."""
    order = rng.sample(get_args(HardPart), 3)
    return [order[index % 3] for index in range(count)]


def _regions(tables: Tables, asked: str | None, onward: str, rng: Random) -> Iterator[str]:
    """In order of preference: near the next episode's."""
    if asked:
        yield asked
        return
    regions = {region.id: region for region in tables["region"]}
    ids = rng.sample(list(regions), len(regions))
    near = [id for id in ids if onward in as_list(regions[id].data.get("neighbors", ()))]
    first = [onward, *near] if rng.random() < _STAYS else [*near, onward]
    yield from filter(None, dict.fromkeys([*first, *ids]))

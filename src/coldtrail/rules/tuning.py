"""Picks the version of a foe that gives a party the fight that was asked for, and measures fights."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, get_args

from coldtrail.base.cache import cached, digest
from coldtrail.base.streams import stream
from coldtrail.case.provenance import text_hash
from coldtrail.case.stats import Encounter, FightOdds, Party
from coldtrail.case.terms import Danger, Footing
from coldtrail.rules.protocol import Band, Fight, Foe, RuleSystem

FIGHTS = 1000
_ROUGH_FIGHTS = 40
_FINE_FIGHTS = 200
_MAX_ROUNDS = 60
_MARGIN_ERRORS = 2.2
"""How many standard errors inside its band an estimate must be, for fresh fights to land there too."""
_SHORTLIST = 6


def tuned_encounter(system: RuleSystem, foe: Foe, party: Party, danger: Danger) -> Encounter:
    if not system.has_numbers:
        return system.plain_encounter(foe)

    def compute() -> dict[str, Any]:
        # No stream depends on a case's seed, so a warm cache and a cold one give the same bytes.
        rng, ladder, band = stream(foe.family, "tuning"), system.encounters(foe), system.bands[danger]
        choose = _by_wins if band.measure == "win" else _by_health
        fights = cache(lambda rung: system.fight(foe, ladder[rung], party, "armed"))
        return ladder[choose(range(len(ladder)), fights, band, rng)].model_dump()

    return Encounter(**cached("encounters", _key(system, foe, party, danger), compute))


def fight_odds(system: RuleSystem, foe: Foe, encounter: Encounter, party: Party) -> dict[Footing, FightOdds]:
    """From FIGHTS fights on each footing, none of which tuning has seen. Empty for a system without numbers."""
    if not system.has_numbers:
        return {}

    def compute() -> dict[str, Any]:
        return {
            footing: dict(measure(system.fight(foe, encounter, party, footing), FIGHTS, stream(foe.family, footing)))
            for footing in get_args(Footing)
        }

    rows = cached("fights", _key(system, foe, party, _as_text(encounter)), compute)
    return {footing: FightOdds(**row) for footing, row in rows.items()}


def fight_hash(foe: Foe, encounter: Encounter, party: Party) -> str:
    return text_hash(repr(foe) + _as_text(encounter) + _as_text(party))


def _key(system: RuleSystem, foe: Foe, party: Party, rest: str) -> str:
    return digest(part.encode() for part in (_engine_digest(type(system)), repr(foe), _as_text(party), rest))


def _as_text(model: Encounter | Party) -> str:
    """Without quotes, since a number in a sheet is text once it has been read back from a file."""
    return model.model_dump_json().replace('"', "")


def measure(fight: Fight, count: int, rng: Random) -> FightOdds:
    results = [fight(rng) for _ in range(count)]
    win, down, lost = (round(sum(column) / count, 3) for column in zip(*results, strict=True))
    return FightOdds(win=win, hunter_down=down, health_lost=lost)


def _by_wins(rungs: Sequence[int], fights: Callable[[int], Fight], band: Band, rng: Random) -> int:
    least, most, _ = band
    target = (least + most) / 2
    tallies: dict[int, list[bool]] = {}

    def estimate(rung: int, more: int) -> float:
        wins = tallies.setdefault(rung, [])
        wins += [fights(rung)(rng).win for _ in range(more)]
        return sum(wins) / len(wins)

    low, high = 0, len(rungs) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if estimate(middle, _ROUGH_FIGHTS) > target else (low, middle)

    # A ladder only climbs on the whole, so when the rungs here will not do, the next nearest are tried.
    untried = sorted(set(rungs) - set(tallies), key=lambda rung: (abs(rung - low), rung), reverse=True)
    if low not in tallies:
        estimate(untried.pop(), _ROUGH_FIGHTS)

    def distance(rung: int) -> float:
        return abs(estimate(rung, 0) - target)

    def error(*counts: int) -> float:
        return float((target * (1 - target) * sum(1 / count for count in counts)) ** 0.5)

    for _ in range(_MAX_ROUNDS):
        rung = min(tallies, key=lambda rung: distance(rung) - error(len(tallies[rung])))
        count = len(tallies[rung])
        if count >= _FINE_FIGHTS and distance(rung) <= (most - least) / 2 - _MARGIN_ERRORS * error(count, FIGHTS):
            return rung
        if untried and (distance(rung) - error(count) > (most - least) / 4 or count > FIGHTS):
            estimate(untried.pop(), _ROUGH_FIGHTS)
        else:
            estimate(rung, _FINE_FIGHTS)
    return min([rung for rung, wins in tallies.items() if len(wins) >= _FINE_FIGHTS] or tallies, key=distance)


def _by_health(rungs: Sequence[int], fights: Callable[[int], Fight], band: Band, rng: Random) -> int:
    """For fights with little luck in them. Their results jump about from rung to rung, so every rung is tried."""
    target, near_enough = (band.least + band.most) / 2, (band.most - band.least) / 4

    def shortfall(rung: int, count: int) -> tuple[bool, float]:
        odds = measure(fights(rung), count, rng)
        return not band.holds(odds), max(near_enough, abs(odds.health_lost - target) + 1 - odds.win)

    shortlist = sorted(rungs, key=lambda rung: shortfall(rung, 1))[:_SHORTLIST]
    return min(shortlist, key=lambda rung: shortfall(rung, _ROUGH_FIGHTS))


@cache
def _engine_digest(system: type) -> str:
    """Of the code behind a result, so that a changed engine never reads an old one."""
    folders = dict.fromkeys([Path(__file__).parent, Path(inspect.getfile(system)).parent])
    return digest(path.read_bytes() for folder in folders for path in sorted(folder.glob("*.py")))

"""Picks the version of a foe that gives a party the fight that was asked for, and measures fights."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, get_args

from coldtrail.base.cache import cached, digest
from coldtrail.base.streams import stream
from coldtrail.case.model import Case
from coldtrail.case.provenance import text_hash
from coldtrail.case.stats import Encounter, FightOdds, Party
from coldtrail.case.terms import Danger, Footing
from coldtrail.rules.protocol import FightResult, Foe, RuleSystem
from coldtrail.rules.registry import rule_system

BANDS: dict[Danger, tuple[float, float]] = {"low": (0.85, 0.97), "standard": (0.55, 0.85), "deadly": (0.30, 0.55)}
"""How often armed hunters should win."""
FIGHTS = 1000
_ROUGH_FIGHTS = 40
_FINE_FIGHTS = 200
_MAX_FINE_ROUNDS = 12
_MARGIN_ERRORS = 2.2
"""How many standard errors inside its band an estimate must be, for fresh fights to land there too."""


def tuned_encounter(system: RuleSystem, foe: Foe, party: Party, danger: Danger) -> Encounter:
    def compute() -> dict[str, Any]:
        # No stream depends on a case's seed, so a warm cache and a cold one give the same bytes.
        rng = stream(foe.family, "tuning")
        chosen = _choose(system.encounters(foe), lambda each: system.fight(foe, each, party, "armed"), danger, rng)
        return chosen.model_dump()

    return Encounter(**cached("encounters", _key(system, foe, party, danger), compute))


def fight_odds(system: RuleSystem, foe: Foe, encounter: Encounter, party: Party) -> dict[Footing, FightOdds]:
    """From FIGHTS fights on each footing, none of which tuning has seen."""

    def compute() -> dict[str, Any]:
        return {
            footing: dict(measure(system.fight(foe, encounter, party, footing), FIGHTS, stream(foe.family, footing)))
            for footing in get_args(Footing)
        }

    rows = cached("fights", _key(system, foe, party, _as_text(encounter)), compute)
    return {footing: FightOdds(**row) for footing, row in rows.items()}


def current_odds(case: Case, party: Party) -> dict[Footing, FightOdds] | None:
    """The case's stored odds, unless its stat block has been edited or the party is another."""
    foe, stats = Foe.of(case.threat), case.stats
    if not stats or party.system != case.system_id:
        return None
    if not foe or stats.measured_for == fight_hash(foe, stats.encounter, party):
        return stats.fight or None
    return fight_odds(rule_system(party.system), foe, stats.encounter, party)


def fight_hash(foe: Foe, encounter: Encounter, party: Party) -> str:
    return text_hash(repr(foe) + _as_text(encounter) + _as_text(party))


def _key(system: RuleSystem, foe: Foe, party: Party, rest: str) -> str:
    return digest(part.encode() for part in (_engine_digest(type(system)), repr(foe), _as_text(party), rest))


def _as_text(model: Encounter | Party) -> str:
    """Without quotes, since a number in a sheet is text once it has been read back from a file."""
    return model.model_dump_json().replace('"', "")


def measure(fight: Callable[[Random], FightResult], count: int, rng: Random) -> FightOdds:
    results = [fight(rng) for _ in range(count)]
    win, down, lost = (round(sum(column) / count, 3) for column in zip(*results, strict=True))
    return FightOdds(win=win, hunter_down=down, health_lost=lost)


def in_band(win: float, danger: Danger) -> bool:
    return BANDS[danger][0] <= win <= BANDS[danger][1]


def _choose(
    ladder: Sequence[Encounter],
    set_up: Callable[[Encounter], Callable[[Random], FightResult]],
    danger: Danger,
    rng: Random,
) -> Encounter:
    least, most = BANDS[danger]
    target = (least + most) / 2
    fights = cache(lambda rung: set_up(ladder[rung]))
    tallies: dict[int, list[bool]] = {}

    def estimate(rung: int, more: int) -> float:
        wins = tallies.setdefault(rung, [])
        wins += [fights(rung)(rng).win for _ in range(more)]
        return sum(wins) / len(wins)

    low, high = 0, len(ladder) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if estimate(middle, _ROUGH_FIGHTS) > target else (low, middle)

    rung = low
    for _ in range(_MAX_FINE_ROUNDS):
        win = estimate(rung, _FINE_FIGHTS)
        margin = _MARGIN_ERRORS * (target * (1 - target) * (1 / len(tallies[rung]) + 1 / FIGHTS)) ** 0.5
        if least + margin <= win <= most - margin:
            return ladder[rung]
        if abs(win - target) > (most - least) / 4:
            rung = min(max(rung + (1 if win > target else -1), 0), len(ladder) - 1)
    well_tried = [rung for rung, wins in tallies.items() if len(wins) >= _FINE_FIGHTS]
    return ladder[min(well_tried, key=lambda rung: abs(estimate(rung, 0) - target))]


@cache
def _engine_digest(system: type) -> str:
    """Of the code behind a result, so that a changed engine never reads an old one."""
    sources = [Path(__file__), *sorted(Path(inspect.getfile(system)).parent.glob("*.py"))]
    return digest(path.read_bytes() for path in sources)

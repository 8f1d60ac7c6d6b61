"""Tunes every threat and weakness for a party at each danger, and reports which miss their targets.

python scripts/fights.py [--system ID] [--hunters 3] [--level veteran] [--all]
"""

import argparse
import sys
from collections.abc import Iterator
from typing import get_args

from coldtrail.case.terms import Danger
from coldtrail.case.threat import Threat
from coldtrail.generate.library import built_in_tables
from coldtrail.rules.protocol import Foe
from coldtrail.rules.registry import rule_system
from coldtrail.rules.tuning import fight_odds, tuned_encounter

NOISE = 0.05


def every_foe() -> Iterator[tuple[str, Foe]]:
    tables = built_in_tables()
    for threat in tables["threat"]:
        ward = next(filter(threat.agrees_with, tables["ward"]))
        for weakness in filter(threat.agrees_with, tables["weakness"]):
            foe = Foe.of(Threat.model_validate({**threat.data, "ward": ward.data, "weakness": weakness.data}))
            assert foe
            yield weakness.id, foe


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", default="cortex")
    parser.add_argument("--hunters", type=int, default=3)
    parser.add_argument("--level", default="veteran")
    parser.add_argument("--all", action="store_true", help="print the fights that meet their targets too")
    asked = parser.parse_args()
    system = rule_system(asked.system)
    party = system.default_party(asked.hunters, asked.level)
    total = missed = 0
    for danger in get_args(Danger):
        for name, foe in every_foe():
            encounter = tuned_encounter(system, foe, party, danger)
            unprepared, armed, ambush = fight_odds(system, foe, encounter, party).values()
            targets = {
                "band": system.bands[danger].holds(armed),
                "legality": not list(system.sheet_faults(encounter.threat)),
                "unprepared": danger != "standard"
                or (unprepared.win <= 0.25 and unprepared.health_lost > armed.health_lost),
                "ambush": ambush.win >= armed.win - NOISE,
            }
            misses = [target for target, met in targets.items() if not met]
            total, missed = total + 1, missed + bool(misses)
            if misses or asked.all:
                rows = "  ".join(f"{o.win:4.0%}/{o.health_lost:4.0%}" for o in (unprepared, armed, ambush))
                print(f"{danger:9}{name:26}{rows}  minions {encounter.minions}", *(f"MISSES {miss}" for miss in misses))
    print(f"{total - missed} of {total} fights meet every target. Win / health lost: unprepared, armed, ambush.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())

"""Plays cases at random with ten applied twists each, and has the tests' own checker watch every step.

python scripts/twist_sweep.py [--cases 200]

Exits with 1 if a goal is ever put further out of reach, or a twist repeats, runs out or names someone who is lost.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any, get_args

from coldtrail import Case, Options, generate_case
from coldtrail.case.terms import Length
from coldtrail.generate.library import built_in_tables
from coldtrail.play import actions
from coldtrail.play.records import Record
from coldtrail.play.state import Play
from coldtrail.play.twists.draw import Wish, draw_twist

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from obvious import still_learnable

TWISTS = 10


def status(play: Play) -> dict[str, Any]:
    return {"known": play.known, "found": play.found, "lost": play.lost, "trail": play.trail()}


def random_move(play: Play, rng: Random) -> Record:
    tables, move = built_in_tables(), rng.choices(("found", "lost", "tick"), (12, 2, 1))[0]
    if move == "found" and play.available:
        return actions.found(play, [rng.choice(play.available).id])
    if move == "lost":
        return actions.lost(tables, play, [rng.choice([*play.sources, *play.clues])])
    return actions.tick(tables, play)


def random_game(case: Case, seed: str) -> tuple[Play, list[str]]:
    """The finished game, and whatever went wrong in it."""
    rng, play, faults = Random(seed), Play(case), []
    while len(play.twists) < TWISTS:
        if rng.random() < 0.3:
            at = rng.choice(["", "", *(id for id in play.visited[-1:] if id not in play.lost)])
            record = draw_twist(built_in_tables(), play, Wish(str(rng.random()), at=at))
        else:
            record = random_move(play, rng)
        after = play.after(record)
        for sure_only in (True, False):
            harmed = still_learnable(status(play), sure_only) - still_learnable(status(after), sure_only)
            faults += [f"{record.do} {record.ids} put {goal} further out of reach" for goal in harmed]
        if twist := record.twist:
            words = " ".join((twist.say, twist.text, twist.success, twist.failure, twist.effect))
            gone = [play.label(id) for id in play.lost if id in play.sources]
            faults += [f"{twist.id} names {name}, who is lost" for name in gone if name in words]
            faults += [f"{twist.id} came twice"] * (twist.id in [each.id for each in play.twists])
        play = after
    return play, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=200)
    count = parser.parse_args().cases
    records: list[Record] = []
    failed = 0
    for number in range(count):
        seed = f"twists-{number}"
        play, faults = random_game(generate_case(seed, Options(length=get_args(Length)[number % 3])), seed)
        records += play.records
        failed += bool(faults)
        for fault in faults:
            print(f"{seed}: {fault}")
    twists = [record.twist for record in records if record.twist]
    drawn = Counter(twist.id for twist in twists)
    print(f"{count - failed} of {count} games had no fault, over {len(records):,} events and {len(twists):,} twists.")
    print(f"{sum(twist.changes_trail for twist in twists) / len(twists):.0%} of those twists changed the trail.")
    naming = sum(bool(record.ids) for record in records if record.twist)
    print(f"{naming / len(twists):.0%} named one of the case's people or places.")
    repaired = Counter(record.do for record in records if record.replacements)
    print(f"Replacement clues came with {repaired['twist']} twists, and {repaired['lost'] + repaired['tick']} losses.")
    print(f"{len(drawn)} of {len(built_in_tables()['twist'])} entries came up. The commonest: {drawn.most_common(3)}")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())

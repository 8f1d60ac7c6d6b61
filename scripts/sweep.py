"""Generates many hunts, and judges each with the slow checker from the tests.

python scripts/sweep.py [--seeds 1000] [--plot ID] [--threat ID] [--length L] [--hard-part H]
                        [--frame F] [--tables PATH] [--mixed]

With --mixed, each seed also draws a system, a party, a danger and other options.
"""

import argparse
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, get_args

import yaml

from coldtrail.base.errors import InputError
from coldtrail.case.terms import Danger, HardPart, Level
from coldtrail.case.vocabulary import CONTENT_TAGS
from coldtrail.case.write import dump_case
from coldtrail.generate.hunt import generate_hunt
from coldtrail.generate.library import open_library
from coldtrail.generate.options import Options
from coldtrail.render.markdown import render_brief
from coldtrail.rules.registry import system_ids
from coldtrail.tables.entry import Tables, as_list

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
import continuity
import obvious

MAX_STANDARD_WORDS = 3000
LENGTHS = ("standard", "short", "standard", "long")
FRAMES = ("road", "home", "professional")


class Result(NamedTuple):
    seed: str
    length: str
    faults: list[str]
    words: int = 0
    clues: int = 0
    used: tuple[str, ...] = ()
    dead_ends: tuple[str, ...] = ()
    is_refused: bool = False
    """No hunt fits its options, and the error said so."""


def mixed_options(tables: Tables, rng: Random) -> dict[str, Any]:
    sometimes = {
        "hunters": rng.randint(1, 6),
        "level": rng.choice(get_args(Level)),
        "danger": rng.choice(get_args(Danger)),
        "hard_part": rng.choice(get_args(HardPart)),
        "region": rng.choice(tables["region"]).id,
        "threat": rng.choice(tables["threat"]).data["family"],
        "avoid": rng.sample(CONTENT_TAGS, rng.randint(1, 3)),
    }
    return {"system": rng.choice(system_ids())} | {key: each for key, each in sometimes.items() if rng.random() < 0.3}


def judge(asked: dict[str, Any], number: int) -> Result:
    seed, tables = f"sweep-{number}", open_library(as_list(asked.get("tables") or ())).tables
    usual = {"length": LENGTHS[number % len(LENGTHS)], "frame": FRAMES[number % len(FRAMES)]}
    usual |= mixed_options(tables, Random(seed)) if asked.get("mixed") else {}
    options = Options(**usual | {name: value for name, value in asked.items() if value and name != "mixed"})
    try:
        case, used, dead_ends = generate_hunt(tables, seed, options)
        brief = render_brief(case)
    except InputError as error:
        return Result(
            seed, options.length, [] if asked.get("mixed") else [str(error)], dead_ends=(str(error),), is_refused=True
        )
    except Exception as error:
        return Result(seed, options.length, [f"crash: {error!r}"])
    bestiary = {threat.id: threat.data["signs"] for threat in tables["threat"]}
    data = yaml.load(dump_case(case), yaml.CSafeLoader)
    faults = [*sorted(obvious.broken_promises(data, bestiary)), *obvious.text_faults(brief)]
    faults += (f"{case.plot}, {slip}" for slip in continuity.slips(data, brief))
    words = obvious.words_before_appendices(brief)
    if options.length == "standard" and words > MAX_STANDARD_WORDS:
        faults.append(f"{case.plot} is over {MAX_STANDARD_WORDS} words")
    ends = tuple(f"{case.plot}, {case.length}, {case.hard_part}: {reason}" for reason in dead_ends)
    return Result(seed, options.length, faults, words, len(case.clues), tuple(f"{e.table} {e.id}" for e in used), ends)


def spread(numbers: Iterable[int]) -> str:
    ordered = sorted(numbers)
    return f"{ordered[0]} / {statistics.median(ordered):.0f} / {ordered[-1]}"


def report(results: list[Result], tables: Tables, plot: str | None) -> None:
    clean, refused = sum(not each.faults for each in results), sum(each.is_refused for each in results)
    print(f"{clean} of {len(results)} seeds have no fault. For {refused}, no hunt fits the options.")
    for length in dict.fromkeys(LENGTHS):
        if built := [result for result in results if result.length == length and result.words]:
            words, clues = spread(r.words for r in built), spread(r.clues for r in built)
            tries = spread(1 + len(r.dead_ends) for r in built)
            print(f"{length}, {len(built)} hunts (least / median / most): words {words}, clues {clues}, tries {tries}")
    seeds_by_fault = defaultdict(list)
    for result in results:
        for fault in result.faults:
            seeds_by_fault[fault].append(f"{result.seed} ({result.length})")
    for fault, seeds in sorted(seeds_by_fault.items(), key=lambda pair: -len(pair[1]))[:40]:
        print(f"FAULT x{len(seeds)}, as in {seeds[0]}: {fault}")
    for reason, count in Counter(reason for result in results for reason in result.dead_ends).most_common(8):
        print(f"dead end x{count}: {reason}")
    used = {name for result in results for name in result.used}
    plots = [plot] if plot else [each.id for each in tables["plot"] if "arc" not in each.suits]
    chains = [chain for chain in tables["chain"] if set(chain.suits.get("plot", plots)).intersection(plots)]
    clues = [f"{chain.id}/{clue['id']}" for chain in chains for clue in chain.data["clues"]]
    unused = [clue for clue in clues if f"clue {clue}" not in used]
    print(f"{len(unused)} of {len(clues)} clues were never placed.", *unused[: 200 if plot else 20])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000)
    for option in ("--plot", "--threat", "--length", "--hard-part", "--frame", "--tables"):
        parser.add_argument(option)
    parser.add_argument("--mixed", action="store_true")
    asked = vars(parser.parse_args())
    numbers = range(asked.pop("seeds"))
    tables = open_library(as_list(asked["tables"] or ())).tables
    with ProcessPoolExecutor() as workers:
        results = list(workers.map(partial(judge, asked), numbers, chunksize=5))
    report(results, tables, asked["plot"])
    return int(any(result.faults for result in results))


if __name__ == "__main__":
    sys.exit(main())

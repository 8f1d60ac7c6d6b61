"""Generates many seasons, and judges each arc and each episode with the slow checker from the tests.

python scripts/season_sweep.py [--seeds 100] [--arc ID]
"""

import argparse
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import yaml

from coldtrail import ColdtrailError, Options, dump_case, generate_season, render_brief
from coldtrail.generate.library import built_in_tables

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
import continuity
import obvious
import season_checks


class Result(NamedTuple):
    seed: str
    faults: list[str]
    episodes: int = 0
    finale_clues: tuple[str, ...] = ()


def judge(arc_id: str | None, number: int) -> Result:
    seed, count = f"season-{number}", 4 + number % 9
    options = Options(length="long" if number % 4 == 3 else "standard", frame=("road", "professional")[number % 2])
    try:
        arc, episodes = generate_season(seed, count, options, arc_id)
    except ColdtrailError as error:
        return Result(seed, [str(error)])
    bestiary = {threat.id: threat.data["signs"] for threat in built_in_tables()["threat"]}
    whole, *plain = (yaml.load(dump_case(each), yaml.CSafeLoader) for each in (arc, *episodes))
    faults = [*season_checks.broken_promises(whole, plain), *season_checks.slips(render_brief(arc))]
    for episode, data in zip(episodes, plain, strict=True):
        brief = render_brief(episode)
        found = (*obvious.broken_promises(data, bestiary), *obvious.text_faults(brief), *continuity.slips(data, brief))
        faults += (f"{episode.plot}: {fault}" for fault in found)
    return Result(seed, faults, count, tuple(plain[-1]["origin"]["clues"].values()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--arc")
    asked = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        results = list(workers.map(partial(judge, asked.arc), range(asked.seeds)))
    clean, episodes = sum(not each.faults for each in results), sum(each.episodes for each in results)
    print(f"{clean} of {len(results)} seasons, with {episodes} episodes, have no fault.")
    seeds_by_fault = defaultdict(list)
    for result in results:
        for fault in result.faults:
            seeds_by_fault[fault].append(result.seed)
    for fault, seeds in seeds_by_fault.items():
        print(f"FAULT x{len(seeds)}, as in {seeds[0]}: {fault}")
    tables, placed = built_in_tables(), {clue for each in results for clue in each.finale_clues}
    arcs = {asked.arc} if asked.arc else {arc.id for arc in tables["arc"]}
    finales = {plot.id for plot in tables["plot"] if arcs.intersection(plot.suits.get("arc", ()))}
    chains = (chain for chain in tables["chain"] if finales.intersection(chain.suits.get("plot", ())))
    clues = [f"{chain.id}/{clue['id']}" for chain in chains for clue in chain.data["clues"]]
    print("Finale clues never placed:", ", ".join(clue for clue in clues if clue not in placed) or "none")
    return int(clean < len(results))


if __name__ == "__main__":
    sys.exit(main())

"""Times whole commands against a bare one-option typer command, in the same run.

python benchmarks/commands.py [--rounds 20] [--system cortex]

Needs a Unix, for each command's peak memory. Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

BASELINE = "import typer\n\ndef main(name: str = 'you') -> None:\n    print(name)\n\ntyper.run(main)\n"
BATCH = 200
MAX_MEGABYTES = 200
SIZES = (50, 500)
TARGETS = {
    "new, warm caches": (5, "bare"),
    "new, first run": (10, "bare"),
    "batch, empty cache": (0.5, "bare, beside it"),
    "batch, warm caches": (0.5, "bare, beside it"),
    "season of 12": (4, "new, warm caches"),
    "check": (3, "bare"),
    "check, 500 clues": (3, "check, 50 clues"),
    "twist": (2, "bare"),
    "found": (2, "bare"),
    "status": (2, "bare"),
}


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(arguments: list[str], cache: Path) -> Run:
    began = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *arguments],
        # An installed package has its bytecode, so a checkout must be allowed to keep its own.
        env=os.environ | {"COLDTRAIL_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": ""},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, int("check" in arguments)):
        sys.exit(f"This failed: {' '.join(arguments)}")
    return Run(time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def tangle(clues: int) -> dict[str, Any]:
    """A trail with five clues to a scene, a third of them rolled, and loops back."""
    rng, scenes, goals = Random(clues), [f"s{n}" for n in range(clues // 5)], [f"g{n}" for n in range(5)]

    def clue(number: int) -> dict[str, Any]:
        here = number // 5
        onward = [*scenes[here + 1 : here + 5], rng.choice(scenes), *goals * (here > len(scenes) / 2)]
        roll = {"check": "search average"} if rng.random() < 1 / 3 else {}
        return {"id": f"c{number}", "at": scenes[here], "text": "A clue.", "points_to": rng.choice(onward)} | roll

    return {
        "start": scenes[:3],
        "goals": goals,
        "places": [{"id": id, "name": id} for id in scenes],
        "revelations": [{"id": id, "text": id} for id in goals],
        "clues": list(map(clue, range(clues))),
    }


def one_round(folder: Path, seed: str, system: str) -> dict[str, Run]:
    """Every command once, so that a busy moment slows all alike. It starts with an empty cache."""
    cache, hunt = folder / f"cache-{seed}", folder / seed

    def coldtrail(*arguments: str | Path) -> Run:
        return run(["-m", "coldtrail", *map(str, arguments)], cache)

    runs = {"bare": run([str(folder / "bare.py"), "--name", "GM"], cache)}
    for name in ("new, first run", "new, warm caches"):
        runs[name] = coldtrail("new", "--force", "--out", hunt, "--seed", seed, "--system", system)
    for _ in ("to warm the caches", "to time"):
        season = ("season", "new", "--episodes", "12", "--force", "--out", folder / "season")
        runs["season of 12"] = coldtrail(*season, "--seed", seed, "--system", system)
    runs["check"] = coldtrail("check", hunt)
    runs |= {f"check, {size} clues": coldtrail("check", folder / f"{size}.yaml") for size in SIZES}
    coldtrail("twist", "--apply", "--seed", seed, "--case", hunt)
    runs["found"] = coldtrail("found", "what", "--case", hunt)
    runs["twist"] = coldtrail("twist", "--seed", seed, "--case", hunt)
    return runs | {"status": coldtrail("status", "--case", hunt)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--system", default="cortex")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "bare.py").write_text(BASELINE)
        for size in SIZES:
            (folder / f"{size}.yaml").write_text(json.dumps(tangle(size), indent=1))
        one_round(folder, "compile", asked.system)
        rounds = [one_round(folder, f"round-{number}", asked.system) for number in range(asked.rounds)]
        arguments = ["-m", "coldtrail", "new", "--out", str(folder / "batch"), "--seed", "b", "--count", str(BATCH)]
        # A batch runs long enough for the machine's speed to drift, so it has a baseline of its own, from either side.
        beside = [run([str(folder / "bare.py")], folder) for _ in range(5)]
        cold, warm = (run([*arguments, "--force", "--system", asked.system], folder / "cache-batch") for _ in range(2))
        beside += [run([str(folder / "bare.py")], folder) for _ in range(5)]

    runs = {name: [each[name] for each in rounds] for name in rounds[0]}
    runs["bare, beside it"] = beside
    for name, batch in (("batch, empty cache", cold), ("batch, warm caches", warm)):
        runs[name] = [Run(batch.seconds / BATCH, batch.megabytes)]
    seconds = {name: statistics.median(each.seconds for each in runs[name]) for name in runs}
    print(f"{'bare typer command':24}{seconds['bare'] * 1000:6.0f} ms")
    missed = False
    for name, (most, yardstick) in TARGETS.items():
        ratio, peak = seconds[name] / seconds[yardstick], max(each.megabytes for each in runs[name])
        met = ratio <= most and peak < MAX_MEGABYTES
        missed |= not met
        figures = f"{seconds[name] * 1000:6.0f} ms  {peak:3.0f} MB  {ratio:5.2f}x {yardstick} (target {most}x)"
        print(f"{name:24}{figures}{'' if met else '  MISSED'}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

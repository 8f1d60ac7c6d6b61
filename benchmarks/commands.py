"""Times whole commands against a bare one-option typer command, in the same run.

python benchmarks/commands.py [--rounds 20]

Needs a Unix, for each command's peak memory. Exits with 1 if a target is missed.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

BASELINE = "import typer\n\ndef main(name: str = 'you') -> None:\n    print(name)\n\ntyper.run(main)\n"
BATCH = 200
MAX_MEGABYTES = 200


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(arguments: list[str], cache: Path) -> Run:
    began = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *arguments],
        env=os.environ | {"COLDTRAIL_CACHE": str(cache)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(arguments)}")
    return Run(time.perf_counter() - began, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "bare.py").write_text(BASELINE)
        new = ["-m", "coldtrail", "new", "--force", "--out", str(folder / "hunt"), "--seed"]
        run([*new, "compile"], folder / "unused")
        bare, first, warm = [], [], []
        # Interleaved, so that a busy moment slows all three alike. Each round has its own seed and an empty cache.
        for number in range(rounds):
            bare.append(run([str(folder / "bare.py"), "--name", "GM"], folder))
            first.append(run([*new, f"round-{number}"], folder / f"cache-{number}"))
            warm.append(run([*new, f"round-{number}"], folder / f"cache-{number}"))
        batch = run([*new, "batch", "--count", str(BATCH)], folder / "cache-batch")

    baseline = statistics.median(each.seconds for each in bare)
    print(f"{'bare typer command':34}{baseline * 1000:6.0f} ms")
    missed = False
    for name, runs, cases, target in (
        ("new, warm caches", warm, 1, 5),
        ("new, first run", first, 1, 10),
        (f"each of a batch of {BATCH}, first run", [batch], BATCH, 0.5),
    ):
        seconds = statistics.median(each.seconds for each in runs) / cases
        peak = max(each.megabytes for each in runs)
        met = seconds / baseline <= target and peak < MAX_MEGABYTES
        missed |= not met
        print(
            f"{name:34}{seconds * 1000:6.0f} ms  {seconds / baseline:5.2f}x (target {target}x)  {peak:3.0f} MB", end=""
        )
        print("" if met else "  MISSED")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

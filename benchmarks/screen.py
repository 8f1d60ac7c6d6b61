"""Times the screen's answer to each kind of click, against a bare one-option typer command, in the same run.

python benchmarks/screen.py [--rounds 30]

A click is timed from sending its request over loopback to reading the whole answer. Exits with 1 if one is too slow.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

from commands import BASELINE, run

from coldtrail import dump_case, generate_case

MOST = 0.25


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    rounds, case, seconds = parser.parse_args().rounds, generate_case("benchmark"), defaultdict(list)
    scene = case.places[0].id
    clicks = {
        "found": {"move": "found", "id": case.clues[-1].id},
        "lost": {"move": "lost", "id": case.people[0].id},
        "tick": {"move": "tick"},
        "twist": {"move": "twist", "at": scene},
        "stuck": {"move": "stuck"},
        "person": {"move": "person"},
        "dice": {"move": "dice", "dice": "d8+d6", "against": "hard"},
        "found, on the map": {"move": "found", "id": case.clues[-2].id, "page": "map"},
        "undo": {"move": "undo"},
    }
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "bare.py").write_text(BASELINE)
        (folder / "case.yaml").write_text(dump_case(case), encoding="utf-8")
        command = [sys.executable, "-m", "coldtrail", "screen", "--no-browser", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            address = urlsplit(server.stdout.readline().split()[-1] if server.stdout else "")
            headers = {"X-Coldtrail-Token": parse_qs(address.query)["token"][0]}
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            connection = HTTPConnection(address.netloc)

            def click(fields: dict[str, str]) -> float:
                began = time.perf_counter()
                connection.request("POST", "/api/move", urlencode({"page": f"at-{scene}"} | fields), headers)
                with connection.getresponse() as response:
                    if b'"tray"' not in response.read():
                        sys.exit(f"This failed: {fields}")
                return time.perf_counter() - began

            try:
                for clue in case.clues[: len(case.clues) // 3]:
                    click({"move": "found", "id": clue.id})
                for _ in range(rounds):
                    seconds["bare"].append(run([str(folder / "bare.py")], folder).seconds)
                    for name, fields in clicks.items():
                        seconds[name].append(click(fields))
                    for _ in range(3):  # back to where the round began
                        click(clicks["undo"])
            finally:
                server.kill()
    bare, *medians = map(statistics.median, seconds.values())
    print(f"{'bare typer command':20}{bare * 1000:6.1f} ms")
    for name, median in zip(clicks, medians, strict=True):
        figures = f"{median * 1000:6.1f} ms  {median / bare:4.2f}x (target {MOST}x), slowest {max(seconds[name]):.3f} s"
        print(f"{name:20}{figures}{'  MISSED' * (median > MOST * bare)}")
    return int(max(medians) > MOST * bare)


if __name__ == "__main__":
    sys.exit(main())

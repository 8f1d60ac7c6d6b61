"""Runs commands on inputs at each limit and past it, each with 1 GB of memory and 60 seconds of CPU.

python scripts/limits.py

Past a limit, the command must exit with 2 and name it. At one, it must finish with no traceback. Needs Linux.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "benchmarks"))
from commands import tangle

MAX_BYTES, MAX_SECONDS = 2**30, 60
SMALL_CASE = "start: a\ngoals: b\nplaces: [{id: a, name: A}]\nrevelations: [{id: b, text: B}]\n"
ROOM = 4_990_000


class Trial(NamedTuple):
    command: str
    file: str = ""
    """The text of the file that the command's last word names."""
    limit: str = ""
    """What the refusal must say. With none, the input is within the limits."""


def outline(clues: int) -> str:
    scenes = clues // 5
    return "## Revelations\n- The end\n" + "".join(
        f"## Room{n}x\n"
        + "".join(f"- Clue {n} {k} -> {f'Room{n + k}x' if n + k < scenes else 'The end'}\n" for k in range(1, 6))
        for n in range(scenes)
    )


def trials() -> list[Trial]:
    aliases = "k0: &k0 [a, a, a, a, a, a, a, a, a]\n" + "".join(
        f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]\n" for n in range(1, 12)
    )
    full = json.dumps(tangle(2000), indent=1)
    rows = "".join(f"{n},Result number {n} of very many\n" for n in range(1, 125_000))
    commands = ("check", "mend", "plan", "render", "status --case", "twist --case", "stuck --case")
    return [
        *(
            Trial(f"{command} {name}", "a" * 5_000_001, "5 MB")
            for command, name in (
                ("check", "c.yaml"),
                ("check", "c.md"),
                ("party check", "p.yaml"),
                ("tables show", "t.csv"),
                ("new --tables", "t.yaml"),
            )
        ),
        Trial("check c.yaml", aliases, "5 MB"),
        Trial("new --tables t.yaml", aliases, "5 MB"),
        Trial("check c.yaml", f"{SMALL_CASE}title: {'word ' * (ROOM // 5)}"),
        Trial("check c.md", outline(10) + "Some plain words of description.\n\n" * (ROOM // 34)),
        Trial("check c.md", outline(10) + "- " + "[[(" * (ROOM // 3)),
        Trial("roll t.csv", rows),
        Trial("roll t.txt", "A result\n" * 200_001, "200,000"),
        Trial("roll t.txt", "A result of twenty bytes\n" * 199_000),
        Trial("check c.yaml", json.dumps(tangle(2005)), "2,000"),
        Trial("check c.md", outline(2005), "2,000"),
        *(Trial(f"{command} c.yaml", full) for command in commands),
        Trial("check c.md", outline(2000)),
        Trial("check c.yaml", "a: " + "[" * 100_000, "50 levels"),
        Trial("check c.md", "## A\n" + "> " * 100_000 + "x", "50 levels"),
        Trial("tables show t.json", '{"a": ' + "[" * 100_000 + "]" * 100_000 + "}", "50 levels"),
        Trial("check c.yaml", f"{SMALL_CASE}extra: {'[' * 48}{']' * 48}"),
        Trial("roll 1001d6", limit="1,000"),
        Trial("roll 99999999999999999999d6", limit="1,000"),
        Trial("roll 1000d6"),
        Trial("odds 101d12 --vs 9", limit="100"),
        Trial("odds 100d12 --vs 100d12"),
        Trial("odds 100d12 --vs 100d12 --system leverage"),
        Trial("tables show t.md", "| 100d6 | Result |\n|---|---|\n| 100-350 | a |\n| 351-600 | b |\n"),
    ]


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))


def passes(trial: Trial, folder: Path) -> bool:
    words = trial.command.split()
    if trial.file:
        (folder / words[-1]).write_text(trial.file)
    with (folder / "errors").open("w+") as errors:
        command = [sys.executable, "-m", "coldtrail", *words]
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors, preexec_fn=cap)
        _, status, usage = os.wait4(process.pid, 0)
    code, said = os.waitstatus_to_exitcode(status), (folder / "errors").read_text()
    is_fine = "Traceback" not in said and (code == 2 and trial.limit in said if trial.limit else code in (0, 1, 2))
    spent = f"{usage.ru_utime + usage.ru_stime:5.1f} s {usage.ru_maxrss / 1024:4.0f} MB"
    print(f"{'ok  ' if is_fine else 'FAIL'} {spent}  exit {code}  {trial.command} ({len(trial.file):,} bytes)")
    if code == 2 or not is_fine:
        print(f"       {said[-160:].strip()}")
    return is_fine


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        failed = [trial for trial in trials() if not passes(trial, Path(scratch))]
    sys.exit(bool(failed))

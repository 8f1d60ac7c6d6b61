"""Runs the `console` blocks of a page in order, in a copy of examples/, and puts in what they print.

A `diff` block edits the file that its first line names, as the reader is told to.
"""

import re
import shlex
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from typer.testing import CliRunner

from coldtrail.cli.main import app

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "docs" / name for name in ("walkthrough.md", "playing.md")]
_BLOCK = re.compile(r"(?ms)^```(console|diff)\n(.*?)^```$")


def with_fresh_output(page: str) -> str:
    with tempfile.TemporaryDirectory() as scratch, chdir(shutil.copytree(ROOT / "examples", Path(scratch, "examples"))):
        return _BLOCK.sub(
            lambda block: f"```{block[1]}\n{(_run if block[1] == 'console' else _edit)(block[2])}```", page
        )


def _run(block: str) -> str:
    shown = ""
    for command in re.findall(r"(?m)^\$ (.*)$", block):
        program, *arguments = shlex.split(command)
        shown += f"$ {command}\n"
        if program == "cp":
            shutil.copy(*arguments)
        else:
            shown += CliRunner(env={"COLUMNS": "100"}).invoke(app, arguments, catch_exceptions=False).output
    return shown


def _edit(block: str) -> str:
    path = Path(block.split()[1])
    text = path.read_text(encoding="utf-8")
    for old, new in re.findall(r"(?m)^-(.*)\n\+(.*)$", block):
        if old not in text:
            raise ValueError(f"{path} has no line {old!r}")
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")
    return block

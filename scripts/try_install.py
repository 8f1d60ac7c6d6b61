"""Installs coldtrail outside the checkout, from a built wheel and from a git URL, and makes a hunt with each.

python scripts/try_install.py

The git URL gives the last commit, without any changes made since.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def try_install(requirement: str, folder: Path) -> None:
    venv.create(folder / "venv", with_pip=True)
    tools = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    env = os.environ | {"COLDTRAIL_CACHE": str(folder / "cache"), "PYTHONPATH": ""}
    for tool, *arguments in (
        ["pip", "install", "--quiet", "--disable-pip-version-check", requirement],
        ["coldtrail", "new", "--out", "hunt"],
        ["coldtrail", "check", "hunt"],
    ):
        subprocess.run([tools / tool, *arguments], cwd=folder, env=env, check=True)
    print(f"Works from {requirement}\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT], check=True)
        try_install(str(next(folder.glob("*.whl"))), folder / "wheel")
        try_install(f"git+{ROOT.as_uri()}", folder / "git")


if __name__ == "__main__":
    main()

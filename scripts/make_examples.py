"""Rewrites all that is generated: examples/, the schemas, the tables' stamp, and the command output in docs/.

python scripts/make_examples.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from transcripts import PAGES, with_fresh_output

from coldtrail.generate.lint import lint
from coldtrail.tables.load import stamp_tables

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
HUNTS = {
    "standard-hunt": "--seed lantern --plot leash --threat ghost --hard-part acquire",
    "short-hunt": "--seed kettle --plot kept --length short --hard-part apply --hunters 2 --level rookie",
    "long-hunt": "--seed quarry --plot due --length long --hard-part research --hunters 4 --danger deadly",
}
SEASON = "--seed pine --arc collector --episodes 6"

if __name__ == "__main__":
    os.environ["COLDTRAIL_TABLES"] = os.devnull  # not the developer's own
    stamp_tables(EXAMPLES.parent / "tables", lint)
    for name, options in HUNTS.items():
        command = [sys.executable, "-m", "coldtrail", "new", *options.split(), "--force", "--out", EXAMPLES / name]
        subprocess.run(command, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "coldtrail", "season", "new", *SEASON.split(), "--out", scratch]
        subprocess.run(command, check=True)
        shutil.copy(Path(scratch, "season.md"), EXAMPLES / "season")
    for kind in ("case", "party", "tables"):
        out = EXAMPLES.parent / "schemas" / f"{kind}.schema.json"
        subprocess.run([sys.executable, "-m", "coldtrail", "schema", kind, "--force", "--out", out], check=True)
    for page in PAGES:
        page.write_text(with_fresh_output(page.read_text(encoding="utf-8")), encoding="utf-8")

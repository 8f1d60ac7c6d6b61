"""Rewrites the generated hunts in examples/.

python scripts/make_examples.py
"""

import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
HUNTS = {
    "standard-hunt": "--seed lantern --plot leash --threat ghost --hard-part acquire",
    "short-hunt": "--seed kettle --plot kept --length short --hard-part apply --hunters 2 --level rookie",
    "long-hunt": "--seed quarry --plot due --length long --hard-part research --hunters 4 --danger deadly",
}

if __name__ == "__main__":
    for name, options in HUNTS.items():
        command = [sys.executable, "-m", "coldtrail", "new", *options.split(), "--force", "--out", EXAMPLES / name]
        subprocess.run(command, check=True)

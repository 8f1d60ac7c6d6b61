"""Compares `mend` with trying every set of new clues, on small random trails.

python scripts/mend_gap.py [--trails 300]
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from coldtrail import Case, propose_mend

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
import obvious
from tangles import small_case

MAX_GAP = 2


def gap(seed: int) -> int:
    data = small_case(seed)
    proposed = len(propose_mend(Case.model_validate(data)).clues)
    return proposed - next((count for count in range(proposed) if obvious.can_be_mended_with(data, count)), proposed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trails", type=int, default=300)
    with ProcessPoolExecutor() as workers:
        gaps = Counter(workers.map(gap, range(parser.parse_args().trails)))
    for size, count in sorted(gaps.items()):
        print(f"{count} trails got {size} more than the fewest possible")
    sys.exit(max(gaps) > MAX_GAP)

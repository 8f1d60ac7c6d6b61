"""Measures how alike generated hunts are.

python scripts/variety.py [--seeds 2000]

Texts are compared with their names and numbers masked, so a clue with another witness in it is still the same clue.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean
from typing import NamedTuple

from coldtrail import Case, Options, render_brief
from coldtrail.generate.hunt import generate_hunt
from coldtrail.generate.library import built_in_tables
from coldtrail.tables.dates import MONTHS, WEEKDAYS
from coldtrail.tables.entry import Entry
from coldtrail.trail.graph import build_trail
from coldtrail.trail.shape import shape_of

LENGTHS = ("standard", "short", "standard", "long")
FRAMES = ("road", "home", "professional")
MOST_SHARED, MOST_COMMON = 0.08, 0.15
MOST_OF_ONE_SHAPE = 1 / 3
STORY_TABLES = (
    "plot",
    "threat",
    "weakness",
    "ward",
    "incident",
    "place",
    "morgue",
    "hook",
    "trouble",
    "beat",
    "manner",
    "occupation",
    "ally",
    "history",
    "uncanny",
    "region",
)


class Sample(NamedTuple):
    texts: frozenset[str]
    entries: frozenset[str]
    """The table entries that its clues came from."""
    used: frozenset[str]
    sentences: frozenset[str]
    shape: str


def masked(case: Case, text: str) -> str:
    names = [word for person in (*case.people, *case.extras) for word in person.name.split()]
    names += [place.name.removeprefix("the ") for place in (*case.places, *case.elsewhere)]
    names += [case.setting.town if case.setting else "", *WEEKDAYS, *MONTHS]
    choices = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
    return re.sub(r"_(?: _)+", "_", re.sub(rf"(?i)\b(?:{choices}|he|she|him|his|her|\d[\d,:]*)\b", "_", text))


def sample(number: int) -> Sample:
    options = Options(length=LENGTHS[number % len(LENGTHS)], frame=FRAMES[number % len(FRAMES)], system="plain")
    case, used, _ = generate_hunt(built_in_tables(), f"variety-{number}", options)
    story = render_brief(case).partition("\n## Appendices")[0]
    prose = re.sub(r"\*\*[^*]*\*\*|`[^`]*`|→[^*|\n]*|(?m:^#.*)", "|", story)
    sentences = (each.strip(" *>-") for each in re.split(r'[.!?]\**(?: |$)|["|\n]', masked(case, prose)))
    return Sample(
        frozenset(masked(case, clue.text) for clue in case.clues),
        frozenset(entry.id for entry in used if entry.table == "clue"),
        frozenset(f"{entry.table} {entry.id}" for entry in used),
        frozenset(each for each in sentences if len(each.split()) >= 6),
        shape_of(build_trail(case)).name,
    )


def overlap(sets: Sequence[frozenset[str]]) -> tuple[float, str, float]:
    """The mean share of one case's items that another has, over every pair; then the commonest item and its share."""
    counts = Counter(item for each in sets for item in each)
    shared = fmean(fmean((counts[item] - 1) / (len(sets) - 1) for item in each) for each in sets)
    item, count = counts.most_common(1)[0]
    return shared, item, count / len(sets)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2000)
    count, tables = parser.parse_args().seeds, built_in_tables()
    with ProcessPoolExecutor() as workers:
        samples = list(workers.map(sample, range(count), chunksize=10))

    used = {name for each in samples for name in each.used}
    plots = {plot.id for plot in tables["plot"] if "arc" not in plot.suits}  # season_sweep.py covers the finales

    def entries(table: str) -> list[Entry]:
        ordinary = (each for each in tables[table] if "arc" not in each.suits)
        return [each for each in ordinary if plots.intersection(each.suits.get("plot", plots))]

    everything = [f"{table} {entry.id}" for table in STORY_TABLES for entry in entries(table)]
    everything += [f"clue {chain.id}/{clue['id']}" for chain in entries("chain") for clue in chain.data["clues"]]
    never = [name for name in everything if name not in used]
    print(f"Never drawn, of {len(everything):,}: {', '.join(never) or 'none'}")
    by_text, by_entry = overlap([each.texts for each in samples]), overlap([each.entries for each in samples])
    print(
        f"Clues that two cases share: {by_text[0]:.1%} by text, {by_entry[0]:.1%} by entry (target {MOST_SHARED:.0%})."
    )
    print(f"The commonest clue text is in {by_text[2]:.1%} of cases (target {MOST_COMMON:.0%}): {by_text[1]}")
    shapes = Counter(each.shape for each in samples).most_common()
    print("Shapes:", ", ".join(f"{shape} {times / count:.0%}" for shape, times in shapes))
    print("The most used sentences, besides those in every brief:")
    common = Counter(sentence for each in samples for sentence in each.sentences).most_common()
    for sentence, times in [pair for pair in common if pair[1] < count][:15]:
        print(f"  {times / count:4.0%}  {sentence}")
    is_alike = max(by_text[0], by_entry[0]) > MOST_SHARED or by_text[2] > MOST_COMMON
    return int(bool(never) or is_alike or shapes[0][1] / count > MOST_OF_ONE_SHAPE)


if __name__ == "__main__":
    sys.exit(main())

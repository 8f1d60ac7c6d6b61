"""Prints twists as a GM would get them, in games that are part played.

python scripts/preview_twists.py [FILE] [--times 2] [--seed S]

FILE narrows it to one file of tables/twists. Exits with 1 if a twist never fits, or is too long.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from typing import get_args

from coldtrail import Options, generate_case, open_case, read_party
from coldtrail.case.terms import Frame
from coldtrail.generate.hunt import generate_hunt
from coldtrail.generate.library import built_in_tables
from coldtrail.generate.precedent import Booking
from coldtrail.play.records import Record
from coldtrail.play.state import Play
from coldtrail.play.twists.casting import Casting
from coldtrail.play.twists.draw import Wish, fitting_twists, twist_record
from coldtrail.render.card_text import card_text
from coldtrail.render.twist_card import twist_card
from coldtrail.rules.parties import party_of

EXAMPLES = Path(__file__).parent.parent / "examples"
OWN_CASE = EXAMPLES / "night-shift.case.yaml"
MOST_WORDS = {"say": 60, "text": 30}


def games(seed: str) -> list[Play]:
    """Each plot at each length and a GM's own case, after every clue of one random way through."""
    rng = Random(seed)
    lengths = ("short", "standard", "long")
    party = read_party(EXAMPLES / "party.yaml")
    options = [
        Options(plot=plot.id, length=length, frame=frame, party=party)
        for plot in built_in_tables()["plot"]
        if "arc" not in plot.suits
        for length, frame in zip(lengths, rng.sample(get_args(Frame), 3), strict=True)
    ]
    finales = [
        generate_hunt(built_in_tables(), seed, Options(length=length, party=party), Booking("may", arc.id)).case
        for arc in built_in_tables()["arc"]
        for length in ("standard", "long")
    ]
    plays = []
    for case in (*(generate_case(seed, each) for each in options), *finales, open_case(OWN_CASE).case):
        play = Play(case.model_copy(update={"twists": ()}))
        while play.available:
            plays.append(play)
            play = play.after(Record(do="found", ids=(rng.choice(play.available).id,)))
        plays.append(play)
    return rng.sample(plays, len(plays))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--times", type=int, default=2)
    parser.add_argument("--seed", default="preview")
    asked = parser.parse_args()
    tables = built_in_tables()
    castings = [Casting(tables, play) for play in games(asked.seed)]
    faults = []
    for entry in tables["twist"]:
        if asked.file and Path(entry.file).name != asked.file.name:
            continue
        faults += [
            f"{entry.id}: `{key}` is too long." for key, n in MOST_WORDS.items() if len(entry.data[key].split()) > n
        ]
        seen: set[str] = set()
        for casting in Random(entry.id).sample(castings, len(castings)):
            play, case = casting.play, casting.case
            if len(seen) >= max(asked.times, 1) or (key := f"{case.plot} {case.length}") in seen:
                continue
            for fit in fitting_twists(casting, Wish(key, id=entry.id), ()):
                seen.add(key)
                card = twist_card(play, fit.twist, twist_record(play, fit.twist), party_of(case))
                if asked.times:
                    print(f"== {entry.id} in {case.title} ({key}, {play.phase})")
                    print(card_text(play, card._replace(stats=[])), end="\n\n")
                break
        faults += [f"{entry.id} never fits."] * (not seen)
    print("\n".join(faults) or "Every twist fits somewhere.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())

"""Rolls a formula, and keeps its faces."""

from random import Random
from typing import NamedTuple

from coldtrail.dice.formula import Term, parse_formula


class Rolled(NamedTuple):
    factor: int
    faces: list[int]
    """Every die that was rolled. None were, for a plain number."""
    value: int
    """What it adds to the total."""

    def __str__(self) -> str:
        size = abs(self.factor)
        shown = f"{self.faces}{f' x {size}' * (size != 1)}" if self.faces else str(size)
        return f"{'+-'[self.factor < 0]} {shown}"


def roll_dice(text: str, rng: Random) -> list[Rolled]:
    rolled = []
    for term in parse_formula(text):
        faces = [_face(term, rng) for _ in range(term.dice)]
        kept = sorted(faces, reverse=term.keep > 0)[: abs(term.keep)] if term.keep else faces
        rolled.append(Rolled(term.factor, faces, term.factor * (sum(kept) if faces else 1)))
    return rolled


def _face(term: Term, rng: Random) -> int:
    return int("".join(str(rng.randint(1, sides)) for sides in term.digits or [term.sides]))

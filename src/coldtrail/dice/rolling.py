"""Rolls dice as people type them: 2d6+1, d%, d66, 4d6kh3."""

import re
import unicodedata
from random import Random
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.dice.notation import MAX_DICE

_TERM = re.compile(r"([+-])(?:(\d{0,9})d(\d{1,9}|%)(?:k([hl]?)(\d{1,9}))?|(\d{1,9}))")
_DASHES = str.maketrans(dict.fromkeys("\u2212\u2013\u2014", "-"))


class Term(NamedTuple):
    sign: int
    faces: list[int]
    """Every die that was rolled. None were, for a plain number."""
    value: int


def looks_like_dice(text: str) -> bool:
    return bool(re.match(r"[+-]?(\d|d[\d%])", _tidied(text)))


def roll_dice(text: str, rng: Random) -> list[Term]:
    written = _tidied(text)
    written = written if written.startswith(("+", "-")) else f"+{written}"
    terms = _TERM.findall(written)
    if _TERM.sub("", written) or not any(term[2] for term in terms):
        raise InputError(Problem(f'"{text}" is not dice.', "Write them like d8, 2d6+1, d%, d66 or 4d6kh3."))
    if sum(int(count or 1) for _, count, sides, *_ in terms if sides) > MAX_DICE:
        raise InputError(Problem(f'"{text}" is over the limit of {MAX_DICE:,} dice.', "Use fewer."))
    rolled = []
    for sign, count, sides, end, keep, number in terms:
        if sides.strip("0") == "" != sides or (keep and not 0 < int(keep) <= int(count or 1)):
            raise InputError(
                Problem(f'"{text}" cannot be rolled.', "Give each die a side, and keep no more than you roll.")
            )
        faces = [_face(sides, rng) for _ in range(int(count or 1))] if sides else []
        kept = sorted(faces, reverse=end != "l")[: int(keep)] if keep else faces
        rolled.append(Term(int(f"{sign}1"), faces, int(number) if number else sum(kept)))
    return rolled


def _face(sides: str, rng: Random) -> int:
    if sides == "66":
        return 10 * rng.randint(1, 6) + rng.randint(1, 6)
    return rng.randint(1, 100 if sides == "%" else int(sides))


def _tidied(text: str) -> str:
    """`d8 d6` is a sum, `2 d6` is two dice, and `d6 2` keeps its space so as not to become a d62."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower().strip()
    plain = re.sub(r"(d[\d%]+)[\s,]+(?=\d*d[\d%])", r"\1+", plain)
    return re.sub(r"(?<![\d\s])\s+|\s+(?![\d\s])", "", plain)

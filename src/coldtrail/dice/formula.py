"""Dice formulas as people type them: 2d6+1, d%, d66, 4d6kh3, 1d6*10."""

import re
import unicodedata
from collections import Counter
from math import prod
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.dice import odds
from coldtrail.dice.notation import MAX_DICE, too_many_dice

MAX_TOTALS = 10_000
_TERM = re.compile(
    r"([+-])(?:(?:(\d{1,9})\*)?(\d{0,9})d(\d{1,9}|%)(?:k([hl]?)(\d{1,9}))?(?:\*(\d{1,9}))?|(\d{1,9}))",
)
_SYMBOLS = str.maketrans(dict.fromkeys("\u2212\u2013\u2014", "-") | dict.fromkeys("x\u00d7", "*"))
_DIGIT_DICE = {66: (6, 6), 666: (6, 6, 6), 88: (8, 8)}


class Term(NamedTuple):
    factor: int
    """A plain number is a factor with no dice."""
    dice: int = 0
    sides: int = 0
    keep: int = 0
    """The highest so many, or the lowest if negative, or all if 0."""
    digits: tuple[int, ...] = ()
    """For a d66, the dice that are read as its digits."""


def looks_like_dice(text: str) -> bool:
    return bool(re.match(r"[+-]?(\d|d[\d%])", _tidied(text)))


def parse_formula(text: str, by_digits: bool = True) -> list[Term]:
    """Without `by_digits`, a d66 has 66 sides."""
    written = re.sub(r"\(([\dd%*]+)\)", r"\1", _tidied(text))
    written = written if written.startswith(("+", "-")) else f"+{written}"
    found = _TERM.findall(written)
    if re.search(r"[1-9]\d{4}d", written):
        raise too_many_dice(text)
    if _TERM.sub("", written) or not any(term[3] for term in found):
        raise InputError(Problem(f'"{text}" is not dice.', "Write them like d8, 2d6+1, d%, d66 or 4d6kh3."))
    terms = []
    for sign, before, count, face, end, keep, after, number in found:
        factor = int(f"{sign}1") * int(before or 1) * int(after or 1) * int(number or 1)
        dice, sides = int(count or 1) * bool(face), 100 if face in ("%", "00") else int(face or 0)
        if (face and not sides) or (keep and not 0 < int(keep) <= dice):
            fix = "Give each die a side, and keep no more than you roll."
            raise InputError(Problem(f'"{text}" cannot be rolled.', fix))
        kept = int(keep or 0) * (-1 if end == "l" else 1)
        terms.append(Term(factor * (bool(dice) or not face), dice, sides, kept, _DIGIT_DICE.get(sides, ()) * by_digits))
    if sum(term.dice for term in terms) > MAX_DICE:
        raise too_many_dice(text)
    return terms


def formula_ways(terms: list[Term]) -> dict[int, int]:
    """In how many equally likely ways each total comes up, lowest first."""
    if sum(term.dice for term in terms) > odds.MAX_DICE:
        raise InputError(Problem(f"Exact odds are limited to {odds.MAX_DICE} dice.", "Use fewer."))
    spans = [term.dice * term.sides for term in terms if term.dice] or [1]
    if max(spans) > MAX_TOTALS or (sum(term.dice for term in terms) > 1 and prod(spans) > MAX_TOTALS * 100):
        raise InputError(Problem(f"Exact odds are limited to dice with {MAX_TOTALS:,} totals.", "Use smaller dice."))
    totals = Counter({0: 1})
    for term in terms:
        totals = _summed(totals, {term.factor * value: ways for value, ways in _term_ways(term).items()})
    return dict(sorted(totals.items()))


def _term_ways(term: Term) -> dict[int, int]:
    if not term.dice:
        return {1: 1}
    faces = [0]
    for sides in term.digits:
        faces = [10 * face + digit for face in faces for digit in range(1, sides + 1)]
    die = dict.fromkeys(faces if term.digits else range(1, term.sides + 1), 1)
    if term.dice == 1:
        return die
    if term.dice * term.sides > MAX_TOTALS // (50 if term.keep else 5):
        raise InputError(Problem(f"{term.dice}d{term.sides} is past the limit for exact odds.", "Use smaller dice."))
    import icepool

    pool = icepool.Die(die).pool(term.dice)
    kept = pool.lowest(-term.keep) if term.keep < 0 else pool.highest(term.keep or term.dice)
    return dict(kept.sum().items())


def _summed(one: Counter[int], other: dict[int, int]) -> Counter[int]:
    totals: Counter[int] = Counter()
    for total, ways in one.items():
        for value, more in other.items():
            totals[total + value] += ways * more
    return totals


def _tidied(text: str) -> str:
    """`d8 d6` is a sum, `2 d6` is two dice, and `d6 2` keeps its space so as not to become a d62."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(_SYMBOLS).strip()
    plain = re.sub(r"(d[\d%]+)[\s,]+(?=\d*d[\d%])", r"\1+", plain)
    return re.sub(r"(?<![\d\s])\s+|\s+(?![\d\s])", "", plain)

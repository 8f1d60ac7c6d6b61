"""The roll column of a table: 3, 01-05, 96-00, 19+, 2 or less, 3-6;1, and what a spreadsheet makes of 5-10."""

import re
import unicodedata
from bisect import bisect_left
from typing import NamedTuple

from coldtrail.tables.dates import MONTHS

OPEN = 10**9
"""The far end of `19+`, or of `2 or less` if negative."""
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212~", "-"))
_N = r"([-+]?\d{1,6})(?:\.0+)?"
_FORMS = (
    (rf"{_N} ?(?:-+|to|through|\.\.+) ?{_N}", lambda low, high: (low, high)),
    (rf"{_N}", lambda one: (one, one)),
    (rf"{_N} ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up|greater|better))", lambda low: (low, OPEN)),
    (rf"{_N} ?(?:-|(?:or|and|&) (?:less|lower|below|under|fewer))", lambda high: (-OPEN, high)),
    (rf"(?:>=|\u2265) ?{_N}", lambda low: (low, OPEN)),
    (rf"(?:<=|\u2264|up to) ?{_N}", lambda high: (-OPEN, high)),
    (rf"(?:>|over) ?{_N}", lambda low: (low + 1, OPEN)),
    (rf"(?:<|under) ?{_N}", lambda high: (-OPEN, high - 1)),
)
_MONTH = "|".join(month[:3].lower() for month in MONTHS)
_CLOCK = r"(?:[ t]0?0:00(?::00)?)?"


class Span(NamedTuple):
    ranges: tuple[tuple[int, int], ...]
    """Inclusive. A 0 may stand for the die's highest face."""
    was_a_date: bool = False

    @property
    def low(self) -> int:
        return self.ranges[0][0]

    @property
    def high(self) -> int:
        return self.ranges[-1][1]

    @property
    def is_single(self) -> bool:
        return self.low == self.high and len(self.ranges) == 1


def parse_span(cell: str) -> Span | None:
    text = " ".join(unicodedata.normalize("NFKC", cell).translate(_DASHES).lower().split())
    text = re.sub("[*_`]", "", text).strip("'\"=()[] ").rstrip(".:)")
    if len(text) > 60 or not any(map(str.isdigit, text)):
        return None
    if dated := _from_date(text):
        return Span((dated,), was_a_date=True)
    if digits := re.fullmatch(r"(\d)(?:-(\d))? ?; ?(\d)(?:-(\d))?", text):
        tens, last_ten, ones, last_one = (int(each or 0) for each in digits.groups())
        ranges = [(10 * ten + ones, 10 * ten + (last_one or ones)) for ten in range(tens, (last_ten or tens) + 1)]
        return Span(tuple(ranges)) if ranges else None
    parts = [text] if _range(text) else re.split(r" ?(?:,|&|\bor\b) ?", re.sub(r"^1,000$", "1000", text))
    found = [each for each in map(_range, parts) if each]
    return Span(tuple(found)) if len(found) == len(parts) else None


def _range(text: str) -> tuple[int, int] | None:
    for pattern, ends in _FORMS:
        if found := re.fullmatch(pattern, text):
            low, high = ends(*map(int, found.groups()))
            return low, high
    return None


def _from_date(text: str) -> tuple[int, int] | None:
    """The range that was typed. It ran upward, so the order of day and month does not matter."""
    if month := re.search(rf"\b({_MONTH})[a-z]*\b", text):
        rest = re.fullmatch(r"[-/. ]*(\d{1,4})[-/., ]*(\d{2,4})?[-/. ]*", text.replace(month[0], ""))
        numbers = [_MONTH.split("|").index(month[1]) + 1, int(rest[1]) % 100 or 100] if rest else []
    elif full := re.fullmatch(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_CLOCK}", text):
        numbers = _typed_numbers(int(full[2]), int(full[3]), int(full[1]))
    elif full := re.fullmatch(rf"(\d\d?)([-/.])(\d\d?)\2(\d{{4}}|\d\d){_CLOCK}", text):
        numbers = _typed_numbers(int(full[1]), int(full[3]), int(full[4]))
    elif short := re.fullmatch(r"(\d\d?)/(\d\d?)", text):
        numbers = [int(short[1]), int(short[2])]
    else:
        return None
    return (min(numbers), max(numbers)) if numbers else None


def _typed_numbers(one: int, other: int, year: int) -> list[int]:
    """`1-50` has no day in it, so it becomes the first of January 1950."""
    return [one * other, year % 100] if 1 in (one, other) and year % 100 > 31 else [one, other]


def runs_in(rolls: list[int], among: list[int]) -> list[list[int]]:
    """Those of `rolls` that are neighbors in `among`, which is in order."""
    runs: list[list[int]] = []
    for roll in rolls:
        if runs and among[bisect_left(among, roll) - 1] == runs[-1][-1]:
            runs[-1].append(roll)
        else:
            runs.append([roll])
    return runs


def as_text(rolls: list[int], among: list[int]) -> list[str]:
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs_in(rolls, among)]

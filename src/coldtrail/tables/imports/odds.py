"""Works out a table's die, and from that each row's weight."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.dice.formula import MAX_TOTALS, formula_ways, parse_formula
from coldtrail.tables.imports.model import Part, Reading, Row, Table
from coldtrail.tables.imports.spans import OPEN, Span, as_text

_DIE = r"\d{0,3}[dD](?:\d{1,5}%?|%)(?:k[hl]?\d+)?"
DIE = re.compile(rf"(?<![\w-])(?:{_DIE}(?:;{_DIE}| ?[-+\u2212\u2013] ?(?:{_DIE}|\d+\b))*)(?![\w%])")
_USUAL_SIDES = (3, 4, 6, 8, 10, 12, 20, 100)
_NAME_THE_DIE = "If that is wrong, put the die in the table's heading."


class RolledRow(NamedTuple):
    span: Span
    parts: list[Part]
    line: int | None


class Clues(NamedTuple):
    """What the file says of the die."""

    stated: str = ""
    nearby: tuple[str, ...] = ()
    """Dice that the prose mentions, which may be about something else."""
    is_literal: bool = False
    """A program rolls it, so a d66 has 66 sides and every row that shares a roll is given."""


def rolled_table(reading: Reading, name: str, line: int | None, rows: Sequence[RolledRow], clues: Clues) -> Table:
    for row in (row for row in rows if row.span.was_a_date):
        cause = f"A spreadsheet has turned this roll into a date. It was read as {row.span.low}-{row.span.high}."
        reading.warn(row.line, cause, "Format the column as text, and type it again.")
    spans = [row.span for row in rows]
    try:
        die, ways = _die(reading, line, spans, clues)
    except InputError as error:
        raise InputError(*(Problem(each.cause, each.fix, reading.file, line) for each in error.problems)) from error
    table, totals = Table(name, line, [], die, ways), list(ways)
    taken: dict[int, int | None] = {}
    for span, parts, at in rows:
        ranges = [_on_the_die(ends, totals) for ends in span.ranges]
        rolls = [roll for low, high in ranges for roll in totals[bisect_left(totals, low) : bisect_right(totals, high)]]
        rolls = sorted(set(rolls))
        if not rolls:
            reading.warn(at, f"A roll of {die} never gives this row.", "Correct its roll, or the die.")
        elif any(abs(end) != OPEN and not totals[0] <= end <= totals[-1] for ends in ranges for end in ends):
            reading.warn(at, f"Part of this row's range is beyond {die}.", "Only what the die can show counts.")
        if (shared := [roll for roll in rolls if roll in taken]) and not clues.is_literal:
            cause = f"Overlap: {', '.join(as_text(shared, totals))} is also in the row on line {taken[shared[0]]}."
            reading.warn(at, cause, "The first row wins. Correct one of them.")
            rolls = [roll for roll in rolls if roll not in taken]
        taken |= dict.fromkeys(rolls, at)
        table.rows.append(Row(parts, Fraction(sum(ways[roll] for roll in rolls)), at, tuple(rolls)))
    for gap in as_text([roll for roll in totals if roll not in taken], totals)[:20]:
        first = int(re.match(r"-?\d+", gap)[0])  # type: ignore[index]
        after = next((row.line for row in table.rows if row.rolls and row.rolls[0] > first), rows[-1].line)
        reading.warn(after, f"Gap: no row has {gap} on {die}.", "Such a roll is made again. Add a row, or widen one.")
    return table


def _on_the_die(ends: tuple[int, int], totals: list[int]) -> tuple[int, int]:
    """00 is 100, and a spreadsheet saves it as 0. So is the 0 on a d10."""
    low, high = ends
    top = totals[-1]
    if totals[0] == 1 and top in (10, 100, 1000) and high == 0 and low >= 0:
        return low or top, top
    return (low, 100) if high == 0 < low else (low, high)


def _die(reading: Reading, line: int | None, spans: Sequence[Span], clues: Clues) -> tuple[str, dict[int, int]]:
    ends = [end for span in spans for each in span.ranges for end in each if abs(end) != OPEN]
    starts_at_zero = spans[0].low == 0 and len(spans) > 1
    if not starts_at_zero and spans[-1].high == 0 and spans[-1].low >= 0:
        ends = [end or (10 if max(ends) < 10 else 100 if max(ends) < 100 else 1000) for end in ends]
    low, high = min(ends), max(ends)
    has_digits = all(end > 10 and set(str(end)) <= set("123456") for end in ends)
    if clues.stated:
        die = re.sub(r"(?i)^1?d(\d);1?d(\d)$", r"1d\1*10+1d\2", re.sub(r"(?<=\d)%", "", clues.stated))
        terms = parse_formula(die, by_digits=not clues.is_literal)
        if any(term.digits for term in terms) and low < 11:
            reading.warn(line, f"The rows start at {low}, so {die} was read as one flat die.", "Check that it is one.")
            terms = parse_formula(die, by_digits=False)
        ways = formula_ways(terms)
        if starts_at_zero and (min(ways), max(ways)) in ((1, 10), (1, 100)) and high == max(ways) - 1:
            ways = {roll - 1: count for roll, count in ways.items()}
        return clues.stated, ways
    for die in clues.nearby:
        try:
            ways = formula_ways(parse_formula(die))
        except InputError:
            continue
        if (min(ways), max(ways)) == (low, high) or (_is_open(spans) and low in ways and high in ways):
            return die, ways
    die = _inferred(low, high, has_digits, spans)
    if high - low >= MAX_TOTALS:
        raise InputError(Problem(f"The rolls run from {low} to {high}, which is no die.", "Check the first column."))
    if not re.fullmatch(r"d\d+", die) or has_digits or _is_open(spans):
        reading.warn(
            line, f"No die is named. The rolls run from {low} to {high}, so it is taken for {die}.", _NAME_THE_DIE
        )
    return die, formula_ways(parse_formula(die, by_digits=has_digits))


def _is_open(spans: Sequence[Span]) -> bool:
    return any(abs(end) == OPEN for span in spans for end in (span.low, span.high))


def _inferred(low: int, high: int, has_digits: bool, spans: Sequence[Span]) -> str:
    if has_digits and low in (11, 111) and high // 10 in (6, 66):
        return "d66" if low == 11 else "d666"
    if _is_open(spans):
        if spans[0].high == 6 and high == 10:  # the usual bands of a 2d6 game
            return "2d6"
        low = 1 if spans[0].low == -OPEN else low
        high = next((low * sides for sides in _USUAL_SIDES if low * sides >= high), high)
    if 1 < low <= 5 and high % low == 0 and high // low in _USUAL_SIDES and (high // low > 3):
        return f"{low}d{high // low}"
    if low == 1 or (0 < low <= 5 and high in _USUAL_SIDES):
        return f"d{high}"
    return f"d{high - low + 1}{low - 1:+}"

"""Finds the rolls, the weights and the results in rows of cells, from Markdown or a spreadsheet."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.tables.imports.model import Part, Reading, Row, Table
from coldtrail.tables.imports.odds import DIE, Clues, RolledRow, rolled_table
from coldtrail.tables.imports.spans import Span, parse_span

_ROLL_WORDS = re.compile(
    r"(?i)|#|d|nr?o?\.?|num(ber)?|rolls?|die|dice|range|total|(die|dice) (roll|result)s?|roll result"
)
_WEIGHT_WORDS = re.compile(
    r"(?i)(weight(ing)?s?|chances?|probability|prob\.?|odds|percent(age)?|freq(uency)?|%)( ?\(?%\)?)?"
)
_WEIGHT = re.compile(r"(\d{1,9}(?:[.,]\d{1,9})?|\.\d{1,9})(?: ?(?:/|in) ?([1-9]\d{0,8}))? ?(%?)")
_ABSENT = re.compile(r"(?i)[-\u2013\u2014\u2212 ]*|n/?a")
_ENDS = (("min", "max"), ("from", "to"), ("low", "high"))


class Line(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    header: list[str]
    """Without markup. Empty strings if there is none."""
    lines: list[Line]
    line: int
    clues: Clues
    parts_of: Callable[[str, int], list[Part]]

    def column(self, index: int) -> list[tuple[int, str]]:
        return [(line.number, line.cells[index]) for line in self.lines]


def names_a_roll(heading: str) -> bool:
    return bool(_ROLL_WORDS.fullmatch(heading) or _die_in(heading))


def names_a_weight(heading: str) -> bool:
    return bool(_WEIGHT_WORDS.fullmatch(heading))


def parse_weight(cell: str) -> Fraction | None:
    found = _WEIGHT.fullmatch(cell.strip("* "))
    return Fraction(found[1].replace(",", ".")) / int(found[2] or 1) if found else None


def _die_in(heading: str) -> str:
    found = DIE.search(heading)
    return found[0] if found else "d100" if re.fullmatch(r"(?i)d ?%|percentile", heading) else ""


def tidied(grid: Grid) -> Grid:
    """The same width all down, without empty columns, turned if it runs sideways, and with `min` and `max` as one."""
    width = max([len(grid.header), *(len(line.cells) for line in grid.lines)])
    header, *rows = (
        [*cells, *[""] * (width - len(cells))] for cells in (grid.header, *(each.cells for each in grid.lines))
    )
    for index, pair in enumerate(pairwise(name.lower() for name in header)):
        if pair in _ENDS:
            header[index : index + 2] = ["Roll", ""]
            for cells in rows:
                cells[index : index + 2] = ["-".join(filter(None, cells[index : index + 2])), ""]
    used = [index for index in range(width) if any(cells[index] for cells in rows)]
    header = [header[index] for index in used]
    lines = [Line(line.number, [cells[index] for index in used]) for line, cells in zip(grid.lines, rows, strict=True)]
    labeled = int(bool(header) and not parse_span(header[0]))
    is_sideways = (
        len(header) > 2 and all(map(parse_span, header[labeled:])) and (not labeled or names_a_roll(header[0]))
    )
    if is_sideways and not all(parse_span(line.cells[0]) for line in lines):
        names = [header[0], *(line.cells[0].strip("*_ ") for line in lines)] if labeled else [""] * (len(lines) + 1)
        columns = range(labeled, len(header))
        header, lines = names, [Line(grid.line, [header[n], *(line.cells[n] for line in lines)]) for n in columns]
    return grid._replace(header=header, lines=lines)


def dice_tables(reading: Reading, grid: Grid) -> list[Table]:
    """One for each column of results. None if nothing gives the rows odds."""
    columns = range(len(grid.header))
    weights = [index for index in columns if _holds_weights(grid, index)]
    rolls = [index for index in columns if index not in weights and _holds_rolls(grid, index)]
    results = [index for index in columns if index not in (*rolls, *weights)]
    if not results or not (rolls or weights):
        return []
    if rolls and not weights and not any(grid.header) and _are_bare_weights(reading, grid, rolls[0]):
        weights, rolls = rolls[:1], []
    if not rolls:
        several = len(weights) > 1
        return [_weighted(reading, grid, at, result, several) for at in weights for result in results]
    if rolls[0] > results[0]:  # one column of rolls for each terrain, say
        return [_rolled(reading, grid, [(at, results[0])], at if len(rolls) > 1 else results[0]) for at in rolls]
    pairs = [(max(at for at in rolls if at < result), result) for result in results]
    if unused := [at for at in rolls if at not in dict(pairs)]:
        pairs = [(at, result) for at in unused for result in results if len(results) == 1] + pairs
        return [_rolled(reading, grid, [pair], pair[0] if len(results) == 1 else pair[1]) for pair in sorted(pairs)]
    if len(rolls) > 1 and len(results) % len(rolls) == 0 and _run_on(grid, rolls):
        each = len(results) // len(rolls)
        return [_rolled(reading, grid, pairs[first::each], results[first]) for first in range(each)]
    return [_rolled(reading, grid, [pair], pair[1]) for pair in pairs]


def even_tables(grid: Grid) -> list[Table]:
    """Each column, with its rows equally likely."""
    return [
        Table("", grid.line, rows, column=name)
        for index, name in enumerate(grid.header)
        if (rows := [Row(grid.parts_of(cell, at), Fraction(1), at) for at, cell in grid.column(index) if cell])
    ]


def _spans(grid: Grid, index: int) -> list[Span]:
    return [span for _, cell in grid.column(index) if (span := parse_span(cell))]


def _filled(grid: Grid, index: int) -> list[str]:
    return [cell for _, cell in grid.column(index) if not _ABSENT.fullmatch(cell)]


def _holds_weights(grid: Grid, index: int) -> bool:
    cells = _filled(grid, index)
    numbers = [cell for cell in cells if parse_weight(cell) is not None]
    if names_a_weight(grid.header[index]):
        spans = _spans(grid, index)
        is_a_range = any(not span.is_single and not span.was_a_date for span in spans)
        return 2 * len(numbers) > len(cells) and not is_a_range
    is_percent = bool(cells) and all(cell.endswith("%") for cell in numbers) and 3 * len(numbers) > 2 * len(cells)
    return is_percent and (index == 0 or 99 <= sum(parse_weight(cell) or 0 for cell in numbers) <= 101)


def _holds_rolls(grid: Grid, index: int) -> bool:
    spans, heading = _spans(grid, index), grid.header[index]
    if 2 * len(spans) <= len(_filled(grid, index)):
        return False
    if _die_in(heading) or (index == 0 and (names_a_roll(heading) or not all(span.is_single for span in spans))):
        return True
    steps = [after.low - before.high for before, after in pairwise(spans)]
    is_a_count = len(spans) > 1 and set(steps) == {1} and spans[0].low == 1
    if index == 0:
        return is_a_count
    if _spans(grid, 0):  # after a roll and its result, only a column that goes on counting is another roll
        return heading.lower() == grid.header[0].lower() and bool(steps) and min(steps) > 0 and spans[0].low > 1
    tiles = 2 * steps.count(1) >= len(steps) and not all(span.is_single for span in spans)
    return tiles or is_a_count or (bool(heading) and names_a_roll(heading))


def _are_bare_weights(reading: Reading, grid: Grid, index: int) -> bool:
    """A column of plain numbers with no heading may be either rolls or weights."""
    spans = _spans(grid, index)
    steps = [after.low - before.low for before, after in pairwise(spans) if after.low]
    if grid.clues.stated or not all(span.is_single for span in spans) or 2 * steps.count(1) >= len(steps):
        return False
    if min(steps) > 0 and sum(span.low for span in spans) != 100:
        fix = "Add a heading row that calls it `weight`, or names the die."
        raise InputError(Problem("The column of numbers could be rolls or weights.", fix, reading.file, grid.line))
    cause = "The column of numbers does not count upward, so it was read as weights."
    reading.warn(grid.line, cause, "If they are rolls, add a heading row that names the die.")
    return True


def _run_on(grid: Grid, rolls: Sequence[int]) -> bool:
    """Whether one table has been folded, so that 1-10 stands beside 11-20."""
    spans = [_spans(grid, index) for index in rolls]
    return all(after[0].low > before[-1].high for before, after in pairwise(spans))


def _rolled(reading: Reading, grid: Grid, pairs: Sequence[tuple[int, int]], named_by: int) -> Table:
    rows = []
    for at, result in pairs:
        for number, cells in grid.lines:
            if span := parse_span(cells[at]):
                if not cells[result]:
                    reading.warn(number, "This row has a roll and no result.", "It gives an empty text.")
                rows.append(RolledRow(span, grid.parts_of(cells[result], number), number))
            elif cells[result] and not (cells[at] and _ABSENT.fullmatch(cells[at])) and (cells[at] or at < result):
                cause = f'"{cells[at]}" is not a roll.' if cells[at] else "This row has no roll."
                reading.warn(number, cause, "The row is left out. Give it a number or a range.")
    heading = grid.header[pairs[0][0]]
    if pairs[0][0] == 0 and not names_a_roll(heading) and not names_a_weight(heading):
        reading.warn(
            grid.line, f'The column "{heading}" was taken for the roll.', "If it is one, head it with its die."
        )
    clues = grid.clues._replace(stated=_die_in(heading) or grid.clues.stated)
    table = rolled_table(reading, "", grid.line, rows, clues)
    table.column = grid.header[named_by]
    return table


def _weighted(reading: Reading, grid: Grid, at: int, result: int, named_by_weights: bool) -> Table:
    rows = []
    for number, cells in grid.lines:
        if (weight := parse_weight(cells[at])) is not None:
            rows.append(Row(grid.parts_of(cells[result], number), weight, number))
        elif not (cells[at] and _ABSENT.fullmatch(cells[at])):
            reading.warn(number, f'"{cells[at]}" is not a weight.', "The row is left out. Give it a number.")
    total = sum(row.weight for row in rows)
    if ("%" in grid.header[at] or all(cell.endswith("%") for cell in _filled(grid, at))) and total != 100:
        reading.warn(grid.line, f"The percentages add up to {float(total):g}.", "They are used as weights.")
    return Table("", grid.line, rows, column=grid.header[at if named_by_weights else result])

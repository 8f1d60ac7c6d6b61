"""CSV and TSV, as spreadsheets save them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import slug
from coldtrail.tables.imports.cells import plain_parts
from coldtrail.tables.imports.grid import Grid, Line, dice_tables, even_tables, names_a_roll, parse_weight, tidied
from coldtrail.tables.imports.headings import Heading, heading_of
from coldtrail.tables.imports.model import Reading
from coldtrail.tables.imports.odds import DIE, Clues
from coldtrail.tables.imports.spans import parse_span

_COLUMN_WORDS = re.compile(r"(?i)(name|result|text|entry|entries|item|description|outcome|value|effect)s?")
_SUMMING = re.compile(r"(?i)(grand )?totals?:?|sum")


def read_sheet(reading: Reading, text: str) -> None:
    for title, header, lines in _blocks(reading, _lines(reading, text)):
        if len(lines) == 1 and DIE.fullmatch(lines[0].cells[0].partition(",")[0]):  # headings, with no rows
            continue
        first = lines[0].number
        grid = tidied(Grid(header, lines, first, Clues(title.die), lambda cell, line: plain_parts(cell)))
        tables = dice_tables(reading, grid) or even_tables(_with_header(reading, grid))
        for table in tables:
            table.name = title.name
        reading.tables += title.named(tables)


def _lines(reading: Reading, text: str) -> list[Line]:
    stated = re.match(r'"?sep=(.)"?\n', text)
    text = "\n" + text[stated.end() :] if stated else text
    choices = stated[1] if stated else "\t;,|"
    readings = [list(_split(reading, text, delimiter)) for delimiter in choices]

    def fit(lines: list[Line]) -> tuple[int, int]:
        """The best delimiter sets a roll apart on most rows, or else cuts most rows into the same number of cells."""
        split = [line.cells for line in lines if len(line.cells) > 1]
        numbered = sum(any(map(_is_a_number, cells)) for cells in split)
        alike = max(Counter(map(len, split)).values(), default=0)
        return numbered * (2 * numbered >= len(lines)), alike * (4 * alike >= 3 * len(lines))

    best = max(readings, key=fit)
    delimiter = choices[readings.index(best)]
    if fit(best) == (0, 0):
        return list(_split(reading, text, "\0"))
    width = Counter(len(line.cells) for line in best if len(line.cells) > 1).most_common(1)[0][0]
    for line in (line for line in best if any(line.cells[width:])):
        cause = f"This row has more cells than most. The last ones were joined, in case its text holds a {delimiter!r}."
        reading.warn(line.number, cause, "Put quotes around such text.")
        line.cells[width - 1 :] = [f"{delimiter} ".join(filter(None, line.cells[width - 1 :]))]
    return best


def _split(reading: Reading, text: str, delimiter: str) -> Iterator[Line]:
    # In TSV, a result that only starts with a quotation keeps its marks.
    is_quoted = delimiter != "\t" or not re.search(r'(?m)(^|\t)"[^"\t\n]*"[^"\t\n]', text)
    quote = '"' if is_quoted else "\x01"
    reader = csv.reader(text.splitlines(keepends=True), delimiter=delimiter, skipinitialspace=True, quotechar=quote)
    number = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                if any(re.search(rf"\n\d[\d-]*{re.escape(delimiter)}", cell) for cell in cells):
                    fix = 'Close it, and write a quotation mark inside text as "".'
                    raise InputError(
                        Problem("A quote opens here, and swallows the rows below.", fix, reading.file, number)
                    )
                yield Line(number, [" ".join(cell.split()) for cell in cells])
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            Problem(f"This cannot be read: {error}.", "Save it again as CSV.", reading.file, number)
        ) from error


def _is_a_number(cell: str) -> bool:
    return bool(parse_span(cell)) or parse_weight(cell) is not None


def _blocks(reading: Reading, lines: list[Line]) -> Iterator[tuple[Heading, list[str], list[Line]]]:
    """A sheet may hold several tables, one above another, each under a title or a row of headings."""
    if not lines:
        return
    numbered = [any(map(_is_a_number, line.cells)) for line in lines]
    if 2 * sum(numbered) < len(lines) or (numbered[0] and not any(numbered[1:])):
        widest = max(sum(map(bool, line.cells)) for line in lines)
        titles = 0 if widest < 2 else next(n for n, line in enumerate(lines) if sum(map(bool, line.cells)) > 1)
        header = lines[titles].cells if numbered[titles] and len(lines) > titles + 1 and widest > 2 else []
        yield _title(lines[:titles]), header, lines[titles + bool(header) :]
        return
    above: list[Line] = []
    title, header, rows = Heading(), list[str](), list[Line]()
    for line, is_numbered in zip(lines, numbered, strict=True):
        if not is_numbered or _SUMMING.fullmatch(next(filter(None, line.cells))):
            above.append(line)
            continue
        if above and (not rows or _starts_again(rows[0], line)):
            if rows:
                yield title, header, rows
            has_header = sum(map(bool, above[-1].cells)) > 1 or names_a_roll(next(filter(None, above[-1].cells)))
            title, header, rows = _title(above[: len(above) - has_header]), above[-1].cells * has_header, []
        else:
            rows += [each for each in above if each.cells != header]
        above = []
        rows.append(line)
    yield title, header, rows
    for line in above:
        reading.warn(line.number, "This row has no roll or weight.", "It is left out.")


def _title(lines: list[Line]) -> Heading:
    headings = [heading_of(" ".join(filter(None, line.cells))) for line in lines]
    return Heading(headings[0].name, next((each.die for each in headings if each.die), "")) if lines else Heading()


def _starts_again(first: Line, line: Line) -> bool:
    spans = [next(filter(None, map(parse_span, each.cells)), None) for each in (first, line)]
    return bool(spans[0] and spans[1] and 0 < spans[1].low <= max(spans[0].low, 3))


def _with_header(reading: Reading, grid: Grid) -> Grid:
    """With no numbers in a sheet, only its words can show whether the first row is headings."""
    if any(grid.header) or len(grid.lines) < 2:
        return grid
    first, stem = grid.lines[0], slug(Path(reading.file).stem)
    is_plainly = any(
        _COLUMN_WORDS.fullmatch(cell) or slug(cell) in (stem, stem.removesuffix("s")) for cell in first.cells
    )
    if not is_plainly and len(first.cells) > 1:
        reading.warn(
            first.number, "This row was taken for the columns' headings.", "If it is results, add headings above."
        )
    return grid._replace(header=first.cells, lines=grid.lines[1:]) if is_plainly or len(first.cells) > 1 else grid

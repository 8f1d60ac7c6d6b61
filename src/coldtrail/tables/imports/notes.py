"""The random tables in a Markdown note or a text file."""

import re
from collections.abc import Callable
from functools import partial
from itertools import groupby

from coldtrail.tables.imports.blocks import Block, blocks_of
from coldtrail.tables.imports.cells import markdown_parts, plain_parts, unmarked
from coldtrail.tables.imports.grid import Grid, Line, dice_tables, even_tables, tidied
from coldtrail.tables.imports.headings import Heading, heading_of
from coldtrail.tables.imports.lists import renumbered, unfolded
from coldtrail.tables.imports.model import Part, Reading, Table
from coldtrail.tables.imports.odds import DIE, Clues, RolledRow, rolled_table
from coldtrail.tables.imports.spans import Span, parse_span

_CELL = re.compile(r"((?:\\.|`[^`]*`|\[\[[^\]]*\]\]|[^|])*)\|")
_PERCENT = re.compile(
    r"(\d+(?:\.\d+)? ?%)[:.]?\s+(?:[-\u2013\u2014] )?(.+)|(.+?)\s+[-:(\u2013]*\s*(\d+(?:\.\d+)? ?%)\)?"
)
_LONGEST_TITLE = 60


def read_note(reading: Reading, text: str, is_markdown: bool) -> None:
    """What has odds of its own is a table. A bare list is one if it is marked so, or if the note has nothing better."""
    parts_of = partial(markdown_parts, reading) if is_markdown else lambda text, line: plain_parts(text)
    note = _Note(reading, parts_of)
    found = note.read(blocks_of(text))
    best = min((rank for rank, _, _ in found), default=0)
    for rank, line, make in found:
        if rank == best:
            reading.tables += make()
        elif rank == _UNMARKED:
            reading.skip(
                line, "This list or table has no die, so it was not read.", "To roll on it, put one in its heading."
            )


_RANDOM, _UNMARKED, _BARE = range(3)
Found = tuple[int, int, Callable[[], list[Table]]]


class _Note:
    def __init__(self, reading: Reading, parts_of: Callable[[str, int], list[Part]]) -> None:
        self.reading, self.parts_of = reading, parts_of
        self.headings: dict[int, Heading] = {}
        self.heading = Heading()
        self.prose: list[tuple[int, str]] = []

    def read(self, blocks: list[Block]) -> list[Found]:
        found: list[Found] = []
        for block in blocks:
            if block.kind == "line":
                self.prose += block.lines
                continue
            found += self._bare_lists()
            if block.kind == "heading":
                self._enter(block.level, unmarked(block.lines[0][1]))
            else:
                found.append(self._table(block))
                self.heading = self.heading._replace(die="")
            self.prose = []
        return [*found, *self._bare_lists()]

    def _enter(self, level: int, text: str) -> None:
        self.reading.titles.append(text)
        self.headings = {above: each for above, each in self.headings.items() if above < level}
        self.heading = self.headings[level] = heading_of(text, tuple(each.name for each in self.headings.values()))

    def _context(self) -> tuple[Heading, Clues]:
        """A short line just above a table is its title, or the row of headings that a PDF gave it."""
        heading = self.heading
        for _, line in self.prose[-2:]:
            text = unmarked(line)
            is_prose = text.endswith((".", "!", "?")) or "dice:" in text or text.count(",") > 1
            if len(text) <= _LONGEST_TITLE and not is_prose:
                title = heading_of(text, (*heading.parents, heading.name))
                is_a_header = re.fullmatch(r"(?i)|(roll )?(result|outcome|effect)s?|roll.*", title.name)
                name = heading.name if is_a_header else title.name
                heading = heading._replace(name=name, die=title.die or heading.die)
        nearby = [die for _, line in reversed(self.prose) for die in DIE.findall(line)]
        above = [each.die for each in reversed(self.headings.values()) if each.die]
        return heading, Clues(heading.die, (*nearby, *above))

    def _table(self, block: Block) -> Found:
        heading, clues = self._context()
        line = block.lines[0][0]
        if block.kind == "pipes":
            grid = self._grid(block, clues)
            tables = dice_tables(self.reading, grid)
        elif block.kind == "numbers":
            grid, tables = Grid([], [], line, clues, self.parts_of), [self._numbered(block, clues)]
        else:
            grid = self._list_grid(block.lines, clues)
            tables = dice_tables(self.reading, grid) if len(grid.header) > 1 else []
        says_so = any(re.search(r"(?i)\broll\b", text) for _, text in self.prose[-1:])
        says_so = says_so and any(die.lower().removeprefix("1") == f"d{len(grid.lines)}" for die in clues.nearby)
        is_random = tables or block.block_id or clues.stated or says_so
        return _RANDOM if is_random else _UNMARKED, line, partial(self._named, heading, tables, grid, block.block_id)

    def _named(self, heading: Heading, tables: list[Table], grid: Grid, block_id: str = "") -> list[Table]:
        if not tables and grid.clues.stated and grid.lines:
            tables = self._counted(grid)
        return heading.named(tables or even_tables(grid), block_id)

    def _counted(self, grid: Grid) -> list[Table]:
        """A list under `2d6 Omens` starts at 2."""
        stated = re.fullmatch(r"(?i)(\d+)d\d+", grid.clues.stated)
        rolls = list(range(int(stated[1]) if stated else 1, len(grid.lines) + 100))
        if re.fullmatch(r"(?i)1?d66", grid.clues.stated) and len(grid.lines) <= 36:
            rolls = [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
        lines = [Line(number, [str(roll), *cells]) for roll, (number, cells) in zip(rolls, grid.lines, strict=False)]
        return dice_tables(self.reading, grid._replace(header=[grid.clues.stated, *grid.header], lines=lines))

    def _grid(self, block: Block, clues: Clues) -> Grid:
        lines = [Line(number, _cells(text)) for number, text in block.lines]
        first, width = lines[0], len(lines[0].cells)
        for number, cells in (line for line in lines if block.has_rule and any(line.cells[width:])):
            cause = "This row has more cells than the header, so the last ones were joined."
            self.reading.warn(number, cause, "Write a bar in text as \\|.")
            cells[width - 1 :] = [" \\| ".join(cells[width - 1 :])]
        lines = [line for line in lines if any(line.cells)] or [first]
        header, is_a_row = [unmarked(cell) for cell in lines[0].cells], False
        if opening := parse_span(header[0]):
            is_a_row = not all(map(parse_span, header)) or (len(header) < 3 and opening.low == 1)
        elif lines[0] is not first or not block.has_rule:  # then the real header, if there is one, is a row
            is_a_row = len(lines) < 2 or not (parse_span(lines[1].cells[0]) or all(map(parse_span, header[1:])))
        grid = Grid([] if is_a_row else header, lines[0 if is_a_row else 1 :], first.number, clues, self.parts_of)
        if header[0].startswith("dice:"):
            grid = self._as_dice_roller(grid)
        return tidied(grid)

    def _as_dice_roller(self, grid: Grid) -> Grid:
        """That plug-in reads `2,5` as 2 to 5, and the author will have tested the table with it."""
        for number, cells in grid.lines:
            if (pair := re.fullmatch(r"(\d+), ?(\d+)", cells[0])) and int(pair[2]) > int(pair[1]) + 1:
                cells[0] = f"{pair[1]}-{pair[2]}"
                self.reading.warn(number, f'Dice Roller reads "{pair[0]}" as {cells[0]}, and so it is read here.')
        return grid

    def _numbered(self, block: Block, clues: Clues) -> Table:
        for line in block.strays:
            self.reading.warn(line, "This number is out of order and has no text.", "It was taken for a page number.")
        rows = [
            RolledRow(Span(item.span.ranges), self.parts_of(_ligatures_apart(item.text), item.line), item.line)
            for item in unfolded(renumbered(block.items))
        ]
        return rolled_table(self.reading, "", block.lines[0][0], rows, clues)

    def _list_grid(self, lines: list[tuple[int, str]], clues: Clues) -> Grid:
        """With a column of weights, if every entry has a percentage."""
        shares = [_PERCENT.fullmatch(text) for _, text in lines]
        if all(shares) and len(lines) > 1:
            cells = [[found[1] or found[4], found[2] or found[3]] for found in shares if found]
            return Grid(["%", ""], list(map(Line, dict(lines), cells)), lines[0][0], clues, self.parts_of)
        return Grid([""], [Line(number, [text]) for number, text in lines], lines[0][0], clues, self.parts_of)

    def _bare_lists(self) -> list[Found]:
        """One entry to a line. A line that ends in a colon, or starts with a die, is a title."""
        found: list[Found] = []
        heading = self.heading
        for is_title, group in groupby(self.prose, lambda line: _is_a_title(line[1], line == self.prose[0])):
            lines = list(group)
            if is_title:
                heading = heading_of(unmarked(lines[-1][1]))
            else:
                grid = self._list_grid(lines, Clues(heading.die))
                found.append((_BARE, lines[0][0], partial(self._bare, heading, grid)))
        return found

    def _bare(self, heading: Heading, grid: Grid) -> list[Table]:
        return self._named(heading, dice_tables(self.reading, grid) if len(grid.header) > 1 else [], grid)


def _is_a_title(line: str, is_first: bool) -> bool:
    is_marked = line.rstrip("*").endswith(":") or bool(is_first and re.match(r"(?i)1?d\d+ \w|.*\(\d?d\d+\)$", line))
    return is_marked and len(line) <= _LONGEST_TITLE


def _cells(line: str) -> list[str]:
    line = line.removeprefix("|")
    return [cell.strip() for cell in _CELL.findall(line if re.search(r"(?<!\\)\|$", line) else f"{line}|")]


def _ligatures_apart(text: str) -> str:
    return text.translate({0xFB00: "ff", 0xFB01: "fi", 0xFB02: "fl", 0xFB03: "ffi", 0xFB04: "ffl", 0xAD: ""})

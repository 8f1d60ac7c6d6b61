"""A GM's tables as read from a file, before they are named and linked."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from coldtrail.base.errors import Problem


class Link(NamedTuple):
    """A roll on another table."""

    key: str
    typed: str
    """What stays in the text if there is no such table."""
    filters: tuple[str, ...] = ()
    saves: str = ""
    """The result is kept under this name, and not printed."""
    note: str = ""
    """The note that the table is said to be in."""


class Code(NamedTuple):
    """Something in our own slot syntax, such as dice."""

    slot: str
    shown: str


Part = str | Link | Code


@dataclass
class Row:
    parts: list[Part]
    weight: Fraction
    line: int | None
    rolls: tuple[int, ...] = ()
    """The totals of its table's die that give it."""
    text: str = ""
    template: str = ""
    """Once linked: as it is shown, and in our slot syntax."""
    id: str = ""
    """Only an entry of a YAML table has one."""


@dataclass(eq=False)
class Table:
    name: str
    line: int | None
    rows: list[Row]
    die: str = ""
    ways: dict[int, int] = field(default_factory=dict)
    """For each total of the die. With a gap, the rows' weights add up to less than these."""
    keys: tuple[str, ...] = ()
    """What links call it."""
    parents: tuple[str, ...] = ()
    """Headings above it, to tell it from a namesake."""
    column: str = ""
    is_helper: bool = False
    """It stands for a choice inside one row, and is not the author's."""
    id: str = ""

    def chances(self) -> list[Fraction]:
        whole = sum(self.ways.values()) or sum((row.weight for row in self.rows), Fraction()) or Fraction(1)
        return [row.weight / whole for row in self.rows]

    def draws(self) -> list[tuple[list[Row], Fraction]]:
        """What one roll can give, with its weight. Foundry gives every row that shares the roll."""
        sharing: dict[int, list[int]] = {}
        for index, row in enumerate(self.rows):
            for roll in row.rolls:
                sharing.setdefault(roll, []).append(index)
        if all(len(indexes) == 1 for indexes in sharing.values()):
            return [([row], row.weight) for row in self.rows]
        weights: dict[tuple[int, ...], Fraction] = {}
        for roll, indexes in sharing.items():
            weights[tuple(indexes)] = weights.get(tuple(indexes), Fraction()) + self.ways[roll]
        return [([self.rows[index] for index in indexes], weight) for indexes, weight in weights.items()]


@dataclass
class Reading:
    file: str
    tables: list[Table] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    """What looked like a table or a list, and was taken not to be a random one."""
    titles: list[str] = field(default_factory=list)
    """What the file may call itself in a link."""

    def warn(self, line: int | None, cause: str, fix: str = "") -> None:
        if (problem := Problem(cause, fix, self.file, line)) not in self.warnings[-50:]:
            self.warnings.append(problem)

    def skip(self, line: int, cause: str, fix: str) -> None:
        self.skipped.append(Problem(cause, fix, self.file, line))

    def helper(self, choices: list[tuple[list[Part], Fraction]], line: int | None) -> str:
        """A table for a choice inside a row. Returns its key."""
        key = f"choice {len(self.tables) + 1}"
        rows = [Row(parts, weight, line) for parts, weight in choices]
        self.tables.append(Table(key, line, rows, keys=(key,), is_helper=True))
        return key

    @property
    def shown(self) -> list[Table]:
        return [table for table in self.tables if not table.is_helper]

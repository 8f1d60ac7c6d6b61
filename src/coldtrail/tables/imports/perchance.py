"""Perchance's plain lists. Its JavaScript is named in a warning, and never run."""

import re
from fractions import Fraction

from coldtrail.base.errors import MAX_DEPTH, too_deep
from coldtrail.tables.imports.lists import BULLET, numbered
from coldtrail.tables.imports.model import Code, Link, Part, Reading, Row, Table

_NAME = r"[A-Za-z_$][\w$]*"
_ODDS = re.compile(r"(.*?)\s*(?<!\\)\^\s*(\d{1,9}(?:\.\d{0,9})?|\.\d{1,9})(?:/([1-9]\d{0,8}))?", re.DOTALL)
_METHODS = {
    "titleCase": "caps", "sentenceCase": "cap", "upperCase": "upper", "lowerCase": "lower", "pluralForm": "plural",
    "pastTense": "past", "selectOne": "", "evaluateItem": "",
}  # fmt: skip
_ESCAPES = {"s": " ", "t": " ", "n": " "}


def is_perchance(text: str) -> bool:
    """A list's name at the margin, with its items indented below."""
    lines = [line for line in map(_without_comment, text.split("\n")) if line.strip()]
    margin = [line for line in lines if not line[0].isspace()]
    inner = [line for line in lines if line[0].isspace()]
    is_another_kind = 2 * sum(bool(BULLET.match(line) or numbered(line, 0)) for line in inner) > len(inner)
    are_names = all(re.fullmatch(rf"{_NAME}(\s*=.*|\(.*\) =>.*)?", line.rstrip()) for line in margin)
    return bool(inner and margin) and are_names and not is_another_kind


def _without_comment(line: str) -> str:
    return re.sub(r"(?:^|(?<=\s))//.*", "", line).rstrip()


def read_lists(reading: Reading, text: str) -> None:
    lines = [(number, _without_comment(line)) for number, line in enumerate(text.split("\n"), start=1)]
    rows = [
        (number, len(line.expandtabs(2)) - len(line.expandtabs(2).lstrip()), line.strip())
        for number, line in lines
        if line
    ]
    above: list[tuple[int, Table | None]] = []
    for index, (number, indent, line) in enumerate(rows):
        above = [each for each in above if each[0] < indent]
        parent = above[-1][1] if above else None
        if above and not parent:
            continue
        if len(above) > MAX_DEPTH:
            raise too_deep(reading.file, number)
        has_items = index + 1 < len(rows) and rows[index + 1][1] > indent
        above.append((indent, _Line(reading, number).read(line, parent, has_items)))
    for table in reading.tables:
        if output := next((each for each in reading.tables if each.name == f"{table.name}.$output"), None):
            table.rows, output.is_helper = [Row(row.parts, row.weight, row.line) for row in output.rows], True
    reading.tables = [table for table in reading.tables if table.rows]


class _Line:
    def __init__(self, reading: Reading, number: int) -> None:
        self.reading, self.number = reading, number
        self.parent = ""

    def read(self, line: str, parent: Table | None, has_items: bool) -> Table | None:
        """Returns the list that the lines indented below this one belong to, if they are to be read."""
        self.parent = parent.name if parent else ""
        if re.match(rf"(?:async )?{_NAME}\(.*\) *=>", line):
            self._unsupported(f"the function {line.partition('(')[0]}")
            return None
        if setting := re.fullmatch(rf"({_NAME})\s*=\s*(.*)", line):
            table = self._table(setting[1])
            table.rows.append(Row(self.parts(setting[2]), Fraction(1), self.number))
            return None
        text, weight = self._weighed(line)
        if parent:
            parent.rows.append(Row(self.parts(text), weight, self.number))
        return self._table(text) if has_items else None

    def _table(self, name: str) -> Table:
        path = f"{self.parent}.{name}" if self.parent else name
        self.reading.tables.append(table := Table(path, self.number, [], keys=(path,)))
        return table

    def _unsupported(self, what: str, instead: str = "It is not run.") -> None:
        self.reading.warn(self.number, f"Unsupported: {what}.", instead)

    def _weighed(self, text: str) -> tuple[str, Fraction]:
        if found := _ODDS.fullmatch(text):
            return found[1], Fraction(found[2]) / int(found[3] or 1)
        if found := re.fullmatch(r"(.*?)\s*(?<!\\)(\^\[.*\])", text):
            self._unsupported(f'the computed odds "{found[2]}"', "They are not run, and the weight is taken as 1.")
            return found[1], Fraction(1)
        return text, Fraction(1)

    def parts(self, text: str) -> list[Part]:
        parts: list[Part] = []
        for piece in self._pieces(text, ""):
            if len(piece) > 1 and piece[0] + piece[-1] == "[]":
                parts.append(self._square(piece))
            elif len(piece) > 1 and piece[0] + piece[-1] == "{}":
                parts.append(self._curly(piece))
            else:
                parts.append(re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), piece))
        return parts

    def _pieces(self, text: str, bar: str) -> list[str]:
        """Cut around each outermost pair of brackets, or else at each outermost `bar`."""
        pieces, depth = [""], 0
        for char in re.findall(r"\\.|.", text, re.DOTALL):
            if depth == 0 and (char == bar or (not bar and char in "[{")):
                pieces.append("")
            pieces[-1] += "" if depth == 0 and char == bar else char
            closes = char in "]}" and depth > 0
            depth += (char in "[{") - closes
            if depth > MAX_DEPTH:
                raise too_deep(self.reading.file, self.number)
            if closes and depth == 0 and not bar:
                pieces.append("")
        if depth and not bar:
            self.reading.warn(self.number, f'A bracket in "{text}" is never closed.', "The rest is kept as text.")
        return pieces

    def _square(self, piece: str) -> Part:
        path = piece[1:-1].strip().split(".")
        filters: list[str] = []
        while len(path) > 1 and path[-1] in _METHODS:
            filters.insert(0, _METHODS[path.pop()])
        if not all(re.fullmatch(_NAME, name) for name in path):
            self._unsupported(f'the expression "{piece}"', "It is kept as text, and not run.")
            return piece
        path = [*self.parent.split("."), *path[1:]] if path[0] == "this" else path
        return Link(".".join(path), piece, tuple(filter(None, filters)))

    def _curly(self, piece: str) -> Part:
        inside = piece[1:-1]
        if inside in ("a", "A", "s") or re.fullmatch(r"\d{1,9}-\d{1,9}", inside):
            return Code(f"{{({inside})}}" if inside.isalpha() else piece, piece)
        if letters := re.fullmatch(r"([a-z])-([a-z])|([A-Z])-([A-Z])", inside):
            first, last = sorted(ord(each) for each in letters.groups() if each)
            choices = [chr(code) for code in range(first, last + 1)]
        elif inside.startswith("import:") or len(choices := self._pieces(inside, "|")) < 2:
            self._unsupported(f'"{piece}"', "It is kept as text, and not run.")
            return piece
        weighed = [(self.parts(text), weight) for text, weight in map(self._weighed, choices)]
        return Link(self.reading.helper(weighed, self.number), piece)

"""A table's name, and the die that is often part of it."""

import re
from typing import NamedTuple

from coldtrail.tables.imports.model import Table
from coldtrail.tables.imports.odds import DIE

_NO_NAME = re.compile(r"(?i)|(result|outcome|text|entry|description|value|effect)s?")


class Heading(NamedTuple):
    name: str = ""
    die: str = ""
    parents: tuple[str, ...] = ()

    def named(self, tables: list[Table], block: str = "") -> list[Table]:
        """Names the tables that came from one printed table. A block id comes before a heading."""
        for number, table in enumerate(tables, start=1):
            column = heading_of(table.column).name
            table.keys = (f"^{block}|{table.column}", *[f"^{block}"] * (number == 1)) if block else ()
            table.name, table.parents = block or self.name, self.parents
            if len(tables) > 1:
                table.column = column or f"column {number}"
            else:
                table.name, table.column = table.name or ("" if _NO_NAME.fullmatch(column) else column), ""
        return tables


def heading_of(text: str, parents: tuple[str, ...] = ()) -> Heading:
    """`1d20 Omens`, `Omens (roll 2d6)` and `Omens: d8` are all Omens."""
    found = DIE.search(text)
    if not found:
        return Heading(text.strip(" :"), "", parents)
    before = re.sub(r"(?i)[(\[]? ?(?:\broll(?: an?)?|\bdice:)? ?$", "", text[: found.start()])
    after = re.sub(r"^[)\]]", "", text[found.end() :])
    return Heading(" ".join(f"{before} {after}".split()).strip(" :,-\u2013\u2014"), found[0], parents)

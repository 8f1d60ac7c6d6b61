"""Puts a GM's plain tables to work: a list of twists joins the twists."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from coldtrail.base.document import Document
from coldtrail.base.files import slug
from coldtrail.tables.entry import OWN
from coldtrail.tables.imports.model import Reading
from coldtrail.tables.imports.read import as_document, read_tables

_USES = {
    "twist": ("twist", "complication"),
    "hook": ("hook",),
    "surname": ("surname", "last-name", "family-name"),
    "town": ("town-name", "town"),
    "name": ("name",),
}
"""For each table that a plain list can join, the words that its title may end in."""
_DEFAULTS: dict[str, dict[str, Any]] = {
    "twist": {"kind": OWN, "phase": ["early", "middle", "showdown"]},
    "hook": {"note": ""},
}
_COUNTS_AS = {"twist": 8, "hook": 3}
"""So many built-in entries, or a short list would hardly ever come up."""


def read_list(path: Path, reserved: Collection[str], others: Collection[str] = ()) -> Reading:
    """`others` are the tables of the files beside it."""
    return read_tables(path, {*reserved, *others}, lambda id: f"own-{id}" if id in reserved else id)


def use_of(title: str) -> str:
    ending = f"-{slug(title).rstrip('0123456789-').removesuffix('-table').removesuffix('-list').removesuffix('s')}"
    return next((table for table, words in _USES.items() for word in words if ending.endswith(f"-{word}")), "")


def put_to_work(reading: Reading, keeps_copies: bool = True) -> Document:
    """A table that joins one of ours stays under its own name too, if `keeps_copies` or a slot needs it."""
    document = as_document(reading)
    for table in reading.shown:
        is_alone = len(reading.shown) == 1
        if use := use_of(table.name) or use_of(Path(reading.file).stem) * is_alone:
            rows, joined = document.data[table.id], document.data.setdefault(use, [])
            mean = sum(float(row.get("weight", 1)) for row in rows) / len(rows)
            for index, row in enumerate(rows):
                weight = float(row.get("weight", 1)) / mean * _COUNTS_AS.get(use, 1)
                document.lines[use, len(joined)] = document.lines[table.id, index]
                joined.append(row | {"id": f"{table.id}-{row['id']}", "weight": f"{weight:.6g}"})
            if not keeps_copies and not re.search(rf"[{{=]{table.id}[|}}]", str(document.data)):
                del document.data[table.id]
    return document


def with_defaults(table: str, data: dict[str, Any]) -> dict[str, Any]:
    """A twist or a hook may be no more than its text."""
    is_bare = table in _DEFAULTS and not data.keys() & {"kind", "say", "note"}
    return {**_DEFAULTS[table], "weight": str(_COUNTS_AS[table]), **data} if is_bare else data

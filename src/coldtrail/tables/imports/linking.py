"""Gives each table a name and an id of its own, and turns each row into our slot syntax."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path

from coldtrail.base.errors import InputError, Problem, closest, suggest
from coldtrail.base.files import slug
from coldtrail.tables.grammar import FILTERS
from coldtrail.tables.imports.model import Code, Link, Reading, Row, Table
from coldtrail.tables.slots import is_dice

_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")
_RESERVED = ("format", "ban", "reweight", "replace", "creature")


def name_tables(reading: Reading) -> None:
    """Namesakes are told apart by the headings above them, and failing that by number."""
    for table in reading.tables:
        table.name = table.name or Path(reading.file).stem
    for _ in range(6):
        lines: dict[str, set[int | None]] = {}
        for table in reading.tables:
            lines.setdefault(table.name, set()).add(table.line)
        clashing = [table for table in reading.tables if len(lines[table.name]) > 1 and table.parents]
        kinds = Counter(name for name, _ in {(table.name, table.parents) for table in clashing})
        for table in (table for table in clashing if kinds[table.name] > 1):
            table.name, table.parents = f"{table.parents[-1]} / {table.name}", table.parents[:-1]
    seen: Counter[str] = Counter()
    for table in reading.tables:
        table.name = " / ".join(filter(None, [table.name, table.column]))
        seen[table.name] += 1
        table.name += f" {seen[table.name]}" * (seen[table.name] > 1)


def link_tables(reading: Reading, id_for: Callable[[Table], str], outside: Collection[str]) -> None:
    """`outside` are the names that a `{slot}` may use besides this file's tables."""
    taken: set[str] = set(_RESERVED)
    for table in reading.tables:
        id = f"{slug(Path(reading.file).stem)}-{slug(table.name)}" if table.is_helper else id_for(table)
        id = f"table-{id}".rstrip("-") if not id or is_dice(id) or id in _RESERVED else id
        table.id = next(name for n in range(1, len(taken) + 2) if (name := f"{id}-{n}" if n > 1 else id) not in taken)
        taken.add(table.id)
    linker = _Linker(reading, outside)
    for row in (row for table in reading.tables for row in table.rows):
        linker.link(row)
    if linker.problems:
        raise InputError(*linker.problems)


class _Linker:
    def __init__(self, reading: Reading, outside: Collection[str]) -> None:
        self.reading, self.outside = reading, outside
        self.by_name = {slug(table.name): table for table in reversed(reading.shown)}
        self.by_key = {key: table for table in reversed(reading.tables) for key in table.keys}
        parts = (part for table in reading.tables for row in table.rows for part in row.parts)
        self.saved = {part.saves for part in parts if isinstance(part, Link)} - {""}
        self.problems: list[Problem] = []

    def link(self, row: Row) -> None:
        codes = [self._code(part, row.line) if isinstance(part, Link) else part for part in row.parts]
        codes = [_UNPRINTABLE.sub("", each) if isinstance(each, str) else each for each in codes]
        row.text = " ".join("".join(each if isinstance(each, str) else each.shown for each in codes).split())
        slots = (each.replace("{", "{{").replace("}", "}}") if isinstance(each, str) else each.slot for each in codes)
        row.template = " ".join("".join(slots).split())

    def _name(self, key: str) -> str:
        return self.by_key[key].id if key in self.by_key else f"saved-{slug(key)}".rstrip("-")

    def _code(self, link: Link, line: int | None) -> Code | str:
        is_ours = link.typed.startswith(f"{{{link.key}")
        table = self.by_key.get(link.key) or (self.by_name.get(slug(link.key)) if is_ours else None)
        if unknown := [name for name in link.filters if name not in FILTERS]:
            self.reading.warn(
                line,
                f'Unsupported: the choice or filter in "{link.typed}".',
                suggest(unknown[0], FILTERS, "It is kept as text."),
            )
            return link.typed
        filters = "".join(f"|{name}" for name in link.filters)
        if link.saves:
            return Code(f"{{{self._name(link.saves)}={table.id if table else ''}}}", "")
        if table:
            self._check_note(link, line)
            return Code(f"{{{table.id}{filters}}}", link.typed if table.is_helper else f"{{{table.id}{filters}}}")
        if link.key in self.saved:
            return Code(f"{{{self._name(link.key)}{filters}}}", f"{{{link.key}{filters}}}")
        root = link.key.partition(".")[0]
        if is_ours and root in self.outside:
            return Code(link.typed, link.typed)
        known = [*self.by_name, *self.outside] if is_ours else [key for key in self.by_key if "|" not in key]
        if not link.typed.startswith("(roll") and (match := closest(root if is_ours else link.key, known, 0.75)):
            self.problems.append(
                Problem(f"{link.typed} names nothing.", f'Did you mean "{match}"?', self.reading.file, line)
            )
        else:
            self.reading.warn(line, f"This file has no table for {link.typed}.", "It is kept as text.")
        return link.typed

    def _check_note(self, link: Link, line: int | None) -> None:
        own = [slug(name) for name in ("", Path(self.reading.file).stem, *self.reading.titles)]
        if slug(link.note.rpartition("/")[2].removesuffix(".md")) not in own:
            cause = f'This rolls on {link.key} in the note "{link.note}". The one in this file was used.'
            self.reading.warn(line, cause, "If that is another note, copy its table here under another id.")

"""Finds the tables that a GM means by a file or a name, to show, roll on or export."""

import os
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import NamedTuple

from coldtrail.base.document import read_document, require_format
from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.files import slug
from coldtrail.generate.library import Packs, built_in_tables, open_library
from coldtrail.generate.packs.files import YAML_SUFFIXES
from coldtrail.generate.packs.reserved import reserved_names
from coldtrail.play.table_roll import shown, table_named
from coldtrail.tables.entry import Tables
from coldtrail.tables.imports.model import Reading, Row, Table
from coldtrail.tables.imports.read import as_document, read_tables
from coldtrail.tables.load import read_draft
from coldtrail.tables.references import reference_problems

_STARTS = ("origin", "output", "main")


class Source(NamedTuple):
    reading: Reading
    tables: Tables
    """What rolls are made on: the reading's tables, and any that they may use."""


def is_a_file(typed: str) -> bool:
    """Or was surely meant for one."""
    return os.path.isfile(typed) or (any(char in typed for char in "./\\") and " / " not in typed)


def open_source(typed: str, packs: Packs = ()) -> Source:
    """A file of tables in any format, or the name of one that hunts are made from."""
    if not is_a_file(typed):
        tables, warnings = open_library(packs)
        return Source(Reading("", [_as_read(tables, table_named(tables, typed))], list(warnings)), tables)
    path = Path(typed)
    if path.suffix.lower() in YAML_SUFFIXES:
        require_format(read_document(path), "table file")
        tables, warnings = open_library([*packs, path])
        own = {name: [each for each in entries if Path(each.file) == path] for name, entries in tables.items()}
        return Source(Reading(typed, [_as_read(own, name) for name in own if own[name]], list(warnings)), tables)
    built_in = built_in_tables()
    reading = read_tables(path, reserved_names(built_in) - {"name"})
    draft = read_draft([as_document(reading)])
    if problems := reference_problems(draft, lambda spot, slot: None if slot.path[0] in draft.tables else ()):
        raise InputError(*problems)
    return Source(reading, {**built_in, **draft.tables})


def _as_read(tables: Tables, name: str) -> Table:
    rows = []
    for entry in tables[name]:
        is_plain = isinstance(entry.data.get("text"), str) and not entry.data.keys() & {"name", "title"}
        text = shown(entry, tables, Random(0), draws=False)
        template = entry.data["text"] if is_plain else text.replace("{", "{{").replace("}", "}}")
        weight = Fraction(str(entry.data.get("weight", 1)).replace(" ", ""))
        rows.append(Row([], weight, entry.line, text=text, template=template, id=entry.id))
    return Table(name, rows[0].line, rows, id=name)


def chosen_tables(reading: Reading, typed: str, needs_one: bool = False) -> list[Table]:
    """By name, by a part of it, or by number. The name of a table with several columns gives them all."""
    tables, wanted = reading.shown, slug(typed)
    if not typed:
        starts = [table for table in tables if slug(table.name) in _STARTS]
        if not needs_one or len({table.line for table in tables}) == 1 == len(
            {table.name.partition(" / ")[0] for table in tables}
        ):
            return tables
        if starts:
            return starts[:1]
    tests = (
        lambda number, table: wanted in (table.id, slug(table.name)),
        lambda number, table: table.column and slug(table.name.rpartition(" / ")[0]) == wanted,
        lambda number, table: wanted == str(number),
        lambda number, table: wanted and wanted in slug(table.name),
    )
    found: list[Table] = []
    for test in tests:
        found = found or [table for number, table in enumerate(tables, start=1) if test(number, table)]
    if len({table.line for table in found}) == 1 or (found and not needs_one):
        return found
    names = [table.name for table in found or tables]
    fix = f"Name one of them after the file: {'; '.join(names[:30])}."
    if typed and not found:
        raise InputError(Problem(f'There is no table "{typed}" here.', suggest(typed, names, fix), reading.file))
    raise InputError(Problem(f"{len(names)} tables could be meant.", fix, reading.file))

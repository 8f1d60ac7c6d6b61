"""The tables that hunts are made from: the built-in ones, under any packs of the GM's."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from coldtrail.base.cache import cached, digest
from coldtrail.base.document import read_document
from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import read_text, shipped
from coldtrail.generate.packs.files import files_in, with_user_folder
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.load import Draft, load_tables, read_draft, table_files

Packs = Iterable[Path | str]


class Library(NamedTuple):
    tables: Tables
    warnings: Sequence[Problem] = ()


@cache
def built_in_tables() -> Tables:
    return load_tables(shipped("tables"), _lint)


def open_library(packs: Packs = ()) -> Library:
    """With the per-user folder, and then `packs`."""
    layers = _layers(packs)
    if not any(layers):
        return Library(built_in_tables())
    own = (text.encode(errors="replace") for files in layers for path in files for text in (str(path), read_text(path)))
    return _cached_library(layers, digest([repr(layers).encode(errors="replace"), *own]))


def freshly_checked(packs: Packs = ()) -> Library:
    """Read and linted now, whatever the cache holds."""
    return _compiled(_layers(packs))


def _layers(packs: Packs) -> tuple[tuple[Path, ...], ...]:
    return tuple(tuple(files_in(pack)) for pack in with_user_folder(packs))


@lru_cache(maxsize=4)
def _cached_library(layers: tuple[tuple[Path, ...], ...], own_digest: str) -> Library:
    def compute() -> dict[str, Any]:
        tables, warnings = _compiled(layers)
        rows = {name: [(each.data, each.file, each.line) for each in entries] for name, entries in tables.items()}
        return {"tables": rows, "warnings": list(map(astuple, warnings))}

    key = digest([own_digest.encode(), *(path.read_bytes() for path in table_files(shipped("tables")))])
    stored = cached("packs", key, compute)
    tables = {name: [Entry(name, *row) for row in rows] for name, rows in stored["tables"].items()}
    return Library(tables, [Problem(*each) for each in stored["warnings"]])


def _compiled(layers: Iterable[Sequence[Path]]) -> Library:
    from coldtrail.generate.packs.layers import lay_over

    draft = read_draft([read_document(path) for path in table_files(shipped("tables"))])
    warnings = [warning for files in layers for warning in lay_over(draft, files)]
    if problems := _lint(draft):
        raise InputError(*problems)
    return Library(draft.tables, warnings)


def _lint(draft: Draft) -> list[Problem]:
    # Imported here because a warm cache never needs it.
    from coldtrail.generate.lint import lint

    return lint(draft)

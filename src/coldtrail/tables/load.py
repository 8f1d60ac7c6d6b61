"""From a folder of YAML to checked tables, by way of the cache."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coldtrail.base.cache import cached, digest
from coldtrail.base.document import Address, Document, read_document, require_format
from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import slug, write_files
from coldtrail.tables.entry import Entry, Tables, as_list

_STAMP = "checked.digest"


@dataclass
class Draft:
    """Tables that are read but not yet checked, and that still know the line of every value."""

    tables: dict[str, list[Entry]] = field(default_factory=dict)
    origins: dict[Entry, tuple[Document, Address]] = field(default_factory=dict)
    _places: dict[tuple[str, str], int] = field(default_factory=dict)

    def problem(self, entry: Entry, address: Address, cause: str, fix: str = "") -> Problem:
        document, at = self.origins[entry]
        return document.problem((*at, *address), cause, fix)

    def put(self, entry: Entry, origin: tuple[Document, Address]) -> None:
        """In place of any entry with its id."""
        entries = self.tables.setdefault(entry.table, [])
        index = self._places.setdefault((entry.table, entry.id), len(entries))
        if index < len(entries):
            del self.origins[entries[index]]
        entries[index : index + 1] = [entry]
        self.origins[entry] = origin


Lint = Callable[[Draft], Sequence[Problem]]


def table_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.yaml"), key=Path.as_posix)


def _digest_of(folder: Path, paths: Sequence[Path]) -> str:
    names = (path.relative_to(folder).as_posix().encode() for path in paths)
    return digest([*names, *(path.read_bytes() for path in paths)])


def stamp_tables(folder: Path, lint: Lint) -> None:
    """Records that they pass as they are, which spares each user's first run the check."""
    paths = table_files(folder)
    if problems := lint(read_draft([read_document(path) for path in paths])):
        raise InputError(*problems)
    write_files({folder / _STAMP: f"{_digest_of(folder, paths)}\n"})


def load_tables(folder: Path, lint: Lint) -> Tables:
    """Every table under `folder`. `lint` runs only for content that is neither cached nor stamped."""
    paths = table_files(folder)
    key = _digest_of(folder, paths)

    def compile_tables() -> dict[str, Any]:
        draft = read_draft([read_document(path) for path in paths])
        is_stamped = (folder / _STAMP).is_file() and (folder / _STAMP).read_bytes().strip() == key.encode()
        if not is_stamped and (problems := lint(draft)):
            raise InputError(*problems)
        relative = {str(path): path.relative_to(folder).as_posix() for path in paths}
        return {
            table: [(entry.data, relative[entry.file], entry.line) for entry in entries]
            for table, entries in draft.tables.items()
        }

    return {
        table: [Entry(table, data, f"{folder}/{name}", line) for data, name, line in rows]
        for table, rows in cached("tables", key, compile_tables).items()
    }


def read_draft(documents: Sequence[Document]) -> Draft:
    draft = Draft()
    problems: list[Problem] = []
    seen: dict[tuple[str, str], Entry] = {}
    for document in documents:
        require_format(document, "table file")
        for address, data in _rows(document):
            table = str(address[0])
            if faults := [document.problem((*address, key), *fault) for key, *fault in _row_faults(data)]:
                problems += faults
                continue
            entry = Entry(table, data, document.file, document.line(address))
            if (first := seen.setdefault((table, entry.id), entry)) is not entry:
                cause = f'The id "{entry.id}" is already used in {table}, at {first.file}:{first.line}.'
                problems.append(document.problem(address, cause, "Give it another id, or use `weight`."))
            draft.put(entry, (document, address))
    if problems:
        raise InputError(*problems)
    return draft


def _rows(document: Document) -> Iterator[tuple[Address, Any]]:
    for table, rows in document.data.items():
        if table == "format":
            continue
        repeats = Counter(row for row in as_list(rows) if isinstance(row, str))
        for index, row in enumerate(as_list(rows)):
            if not isinstance(row, str):
                yield (table, index), row
            elif times := repeats.pop(row, 0):  # a text that is listed twice is one entry, of twice the weight
                yield (
                    (table, index),
                    {"id": slug(row) or row, "text": row} | ({"weight": str(times)} if times > 1 else {}),
                )


def _row_faults(data: Any) -> Iterator[tuple[str, str, str]]:
    if not isinstance(data, dict) or not isinstance(data.get("id"), str):
        yield "id", "This entry has no id.", "Add `id: some-word`. If it is plain text, put quotes around it."
        return
    yield from choice_faults(data)


def choice_faults(data: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Faults in the keys that steer a draw, as (key, cause, fix)."""
    try:
        usable = 0 <= float(data.get("weight", 1)) < math.inf
    except (TypeError, ValueError):
        usable = False
    if not usable:
        yield "weight", f'The weight "{data["weight"]}" cannot be used.', "Give a number, 0 or more."
    suits = data.get("suits", {})
    if not isinstance(suits, dict) or not all(map(_is_words, suits.values())):
        yield "suits", "`suits` cannot be read.", "Write it as `suits: {table: [tag, tag]}`."
    for key in ("tags", "content"):
        if not _is_words(data.get(key, [])):
            yield key, f"`{key}` cannot be read.", "Give a list of words."


def _is_words(value: Any) -> bool:
    return all(isinstance(word, str) for word in as_list(value))

"""Lays one pack over the tables so far: it may add, replace, reweight and ban."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from coldtrail.base.document import Address, Document, read_document, require_format
from coldtrail.base.errors import InputError, Problem, closest, suggest
from coldtrail.base.files import slug
from coldtrail.generate.packs.creatures import fill_out_creatures
from coldtrail.generate.packs.files import YAML_SUFFIXES
from coldtrail.generate.packs.lists import put_to_work, read_list, use_of, with_defaults
from coldtrail.generate.packs.reserved import reserved_names
from coldtrail.tables.entry import OWN, Entry, as_list
from coldtrail.tables.load import Draft, choice_faults, read_draft

_EDITS = ("replace", "ban", "reweight")
_LISTS = ("town", "name")
"""Tables that only a GM has."""


def lay_over(draft: Draft, files: Sequence[Path]) -> list[Problem]:
    """Returns warnings."""
    reserved, warnings = reserved_names(draft.tables), list[Problem]()
    documents = [read_document(path) for path in files if path.suffix.lower() in YAML_SUFFIXES]
    for document in documents:
        require_format(document, "table file")
        warnings += _tidy_tables(document, draft, reserved)
    edits = [
        (document, {key: document.data.pop(key) for key in _EDITS if key in document.data}) for document in documents
    ]
    for document, edit in edits:
        for table in as_list(edit.get("replace", ())):
            for entry in list(_table(draft, document, ("replace",), table)):
                _reweigh(draft, entry, "0")
    for document in documents:
        fill_out_creatures(document, draft.tables)
        _add(draft, document)

    lists = [path for path in files if path.suffix.lower() not in YAML_SUFFIXES]
    beside = {*draft.tables, *(slug(path.stem) for path in lists)}
    for path in lists if len(lists) > 1 else ():
        with suppress(InputError):  # it is reported below
            beside.update(table.id for table in read_list(path, reserved, beside).tables)
    for path in lists:
        reading = read_list(path, reserved, beside)
        warnings += reading.warnings
        _add(draft, put_to_work(reading))
    for document, edit in edits:
        for at, table, id, weight in _weights(document, edit):
            entries = _table(draft, document, at, table)
            found = [each for each in entries if slug(id) in (each.id, each.data.get("family"))]
            if not found:
                raise InputError(
                    document.problem(
                        at,
                        f'There is no {table} "{id}".',
                        suggest(id, (each.id for each in entries), f"`coldtrail tables show {table}` lists them."),
                    )
                )
            for entry in found:
                _reweigh(draft, entry, weight)
    return warnings


def _tidy_tables(document: Document, draft: Draft, reserved: set[str]) -> Iterator[Problem]:
    """`Twists` is the table `twist`. A new table must not take a name that slots already use."""
    known = [*draft.tables, *_EDITS, *_LISTS, "creature", "format"]
    for typed in list(document.data):
        word = slug(typed)
        name = next((each for each in (word, word.removesuffix("s")) if each in known), use_of(typed) or typed)
        if name != typed and name not in document.data:
            document.data[name] = document.data.pop(typed)
            document.respelled[name,] = typed
        elif name not in known and name in reserved:
            cause = f'A table cannot be called "{name}", since {{{name}}} already means something in a hunt.'
            raise InputError(document.problem([typed], cause, f"Call it my-{name}."))
        elif name not in known and (match := closest(name, known, 0.8)):
            yield document.problem(
                [typed], f'"{name}" is a new table, which no hunt draws from.', f'Did you mean "{match}"?'
            )


def _add(draft: Draft, document: Document) -> None:
    """An entry takes the place of an earlier one with its id."""
    pack = read_draft([document])
    for entry, origin in pack.origins.items():
        data = with_defaults(entry.table, dict(entry.data))
        own = Entry(entry.table, data | {"tags": [*as_list(data.get("tags", ())), OWN]}, entry.file, entry.line)
        draft.put(own, origin)


def _table(draft: Draft, document: Document, at: Address, name: Any) -> list[Entry]:
    for table in (slug(str(name)), slug(str(name)).removesuffix("s")):
        if entries := draft.tables.get("threat" if table == "creature" else table):
            return entries
    raise InputError(document.problem(at, f'There is no table "{name}".', suggest(str(name), draft.tables)))


def _weights(document: Document, edit: dict[str, Any]) -> Iterator[tuple[Address, str, str, str]]:
    for key, form in (("reweight", "{threat: {kelpie: 3}}"), ("ban", "{threat: [kelpie]}")):
        unreadable = InputError(document.problem([key], f"`{key}` cannot be read.", f"Write it as `{key}: {form}`."))
        if not isinstance(tables := edit.get(key, {}), dict):
            raise unreadable
        for table, ids in tables.items():
            if isinstance(ids, dict) != (key == "reweight") or (
                key == "ban" and not all(isinstance(id, str) for id in as_list(ids))
            ):
                raise unreadable
            for id, weight in (ids if key == "reweight" else dict.fromkeys(as_list(ids), "0")).items():
                for _, cause, fix in choice_faults({"weight": weight}):
                    raise InputError(document.problem([key, table, id], cause, fix))
                yield (key, table, id), table, id, weight


def _reweigh(draft: Draft, entry: Entry, weight: str) -> None:
    """A banned entry stays, with no weight, so that cases that were made with it still work."""
    draft.put(Entry(entry.table, {**entry.data, "weight": weight}, entry.file, entry.line), draft.origins[entry])

"""Hunters' ties and marks: the parts of a sheet that are story, in every rule system."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from coldtrail.case.stats import Party
from coldtrail.tables.entry import as_list
from coldtrail.tables.writer import Plain, Subject

BOND_KINDS = {"tie": "tie", "ties": "tie", "mark": "mark", "marks": "mark"}
"""By the key on a sheet."""


class Bond(NamedTuple):
    kind: str
    hunter: str
    text: str

    def subject(self) -> Subject:
        return Subject({"": Plain(self.text), "hunter": Plain(re.sub("^The ", "the ", self.hunter))})


def bonds_of(party: Party | None, kind: str) -> list[Bond]:
    return [
        Bond(kind, party.name_of(index), text)
        for party in filter(None, [party])
        for index, sheet in enumerate(party.hunters)
        for key, value in sheet.items()
        if BOND_KINDS.get(key.strip().lower()) == kind
        for text in _texts(value)
        if text
    ]


def _texts(value: Any) -> Iterator[str]:
    """YAML reads `Sam: my brother` as a mapping, and a system's own mark may be one with a `name`."""
    for each in as_list(value or ()):
        if not isinstance(each, Mapping):
            yield " ".join(str(each).split()).rstrip(".")
        elif names := [inner for key, inner in each.items() if key.lower() == "name"]:
            yield from _texts(names)
        else:
            yield from (", ".join([key, *_texts(inner)]) for key, inner in each.items())

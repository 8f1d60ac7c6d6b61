"""One row of a table, and the facts that filter it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

Suits = Mapping[str, Sequence[str]]
OWN = "own"
"""The tag of every entry that comes from a GM's pack."""


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def satisfies(tags: Collection[str], wanted: Sequence[str]) -> bool:
    """Any one of `wanted` will do, and `a+b` asks for both, and `not a` for its absence."""
    for option in wanted:
        present, absent = _terms(option)
        if present.issubset(tags) and absent.isdisjoint(tags):
            return True
    return False


@cache
def _terms(option: str) -> tuple[frozenset[str], frozenset[str]]:
    tags = option.split("+")
    absent = frozenset(tag.removeprefix("not ") for tag in tags if tag.startswith("not "))
    return frozenset(tag for tag in tags if not tag.startswith("not ")), absent


@dataclass(frozen=True, eq=False)
class Entry:
    table: str
    data: Mapping[str, Any]
    file: str = ""
    line: int | None = None

    @cached_property
    def id(self) -> str:
        return str(self.data.get("id", ""))

    @cached_property
    def weight(self) -> float:
        return float(self.data.get("weight", 1))

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset([self.id, *as_list(self.data.get("tags", ()))])

    @cached_property
    def content(self) -> frozenset[str]:
        return frozenset(as_list(self.data.get("content", ())))

    @cached_property
    def suits(self) -> Suits:
        return {table: as_list(wanted) for table, wanted in self.data.get("suits", {}).items()}

    def accepts(self, other: "Entry") -> bool:
        return other.table not in self.suits or satisfies(other.tags, self.suits[other.table])

    def agrees_with(self, other: "Entry") -> bool:
        return self.accepts(other) and other.accepts(self)


def fact(name: str, value: str, suits: Suits | None = None) -> Entry:
    """A choice that no table holds, such as the length, in a form that entries can be filtered by."""
    return Entry(name, {"id": value, "suits": suits or {}})


Tables = Mapping[str, Sequence[Entry]]

"""Weighted draws for one case: filtered by its facts, and never the same entry twice."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.streams import weighted_order
from coldtrail.tables.entry import Entry, Tables


class Deck:
    def __init__(self, tables: Tables, facts: Iterable[Entry] = (), avoid: Iterable[str] = ()) -> None:
        self.tables = tables
        self.facts = list(facts)
        self.avoid = frozenset(avoid)
        self.drawn: list[Entry] = []
        self.stale: Mapping[str, int] = {}
        """How often other cases have used an entry, by its table and id. The least used come first."""
        self._suiting: dict[tuple[object, ...], list[Entry]] = {}

    def allows(self, entry: Entry, also: Sequence[Entry] = ()) -> bool:
        """Whether the entry suits the case's facts, and `also`, which hold for this draw alone."""
        return self._allows(entry, (*also, *self.facts))

    def _allows(self, entry: Entry, facts: Sequence[Entry]) -> bool:
        suits, table = entry.suits, entry.table
        for fact in facts:
            if (fact.table in suits or table in fact.suits) and not entry.agrees_with(fact):
                return False
        return entry.weight > 0 and not entry.content & self.avoid

    def suiting(self, table: str, also: Sequence[Entry] = ()) -> list[Entry]:
        key = (table, *self.facts, *((fact.table, fact.id, repr(fact.suits)) for fact in also))
        if key not in self._suiting:
            entries = self.tables.get(table, ())
            asked_of = {name for entry in entries for name in entry.suits}
            facts = [fact for fact in (*also, *self.facts) if fact.table in asked_of or table in fact.suits]
            self._suiting[key] = [entry for entry in entries if self._allows(entry, facts)]
        return list(self._suiting[key])

    def shuffled(self, table: str, rng: Random, also: Sequence[Entry] = ()) -> list[Entry]:
        """What is left to draw, in the order that draws would give it."""
        drawn = set(self.drawn)
        left = [entry for entry in self.suiting(table, also) if entry not in drawn]
        order = weighted_order(left, lambda entry: entry.weight, rng)
        return sorted(order, key=lambda entry: self.stale.get(f"{table} {entry.id}", 0)) if self.stale else order

    def draw(self, table: str, rng: Random, also: Sequence[Entry] = ()) -> Entry:
        return self.draw_several(table, 1, rng, also)[0]

    def draw_several(self, table: str, count: int, rng: Random, also: Sequence[Entry] = ()) -> list[Entry]:
        entries = self.shuffled(table, rng, also)[:count]
        if len(entries) < count:
            has = len(self.suiting(table, also))
            needs = has - len(entries) + count
            cause = f'The table "{table}" has run out: this case needs {needs} that suit it, and it has {has}.'
            first = next(iter(self.tables.get(table, ())), Entry(table, {}))
            raise InputError(Problem(cause, "Add entries, or avoid less.", first.file, first.line))
        self.drawn += entries
        return entries

"""A draw from any table, outside a case."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.files import slug
from coldtrail.case.vocabulary import TRUTH_TABLES
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.grammar import capitalized, plural
from coldtrail.tables.slots import Slot
from coldtrail.tables.writer import Subject, Writer

_BODIES = ("say", "text", "lore", "tagline", "look", "where")


class _BlankWriter(Writer):
    """Leaves a blank, such as [victim], for whatever only a case could supply."""

    def _fill(self, slot: Slot, local: Mapping[str, Subject], mentions: list[str], depth: int) -> str:
        if slot.path[0] in self.deck.tables and slot.path[0] not in TRUTH_TABLES:
            return super()._fill(slot, local, mentions, depth)
        return f"[{' '.join(part for part in slot.path if part != 'name')}]"


def roll_table(tables: Tables, typed: str, times: int, rng: Random) -> list[str]:
    """Each draw is by weight, from the whole table. A table's first word will do, if no other starts with it."""
    firsts = Counter(name.partition("-")[0] for name in tables)
    names = {first: name for name in tables if firsts[first := name.partition("-")[0]] == 1}
    names |= {form: name for name in tables for form in (plural(name), name)}
    if (table := names.get(slug(typed))) is None:
        fix = suggest(typed, tables, f"Give dice such as 2d6+1, or one of: {', '.join(sorted(tables))}.")
        raise InputError(Problem(f'"{typed}" is not dice or a table.', fix))
    return [shown(Deck(tables).draw(table, rng), tables, rng) for _ in range(times)]


def shown(entry: Entry, tables: Tables, rng: Random) -> str:
    writer = _BlankWriter(Deck(tables), rng)
    data = writer.rng.choice(entry.data["clues"]) if "clues" in entry.data else entry.data
    parts = [next((data[key] for key in keys if key in data), "") for keys in (("title", "name"), _BODIES)]
    return ": ".join(capitalized(writer.phrase(part)) for part in parts if part) or capitalized(entry.id)

"""A draw from any table, outside a case."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.files import shipped, slug
from coldtrail.base.streams import weighted_order
from coldtrail.case.vocabulary import TRUTH_TABLES
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.grammar import capitalized, plural
from coldtrail.tables.slots import Slot
from coldtrail.tables.writer import Subject, Writer

_BODIES = ("say", "text", "lore", "tagline", "look", "where", "offers")


class _Dice(Deck):
    """Every draw is from the whole table, so the odds are always its author's."""

    def draw(self, table: str, rng: Random, also: Sequence[Entry] = ()) -> Entry:
        entries = self.suiting(table)
        return rng.choices(entries, [entry.weight for entry in entries])[0] if entries else super().draw(table, rng)


class _BlankWriter(Writer):
    """Leaves a blank, such as [victim], for whatever only a case could supply."""

    draws = True

    def _word(self, slot: Slot, local: Mapping[str, Subject], mentions: list[str], depth: int) -> str:
        entries = self.deck.tables.get(slot.path[0])
        if entries and not (slot.path[0] in TRUTH_TABLES and _is_built_in(entries[0])):
            return super()._word(slot, local, mentions, depth) if self.draws else str(slot)
        return f"[{' '.join(part for part in slot.path if part != 'name' or len(slot.path) == 1)}]"

    def _roll(self, dice: str) -> object:
        return super()._roll(dice) if self.draws else f"{{{dice}}}"


def _is_built_in(entry: Entry) -> bool:
    return entry.file.startswith(str(shipped("tables")))


def table_named(tables: Tables, typed: str) -> str:
    """A table's first word will do, if no other starts with it."""
    firsts = Counter(name.partition("-")[0] for name in tables)
    names = {first: name for name in tables if firsts[first := name.partition("-")[0]] == 1}
    names |= {form: name for name in tables for form in (plural(name), name.removeprefix("own-"))}
    if (table := (names | {name: name for name in tables}).get(slug(typed))) is None:
        fix = suggest(typed, tables, f"Give dice such as 2d6+1, a file, or one of: {', '.join(sorted(tables))}.")
        raise InputError(Problem(f'"{typed}" is not dice or a table.', fix))
    return table


def roll_table(tables: Tables, table: str, times: int, rng: Random, different: bool = False) -> list[str]:
    if not different:
        return [shown(_Dice(tables).draw(table, rng), tables, rng) for _ in range(times)]
    entries = weighted_order(Deck(tables).suiting(table), lambda entry: entry.weight, rng)
    unlike = list({str(entry.data.get("text", entry.id)): entry for entry in entries}.values())
    if len(unlike) < times:
        cause = f'The table "{table}" is too short: this needs {times} different entries, and it has {len(unlike)}.'
        raise InputError(Problem(cause, "Add entries, or ask for fewer.", tables[table][0].file, tables[table][0].line))
    return [shown(entry, tables, rng) for entry in unlike[:times]]


def shown(entry: Entry, tables: Tables, rng: Random, draws: bool = True) -> str:
    """Without `draws`, a slot for another table stays as it is."""
    writer = _BlankWriter(_Dice(tables), rng)
    writer.draws, writer.capitalizes = draws, _is_built_in(entry)
    data = rng.choice(entry.data["clues"]) if "clues" in entry.data else entry.data
    parts = [next((data[key] for key in keys if key in data), "") for keys in (("title", "name"), _BODIES)]
    words = [writer.phrase(part) for part in parts if part]
    if "text" in data and not _is_built_in(entry):
        return ": ".join(words)
    return ": ".join(map(capitalized, words)) or capitalized(entry.id)

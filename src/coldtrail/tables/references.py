"""Finds slots that name nothing, and loops that can never end, before anything is drawn."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from coldtrail.base.document import Address
from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.dice.formula import parse_formula
from coldtrail.tables.entry import Entry, as_list
from coldtrail.tables.load import Draft, choice_faults
from coldtrail.tables.slots import Slot, is_dice, slots_in
from coldtrail.tables.writer import default_field


class Spot(NamedTuple):
    """A value within an entry."""

    entry: Entry
    address: Address

    def __str__(self) -> str:
        path = [str(part) for part in self.address if part != "text"]
        return ".".join([self.entry.table, *path])


Binder = Callable[[Spot, Slot], Sequence[Spot] | None]
"""The values that a slot can stand for in any case, or None if it is a draw. Raises InputError for a bad one."""


def follow(start: Spot, path: Sequence[str], slot: Slot) -> Spot:
    """The text that `path` names under `start`."""
    value = _value_at(start)
    address = start.address
    for name in path:
        if not isinstance(value, dict) or name not in value:
            known = list(value) if isinstance(value, dict) else []
            cause = f'{slot} names no field of the {start.entry.table} "{start.entry.id}".'
            raise InputError(Problem(cause, suggest(name, known, "Add it there, or use another slot.")))
        value, address = value[name], (*address, name)
    if isinstance(value, dict) and "in_turn" in value:
        address = (*address, "in_turn")
    elif isinstance(value, dict) and "one_of" not in value:
        if (key := default_field(value)) is None:
            cause = f'{slot} is a group of fields in the {start.entry.table} "{start.entry.id}".'
            raise InputError(Problem(cause, f"Name one of them: {', '.join(value)}."))
        address = (*address, key)
    return Spot(start.entry, address)


def _value_at(spot: Spot) -> Any:
    value: Any = spot.entry.data
    for part in spot.address:
        value = value[part]
    return value


def walk(value: Any, address: Address = ()) -> Iterator[tuple[Address, Any]]:
    """Every mapping, and every text with a brace in it."""
    if isinstance(value, dict):
        yield address, value
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if not isinstance(inner, str):
            yield from walk(inner, (*address, key))
        elif "{" in inner or "}" in inner:
            yield (*address, key), inner


def reference_problems(
    draft: Draft,
    bind: Binder = lambda spot, slot: None,
    facts: Mapping[str, Collection[str]] | None = None,
) -> list[Problem]:
    """`facts` lists what `suits` may ask for besides the tables' own tags."""
    tags = {table: {tag for entry in entries for tag in entry.tags} for table, entries in draft.tables.items()}
    tags |= {name: set(values) for name, values in (facts or {}).items()}
    problems: list[Problem] = []
    needs: dict[Spot, list[Sequence[Spot]]] = {}
    walks = {entry: list(walk(entry.data)) for entry in draft.origins}
    texts = (value for found in walks.values() for _, value in found if isinstance(value, str) and "=" in value)
    saved = {name for text in texts for name in re.findall(r"\{([\w-]+)=", text)} - draft.tables.keys()
    for entry, found in walks.items():
        for address, value in found:
            spot = Spot(entry, address)
            if isinstance(value, dict):
                faults = _steering_faults(value, tags)
                problems += [draft.problem(entry, (*address, key), cause, fix) for key, cause, fix in faults]
                continue
            try:
                slots = slots_in(value)
                for slot in (slot for slot in slots if is_dice(slot.path[0]) and "d" in slot.path[0]):
                    parse_formula(slot.path[0])
                draws = [slot for slot in slots if not slot.needs_no_table and slot.path[0] not in saved]
                needs[spot] = [group for slot in draws for group in _needs(draft, bind, spot, slot)]
            except InputError as error:
                problems += [draft.problem(entry, address, each.cause, each.fix) for each in error.problems]
    return problems or _loop_problems(draft, needs)


def _needs(draft: Draft, bind: Binder, spot: Spot, slot: Slot) -> list[Sequence[Spot]]:
    """Groups of values. The slot can end if one value in every group can."""
    if (targets := bind(spot, slot)) is not None:
        return [(target,) for target in targets]
    table, *path = slot.path
    if table not in draft.tables:
        raise InputError(Problem(f"{slot} names nothing.", suggest(table, draft.tables, "Add a table of that name.")))
    return [[follow(Spot(entry, ()), path, slot) for entry in draft.tables[table]]]


def _steering_faults(data: dict[str, Any], tags: Mapping[str, set[str]]) -> Iterator[tuple[str, str, str]]:
    if "one_of" in data:
        options = data["one_of"]
        if not (isinstance(options, list) and options and all(isinstance(o, str) or "text" in o for o in options)):
            yield "one_of", "`one_of` cannot be read.", "Give a list of texts, or of entries that have `text`."
    if "in_turn" in data and not (isinstance(data["in_turn"], list) and data["in_turn"]):
        yield "in_turn", "`in_turn` cannot be read.", "Give a list of texts."
    if not ("suits" in data or "weight" in data):
        return
    if faults := list(choice_faults(data)):
        yield from faults
        return
    for table, wanted in data.get("suits", {}).items():
        if table not in tags:
            yield "suits", f'There is no table "{table}".', suggest(table, tags)
            continue
        for tag in (tag.removeprefix("not ") for option in as_list(wanted) for tag in option.split("+")):
            if tag not in tags[table]:
                yield "suits", f'No {table} has the tag "{tag}".', suggest(tag, tags[table], "Tag one, or drop it.")


def _loop_problems(draft: Draft, needs: dict[Spot, list[Sequence[Spot]]]) -> list[Problem]:
    # A list needs all of its texts to end, and a `one_of` any one of them.
    for target in dict.fromkeys(target for groups in needs.values() for group in groups for target in group):
        value = _value_at(target)
        if isinstance(value, list):
            needs[target] = [(Spot(target.entry, (*target.address, index)),) for index in range(len(value))]
        elif isinstance(value, dict):
            ends = [(index,) if isinstance(o, str) else (index, "text") for index, o in enumerate(value["one_of"])]
            needs[target] = [[Spot(target.entry, (*target.address, "one_of", *end)) for end in ends]]

    def blocked(spot: Spot) -> Sequence[Spot] | None:
        return next((group for group in needs[spot] if all(target in needs for target in group)), None)

    remaining = -1
    while remaining != len(needs):
        remaining = len(needs)
        for spot in list(needs):
            if blocked(spot) is None:
                del needs[spot]
    if not needs:
        return []
    route = [next(iter(needs))]
    while (group := blocked(route[-1])) and group[0] not in route:
        route.append(group[0])
    loop = route[route.index(group[0]) :] if group else route
    cause = f"These slots form a loop that can never end: {' -> '.join(map(str, [*loop, loop[0]]))}."
    return [draft.problem(*loop[0], cause, "Give one of them an entry or a wording without the slot.")]

"""Every field of a case that holds an id, for whatever has to follow or change them."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from coldtrail.base.document import Address
from coldtrail.case.model import Case
from coldtrail.case.naming import Names
from coldtrail.case.terms import ANYWHERE, CREATURE

Kind = Literal["knowable", "source", "person", "actor", "clue", "evidence", "candidate"]

_LINKS: tuple[tuple[str, Kind], ...] = (
    ("start", "knowable"),
    ("goals", "knowable"),
    ("places.*.host", "person"),
    ("clues.*.at", "source"),
    ("clues.*.points_to", "knowable"),
    ("clues.*.needs", "knowable"),
    ("clues.*.planted_by", "person"),
    ("clues.*.refuted_by", "evidence"),
    ("countdown.*.stuck.points_to", "knowable"),
    ("countdown.*.actor", "actor"),
    ("countdown.*.victim", "actor"),
    *((f"twists.*.{field}", "knowable") for field in ("needs", "until", "reveals")),
    *((f"twists.*.{field}", "source") for field in ("at", "removes", "moves", "to", "guards")),
    ("twists.*.hands_over", "clue"),
    ("handouts.*.clue", "clue"),
    ("lineup.reveals", "knowable"),
    ("lineup.answer", "candidate"),
)


class Reference(NamedTuple):
    address: Address
    id: str
    kind: Kind


def names_by_kind(case: Case) -> dict[Kind, dict[str, tuple[str, ...]]]:
    """What each kind of field may name: each id, with the other names that it goes by."""
    sources = {ANYWHERE: ()} | {each.id: (each.name, *each.aka) for each in case.sources}
    knowable = sources | {each.id: tuple(filter(None, (each.text, each.name, *each.aka))) for each in case.revelations}
    clues: dict[str, tuple[str, ...]] = {clue.id: () for clue in case.clues}
    people = {each.id: (each.name, *each.aka) for each in (*case.people, *case.extras)}
    return {
        "source": sources,
        "knowable": knowable,
        "person": people,
        "actor": {CREATURE: (case.threat.name,) if case.threat else ()} | sources | people,
        "clue": clues,
        "evidence": knowable | clues,
        "candidate": {each.id: (each.name,) for each in case.lineup.candidates} if case.lineup else {},
    }


def references(case: Case) -> Iterator[Reference]:
    def under(value: Any, path: list[str], address: Address) -> Iterator[tuple[Address, str]]:
        if isinstance(value, tuple):
            for index, item in enumerate(value):
                yield from under(item, path[1:], (*address, index))
        elif value and path:
            yield from under(getattr(value, path[0]), path[1:], (*address, path[0]))
        elif value:
            yield address, value

    for path, kind in _LINKS:
        yield from (Reference(address, id, kind) for address, id in under(case, path.split("."), ()))


def relinked(case: Case, new_id: Callable[[Reference], str]) -> Case:
    changes = [(each.address, id) for each in references(case) if (id := new_id(each)) != each.id]
    if not changes:
        return case
    data = case.model_dump(mode="json")
    for (*path, last), id in changes:
        holder = data
        for part in path:
            holder = holder[part]  # type: ignore[index]
        holder[last] = id  # type: ignore[index]
    return Case.model_validate(data)


def with_names_resolved(case: Case) -> Case:
    """Lets a reference be a name, or an id in another letter case."""
    known = names_by_kind(case)
    if all(each.id in known[each.kind] for each in references(case)):
        return case
    names = {kind: Names(named.items()) for kind, named in known.items()}
    return relinked(case, lambda each: names[each.kind].resolve(each.id))

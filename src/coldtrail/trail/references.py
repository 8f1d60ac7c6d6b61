"""Ids that are used twice, or that name nothing."""

from collections.abc import Iterator, Mapping

from coldtrail.base.errors import closest
from coldtrail.case.links import Kind, Reference, names_by_kind, references
from coldtrail.case.model import Case
from coldtrail.case.naming import Names
from coldtrail.case.terms import ANYWHERE
from coldtrail.tables.grammar import listed
from coldtrail.trail.findings import SECTIONS, Finding, addresses

_MAX_SUGGESTIONS = 50
"""Each compares a word with every name, which is slow in a large and badly broken case."""
_KINDS: dict[Kind, str] = {
    "knowable": "a scene or a revelation",
    "source": "a place or a person",
    "person": "a person",
    "actor": 'a person, a place or "creature"',
    "clue": "a clue",
    "evidence": "a clue, a scene or a revelation",
    "candidate": "a candidate",
}


def duplicate_ids(case: Case) -> Iterator[Finding]:
    first = addresses(case)
    for section in SECTIONS:
        for index, item in enumerate(getattr(case, section)):
            if item.id == ANYWHERE:
                message = f'The id "{ANYWHERE}" is built in.'
                fix = "Remove this entry. Clues can be there without it."
            elif first[item.id] != (section, index):
                message = f'The id "{item.id}" is already used under `{first[item.id][0]}`.'
                fix = "Give this one another."
            else:
                continue
            yield Finding("duplicate-id", "error", (item.id,), message, fix, (section, index))


def broken_references(case: Case) -> Iterator[Finding]:
    known, defined = names_by_kind(case), addresses(case)
    broken = [each for each in references(case) if each.id not in known[each.kind]]
    for count, reference in enumerate(broken):
        address, id, kind = reference
        message, fix = f'"{id}" is not {_KINDS[kind]}.', "Add it, or correct the name."
        if kind == "knowable":
            fix = "Add it as a scene or under Revelations, or correct the name."
        if id in defined:
            fix = f"It is listed under `{defined[id][0]}`, so name something else here."
        elif count < _MAX_SUGGESTIONS:
            message, fix = _nearest(reference, known[kind]) or (message, fix)
        owner = (case.clues[int(address[1])].id,) if address[0] == "clues" else ()
        yield Finding("broken-reference", "error", (*owner, id), message, fix, address)


def _nearest(reference: Reference, known: Mapping[str, tuple[str, ...]]) -> tuple[str, str] | None:
    typed = reference.id
    if len(several := Names(known.items()).matches(typed)) > 1:
        return f'"{typed}" could mean {listed([f"`{id}`" for id in several], "or")}.', "Use one of those ids."
    names = [name for each in known.values() for name in each]
    # Whoever typed words is shown words, and whoever typed an id is shown an id.
    pools = (names, list(known)) if " " in typed or typed != typed.lower() else (list(known), names)
    words = typed.lower().removeprefix("the ")
    within = [name for name in names if len(words) > 3 and words in name.lower()]
    if near := next(iter(within), None) or closest(typed, pools[0]) or closest(typed, pools[1]):
        return f'"{typed}" is not {_KINDS[reference.kind]}.', f'Did you mean "{near}"?'
    return None

"""Ids that are used twice, or that name nothing."""

from collections.abc import Collection, Iterator, Sequence

from coldtrail.base.document import Address
from coldtrail.base.errors import suggest
from coldtrail.case.model import Case
from coldtrail.case.terms import ANYWHERE
from coldtrail.trail.findings import SECTIONS, Finding, addresses

_MAX_SUGGESTIONS = 50
"""Each compares a word with every id, which is slow in a large and badly broken case."""


def duplicate_ids(case: Case) -> Iterator[Finding]:
    first = addresses(case)
    for section in SECTIONS:
        for index, item in enumerate(getattr(case, section)):
            if item.id == ANYWHERE:
                message = f'The id "{ANYWHERE}" is built in. Clues can be `at` it without it being listed.'
            elif first[item.id] != (section, index):
                message = f'The id "{item.id}" is already used under `{first[item.id][0]}`. Give this one another.'
            else:
                continue
            yield Finding("duplicate-id", "error", (item.id,), message, (section, index))


def broken_references(case: Case) -> Iterator[Finding]:
    defined = addresses(case)
    count = 0
    for address, owner, ids, allowed, kind in _references(case):
        for index, id in enumerate(ids):
            if id and id not in allowed:
                count += 1
                fix = "Add it, or correct the id."
                if id in defined:
                    fix = f"It is listed under `{defined[id][0]}`."
                elif count <= _MAX_SUGGESTIONS:
                    fix = suggest(id, allowed, fix)
                message = f'`{address[-1]}` names "{id}", which is not {kind}. {fix}'
                yield Finding("broken-reference", "error", (*owner, id), message, (*address, index))


def _references(case: Case) -> Iterator[tuple[Address, tuple[str, ...], Sequence[str], Collection[str], str]]:
    people = dict.fromkeys(person.id for person in (*case.people, *case.extras))
    sources = dict.fromkeys([ANYWHERE, *(source.id for source in case.sources)])
    knowable = (sources | dict.fromkeys(each.id for each in case.revelations), "a place, person or revelation")
    yield ("start",), (), case.start, *knowable
    yield ("goals",), (), case.goals, *knowable
    for index, place in enumerate(case.places):
        yield ("places", index, "host"), (place.id,), [place.host], people, "a person"
    for index, clue in enumerate(case.clues):
        yield ("clues", index, "at"), (clue.id,), [clue.at], sources, "a place or person"
        yield ("clues", index, "points_to"), (clue.id,), clue.points_to, *knowable
        yield ("clues", index, "needs"), (clue.id,), clue.needs, *knowable
        yield ("clues", index, "planted_by"), (clue.id,), [clue.planted_by], people, "a person"
    for index, event in enumerate(case.countdown):
        if event.stuck:
            yield ("countdown", index, "stuck", "points_to"), (), event.stuck.points_to, *knowable
    clues = dict.fromkeys(clue.id for clue in case.clues)
    for index, handout in enumerate(case.handouts):
        yield ("handouts", index, "clue"), (), [handout.clue], clues, "a clue"
    if lineup := case.lineup:
        yield ("lineup", "reveals"), (), [lineup.reveals], *knowable
        yield ("lineup", "answer"), (), [lineup.answer], [each.id for each in lineup.candidates], "a candidate"

"""Records which entries a case was made from, and rebuilds its world from that record and the case itself."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.streams import stream
from coldtrail.case.clues import Person
from coldtrail.case.model import Case
from coldtrail.case.naming import Ids
from coldtrail.case.story import Origin
from coldtrail.case.terms import ANYWHERE
from coldtrail.case.vocabulary import REVELATIONS, TOWN, TRUTH_TABLES
from coldtrail.generate.cast import Member, draw_cast
from coldtrail.generate.names import Namer
from coldtrail.generate.precedent import COLOR
from coldtrail.generate.setting import TimeAndPlace
from coldtrail.generate.truth import Truth
from coldtrail.generate.world import World, draw_places
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables, fact
from coldtrail.trail.findings import addresses


def origin_of(world: World, present: Collection[str], clues: Mapping[str, str], pinned: Collection[str] = ()) -> Origin:
    """`present` holds the ids of the case's people and places."""
    names = [*world.cast, *(scene.id for scene in world.truth.plot.scenes)]
    roles = {name: world.id_of(name) for name in names if world.id_of(name) in present}
    jobs = {role: member.occupation for role, member in world.cast.items() if member.occupation}
    return Origin(
        entries={table: world.truth.entries[table].id for table in TRUTH_TABLES},
        county=world.setting.county,
        paper=world.setting.paper,
        years_ago=world.setting.years_ago,
        roles=roles,
        drawn={name: entry.id for name, entry in (world.places | jobs).items() if name in roles},
        clues=dict(clues),
        color=tuple(f"{each.table} {each.id}" for each in world.truth.deck.drawn if each.table in COLOR),
        pinned=tuple(pinned),
    )


def restored_world(tables: Tables, case: Case, seed: str) -> World:
    """Names, ages and dates are the case's, with the GM's edits. Anyone who is not in it yet is drawn from `seed`."""
    origin = case.origin
    if not origin or not case.setting:
        fix = "In a case of your own, only `names` and people can be rerolled."
        raise InputError(Problem("This part comes from the tables, and this case was not generated from them.", fix))
    entries = {table: _entry(tables, table, origin.entries.get(table, "")) for table in TRUTH_TABLES}
    hard_part = case.hard_part or "acquire"
    facts = [fact("length", case.length or "standard"), fact("hard_part", hard_part), *entries.values()]
    truth = Truth(entries, hard_part, Deck(tables, facts, case.avoid))
    try:
        opening = date.fromisoformat(case.setting.date)
    except ValueError as error:
        raise InputError(
            Problem(f'The setting\'s date "{case.setting.date}" cannot be read.', "Write it as 2027-08-13.")
        ) from error
    days = {name: opening + timedelta(offset) for name, offset in {"opening": 0, **truth.plot.days}.items()}
    town, state, population = case.setting.town, case.setting.state, case.setting.population or 0
    setting = TimeAndPlace(town, origin.county, state, origin.paper, population, origin.years_ago, days)

    people = {person.id: person for person in (*case.people, *case.extras)}
    known = {
        role: _member(truth, origin, role, people[id])
        for role, id in origin.roles.items()
        if id in people and role in truth.plot.roles
    }
    places = {
        scene.id: _entry(tables, scene.draw or "incident", origin.drawn[scene.id])
        for scene in truth.plot.scenes
        if scene.id in origin.drawn and (scene.draw or scene.like)
    }
    manners = {person.manner for person in people.values()}
    truth.deck.drawn += [*places.values(), *(each.occupation for each in known.values() if each.occupation)]
    truth.deck.drawn += [entry for entry in tables["manner"] if entry.data["text"] in manners]
    ids = Ids([ANYWHERE, TOWN, *REVELATIONS, *addresses(case), *people, *(place.id for place in case.elsewhere)])
    cast = draw_cast(truth, setting, seed, {}, known)
    return World(truth, setting, cast, draw_places(truth, stream(seed, "places"), places), seed, ids, origin.roles)


def _entry(tables: Tables, table: str, id: str) -> Entry:
    for entry in tables[table]:
        if entry.id == id:
            return entry
    raise InputError(
        Problem(f'This case was made with the {table} "{id}", which the tables no longer have.', "Edit it by hand.")
    )


def _member(truth: Truth, origin: Origin, name: str, person: Person) -> Member:
    tables, role = truth.deck.tables, truth.plot.roles[name]
    first, _, last = person.name.partition(" ")
    sex = Namer.sex_by_pronoun(tables, person.pronouns.partition("/")[0]) or tables["sex"][0]
    age = (person.age or 0) + (origin.years_ago if name == "lost" and role.dead else 0)
    occupation = _entry(tables, "occupation", origin.drawn[name]) if name in origin.drawn else None
    return Member(role, first, last, age, age - origin.years_ago, sex, person.manner, occupation)

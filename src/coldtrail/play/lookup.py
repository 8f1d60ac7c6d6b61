"""Anything in the tables that can be given a stat block, by name."""

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.files import slug
from coldtrail.base.streams import stream
from coldtrail.case.clues import Person
from coldtrail.case.model import Case
from coldtrail.case.naming import Names
from coldtrail.case.terms import CREATURE
from coldtrail.case.threat import Minion, Threat
from coldtrail.case.twists import Newcomer
from coldtrail.play.bestiary import Match, named_threat
from coldtrail.play.people import is_the_law
from coldtrail.rules.protocol import Foe
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.slots import parse

Statted = Threat | Minion | Newcomer
_BUILDS = ("ordinary", "frail", "tough", "armed")


def catalog(tables: Tables) -> dict[str, dict[str, list[Entry]]]:
    """For each kind of thing, its names, each with the entries that it stands for."""
    threats = tables["threat"]
    families = dict.fromkeys(each.data["family"] for each in threats)
    return {
        "Creatures": {each.id: [each] for each in threats},
        "Families": {family: [each for each in threats if each.data["family"] == family] for family in families},
        "Minions": {
            slug(minion["name"]): [Entry("minion", minion)]
            for each in threats
            if (minion := each.data["profile"].get("minion"))
        },
        "Animals": {each.id: [each] for each in tables["animal"]},
        "People": {build: [Entry("occupation", {"name": f"{build} person", "build": build})] for build in _BUILDS}
        | {each.id: [each] for each in tables["occupation"]},
    }


def in_the_case(case: Case, typed: str) -> Threat | Person | None:
    """Tonight's own creature or person, whose details differ from those of the tables."""
    threat = case.threat
    if threat and Foe.of(threat) and slug(typed) in (threat.id, slug(threat.name), CREATURE, "monster"):
        return threat
    people = {each.id: each for each in (*case.people, *case.extras)}
    found = Names((id, (each.name, *each.aka)) for id, each in people.items()).matches(typed)
    person = people[found[0]] if len(found) == 1 else None
    return threat if person and threat and Foe.of(threat) and person.name == threat.name else person


def looked_up(tables: Tables, typed: str) -> list[Statted]:
    named = {name: entries for kind in reversed(catalog(tables).values()) for name, entries in kind.items()}
    by_full_name = {slug(entries[0].data["name"]): entries for entries in named.values() if len(entries) == 1}
    wanted = "armed" if is_the_law(typed) and slug(typed) not in (*named, *by_full_name) else slug(typed)
    if not (entries := named.get(wanted) or by_full_name.get(wanted) or named.get(wanted.removeprefix("the-"))):
        fix = suggest(wanted, named, "`coldtrail stat` lists what there is.")
        raise InputError(Problem(f'There is no stat block for "{typed}".', fix))
    return [_statted(tables, entry) for entry in entries]


def _statted(tables: Tables, entry: Entry) -> Statted:
    data = entry.data
    if entry.table == "threat":
        return named_threat(tables, Match(entry, [], []), data["name"], [], stream(entry.id, "stat"))
    if entry.table == "occupation":
        return Newcomer.model_validate({key: data[key] for key in ("name", "build", "good_at") if key in data})
    text = "".join(part if isinstance(part, str) else "the creature" for part in parse(data.get("text", "")))
    return Minion.model_validate({"kind": "beast", **data, "text": text})

"""Works out which part was asked for, and redraws it."""

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.case.clues import Person
from coldtrail.case.model import Case
from coldtrail.case.naming import Names
from coldtrail.case.terms import ANYWHERE
from coldtrail.generate.library import Packs, open_library
from coldtrail.generate.origin import origin_of, restored_world
from coldtrail.generate.reroll.clues import redraw_clues
from coldtrail.generate.reroll.events import redraw_countdown, redraw_twists
from coldtrail.generate.reroll.people import everyone_in, give_name, rename_people, replace_person
from coldtrail.generate.reroll.places import rename_town, replace_place
from coldtrail.generate.reroll.working import Working
from coldtrail.generate.story_text import word_off_trail
from coldtrail.generate.world import World
from coldtrail.tables.entry import Tables

_WHOLE_PARTS = {"town": rename_town, "countdown": redraw_countdown, "twists": redraw_twists}
_CLUES = "clues:"


def reroll_case(case: Case, part: str, seed: str, tables: Packs = (), name: str | None = None) -> Case:
    """`part` is `names`, `town`, `countdown`, `twists`, a person, a place, or `clues:` and a scene.

    With `name`, that person is given it, and nothing is drawn.
    """
    if name is not None:
        if not (person := _person(case, part)):
            raise InputError(Problem(f'"{part}" is not a person in this case.', "Only a person can be given a name."))
        return give_name(case, person, name).case()
    changed = _redrawn(open_library(tables).tables, case, part.strip(), seed).case()
    if changed.model_copy(update={"provenance": case.provenance}) == case:
        cause = f'Nothing in "{part}" can be redrawn: it is all your own text.'
        raise InputError(Problem(cause, "Reroll another part, or edit it by hand."))
    return changed


def _redrawn(tables: Tables, case: Case, part: str, seed: str) -> Working:
    word = part.lower()
    if word == "names":
        pinned = [case.origin.roles.get(role) for role in case.origin.pinned] if case.origin else []
        return rename_people(tables, case, [each for each in everyone_in(case) if each.id not in pinned], seed)
    if word not in _WHOLE_PARTS and (person := _person(case, part)):
        return replace_person(tables, case, person, seed)
    id = "" if word in _WHOLE_PARTS else _resolve(case, part[len(_CLUES) :] if word.startswith(_CLUES) else part)
    world = restored_world(tables, case, seed)
    if word in _WHOLE_PARTS:
        working = _WHOLE_PARTS[word](case, world)
    elif word.startswith(_CLUES):
        working = redraw_clues(case, world, id)
    else:
        return replace_place(case, world, id)
    _introduce_newcomers(working, case, world)
    return working


def _person(case: Case, typed: str) -> Person | None:
    people = {each.id or each.name: each for each in everyone_in(case)}
    places = [(each.id, (each.name, *each.aka)) for each in (*case.places, *case.elsewhere)]
    named = [(key, (each.name, *(each.aka or each.name.split()[:1]))) for key, each in people.items()]
    found = Names([*places, *named]).matches(typed.strip())
    return people.get(found[0]) if len(found) == 1 else None


def _resolve(case: Case, typed: str) -> str:
    things = (*case.sources, *case.extras, *case.elsewhere)
    found = Names([(ANYWHERE, ()), *((each.id, (each.name, *each.aka)) for each in things)]).matches(typed.strip())
    if len(found) == 1:
        return found[0]
    parts = ["names", *_WHOLE_PARTS, *(each.id for each in things)]
    otherwise = f"Use names, {', '.join(_WHOLE_PARTS)}, or an id, alone or after clues: ({', '.join(parts[4:])})."
    raise InputError(Problem(f'"{typed}" is not one part of this case.', suggest(typed, found or parts, otherwise)))


def _introduce_newcomers(working: Working, case: Case, world: World) -> None:
    """New text may mention someone from the plot whom the case had no need of before."""
    listed = {each.id for each in (*case.sources, *case.extras, *case.elsewhere)}
    present = {name for name, id in world.known_ids.items() if id in listed}
    newcomers = word_off_trail(world, present, working.data)
    for section, items in newcomers.items():
        working.data[section] = [*working.data.get(section, ()), *items]
    added = origin_of(world, [item["id"] for items in newcomers.values() for item in items], {})
    origin = working.data["origin"]
    origin |= {"roles": origin.get("roles", {}) | added.roles, "drawn": origin.get("drawn", {}) | added.drawn}

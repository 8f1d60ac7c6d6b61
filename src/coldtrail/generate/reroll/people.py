"""New names, and new people in old roles. Sex and age stay, since the story's pronouns and dates rest on them."""

import re
from collections import Counter
from collections.abc import Sequence

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import slug
from coldtrail.base.streams import stream
from coldtrail.case.clues import Person
from coldtrail.case.model import Case
from coldtrail.case.naming import Ids
from coldtrail.case.story import AroundTown
from coldtrail.case.terms import ANYWHERE
from coldtrail.case.vocabulary import REVELATIONS, TOWN
from coldtrail.generate.cast import draw_character
from coldtrail.generate.names import Namer
from coldtrail.generate.origin import restored_world
from coldtrail.generate.pins import checked_text, parse_name
from coldtrail.generate.reroll.working import Swap, Working
from coldtrail.tables.entry import Tables
from coldtrail.trail.findings import addresses

_TITLE = r"(?:(?:Dr|Mr|Mrs|Ms|Doc|Father|Sister|Sheriff|Deputy|Old)\.? )?"
_NAME = re.compile(_TITLE + r"(?!The )([^\W\d][^\s,(]*)(?: ([A-Z][^\s,(]*(?: [A-Z][^\s,(]*)*))?")
_USUAL_AGE = 45


def _split(person: Person) -> tuple[str, str]:
    """The given name and the surname. Both are empty for someone who goes by a description."""
    found = _NAME.match(person.name)
    return (found[1], found[2] or "") if found and found[1][0].isupper() else ("", "")


def everyone_in(case: Case) -> list[Person]:
    """Contacts and bystanders too, who have no id."""
    town = case.around_town or AroundTown()
    facts = (each.model_dump(include={"name", "pronouns", "age"}) for each in town.people)
    return [*case.people, *case.extras, *(Person(id="", **each) for each in facts)]


def rename_people(tables: Tables, case: Case, people: Sequence[Person], seed: str) -> Working:
    everyone = everyone_in(case)
    town = case.setting.town if case.setting else ""
    namer = Namer(tables, rng := stream(seed, "names"), [town, *(person.name for person in everyone)])
    namer.initials |= {(person.aka or (person.name,))[0][:1] for person in everyone if person not in people}
    year = int(tables["wording"][0].data["year"])
    # A family changes its surname together, or not at all.
    staying = Counter(_split(person)[1] for person in everyone if person not in people)
    surnames = {last: last for last in staying} | {"": ""}
    renamed = []
    for person in people:
        first, last = _split(person)
        if not first:
            continue
        sex = namer.sex_of(first, person.pronouns.partition("/")[0]) or rng.choice(tables["sex"])
        is_long_dead = case.origin and person.dead and case.origin.roles.get("lost") == person.id
        born = year - (person.age or _USUAL_AGE) - (case.origin.years_ago if case.origin and is_long_dead else 0)
        new_first = namer.given(sex.id, born, spoken=last not in person.aka)
        if last not in surnames:
            surnames[last] = namer.surname(spoken=last in person.aka)
        renamed.append((person, new_first, surnames[last]))
    return _with_names(case, renamed)


def give_name(case: Case, person: Person, name: str) -> Working:
    """A new surname goes to the whole family."""
    new, (first, last) = parse_name(checked_text("--name", name)), _split(person)
    others = [each for each in everyone_in(case) if each != person]
    if not first:
        raise InputError(Problem(f'"{person.name}" has no given name to change.', "Edit it by hand."))
    if new.pronoun and person.pronouns and not person.pronouns.startswith(new.pronoun):
        raise InputError(Problem(f"The text calls {first} {person.pronouns} throughout.", "Give a name that suits."))
    if namesake := next((each for each in others if _split(each)[0] == new.first), None):
        raise InputError(Problem(f"The case already has {namesake.name}.", "Give another name, or change that first."))
    if not last:
        return _with_names(case, [(person, f"{new.first} {new.last}".strip(), "")])
    family = [(each, _split(each)[0], new.last) for each in others if new.last and _split(each)[1] == last]
    return _with_names(case, [(person, new.first, new.last or last), *family])


def _with_names(case: Case, renamed: Sequence[tuple[Person, str, str]]) -> Working:
    ids = Ids([ANYWHERE, TOWN, *REVELATIONS, *addresses(case), *(each.id for each in (*case.extras, *case.elsewhere))])
    swaps: list[Swap] = []
    new_ids: dict[str, str] = {}
    for person, new_first, new_last in renamed:
        first, last = _split(person)
        names = {first: new_first, last: new_last}
        swaps.append(Swap(person.id, names, {first[0] + last[0]: new_first[0] + new_last[0]} if last else {}))
        if called := next((new for old, new in names.items() if slug(old) == person.id and old != new), None):
            new_ids[person.id] = ids.claim(called)
    working = Working(case)
    working.swap(swaps)
    working.rename(new_ids)
    return working


def replace_person(tables: Tables, case: Case, person: Person, seed: str) -> Working:
    """A new name and, in a generated case, a new manner and any job that the plot does not fix."""
    role = next((role for role, id in case.origin.roles.items() if id == person.id), "") if case.origin else ""
    if role:
        world = restored_world(tables, case, seed)
        member, working = world.cast[role], Working(case)
        manner, occupation = draw_character(world.truth.deck, member.role, member.age, stream(seed, "cast"))
        if occupation and member.occupation:
            old, new = member.occupation.data, occupation.data
            working.swap([Swap(person.id, {}, {old[key]: new[key] for key in ("name", "where")})])
            working.data["origin"]["drawn"][role] = occupation.id
        working.find(person.id)["manner"] = world.writer.sentence(manner)
        case = working.case()
        person = next(each for each in (*case.people, *case.extras) if each.id == person.id)
    return rename_people(tables, case, [person], seed)

"""The rules for building hunters, and the looser ones for everyone else."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from coldtrail.base.errors import suggest
from coldtrail.case.terms import Level
from coldtrail.rules.cortex.gear import ARMOR, WEAPONS
from coldtrail.rules.cortex.ladder import Die, show
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.templates import TEMPLATES
from coldtrail.rules.cortex.traits import ASSETS, ATTRIBUTES, COMPLICATIONS, CONTRADICTIONS, POWERS, SKILLS
from coldtrail.rules.protocol import Fault
from coldtrail.tables.grammar import listed


class Budget(NamedTuple):
    attributes: int
    skills: int
    traits: int
    cap: Die


BUDGETS: dict[Level, Budget] = {
    "rookie": Budget(42, 62, 0, 12),
    "veteran": Budget(48, 68, 4, 14),
    "seasoned": Budget(54, 74, 8, 16),
}
MAX_COMPLICATION_POINTS = 30
GENERAL_CAP = 6


def skill_points(skills: Mapping[str, Die]) -> int:
    return sum(die - GENERAL_CAP if "/" in name else die for name, die in skills.items())


def complication_points(traits: Mapping[str, Die]) -> int:
    return sum(die for name, die in traits.items() if name in COMPLICATIONS)


def asset_budget(level: Level, traits: Mapping[str, Die]) -> int:
    return BUDGETS[level].traits + min(complication_points(traits), MAX_COMPLICATION_POINTS)


def character_faults(who: Character) -> Iterator[Fault]:
    """What holds for everyone, with no budget."""
    wanted = ATTRIBUTES[3:] if who.template == "ghost" else ATTRIBUTES
    for name in who.attributes:
        if name not in wanted:
            yield Fault(("attributes", name), f'"{name}" is not one of its Attributes.', suggest(name, wanted))
    if lacking := [name for name in wanted if not who.attributes.get(name)]:
        yield Fault(("attributes",), f"There is no die for {listed(lacking)}.", "Add one.")
    yield from _skill_faults(who.skills)
    yield from _trait_faults(who.traits)
    if who.template:
        yield from _template_faults(who, who.template)


def gear_faults(who: Character) -> Iterator[Fault]:
    for index, name in enumerate(who.weapons):
        if name not in WEAPONS:
            yield Fault(("weapons", index), f'There is no weapon "{name}".', suggest(name, WEAPONS))
    if who.armor and who.armor not in ARMOR:
        yield Fault(("armor",), f'There is no armor "{who.armor}".', suggest(who.armor, ARMOR))


def _skill_faults(skills: Mapping[str, Die]) -> Iterator[Fault]:
    parents: dict[str, str] = {}
    for name, die in skills.items():
        here = ("skills", name)
        general, _, specialty = name.partition("/")
        if general not in SKILLS:
            fix = suggest(general, SKILLS, "Write a specialty under its Skill, as Guns/Shotguns.")
            yield Fault(here, f'There is no Skill "{general}".', fix)
        elif not specialty:
            if die > GENERAL_CAP:
                yield Fault(here, f"{name} is over d6, the most for a general Skill.", "Buy a specialty.")
        elif skills.get(general, 0) < GENERAL_CAP:
            yield Fault(here, f"The specialty {specialty} needs {general} at d6.", f"Raise {general}.")
        elif die <= GENERAL_CAP:
            yield Fault(here, f"The specialty {specialty} is under d8, where specialties start.", "Raise or drop it.")
        elif parents.setdefault(specialty, general) != general:
            yield Fault(here, f"{specialty} is already under {parents[specialty]}.", "Keep it under one Skill.")


def _trait_faults(traits: Mapping[str, Die]) -> Iterator[Fault]:
    ranges = ASSETS | COMPLICATIONS | POWERS
    for name, die in traits.items():
        if name not in ranges:
            yield Fault(("traits", name), f'There is no Trait "{name}".', suggest(name, ranges, "Check the book."))
        elif die not in ranges[name]:
            allowed = listed([show(each) for each in ranges[name]], "or")
            yield Fault(("traits", name), f"{name} cannot be {show(die)}.", f"Make it {allowed}.")
    for one, other in CONTRADICTIONS:
        if one in traits and other in traits:
            yield Fault(("traits", other), f"{one} and {other} contradict each other.", "Drop one.")


def _template_faults(who: Character, name: str) -> Iterator[Fault]:
    template = TEMPLATES[name]
    for section, dice in (("attributes", who.attributes), ("skills", who.skills), ("traits", who.traits)):
        for key, least in template.floors.get(section, {}).items():
            if dice.get(key, 0) < least:
                yield Fault((section, key), f"A {name} has {key} of {show(least)} or more.", "Raise it.")
    for key, most in template.caps.items():
        if who.attribute(key) > most:
            yield Fault(("attributes", key), f"A {name} has {key} of {show(most)} at most.", "Lower it.")


def hunter_faults(hunter: Character, level: Level) -> Iterator[Fault]:
    yield from character_faults(hunter)
    budget = BUDGETS[level]
    if hunter.template or hunter.attack or hunter.hide or POWERS.keys() & hunter.traits:
        yield Fault((), "A hunter cannot have a monster's template, attack, hide or powers.", "Remove them.")
    for section, dice in (("attributes", hunter.attributes), ("skills", hunter.skills)):
        for name, die in dice.items():
            if die > budget.cap:
                yield Fault((section, name), f"{name} is over a {level}'s cap of {show(budget.cap)}.", "Lower it.")
    for name, die in hunter.attributes.items():
        if die == 2:
            yield Fault(("attributes", name), f"{name} is under d4, the least for a hunter.", "Raise it.")

    assets = sum(die for name, die in hunter.traits.items() if name in ASSETS)
    complications = complication_points(hunter.traits)
    for section, what, spent, allowed in (
        ("attributes", "Attributes", sum(hunter.attributes.values()), budget.attributes),
        ("skills", "Skills", skill_points(hunter.skills), budget.skills),
        ("traits", "Assets", assets, asset_budget(level, hunter.traits)),
        ("traits", "Complications", complications, MAX_COMPLICATION_POINTS),
    ):
        if spent > allowed:
            cause = f"{what} come to {spent} points, and this {level} may have {allowed}."
            yield Fault((section,), cause, f"Take off {spent - allowed}.")
    if not assets or not complications:
        yield Fault(("traits",), "A hunter needs at least one Asset and one Complication.", "Add what is missing.")

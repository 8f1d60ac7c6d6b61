"""Ready-made hunters, and stats for the cast."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from coldtrail.case.stats import Sheet
from coldtrail.case.terms import Approach, Build, Level
from coldtrail.rules.cortex.ladder import Die, show
from coldtrail.rules.cortex.traits import APPROACHES, ATTRIBUTES


class _Archetype(NamedTuple):
    name: str
    attributes: tuple[Die, ...]
    skills: str
    traits: str
    weapons: list[str]
    growth: tuple[str, str]
    """What a veteran raises by a step, and then a seasoned hunter. A name may come twice."""


# Each is a rookie who spends every point. The first three cover all ten approaches between them.
_ARCHETYPES = (
    _Archetype(
        "The Bruiser",
        (8, 8, 8, 6, 6, 6),
        "Athletics 6, Covert 2, Discipline 4, Drive 6, Guns 6, Influence 2, Lore 4, Mechanic 4, Melee Weapons 6, "
        "Perception 4, Survival 6, Unarmed Combat 6, Guns/Shotguns 8, Melee Weapons/Axes 8, Survival/Tracking 8",
        "Tough 4, Natural Athlete 2, Anger Issues 4, Overconfident 2",
        ["pump shotgun", "hatchet"],
        (
            "strength, alertness, willpower, Melee Weapons/Axes, Discipline, Perception, Natural Athlete, Brawler",
            "agility, strength, vitality, Guns/Shotguns, Athletics/Dodge, Melee Weapons/Axes, Tough, Tough",
        ),
    ),
    _Archetype(
        "The Scholar",
        (6, 6, 6, 6, 10, 8),
        "Athletics 4, Discipline 6, Drive 2, Guns 4, Influence 2, Knowledge 6, Lore 6, Medicine 6, Melee Weapons 4, "
        "Perception 4, Science 6, Tech 4, Unarmed Combat 2, Knowledge/History 8, Lore/Mythology 10",
        "Higher Education 2, Natural Linguist 2, Insatiable Curiosity 4",
        ["light pistol", "knife"],
        (
            "alertness, vitality, willpower, Medicine/Forensics, Tech, Athletics, Unbreakable Will, Unbreakable Will",
            "agility, intelligence, vitality, Lore/Mythology, Guns, Melee Weapons, Higher Education, Contacts",
        ),
    ),
    _Archetype(
        "The Grifter",
        (8, 6, 6, 8, 6, 8),
        "Athletics 6, Covert 6, Discipline 4, Drive 4, Guns 6, Influence 6, Knowledge 2, Lore 2, Melee Weapons 4, "
        "Perception 6, Performance 4, Tech 4, Covert/Stealth 8, Influence/Persuasion 10, Perception/Search 8",
        "Good-Natured 2, Alternate Identity 2, Wrong Side of the Law 4",
        ["medium pistol", "knife"],
        (
            "alertness, intelligence, vitality, Guns/Pistols, Melee Weapons, Lore, Contacts, Contacts",
            "agility, strength, willpower, Athletics/Dodge, Covert/Stealth, Perception/Search, Good-Natured, Allure",
        ),
    ),
    _Archetype(
        "The Medic",
        (6, 6, 8, 8, 8, 6),
        "Athletics 6, Discipline 6, Drive 6, Guns 4, Influence 4, Knowledge 4, Lore 2, Medicine 6, Melee Weapons 4, "
        "Perception 6, Science 6, Medicine/First Aid 8, Medicine/Forensics 10, Science/Life 8",
        "Cool Under Fire 4, Duty 4",
        ["light pistol", "bat"],
        (
            "agility, intelligence, willpower, Guns, Lore, Melee Weapons, Sensitive, Sensitive",
            "strength, vitality, willpower, Medicine/Forensics, Lore, Influence, Tough, Tough",
        ),
    ),
    _Archetype(
        "The Tracker",
        (8, 6, 8, 8, 6, 6),
        "Animals 4, Athletics 6, Covert 6, Craft 4, Discipline 4, Drive 4, Guns 6, Lore 2, Melee Weapons 6, "
        "Perception 6, Survival 6, Guns/Rifles 8, Survival/Tracking 10, Covert/Stealth 8",
        "Sharp Sense 2, Sure Footed 2, Socially Awkward 4",
        ["hunting rifle", "hatchet"],
        (
            "strength, alertness, willpower, Guns/Rifles, Lore, Discipline, Light Sleeper, Light Sleeper",
            "agility, vitality, willpower, Athletics/Dodge, Survival/Tracking, Lore, Sharp Sense, Sure Footed",
        ),
    ),
    _Archetype(
        "The Tinker",
        (8, 6, 6, 8, 8, 6),
        "Athletics 4, Covert 4, Craft 6, Discipline 4, Drive 6, Guns 4, Knowledge 4, Lore 2, Mechanic 6, "
        "Melee Weapons 4, Perception 4, Tech 6, Tech/Electronics 10, Tech/Hacking 8, Mechanic/Jury-Rigging 8",
        "Tech Expert 2, Gear Head 2, Smartass 4",
        ["medium pistol", "chain"],
        (
            "vitality, intelligence, willpower, Athletics, Guns, Lore, Tech Expert, Gear Head",
            "agility, strength, vitality, Tech/Hacking, Melee Weapons, Discipline, Lucky, Lucky",
        ),
    ),
)

_BUILDS: dict[Build, tuple[tuple[Die, ...], str, list[str]]] = {
    "frail": ((4, 4, 4, 6, 6, 6), "Discipline 4, Influence 2, Knowledge 4, Perception 4", []),
    "ordinary": ((6, 6, 6, 6, 6, 6), "Athletics 2, Discipline 2, Drive 4, Influence 2, Perception 4", []),
    "tough": ((6, 8, 8, 6, 6, 6), "Athletics 4, Discipline 4, Drive 4, Perception 4, Unarmed Combat 6", []),
    "armed": ((6, 6, 8, 8, 6, 6), "Athletics 4, Discipline 4, Drive 4, Guns 6, Unarmed Combat 4", ["medium pistol"]),
}


def _dice(text: str) -> dict[str, Die]:
    return {name: int(die) for name, _, die in (item.rpartition(" ") for item in text.split(", "))}


def _shown(dice: dict[str, Die]) -> dict[str, str]:
    return {name: show(die) for name, die in dice.items()}


def ready_hunters(level: Level) -> list[Sheet]:
    return [_hunter(archetype, get_args(Level).index(level)) for archetype in _ARCHETYPES]


def _hunter(archetype: _Archetype, levels_gained: int) -> Sheet:
    attributes = dict(zip(ATTRIBUTES, archetype.attributes, strict=True))
    skills, traits = _dice(archetype.skills), _dice(archetype.traits)
    for raised in archetype.growth[:levels_gained]:
        for name in raised.split(", "):
            dice = attributes if name in attributes else skills if name.partition("/")[0] in skills else traits
            dice[name] = dice.get(name, 6 if "/" in name else 0) + 2
    return {
        "name": archetype.name,
        "attributes": _shown(attributes),
        "skills": _shown(dict(sorted(skills.items()))),
        "traits": _shown(traits),
        "weapons": list(archetype.weapons),
    }


def cast_sheet(build: Build, good_at: Sequence[Approach]) -> Sheet:
    dice, trained, weapons = _BUILDS[build]
    attributes, skills = dict(zip(ATTRIBUTES, dice, strict=True)), _dice(trained)
    for approach in good_at:
        skills[APPROACHES[approach][1].partition("/")[0]] = 6
    if good_at:
        attributes[APPROACHES[good_at[0]][0]] = 8
    sheet: Sheet = {"attributes": _shown(attributes), "skills": _shown(dict(sorted(skills.items())))}
    return sheet | ({"weapons": list(weapons)} if weapons else {})

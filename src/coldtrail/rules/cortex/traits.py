"""The names of Skills and Traits, and the dice that each Trait may have."""

from coldtrail.case.terms import Approach

ATTRIBUTES = ("agility", "strength", "vitality", "alertness", "intelligence", "willpower")
TRAINED_ONLY = frozenset({"Heavy Weapons", "Mechanic", "Medicine", "Pilot", "Science", "Tech"})
SKILLS = (
    "Animals", "Artistry", "Athletics", "Covert", "Craft", "Discipline", "Drive", "Guns", "Heavy Weapons", "Influence",
    "Knowledge", "Lore", "Mechanic", "Medicine", "Melee Weapons", "Perception", "Performance", "Pilot",
    "Ranged Weapons", "Science", "Survival", "Tech", "Unarmed Combat",
)  # fmt: skip

APPROACHES: dict[Approach, tuple[str, str, tuple[str, ...]]] = {
    "search": ("alertness", "Perception/Search", ("Sharp Sense",)),
    "talk": ("willpower", "Influence/Persuasion", ("Good-Natured", "Allure")),
    "research": ("intelligence", "Knowledge/History", ("Higher Education",)),
    "lore": ("intelligence", "Lore/Mythology", ()),
    "medicine": ("intelligence", "Medicine/Forensics", ()),
    "science": ("intelligence", "Science/Life", ("Higher Education",)),
    "tech": ("intelligence", "Tech/Electronics", ("Tech Expert",)),
    "sneak": ("agility", "Covert/Stealth", ("In Plain Sight",)),
    "track": ("alertness", "Survival/Tracking", ("Sharp Sense",)),
    "force": ("strength", "Athletics", ("Natural Athlete",)),
}
"""The Attribute, the Skill and specialty, and the Assets of which the best adds its die."""


def _by_name(groups: dict[tuple[int, ...], str]) -> dict[str, tuple[int, ...]]:
    return {name: dice for dice, names in groups.items() for name in names.split(", ")}


ASSETS = _by_name(
    {
        (2, 4, 6): "Allure, Alternate Identity, Born Behind the Wheel, Brawler, Carries a Badge, Contacts, "
        "Cool Under Fire, Faith, Focused Hunter, Formidable Presence, Gear Head, Good-Natured, Hardy Constitution, "
        "Higher Education, In Plain Sight, Natural Athlete, Natural Leader, Natural Linguist, Ordained, Reputation, "
        "Sensitive, Sharp Sense, Split-Second Timing, Sure Footed, Talented, Tech Expert, Unbreakable Will, "
        "Uncommon Knowledge",
        (2,): "Ambidextrous",
        (4,): "Light Sleeper, Two-Handed Fighting",
        (6,): "Devoted",
        (2, 6): "Fast on Your Feet, Low Profile",
        (4, 8): "Clairvoyant, Danger Sense, ESP, Intuitive Leaps, Medium, Mystic Protection, Photographic Memory, "
        "Premonitions, Safe House, Spirit Guide, Tough, Wealthy",
        (4, 8, 12): "Lucky",
        (2, 8, 12): "Signature Possession",
        (6, 8, 10, 12): "Destiny",
    }
)
COMPLICATIONS = _by_name(
    {
        (2, 4): "Anger Issues, Dull Sense, Glory Hound",
        (2, 4, 6): "Absent Minded, Fugly, Gullible, Honest to a Fault, Idealist, Infamy, Overconfident, Overweight, "
        "Phobia, Socially Awkward",
        (2, 4, 6, 8): "Lightweight, Memorable",
        (2, 6): "Kleptomaniac, Obsessed, Superstitious",
        (2, 8): "Allergy",
        (4,): "Compulsive Liar, Insatiable Curiosity, Lazy, Paranoid, Practical Joker, Prejudice, Rebellious, Shy, "
        "Slave to Tradition, Smartass, Stingy, Straight and Narrow, Weak Stomach",
        (4, 6, 8): "Amorous, Coward, Crude, Greedy",
        (4, 6, 8, 10): "Addiction",
        (4, 8): "Amnesia, Combat Paralysis, Curse, Dark Secret, Dead Broke, Fragile, Hooked, Klutz, Out for Blood, "
        "Personal Haunting, Traumatic Flashes, Unstable, Wrong Side of the Law",
        (4, 8, 12): "Duty, Hunted, Illness, Rotten Luck",
        (6,): "Illiterate, Low Pain Threshold, Mute",
        (6, 12): "Blind, Pacifist",
        (10,): "Deaf",
    }
)
POWERS = _by_name(
    {(4, 8, 12): "Telekinesis", (6, 12): "Electrokinesis, Mind Control", tuple(range(2, 26, 2)): "Spirit"}
)
CONTRADICTIONS = (
    ("Tough", "Fragile"),
    ("Lucky", "Rotten Luck"),
    ("Wealthy", "Dead Broke"),
    ("Allure", "Fugly"),
    ("Cool Under Fire", "Combat Paralysis"),
    ("Hardy Constitution", "Lightweight"),
    ("Honest to a Fault", "Compulsive Liar"),
    ("In Plain Sight", "Memorable"),
    ("Low Profile", "Infamy"),
    ("Sure Footed", "Klutz"),
    ("Pacifist", "Out for Blood"),
)

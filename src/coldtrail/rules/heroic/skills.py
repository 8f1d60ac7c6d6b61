"""Skills and their bases. One with a specialty is written as `Language/Latin`."""

from coldtrail.case.terms import Approach

_BY_BASE = {
    50: "Fist",
    40: "Climb",
    30: "First Aid, Shotgun",
    25: "Club, Grapple, Jump, Kick, Knife, Library Use, Listen, Rifle, Spot Hidden, Swim, Throw",
    20: "Drive Car, History, Mechanical Repair, Pistol",
    15: "Conceal, SMG",
    10: "Accounting, Electronics, Head Butt, Natural History, Navigate, Stealth, Tracking",
    5: "Art, Bargain, Carpentry, Empathy, Fast Talk, Law, Medicine, Occult, Ride",
    1: "Anthropology, Archaeology, Astronomy, Biology, Chemistry, Computer Use, Disguise, Geology, Language, "
    "Lockpicking, Martial Arts, Pharmacy, Physics, Pilot, Psychoanalysis",
    0: "Block, Fast Draw, Heavy Weapon, Melee, Missile, Parry, Whip, Appraisal, Architecture, Art Lore, "
    "Botany, Business, "
    "Cartography, Cryptography, Current Events, Dream Lore, Evidence Analysis, Forensics, Geography, Linguistics, "
    "Literature, Lock Lore, Mathematics, Mythos, Philosophy, Religion, Security Systems, Spy Lore, Zoology, Acting, "
    "Bureaucracy, Dance, Etiquette, Gambling, Interrogation, Intimidation, Mimicry, Seduction, Singing, Streetwise, "
    "Teaching, Counter-surveillance, Danger Sense, Dreaming, Feel, Lip Reading, Meditation, Memory, Smell, Taste, "
    "Surveillance, Acrobatics, Animal Handling, Boating, Contortions, Cooking, Demolitions, Distance "
    "Running, Gunsmith, "
    "Hacking, Jury Rig, Motorcycle, Parachuting, Pick Pockets, Safecracking, Scuba, Signaling, Skiing, Sprinting, "
    "Survival, Trapping",
}
BASES = {name: base for base, names in _BY_BASE.items() for name in names.split(", ")} | {"Lockpicking/Electronic": 0}
PARKOUR_NEEDS = ("Climb", "Jump", "Acrobatics", "Distance Running", "Sprinting")

APPROACHES: dict[Approach, tuple[str, ...]] = {
    "search": ("Spot Hidden",),
    "talk": ("Fast Talk", "Interrogation"),
    "research": ("Library Use",),
    "lore": ("Occult",),
    "medicine": ("Medicine", "Forensics"),
    "science": ("Biology", "Chemistry"),
    "tech": ("Electronics", "Computer Use"),
    "sneak": ("Stealth",),
    "track": ("Tracking",),
    "force": (),
}
"""The better of these counts. Force is a STR roll."""


def base_of(skill: str) -> int:
    return BASES.get(skill, BASES.get(skill.partition("/")[0], 0))

"""Ready hunters, people, minions and monsters."""

from collections.abc import Sequence
from itertools import cycle

from coldtrail.case.terms import Approach, Build
from coldtrail.case.threat import Minion
from coldtrail.rules.heroic.sheet import HUNTER_STATS, MONSTER_STATS, STARTING_POZ, Character
from coldtrail.rules.heroic.skills import APPROACHES, base_of
from coldtrail.rules.ladder import Levers, clamped, finely, pulled
from coldtrail.rules.protocol import Foe

MAIN_FOE_POZ = 5
_EXPERT, _STEP = 90, 5
_EVERYONE = (
    "Spot Hidden, Knife, Occult, Club, Listen, First Aid, Drive Car, Stealth, Library Use, Throw, Climb, Fast Talk"
)
# Characteristics in the order of HUNTER_STATS, weapons, the skills that come first, and those that come next.
_HUNTERS = (
    (
        "The Bruiser",
        (17, 16, 16, 13, 12, 10, 9, 9),
        "shotgun, axe",
        "Shotgun, Melee/Axe, Tracking, Fist, Intimidation",
        "Grapple, Martial Arts/Axe, Mechanical Repair, Survival/Forest, Sprinting, Block, Demolitions, "
        "Danger Sense, Jump, Swim",
    ),
    (
        "The Scholar",
        (9, 12, 11, 11, 16, 18, 11, 14),
        "light pistol, big knife",
        "Library Use, Occult, Biology, Medicine, History",
        "Pistol, Language/Latin, Religion, Computer Use, Anthropology, Linguistics, Memory, Chemistry, "
        "Cryptography, Archaeology",
    ),
    (
        "The Grifter",
        (11, 12, 11, 15, 13, 14, 16, 10),
        "medium pistol, big knife",
        "Fast Talk, Stealth, Spot Hidden, Pistol, Electronics",
        "Acting, Empathy, Disguise, Lockpicking, Streetwise, Pick Pockets, Bargain, Conceal, Fast "
        "Draw/Pistol, Gambling",
    ),
    (
        "The Medic",
        (12, 14, 12, 13, 14, 15, 12, 10),
        "light pistol, club",
        "Medicine, First Aid, Forensics, Pharmacy, Biology",
        "Pistol, Psychoanalysis, Empathy, Chemistry, Evidence Analysis, Bureaucracy, Zoology, Swim, Teaching, Botany",
    ),
    (
        "The Tracker",
        (14, 16, 13, 15, 13, 12, 9, 10),
        "rifle, big knife",
        "Tracking, Rifle, Survival/Forest, Stealth, Listen",
        "Trapping, Natural History, Navigate/Land, Danger Sense, Animal Handling/Dogs, Distance Running, "
        "Surveillance, Swim, Jump, Zoology",
    ),
    (
        "The Tinker",
        (12, 13, 12, 15, 12, 16, 11, 11),
        "smg, club",
        "Electronics, Computer Use, Mechanical Repair, Jury Rig, SMG",
        "Hacking, Security Systems, Lockpicking/Electronic, Gunsmith, Demolitions, Physics, Safecracking, "
        "Carpentry, Signaling, Motorcycle",
    ),
)
_BUILDS: dict[Build, tuple[tuple[int, ...], dict[str, int], tuple[str, ...]]] = {
    "frail": ((7, 8, 10, 8, 11, 12, 10, 10), {}, ()),
    "ordinary": ((10, 11, 12, 10, 10, 12, 11, 10), {"Drive Car": 40}, ()),
    "tough": ((15, 14, 15, 11, 11, 11, 10, 10), {"Fist": 70, "Grapple": 50}, ()),
    "armed": ((12, 13, 13, 12, 12, 12, 11, 10), {"Pistol": 55, "Spot Hidden": 45}, ("medium pistol",)),
}
_MINIONS = {
    "thrall": ((13, 11, 12, 9, 6, 6), 45, "1d6", "0/1d3"),
    "swarm": ((3, 12, 10, 16, 1, 6), 70, "1d4+2", "0/1d2"),
    "shade": ((8, 6, 10, 13, 6, 10), 50, "1d6", "0/1d4"),
}
_DAMAGE = ("1d3", "1d4", "1d6", "1d8", "1d10", "2d6", "2d8", "3d6")

_ORDER = ("work", "chance", "body", "work", "damage", "chance", "guard")
_RANGES = {"work": (-8, 12), "chance": (-7, 6), "body": (-4, 6), "damage": (-2, 5), "guard": (-3, 4)}
# Attacks a round, minions, and the first and last pull.
_TIERS = (
    (1, 0, -28, 7),
    (2, 0, -7, 14),
    (3, 0, 4, 16),
    (3, 1, 9, 17),
    (3, 2, 11, 22),
    (4, 2, 11, 24),
    (4, 4, 14, 28),
    (5, 4, 18, 32),
    (5, 6, 18, 32),
    (6, 8, 18, 42),
)
SETTINGS = finely(
    (
        pulled(_ORDER, _RANGES, pulls) | {"attacks": attacks, "minions": minions}
        for attacks, minions, first, last in _TIERS
        for pulls in range(first, last + 1)
    ),
    "body",
)


def ready_hunters(budget: int) -> list[Character]:
    hunters = []
    for name, stats, weapons, first, others in _HUNTERS:
        # Points go round and round, three shares to each leading skill for every one to the rest.
        shares = [*first.split(", ") * 3, *_EVERYONE.split(", "), *others.split(", ")]
        skills, left = {skill: base_of(skill) for skill in shares}, budget
        turns = cycle(shares)
        while left and min(skills.values()) < _EXPERT:
            step = min(_STEP, left, _EXPERT - skills[skill := next(turns)])
            skills[skill], left = skills[skill] + step, left - step
        characteristics = dict(zip(HUNTER_STATS, stats, strict=True))
        sheet = {"name": name, "stats": characteristics, "skills": dict(sorted(skills.items())), "poz": STARTING_POZ}
        hunters.append(Character.model_validate(sheet | {"weapons": weapons.split(", ")}))
    return hunters


def person(build: Build, good_at: Sequence[Approach]) -> Character:
    stats, skills, weapons = _BUILDS[build]
    knacks = {skill: 60 for approach in good_at for skill in APPROACHES[approach][:1]}
    return Character(stats=dict(zip(HUNTER_STATS, stats, strict=True)), skills=skills | knacks, weapons=weapons)


def minion(lesser: Minion) -> Character:
    size = lesser.might**2 + 1
    animal = ((size + 2, 7 + 2 * lesser.might, size, 7 + 2 * lesser.speed, 3, 8), 50, _DAMAGE[min(lesser.might, 3)], "")
    stats, chance, damage, loss = _MINIONS.get(lesser.kind, animal)
    return Character.model_validate(
        {
            "stats": dict(zip(MONSTER_STATS, stats, strict=True)),
            "armor": max(0, lesser.might - 2) * (lesser.kind == "beast"),
            "move": 15 * lesser.speed if lesser.kind == "beast" else 30,
            "attacks": {"name": lesser.attack, "chance": chance, "damage": damage},
            "san_loss": loss,
        }
    )


def monster(foe: Foe, levers: Levers) -> Character:
    profile, body, guard = foe.profile, levers.get("body", 0), levers.get("guard", 0)
    stats = (
        3 + 4 * profile.might + body,
        max(3, 5 + 3 * profile.toughness + 3 * body),
        9 + max(profile.might, profile.toughness) + profile.might // 5 * 4,
        5 + 3 * profile.speed,
        5 + 3 * profile.cunning,
        5 + 3 * profile.will,
    )
    skills = {"Spot Hidden": 15 + 15 * profile.senses} | {
        s: 75 for each in profile.good_at for s in APPROACHES[each][:1]
    }
    skills |= {"Parry": 30 + 5 * guard} if profile.body != "spirit" else {}
    attack = {
        "name": profile.attack.name,
        "chance": clamped(45 + 5 * profile.speed + 5 * levers.get("chance", 0), 15, 95),
        "damage": _DAMAGE[2 + levers.get("damage", 0)],
        "per_round": levers.get("attacks", 2),
    }
    return Character.model_validate(
        {
            "stats": dict(zip(MONSTER_STATS, stats, strict=True)),
            "skills": skills,
            "armor": max(0, profile.toughness - 2 + guard // 2) * (profile.body != "spirit"),
            "poz": MAIN_FOE_POZ if levers.get("work", 0) > -4 else 0,
            "move": 10 + 10 * profile.speed,
            "attacks": attack,
            "san_loss": "1/1d8" if profile.body == "spirit" or profile.might > 4 else "1/1d6",
            "fight": "dramatic",
            "work": max(2, 8 + levers.get("work", 0)) * (foe.method == "rite"),
        }
    )

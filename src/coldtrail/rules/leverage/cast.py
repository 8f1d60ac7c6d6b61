"""Ready hunters, people, minions and creatures."""

from collections.abc import Sequence

from coldtrail.case.terms import Approach, Build, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.ladder import Levers, clamped, finely, pulled
from coldtrail.rules.leverage.sheet import ATTRIBUTES, WEAPONS, Character, Trait
from coldtrail.rules.leverage.statuses import LARGEST, SMALLEST, STEP
from coldtrail.rules.protocol import Foe

# A veteran's dice in the order of ATTRIBUTES and WEAPONS, each distinction with what it helps, and the
# dice that a seasoned hunter raises.
_HUNTERS = (
    (
        "The Bruiser",
        (6, 6, 6, 8, 10, 8),
        (10, 4, 8, 6, 6, 6),
        "Bar Brawler: fight force; Deer Hunter: track; Short Fuse:",
        "tough guns",
    ),
    (
        "The Scholar",
        (10, 8, 6, 6, 6, 8),
        (4, 10, 6, 8, 6, 6),
        "Footnotes: research; Old Stories: lore; Bad Knees:",
        "tough tools",
    ),
    (
        "The Grifter",
        (6, 8, 10, 6, 6, 8),
        (4, 6, 8, 6, 10, 6),
        "Honest Face: talk; Light Fingers: sneak search; Warrants:",
        "tough guns",
    ),
    (
        "The Medic",
        (10, 8, 6, 8, 6, 6),
        (6, 8, 6, 10, 6, 4),
        "Night Shifts: medicine; Lab Coat: science; Cannot Walk By:",
        "quick guns",
    ),
    (
        "The Tracker",
        (6, 10, 8, 8, 6, 6),
        (6, 4, 10, 6, 6, 8),
        "Dead Shot: fight; Raised Outdoors: track; Few Words:",
        "quick cunning",
    ),
    (
        "The Tinker",
        (10, 6, 8, 8, 6, 6),
        (6, 6, 8, 10, 4, 6),
        "Warranty Voided: tech; Homemade Traps: fight; Show-Off:",
        "tough guns",
    ),
)
_BUILDS: dict[Build, tuple[str, int]] = {
    "frail": ("Frail", 4),
    "ordinary": ("Ordinary", 6),
    "tough": ("Tough", 8),
    "armed": ("Ordinary", 6),
}
_KNACKS: dict[Approach, str] = {
    "search": "Observant", "talk": "Persuasive", "research": "Well Read", "lore": "Old Stories", "medicine": "Medic",
    "science": "Scientist", "tech": "Handy", "sneak": "Furtive", "track": "Tracker", "force": "Strong",
}  # fmt: skip

_ORDER = ("work", "attack", "core", "work", "second")
_RANGES = {"work": (-3, 8), "attack": (-4, 3), "core": (-4, 2), "second": (-4, 3)}
# The core's kind, the hurt die, minions, and the first and last pull.
_SPECIALS = ("", "kept", "hard", "hard kept")
_TIERS = (
    (0, 0, 0, -20, -6),
    (1, 0, 0, -12, 4),
    (1, 8, 0, -1, 8),
    (1, 10, 1, 2, 10),
    (3, 10, 2, 4, 14),
    (3, 12, 4, 8, 22),
)
SETTINGS = finely(
    (
        pulled(_ORDER, _RANGES, pulls) | {"special": special, "hurt": hurt, "minions": minions}
        for special, hurt, minions, first, last in _TIERS
        for pulls in range(first, last + 1)
    ),
    "second",
)


def _die(rating: int, steps: int = 0) -> int:
    return clamped(STEP * (rating + 1 + steps), SMALLEST, LARGEST)


def ready_hunters(level: Level) -> list[Character]:
    hunters = []
    for name, attribute_dice, weapon_dice, distinctions, raised in _HUNTERS:
        attributes, weapons = (
            dict(zip(ATTRIBUTES, attribute_dice, strict=True)),
            dict(zip(WEAPONS, weapon_dice, strict=True)),
        )
        if level == "rookie":
            weapons[max(weapons, key=weapons.__getitem__)] -= STEP
        for each in raised.split() * (level == "seasoned"):
            (attributes if each in attributes else weapons)[each] += STEP
        pairs = (each.split(":") for each in distinctions.split("; "))
        described = [{"name": words, "helps": helps.split()} for words, helps in pairs]
        sheet = {"name": name, "attributes": attributes, "weapons": weapons, "distinctions": described}
        hunters.append(Character.model_validate(sheet))
    return hunters


def person(build: Build, good_at: Sequence[Approach]) -> Character:
    name, die = _BUILDS[build]
    traits = [Trait(name=_KNACKS[approach], die=8, fights=approach == "force") for approach in good_at]
    return Character(
        core=Trait(name=name, die=die), traits=(*traits, *[Trait(name="Pistol", die=8)] * (build == "armed"))
    )


def minion(lesser: Minion) -> Character:
    if lesser.kind == "beast":
        traits = (Trait(name=lesser.attack, die=_die(lesser.might)), Trait(name="Quick", die=_die(lesser.speed, -1)))
        return Character(core=Trait(name=lesser.name, die=_die(lesser.might, -1)), traits=traits)
    return Character(
        core=Trait(name=lesser.name, die=6),
        traits=(Trait(name=lesser.attack, die=8),),
        resistance=SMALLEST if lesser.kind == "swarm" else None,
        build="frail" if lesser.kind == "shade" else "",
    )


def creature(foe: Foe, levers: Levers) -> Character:
    profile = foe.profile
    core = _die(max(profile.toughness, profile.will - 1), levers.get("core", 0))
    second = max((profile.speed, "Fast"), (profile.cunning, "Cunning"), (profile.will, "Relentless"))
    traits = [
        {"name": profile.attack.name, "die": _die(profile.might, levers.get("attack", 0))},
        {"name": second[1], "die": _die(second[0], levers.get("second", 0) - 1)},
        *({"name": "Savage", "die": die, "special": "hurt"} for die in [levers.get("hurt", 0)] if die),
        *({"name": power.name, "die": _die(profile.will), "fights": False} for power in profile.powers),
    ]
    return Character.model_validate(
        {
            "core": {
                "name": foe.family.title() or "Monster",
                "die": core,
                "special": _SPECIALS[levers.get("special", 1)],
            },
            "traits": traits,
            "build": "tough" if profile.toughness > 3 else "",
            "work": max(foe.method == "rite", levers.get("work", 0) + (3 if foe.method == "rite" else 1)),
        }
    )

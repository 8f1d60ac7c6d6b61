"""Ready hunters, bystanders, minions and monsters."""

from collections.abc import Sequence
from typing import get_args

from coldtrail.case.terms import Approach, Build, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.ladder import Levers, clamped, finely, pulled
from coldtrail.rules.pbta.sheet import MAX_ARMOR, MAX_HARM, STATS, Attack, Character
from coldtrail.rules.protocol import Foe

# A rookie's stats in the order of STATS, what a veteran raises, what a seasoned hunter also does, armor, and a weapon.
_HUNTERS = (
    ("The Bruiser", (0, 1, 1, 2, -1), "tough", "cool sharp", 1, ("Shotgun", 3, ("close", "loud"))),
    ("The Scholar", (0, 0, 2, -1, 2), "cool", "sharp weird", 0, ("Revolver", 2, ("close", "loud"))),
    ("The Grifter", (2, 1, 1, 0, -1), "cool", "charm tough", 1, ("Pistol", 2, ("close", "loud"))),
    ("The Medic", (1, 2, 1, 0, -1), "sharp", "charm tough", 1, ("Bat", 2, ("hand",))),
    ("The Tracker", (-1, 1, 2, 1, 0), "tough", "sharp cool", 1, ("Rifle", 2, ("far", "loud"))),
    ("The Tinker", (-1, 2, 1, 0, 1), "tough", "cool sharp", 1, ("Chain", 2, ("hand", "area"))),
)
_BUILDS: dict[Build, tuple[int, Attack]] = {
    "frail": (3, Attack(name="Cane", harm=0, tags=("hand",))),
    "ordinary": (5, Attack(name="Fists", harm=0, tags=("hand",))),
    "tough": (7, Attack(name="Fists", harm=1, tags=("hand",))),
    "armed": (6, Attack(name="Pistol", harm=2, tags=("close", "loud"))),
}
_KNACKS: dict[Approach, str] = {
    "search": "Notice what was hidden", "talk": "Talk someone around", "research": "Turn up an old record",
    "lore": "Recall a story", "medicine": "Patch someone up", "science": "Run a test", "tech": "Rig a machine",
    "sneak": "Slip away", "track": "Follow a trail", "force": "Break something open",
}  # fmt: skip
_TAGS = {
    "touch": ("intimate",),
    "force": ("close", "forceful"),
    "blow": ("hand", "forceful"),
    "claw": ("hand", "messy"),
    "bite": ("intimate", "messy"),
}
_MOTIVES = {
    "ghost": "To finish what it died in the middle of.",
    "demon": "To collect what it is owed.",
    "shapeshifter": "To keep its place among people.",
    "shtriga": "To live on what others have left.",
    "vampire": "To feed, and to stay close to home.",
    "wendigo": "To eat, and never be full.",
    "zombie": "To take back what is its own.",
    "werebeast": "To run, and be sorry in the morning.",
    "curse-worker": "To be obeyed, without being known.",
    "cursed-object": "To be used again.",
    "bargainer": "To have the letter of the deal.",
    "swarm": "To make everything part of itself.",
    "haunted-place": "To keep whoever comes in.",
    "hoax": "To be believed.",
}
_MINIONS = {
    "thrall": (4, 2, "To do as it is told."),
    "swarm": (3, 1, "To get in everywhere."),
    "shade": (2, 1, "To keep them apart."),
}
_ESCAPES = {
    "dispersible": "Scatter, and re-form",
    "fast-healing": "Get up, mended",
    "invulnerable": "Walk through a blow",
}

_ORDER = ("work", "capacity", "work", "harm", "armor")
_RANGES = {"work": (-6, 14), "capacity": (-2, 2), "harm": (-2, 2), "armor": (-2, 1)}
# Hard moves a round, minions, and the first and last pull.
_TIERS = ((0, 0, -15, 3), (1, 0, -10, 6), (2, 0, -1, 8), (2, 2, 2, 12), (3, 4, 6, 18), (4, 6, 10, 35))
SETTINGS = finely(
    (
        pulled(_ORDER, _RANGES, pulls) | {"hard_moves": hard_moves, "minions": minions}
        for hard_moves, minions, first, last in _TIERS
        for pulls in range(first, last + 1)
    ),
    "work",
)


def ready_hunters(level: Level) -> list[Character]:
    hunters = []
    for name, rookie, veteran, seasoned, armor, (weapon, harm, tags) in _HUNTERS:
        raised = " ".join((veteran, seasoned)[: get_args(Level).index(level)]).split()
        stats = {stat: value + (stat in raised) * raised.count(stat) for stat, value in zip(STATS, rookie, strict=True)}
        hunters.append(
            Character(name=name, stats=stats, armor=armor, attacks=(Attack(name=weapon, harm=harm, tags=tags),))
        )
    return hunters


def person(build: Build, good_at: Sequence[Approach]) -> Character:
    capacity, attack = _BUILDS[build]
    return Character(capacity=capacity, attacks=(attack,), moves=tuple(_KNACKS[each] for each in good_at))


def minion(lesser: Minion) -> Character:
    capacity, harm, motive = _MINIONS.get(
        lesser.kind, (2 * lesser.might - 1, max(1, lesser.might - 1), "To drive them off.")
    )
    attack = Attack(name=lesser.attack, harm=harm, tags=("area",) if lesser.kind == "swarm" else ("hand",))
    return Character(
        capacity=capacity, armor=int(lesser.kind == "beast" and lesser.might > 3), attacks=(attack,), motive=motive
    )


def monster(foe: Foe, levers: Levers) -> Character:
    profile, work = foe.profile, levers.get("work", 0)
    harm = clamped(2 + (profile.might > 3) + levers.get("harm", 0), 1, MAX_HARM)
    return Character(
        capacity=clamped(7 + profile.toughness + levers.get("capacity", 0), 8, 12),
        armor=clamped(profile.toughness // 3 + levers.get("armor", 0), 0, MAX_ARMOR),
        attacks=(Attack(name=profile.attack.name, harm=harm, tags=_TAGS[profile.attack.kind]),),
        motive=_MOTIVES.get(foe.family, "To go on as it has."),
        moves=("Show one of its signs", "Go for whoever is alone", _ESCAPES[profile.resistance]),
        hard_moves=levers.get("hard_moves", 1),
        work=max(1, 5 + work) if foe.method == "rite" else max(0, 1 + work),
    )

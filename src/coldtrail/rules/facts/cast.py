"""Ready hunters, people, minions and monsters."""

from collections.abc import Sequence
from typing import get_args

from coldtrail.case.terms import Approach, Build, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.facts.rolls import skill_for
from coldtrail.rules.facts.sheet import BASE_POOL, HORDE_AT, MONSTER_CAP, POINTS_A_DIE, SKILLS, Character
from coldtrail.rules.ladder import Levers, clamped, finely, pulled
from coldtrail.rules.protocol import Foe

# A rookie's, a veteran's and a seasoned hunter's dice, then an Edge for each skill, all in the order of SKILLS.
_HUNTERS = (
    ("The Bruiser", "32121 32132 33232", "shotguns, dodging, threats, fear, tracking"),
    ("The Scholar", "11223 12233 22333", "knives, running, lecturing, mind control, lore"),
    ("The Grifter", "22311 23312 33322", "pistols, sneaking, smooth talk, lies, searching"),
    ("The Medic", "12123 22223 23233", "bats, driving, comforting, fear, medicine"),
    ("The Tracker", "23112 33122 33133", "rifles, dodging, animals, cold, tracking"),
    ("The Tinker", "22113 23123 33223", "chains, dodging, haggling, pain, tech"),
)
_BUILDS: dict[Build, str] = {"frail": "11111", "ordinary": "11211", "tough": "22121", "armed": "22221"}
_MINIONS = {"thrall": "21121", "swarm": "12111", "shade": "12211"}
_RESISTANCES = {"dispersible": "Re-forms", "fast-healing": "Heals fast", "invulnerable": "Shrugs off wounds"}
_CONDITIONS = ("Its weakness", "Its ward", "Its rules", "Its signs", "Its hunger")
_EDGES = ("the wounded", "in the dark")

_ORDER = ("work", "fighting", "work", "edge", "agility", "work", "toughness")
_RANGES = {"work": (-6, 16), "fighting": (-4, 3), "edge": (-1, 2), "agility": (-4, 1), "toughness": (-4, 1)}
# Minions, and the first and last pull. Six make a horde.
_TIERS = (
    (0, -28, 9),
    (1, 3, 10),
    (2, 6, 12),
    (4, 8, 16),
    (6, 6, 16),
    (9, 12, 20),
    (14, 14, 22),
    (20, 12, 24),
    (28, 12, 24),
    (38, 12, 26),
    (50, 14, 30),
)
SETTINGS = finely(
    (pulled(_ORDER, _RANGES, n) | {"minions": count} for count, low, high in _TIERS for n in range(low, high + 1)),
    "work",
    (-2, 0, 2),
)


def _character(dice: dict[str, int], **others: object) -> Character:
    spare = POINTS_A_DIE * dice["toughness"]
    pools = {"stamina": BASE_POOL + spare - spare // 3, "willpower": BASE_POOL + spare // 3}
    return Character.model_validate(dice | pools | others)


def _dice(digits: str) -> dict[str, int]:
    return dict(zip(SKILLS, map(int, digits), strict=True))


def ready_hunters(level: Level) -> list[Character]:
    return [
        _character(
            _dice(dice.split()[get_args(Level).index(level)]),
            name=name,
            edges=dict(zip(SKILLS, edges.split(", "), strict=True)),
        )
        for name, dice, edges in _HUNTERS
    ]


def person(build: Build, good_at: Sequence[Approach]) -> Character:
    dice, edges = _dice(_BUILDS[build]), {"fighting": "pistols"} if build == "armed" else {}
    for approach in good_at:
        dice[skill_for(approach)] = max(2, dice[skill_for(approach)])
        edges.setdefault(skill_for(approach), approach)
    return _character(dice, edges=edges)


def minion(lesser: Minion, count: int = 1) -> Character:
    dice = _dice(_MINIONS.get(lesser.kind, "11111"))
    if lesser.kind == "beast":
        dice |= {"fighting": max(1, lesser.might - 1), "agility": max(1, lesser.speed - 1), "toughness": lesser.might}
        if lesser.might > 3:  # too big to fall to one blow
            return _character(dice, kind="monster", edges={"fighting": lesser.attack})
    numbers = count if count >= HORDE_AT else 0
    return _character(dice, kind="minion", stamina=1, willpower=1, edges={"fighting": lesser.attack}, numbers=numbers)


def monster(foe: Foe, levers: Levers) -> Character:
    profile = foe.profile
    rated = {"fighting": profile.might - 1, "agility": profile.speed, "toughness": profile.toughness}
    dice = {skill: clamped(rating + levers.get(skill, 0), 1, MONSTER_CAP) for skill, rating in rated.items()}
    dice |= {"charisma": clamped(profile.will - 1, 1, dice["fighting"] + 1), "smarts": profile.cunning}
    powers = [_RESISTANCES[profile.resistance], *(power.name for power in profile.powers), profile.attack.name]
    powers = powers[: clamped(len(powers) - 1, 2, MONSTER_CAP)]
    attack_edges = [profile.attack.name, *_EDGES][: 1 + levers.get("edge", 0)]
    return _character(
        dice,
        kind="monster",
        darkness=len(powers),
        powers=powers,
        conditions=_CONDITIONS[: len(powers)],
        edges={"fighting": attack_edges} if attack_edges else {},
        work=max(3, 20 + 3 * levers.get("work", 0)) if foe.method == "rite" else max(0, 8 + 2 * levers.get("work", 0)),
    )

"""Ready hunters, people, minions and monsters."""

from collections.abc import Sequence
from itertools import product
from typing import Any, get_args

from coldtrail.case.terms import Approach, Build, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.ladder import Levers, clamped
from coldtrail.rules.might.legality import LIMIT
from coldtrail.rules.might.sheet import SCORES, Character, ScoreName
from coldtrail.rules.protocol import Foe

_OTHER_SCORES: dict[Approach, ScoreName] = {"talk": "cha", "sneak": "dex", "force": "str", "track": "wp"}

# A rookie's, a veteran's and a seasoned hunter's scores, in the order of SCORES.
_HUNTERS: tuple[tuple[str, str, dict[str, Any]], ...] = (
    ("The Bruiser", "21100 21200 22201", {"weapons": "axe", "spells": "hush", "ability": "shadow"}),
    ("The Scholar", "11020 11121 11130", {"weapons": "pistol", "spells": "knit", "ability": "psychic shielding"}),
    ("The Grifter", "01012 12002 22012", {"weapons": "pistol", "spells": "unlatch", "ability": "shadow"}),
    ("The Medic", "11020 20120 21220", {"weapons": "bat", "spells": "knit", "ability": "light"}),
    ("The Tracker", "12100 12200 13200", {"weapons": "rifle", "spells": "dowse", "ability": "sight"}),
    ("The Tinker", "11020 12020 22120", {"weapons": "shotgun", "spells": "witchfire", "ability": "machines"}),
)
_BUILDS: dict[Build, dict[str, Any]] = {
    "frail": {"scores": {"str": -1, "dex": -1}},
    "ordinary": {"scores": {}},
    "tough": {"scores": {"str": 2}},
    "armed": {"scores": {"str": 1, "dex": 1}, "weapons": "handgun"},
}
_MINIONS = {"thrall": ((1, 0), 1, 0), "swarm": ((-1, 3), 2, 0), "shade": ((-1, 2), 2, 1)}
"""STR and DEX, the attack's damage, and MM."""

# A fight here has next to no luck in it, so every mix of a few levers is on offer, roughly from easy to hard.
SETTINGS = sorted(
    (
        {"power": power, "work": work, "minions": minions}
        for power, work, minions in product(range(-4, 6), (-3, -1, 0, 1, 2, 4, 6), (0, 1, 2, 4, 8, 14))
        if minions == 0 or (power >= 0 and work >= 0)
    ),
    key=lambda levers: (levers["minions"], (levers["power"] + 5) * (levers["work"] + 4) + 3 * abs(levers["work"])),
)


def score_for(approach: Approach) -> ScoreName:
    return _OTHER_SCORES.get(approach, "int")


def ready_hunters(level: Level) -> list[Character]:
    return [
        Character.model_validate(
            {"name": name, "scores": dict(zip(SCORES, scores.split()[get_args(Level).index(level)], strict=True))}
            | {"armor": "melee"}
            | gear
        )
        for name, scores, gear in _HUNTERS
    ]


def person(build: Build, good_at: Sequence[Approach]) -> Character:
    sheet = _BUILDS[build]
    knacks = {score_for(approach): max(1, sheet["scores"].get(score_for(approach), 0)) for approach in good_at}
    return Character.model_validate(sheet | {"scores": sheet["scores"] | knacks, "mm": 0})


def minion(lesser: Minion) -> Character:
    (strength, dexterity), damage, might = _MINIONS.get(lesser.kind, ((lesser.might - 2, lesser.speed - 2), 1, 0))
    return Character.model_validate(
        {
            "scores": {"str": strength, "dex": dexterity, "int": -2},
            "size": (lesser.might > 3) - (lesser.might < 2) if lesser.kind == "beast" else 0,
            "mm": might,
            "attack": {"name": lesser.attack, "damage": damage},
        }
    )


def monster(foe: Foe, levers: Levers) -> Character:
    profile, power, work = foe.profile, levers.get("power", 0), levers.get("work", 0)
    scores = {
        "str": clamped(profile.might - 2 + power - power // 3, -LIMIT, LIMIT),
        "dex": profile.speed - 2,
        "wp": profile.will - 1,
        "int": profile.cunning - 2,
        "cha": 2 if "talk" in profile.good_at else -1,
    }
    return Character.model_validate(
        {
            "scores": scores,
            "size": int(profile.might > 4),
            "mm": profile.will + (profile.body == "host") + 1,
            "attack": {"name": profile.attack.name, "damage": clamped(1 + power // 3 + (power > 0), 0, 3)},
            "magic_dr": max(0, profile.toughness - 2),
            "work": 8 + 2 * work if foe.method == "rite" else max(0, 5 + 2 * work),
        }
    )

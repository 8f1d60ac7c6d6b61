"""What each family of monster must have, and how it takes damage."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from coldtrail.rules.cortex.damage import Immunity
from coldtrail.rules.cortex.ladder import Die
from coldtrail.rules.cortex.sheet import Template
from coldtrail.rules.protocol import Foe

EXORCISM = 35
"""The Threshold to expel a demon, and again to banish it."""
HEART_WOUND = 4
SWARM_SCATTERS_PAST = 8
BLINK_SPIRIT = 8


@dataclass(frozen=True)
class Family:
    toughness: str
    also: str = ""
    """Weaknesses that the whole family shares."""
    floors: Mapping[str, Mapping[str, Die]] = field(default_factory=dict)
    caps: Mapping[str, Die] = field(default_factory=dict)
    speed: int = 15
    natural_damage: str = ""
    """Fixed for the family, so tuning leaves it alone."""
    immunity: Immunity = "none"
    stun_healed: int = 0
    """Each turn."""
    painless: bool = False
    """It takes no wound penalty, and fights on until its Wound is twice its Life Points."""


TEMPLATES: dict[str, Family] = {
    "ghost": Family(
        "Ordinary weapons do nothing.",
        "Plain salt or iron buys one turn.",
        floors={"traits": {"Spirit": 2}},
    ),
    "demon": Family(
        "Heals 1 Stun a turn. No wound penalty. Fights until Wound is twice its LP.",
        "Holy water does d4 B. Salt lines block it until something breaks them.",
        floors={"attributes": {"strength": 10, "agility": 6, "vitality": 6}},
        stun_healed=1,
        painless=True,
    ),
    "shapeshifter": Family(
        "Heals 1 Stun a minute and 1 Wound an hour, except from silver or what ends it. No Shock.",
        floors={
            "attributes": {"strength": 8, "vitality": 8, "alertness": 10},
            "skills": {"Covert": 6, "Performance": 6},
            "traits": {"ESP": 4, "Hardy Constitution": 2, "Low Profile": 2},
        },
        caps={"strength": 10},
    ),
    "vampire": Family(
        "Heals 1 Stun a turn and 1 Wound an hour.",
        "Sunlight costs 2 Attribute steps.",
        floors={"attributes": {"agility": 10, "strength": 10, "alertness": 10}, "traits": {"Addiction": 6}},
        speed=25,
        natural_damage="d2 W",
        stun_healed=1,
    ),
    "wendigo": Family(
        "Ordinary Stun does nothing. Wound counts only as Stun, unless from fire or what ends it.",
        speed=35,
        natural_damage="d2 W",
        immunity="downgrade",
    ),
    "shtriga": Family("Ordinary Stun does nothing, and ordinary Wound counts only as Stun.", immunity="downgrade"),
    "zombie": Family(
        "Ignores Stun. Fights until Wound is twice its LP.",
        floors={"attributes": {"strength": 10}},
        immunity="ignores-stun",
        painless=True,
    ),
    "swarm": Family(
        "A swarm, whose attack cannot be dodged or blocked. Only area attacks hurt it, "
        f"and it scatters past {SWARM_SCATTERS_PAST} damage.",
        speed=10,
        natural_damage="d4 S",
    ),
    "healing": Family("Heals 1 Stun a turn and 1 Wound an hour.", stun_healed=1),
    "hardened": Family("Ordinary Stun does nothing, and ordinary Wound counts only as Stun.", immunity="downgrade"),
}
MORTAL = Family("")

_BY_BODY: dict[str, Template] = {"spirit": "ghost", "host": "demon"}
_BY_RESISTANCE: dict[str, Template] = {"dispersible": "ghost", "fast-healing": "healing", "invulnerable": "hardened"}


def template_for(foe: Foe) -> Template:
    """A family that the rules do not cover goes by how it resists harm. So does a swarm that walks as one body."""
    if foe.family in TEMPLATES and foe.family != "swarm":
        return foe.family  # type: ignore[return-value]
    return _BY_BODY.get(foe.profile.body) or _BY_RESISTANCE[foe.profile.resistance]

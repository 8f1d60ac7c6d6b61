"""From a system-neutral profile to a ladder of legal stat blocks."""

from coldtrail.case.stats import Encounter, Sheet
from coldtrail.case.threat import Minion
from coldtrail.rules.cortex.ladder import Die, show
from coldtrail.rules.cortex.legality import GENERAL_CAP
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.templates import EXORCISM, TEMPLATES, template_for
from coldtrail.rules.cortex.traits import APPROACHES, ATTRIBUTES
from coldtrail.rules.ladder import Ladder, Levers, pulled
from coldtrail.rules.protocol import Foe

_RATING_DIE = {1: 4, 2: 6, 3: 8, 4: 10, 5: 12}
_SPECIALTY = {"touch": "Grasping", "force": "Hurling", "blow": "Brawling", "claw": "Clawing", "bite": "Biting"}
_POWER_TRAITS = {"telekinesis": ("Telekinesis", 4), "command": ("Mind Control", 6)}

# Small levers, in the order that they are pulled to make a fight harder, or the other way to make it easier.
_PULLS = ("skill", "work", "power", "health", "work", "guard", "damage")
_RANGE = {"skill": (-2, 4), "work": (-6, 8), "power": (-3, 4), "health": (-4, 5), "guard": (-3, 3), "damage": (-2, 4)}
# (attacks a turn, minions, first pull, last pull). Another attack or minion is a big step, so each tier starts
# easier than the one before it ends. Every step up the ladder is then a small one.
_TIERS = ((1, 0, -28, 13), (2, 0, -2, 17), (2, 1, 8, 18), (3, 2, 9, 20), (3, 4, 10, 24), (3, 6, 14, 28), (3, 9, 16, 35))


def encounter_ladder(foe: Foe) -> Ladder:
    settings = [
        pulled(_PULLS, _RANGE, pulls) | {"attacks": attacks, "minions": minions}
        for attacks, minions, first, last in _TIERS
        for pulls in range(first, last + 1)
    ]
    lesser = foe.profile.minion
    return Ladder(
        settings, lambda levers: _monster(foe, levers), (lambda count: minion_sheet(lesser)) if lesser else None
    )


def plain_encounter(foe: Foe) -> Encounter:
    return Encounter(threat=_monster(foe, pulled(_PULLS, _RANGE, 0) | {"attacks": 1}))


def _monster(foe: Foe, levers: Levers) -> Sheet:
    profile, name = foe.profile, template_for(foe)
    family = TEMPLATES[name]
    ratings = (profile.speed, profile.might, profile.toughness, profile.senses, profile.cunning, profile.will)
    attributes = dict(zip(ATTRIBUTES, (_RATING_DIE[rating] for rating in ratings), strict=True))
    skills: dict[str, Die] = {"Perception": min(GENERAL_CAP, 2 * profile.senses), "Discipline": 4}
    traits: dict[str, Die] = {}
    attack_skill = f"Unarmed Combat/{_SPECIALTY[profile.attack.kind]}"
    _train(skills, attack_skill, 6 + 2 * levers["skill"])
    _train(skills, "Athletics/Dodge", 2 * profile.speed)
    for approach in profile.good_at:
        _train(skills, APPROACHES[approach][1], 8)

    health = levers["health"]
    if name == "ghost":
        traits["Spirit"] = min(14, max(4, attributes["strength"] + 2 * levers["power"]))
        attributes = {key: attributes[key] for key in ATTRIBUTES[3:]}
        attributes["alertness"] += 2 * int(levers["guard"] / 2)
        attributes["willpower"] = min(12, attributes["willpower"] + 2 * (health // 2))
    else:
        traits |= dict(_POWER_TRAITS[power.kind] for power in profile.powers if power.kind in _POWER_TRAITS)
        attributes["strength"] += 2 * levers["power"]
        attributes["agility"] += 2 * levers["guard"]
        attributes["vitality"] += 2 * (health - health // 2)
        attributes["willpower"] += 2 * (health // 2)
    for section, dice in (("attributes", attributes), ("skills", skills), ("traits", traits)):
        for key, least in family.floors.get(section, {}).items():
            dice[key] = max(dice.get(key, 0), least)
    attributes = {key: max(4, min(die, family.caps.get(key, die))) for key, die in attributes.items()}

    attack = {"name": profile.attack.name, "skill": attack_skill, "damage": _damage(foe, levers["damage"])}
    sheet = {"template": name, "attributes": attributes, "skills": dict(sorted(skills.items())), "traits": traits}
    extra: Sheet = {"attack": attack | {"per_turn": levers["attacks"]}}
    if foe.method == "rite":
        extra["threshold"] = _exorcism(levers["work"]) if name == "demon" else 45 + 5 * levers["work"]
    elif name != "ghost":
        extra["hide"] = max(0, levers["work"] // 2)
    return Character.model_validate(sheet | extra).as_sheet()


def _exorcism(pulls: int) -> int:
    """The usual Threshold, unless the party is so weak that only a shorter rite gives it a chance."""
    return 2 * EXORCISM + 10 * min(0, pulls + 2)


def _train(skills: dict[str, Die], name: str, die: Die) -> None:
    general = name.partition("/")[0]
    if die > 0:
        skills[general] = max(skills.get(general, 0), min(die, GENERAL_CAP))
    if die > GENERAL_CAP and name != general:
        skills[name] = max(skills.get(name, 0), die)


def _damage(foe: Foe, steps: int) -> str:
    template = template_for(foe)
    if template == "ghost":
        return "d0 B"
    if fixed := TEMPLATES[template].natural_damage:
        return fixed
    if foe.profile.attack.kind in ("bite", "claw"):
        return f"{show(max(2, 2 + 2 * steps))} W"
    return f"{show(max(2, 4 + 2 * steps))} B"


def minion_sheet(minion: Minion) -> Sheet:
    template, dice, skills, damage = _MINIONS[minion.kind]
    attributes = dict(zip(ATTRIBUTES[-len(dice) :], dice, strict=True))
    if minion.kind == "beast":
        attributes |= {
            "agility": _RATING_DIE[minion.speed],
            "strength": 3 * minion.might // 2 * 2,
            "vitality": max(4, 2 * minion.might),
        }
        damage = _BITES[minion.might]
    attack = {"name": minion.attack, "damage": damage}
    traits = {"Spirit": 2} if template == "ghost" else {}
    sheet = {"template": template, "attributes": attributes, "skills": skills, "traits": traits, "attack": attack}
    return Character.model_validate(sheet).as_sheet()


_BITES = {1: "d2 B", 2: "d4 B", 3: "d2 W", 4: "d4 W", 5: "d8 W"}
_MINIONS = {
    "beast": (None, (8, 8, 6, 8, 4, 6), {"Athletics": 4, "Perception": 6, "Unarmed Combat": 6}, "d2 W"),
    "thrall": (None, (6, 8, 6, 4, 6, 6), {"Athletics": 2, "Perception": 4, "Unarmed Combat": 6}, "d4 B"),
    "swarm": ("swarm", (6, 2, 2, 6, 2, 2), {"Perception": 4, "Unarmed Combat": 2}, "d4 S"),
    "shade": ("ghost", (6, 4, 6), {"Perception": 2, "Unarmed Combat": 4}, "d2 S"),
}

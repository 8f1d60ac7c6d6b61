"""Stat blocks in words."""

from collections.abc import Mapping, Sequence

from coldtrail.case.terms import Term
from coldtrail.case.threat import PowerKind
from coldtrail.rules.cortex.afterward import DAYS_A_WOUND, REST_DAYS, TERRAIN, TRACK, escape_chance, recovery_from
from coldtrail.rules.cortex.damage import CALLED_SHOT
from coldtrail.rules.cortex.fight import BURNING, DOWN_FOR, HOPELESS_AFTER, MEANS, WARD_RESISTED_ON, will_pool
from coldtrail.rules.cortex.ladder import show
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.templates import BLINK_SPIRIT, EXORCISM, HEART_WOUND, MORTAL, TEMPLATES
from coldtrail.rules.cortex.traits import ATTRIBUTES
from coldtrail.rules.protocol import Foe, StatLine, ThreatBlock
from coldtrail.tables.grammar import percent

FIGHT_POLICY = (
    "The best-suited hunter does the deed, one uses the ward, and the rest fight, minions first. Each dodges while "
    "able, takes a second wind when half spent, and keeps all 6 Plot Points for the first hit that could drop them. "
    f"Unprepared hunters run when half of them are down, or after {HOPELESS_AFTER} turns."
)
TERMS: Mapping[Term, str] = {
    "light harm": "d4 Stun",
    "heavy harm": "d8 Basic damage",
    "edge": "a +2 Skill step",
    "hindrance": "a d6 Complication",
    "reward": "2 Plot Points",
}


def stat_lines(who: Character) -> list[StatLine]:
    family = TEMPLATES[who.template] if who.template else MORTAL
    top = [(name[:3].title(), show(who.attributes[name]) if name in who.attributes else "—") for name in ATTRIBUTES]
    top += [("Init", show(*who.initiative)), ("LP", str((who.template != "swarm" and who.life_points) or "—"))]
    if family.speed != MORTAL.speed:
        top.append(("Speed", f"{family.speed} ft"))
    if any(who.protection):
        top.append(("Armor", who.armor or f"{who.hide} W"))
    traits = ", ".join(f"{name} {show(die)}" for name, die in who.traits.items())
    lines: list[StatLine] = [top, [pair for pair in (("Traits", traits), ("Skills", _skills(who))) if pair[1]]]
    fighting = [
        (name, f"{show(*who.pool(attribute, skill), who.spirit)}, {weapon.damage}")
        for name, attribute, skill, weapon in who.attacks()
    ]
    if who.attack and who.attack.per_turn > 1:
        times = "twice" if who.attack.per_turn == 2 else "three times"
        fighting[0] = (fighting[0][0], f"{fighting[0][1]}, {times} a turn")
    fighting.append(("Dodge", show(*who.pool("agility", "Athletics/Dodge"), who.spirit)))
    return [*lines, fighting, *([[("Toughness", family.toughness)]] if family.toughness else [])]


def _skills(who: Character) -> str:
    def with_specialties(general: str) -> str:
        names = [name for name in who.skills if name.partition("/")[0] == general]
        return "/".join(f"{name.rpartition('/')[2]} {show(who.skills[name])}" for name in sorted(names))

    return ", ".join(with_specialties(name) for name in who.skills if "/" not in name)


def threat_block(foe: Foe, who: Character) -> ThreatBlock:
    powers = [_power(power.kind, who) for power in foe.profile.powers]
    otherwise = "" if who.template == "ghost" else f"Any other defeat lasts only {DOWN_FOR} turns."
    return ThreatBlock(stat_lines(who), powers, _ward(foe, who), _weakness(foe, who), otherwise)


def closing_notes(monster: Character | None, hunters: Sequence[Character]) -> StatLine:
    light, bad = recovery_from(4), recovery_from(8)
    recovery = (
        f"Stun heals 1 an hour. Wound waits {REST_DAYS} days for an Endurance roll, then heals 1 every "
        f"{DAYS_A_WOUND} days. "
        f"4 Wound needs a roll of {light.endurance}, and heals in {light.days} days. 8 Wound needs a "
        f"roll of {bad.endurance} (or surgery, Threshold {bad.surgery}), and heals in {bad.days}."
    )
    return [*([("If they run", _chase(monster, hunters))] if monster else []), ("Recovery", recovery)]


def _chase(monster: Character, hunters: Sequence[Character]) -> str:
    if monster.template and TEMPLATES[monster.template].speed > MORTAL.speed:
        return "It is plainly faster, and catches anyone on foot."
    attribute, difficulty = TERRAIN["rough"]
    pursuer = monster.pool(attribute, "Athletics")
    slowest = min(escape_chance(who.pool(attribute, "Athletics"), pursuer, "rough") for who in hunters)
    return (
        f"On foot, and powers aside, both sides roll {attribute.title()} + Athletics, {difficulty.title()}, each turn, "
        f"from Far. The track runs "
        f"{', '.join(TRACK)}. The slowest hunter escapes {percent(float(slowest))} of the time."
    )


def _power(kind: PowerKind, who: Character) -> str:
    will = show(*will_pool(who))
    force = who.spirit or who.traits.get("Telekinesis", 0)
    blink = show(who.attribute("alertness"), who.spirit)
    hold = f"On a hunter, once a fight: {will} against Willpower + Discipline each turn, or they cannot act."
    rules: dict[PowerKind, str] = {
        "paralysis": hold,
        "command": hold,
        "possession": hold,
        "blink": f"20 feet, and a free defense of {blink}." if who.spirit >= BLINK_SPIRIT else "This takes a move.",
        "telekinesis": f"Within 50 feet, with a strength of {show(who.attribute('willpower'), force)}.",
        "mimicry": "Alertness + Perception, Heroic, hears the difference.",
        "disguise": "Alertness + Perception, Hard, sees through it once the signs are known.",
        "drain": "A hunter loses a step of Vitality for every three turns of this.",
    }
    return rules.get(kind, "")


def _ward(foe: Foe, who: Character) -> str:
    will = show(*will_pool(who))
    if who.template == "ghost":
        effect = f"the ghost scatters for d6 turns, or for one if it rolls 11+ on {will}"
    else:
        effect = f"the enemy loses a turn, or shakes it off by rolling {WARD_RESISTED_ON[foe.ward]}+ on {will}"
    also = TEMPLATES[who.template].also if who.template else ""
    return f"In a fight, using it takes a Melee Weapons attack. On a hit, {effect}. {also}".strip()


def _weakness(foe: Foe, who: Character) -> str:
    if foe.method == "rite":
        halves = foe.profile.body == "host" and who.threshold == 2 * EXORCISM
        threshold = f"{EXORCISM} to free the host, and {EXORCISM} more to end it" if halves else str(who.threshold)
        rule = f"Complex Willpower + Lore, a roll a turn, Threshold {threshold}."
        return rule + " Finishing then takes d2 turns more." * (who.template == "ghost")
    life = who.life_points or 0
    ash_at = 2 * life if who.template and TEMPLATES[who.template].painless else life
    feeding = " while it feeds (for a turn after it hits)" if who.template == "shtriga" else ""
    how = {
        "weapon": f"This damage is not resisted{feeding}, and the hit that totals {life} Wound ends it.",
        "fire": f"A hit also burns for {show(BURNING)} W a turn, and {ash_at} Wound ends it.",
        "behead": f"A margin of {CALLED_SHOT['neck']} finds the neck for d8 W, fatal once Wound passes {life}.",
        "heart": f"An extraordinary hit finds the heart, where {HEART_WOUND} Wound kills.",
    }
    return f"Close attack, {MEANS[foe.method].damage}. {how[foe.method]}"

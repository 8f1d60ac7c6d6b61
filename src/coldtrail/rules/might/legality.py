"""The rules for making a character."""

from collections import Counter
from collections.abc import Iterator

from coldtrail.case.terms import Level
from coldtrail.rules.might.lists import ABILITIES, QUIRKS, SPELLS, WEAPONS
from coldtrail.rules.might.sheet import FOCUS_PAIRS, SCORES, Character, ScoreName
from coldtrail.rules.protocol import Fault
from coldtrail.rules.sheets import unknown_names

POINTS: dict[Level, int] = {"rookie": 5, "veteran": 7, "seasoned": 10}
HUNTER_LIMIT, LIMIT, MAX_MIGHT = 3, 5, 15
_NEEDS_A_PAIR = {"minor mutation": "mutation", "focused": "focus"}


def cost(score: int) -> int:
    return score * (abs(score) + 1) // 2


def unknown_parts(who: Character) -> Iterator[Fault]:
    yield from unknown_names(("virtues",), who.virtues, QUIRKS, "a virtue or a flaw")
    yield from unknown_names(("weapons",), who.weapons, WEAPONS, "a weapon")
    yield from unknown_names(("spells",), who.spells, SPELLS, "a spell")
    yield from unknown_names(("ability",), who.ability, ABILITIES, "an ability")


def _range(who: Character, name: ScoreName) -> tuple[int, int]:
    shift = {"str": who.size, "dex": -who.size}.get(name, 0) + dict(zip(who.mutation, (1, -1), strict=False)).get(
        name, 0
    )
    return shift - HUNTER_LIMIT, shift + HUNTER_LIMIT + (name == "str" and "werewolf" in who.virtues)


def hunter_faults(who: Character, level: Level) -> Iterator[Fault]:
    yield from character_faults(who)
    for name in SCORES:
        least, most = _range(who, name)
        if not least <= (score := who.scores.get(name, 0)) <= most:
            cause = f"{name.upper()} is {score:+}, and for this hunter it runs from {least:+} to {most:+}."
            yield Fault(("scores", name), cause, "Change it.")
    if (spent := sum(map(cost, who.scores.values()))) > POINTS[level]:
        cause = f"The scores cost {spent} points, and a {level} hunter has {POINTS[level]}."
        yield Fault(("scores",), cause, "Lower one. +1 costs 1, +2 costs 3 and +3 costs 6.")
    if who.mm not in (None, earned := who.model_copy(update={"mm": None}).might):
        yield Fault(("mm",), f"MM is 3 less size, and only a virtue raises it. That makes {earned}.", "Remove `mm`.")
    if who.attack or who.magic_dr:
        yield Fault((), "A hunter has no natural attack or magic DR.", "Remove them.")
    yield from _gear_faults(who)
    yield from _virtue_faults(who)
    if len(who.spells) > who.might // 2:
        yield Fault(("spells",), f"A hunter starts with MM / 2 spells, which here is {who.might // 2}.", "Drop one.")
    for spell in (spell for spell in who.spells if SPELLS[spell].level > who.casting_might):
        yield Fault(("spells",), f"{spell.title()} needs MM {SPELLS[spell].level}.", "Choose a lower spell.")
    if len(who.ability) > 1:
        yield Fault(("ability",), "A hunter starts with one ability.", "Keep one.")


def _gear_faults(who: Character) -> Iterator[Fault]:
    weapons = [WEAPONS[name] for name in who.weapons]
    is_matched = len(set(weapons)) == 1 and "ambidextrous" in who.virtues
    is_light_pair = (
        "ambidextrous" in who.virtues and who.score("dex") >= 3 and all(each.damage == 1 for each in weapons)
    )
    if len(weapons) > 1 + (is_matched or is_light_pair):
        cause = (
            "A hunter starts with one weapon. Ambidextrous allows two of a type, or at DEX +3, a handgun and "
            "a light blade."
        )
        yield Fault(("weapons",), cause, "Drop one.")
    if len(who.armor) > 1:
        yield Fault(("armor",), "A hunter has at most one suit of armor.", "Keep one.")


def _virtue_faults(who: Character) -> Iterator[Fault]:
    counts, is_unique = Counter(QUIRKS[name].kind for name in set(who.virtues)), "unique" in who.virtues
    owed = (0, 1, 3)[min(counts[1], 2)]
    if counts[1] > 1 + is_unique or counts[0] > 1:
        cause = "A hunter may take one virtue and one neutral trait. Unique allows a second virtue."
        yield Fault(("virtues",), cause, "Drop one.")
    elif counts[-1] < owed:
        yield Fault(("virtues",), "A virtue is paid for with one flaw, and a second with two more.", "Add a flaw.")
    for virtue, field in _NEEDS_A_PAIR.items():
        if len(set(getattr(who, field))) != 2 * (virtue in who.virtues):
            yield Fault(
                (field,), f"{virtue.title()} goes with `{field}`: what goes up, then what goes down.", "Give both."
            )
    if who.focus and not any(pair >= set(who.focus) for pair in FOCUS_PAIRS):
        yield Fault(("focus",), "Both values must come from one score.", "Try [health, melee] or [dodge, ranged].")
    if bool(who.studies) != ("studied hunter" in who.virtues):
        yield Fault(("studies",), "Studied Hunter goes with `studies`, a family such as ghost.", "Give both.")


def character_faults(who: Character) -> Iterator[Fault]:
    for name, score in who.scores.items():
        if abs(score) > LIMIT:
            yield Fault(("scores", name), f"{name.upper()} is {score:+}, and nothing passes {LIMIT}.", "Change it.")
    if abs(who.size) > 1:
        yield Fault(("size",), "Size is -1, 0 or +1.", "Change it.")
    if not 0 <= who.might <= MAX_MIGHT:
        yield Fault(("mm",), f"MM runs from 0 to {MAX_MIGHT}.", "Change it.")

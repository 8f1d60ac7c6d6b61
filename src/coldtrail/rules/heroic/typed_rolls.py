"""Odds and rolls for a check as a GM types it. docs/heroic.md lists the forms."""

import re
from fractions import Fraction
from random import Random
from typing import NamedTuple, cast

from coldtrail.base.errors import InputError, Problem
from coldtrail.rules.heroic import checks, combat
from coldtrail.rules.heroic.amounts import Amount, read_loss
from coldtrail.rules.heroic.checks import DIFFICULTY, PASSES, Result, d100, results_of
from coldtrail.rules.protocol import PoolOdds, Rolled
from coldtrail.rules.typed import not_a_difficulty, tidied

_SKILL = r"(?P<skill>\d{1,3})%?"
_CHECK = re.compile(
    _SKILL + r"(?: ?/ ?(?P<divisor>[1-9]\d?))?(?: ?(?P<bonus>[+-] ?\d{1,3}))?"
    r"(?: support(?P<helpers>(?:,? \d{1,3}){1,12}))?(?P<poz> poz)?"
)
_GUN = re.compile(
    _SKILL + r" (?P<gun>pistol|smg|shotgun|assault rifle|rifle) (?P<feet>\d{1,5}) ?(?:ft|feet)?"
    r"(?: (?P<mode>single|short|long|magazine)(?: burst)?)?(?: x(?P<shots>[1-9]))?(?P<cover> cover)?"
)
_SANITY = re.compile(r"san (\d{1,3}) (\S+/\S+)(?: int (\d{1,2}))?")
_STAT = re.compile(r"(?:str|con|siz|dex|wil|int|app|ess|pow|mp) ?(\d{1,3})")
_DEFENSE = re.compile(r"(parry|dodge) (\d{1,3})")
_FORMS = 'Give a skill, such as 60, "80/2+10", "60 support 50 50", "60 smg 100ft long x2" or "san 60 1/1d8".'
_USUAL_INT = 13


class _Check(NamedTuple):
    label: str
    target: int
    helpers: tuple[int, ...] = ()
    has_poz: bool = False
    defense: tuple[str, int] | None = None
    is_resistance: bool = False


def _read(pool: str, against: str | None) -> _Check:
    words, other = tidied(pool), tidied(against or "average")
    divisor, bonus = next((pair for name, pair in DIFFICULTY.items() if name == other), (1, 0))
    if stat := _STAT.fullmatch(words):
        words = str(5 * int(stat[1]))
    if gun := _GUN.fullmatch(words):
        check = _gun(gun)
    elif found := _CHECK.fullmatch(words):
        divisor, bonus = divisor * int(found["divisor"] or 1), bonus + int((found["bonus"] or "0").replace(" ", ""))
        helpers = tuple(checks.target_of(int(each), divisor) for each in re.findall(r"\d+", found["helpers"] or ""))
        target = checks.target_of(int(found["skill"]), divisor, bonus)
        label = f"{target}%" + f", with {len(helpers)} in support" * bool(helpers) + ", with POZ" * bool(found["poz"])
        check = _Check(label, target, helpers, bool(found["poz"]))
    else:
        raise InputError(Problem(f'"{pool}" is not a check in Heroic BRP.', _FORMS))
    if other in DIFFICULTY:
        return check
    if defense := _DEFENSE.fullmatch(other):
        return _Check(f"{check.target}% against {other}%", check.target, defense=(defense[1], int(defense[2])))
    stat, skill = _STAT.fullmatch(other), re.fullmatch(_SKILL, other)
    if not (stat or skill):
        raise not_a_difficulty(other, DIFFICULTY, 'an opposing skill, "str 15", "parry 50"')
    opposed = 5 * int(stat[1]) if stat else int(other.rstrip("%"))
    return _Check(f"{check.target} resisting {opposed}", checks.resistance(check.target, opposed), is_resistance=True)


def _gun(found: re.Match[str]) -> _Check:
    weapon = combat.WEAPONS[found["gun"].replace("pistol", "medium pistol")]
    mode, shots, feet = cast(combat.Mode, found["mode"] or "single"), int(found["shots"] or 1), int(found["feet"])
    if shots > combat.MAX_SHOTS[mode]:
        raise InputError(Problem(f"That fire reaches at most {combat.MAX_SHOTS[mode]} targets.", "Use fewer."))
    target = combat.gun_target(int(found["skill"]), weapon.range, feet, mode, shots, bool(found["cover"]))
    return _Check(f"{target}%, for {combat.bullets(mode, shots)} x {weapon.damage_at(feet)} on a hit", target)


def _sanity(pool: str) -> tuple[int, int, tuple[Amount, Amount]] | None:
    if not (found := _SANITY.fullmatch(tidied(pool))):
        return None
    try:
        return int(found[1]), 5 * int(found[3] or _USUAL_INT), read_loss(found[2])
    except ValueError as error:
        raise InputError(Problem(f"{error}.", _FORMS)) from error


def typed_odds(pool: str, against: str | None) -> PoolOdds:
    if sanity := _sanity(pool):
        mean, breaks = checks.sanity_odds(*sanity)
        label = f"SAN {sanity[0]}, for a mean loss of {float(mean):g}"
        return PoolOdds(label, Fraction(min(100, sanity[0]), 100), {"insanity": breaks})
    check = _read(pool, against)
    if check.is_resistance:
        return PoolOdds(check.label, Fraction(check.target, 100), {})
    if check.defense:
        table = combat.exchange_odds(check.target, check.defense[1], check.defense[0] == "dodge")
        return PoolOdds(check.label, table["defender x1"] + table["defender x2"], {str(k): v for k, v in table.items()})
    odds = checks.supported_odds(check.target, check.helpers, check.has_poz)
    return PoolOdds(
        check.label, odds["critical"] + odds["success"], {"critical": odds["critical"], "fumble": odds["fumble"]}
    )


def typed_roll(pool: str, against: str | None, rng: Random) -> Rolled:
    if sanity := _sanity(pool):
        roll, lost, rounds = checks.sanity_roll(*sanity, rng.random)
        fit = f", then {rounds} rounds of {rng.choice(('fight', 'flight', 'freak-out'))}" if rounds else ""
        outcomes = ["success"] * (roll <= sanity[0]) + ["insanity"] * bool(rounds)
        return Rolled(f"{roll} against SAN {sanity[0]}: lose {lost}{fit}", frozenset(outcomes))
    check, steps = _read(pool, against), []

    def attempt(target: int, what: str = "") -> Result:
        roll = d100(rng.random)
        steps.append(f"{what}{roll} against {target}: {results_of(target)[roll - 1]}")
        return results_of(target)[roll - 1]

    if check.is_resistance:
        verdict = "success" if (roll := d100(rng.random)) <= check.target else "failure"
        return Rolled(f"{roll} against {check.target}: {verdict}", frozenset([verdict]))
    target = checks.supported(check.target, [attempt(helper, "support ") for helper in check.helpers])
    result = attempt(target)
    if check.has_poz and result not in PASSES:
        result = attempt(target, "for 1 POZ, ")
    if check.defense:
        outcome = combat.exchange(
            result, attempt(check.defense[1], f"{check.defense[0]} "), check.defense[0] == "dodge"
        )
        outcomes = [outcome, *["success"] * outcome.startswith("defender")]
        return Rolled(f"{'; '.join(steps)}. Damage: {outcome}", frozenset(outcomes))
    return Rolled("; ".join(steps), frozenset([result, *["success"] * (result in PASSES)]))

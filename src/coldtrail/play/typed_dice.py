"""Dice as a GM types them."""

from contextlib import suppress
from random import Random
from typing import Any

from coldtrail.base.errors import InputError
from coldtrail.dice.rolling import roll_dice


def roll_sum(typed: str, rng: Random) -> dict[str, Any]:
    terms = roll_dice(typed, rng)
    total, faces = sum(term.value for term in terms), [face for term in terms for face in term.faces]
    working = " ".join(map(str, terms)).removeprefix("+ ")
    return {
        "text": str(total) if len(terms) == len(faces) == terms[0].factor == 1 else f"{total} = {working}",
        "total": total,
        "faces": faces,
    }


def roll_check(typed: str, against: str | None, system: str | None, rng: Random) -> dict[str, Any]:
    # Imported here because plain dice need none of the models.
    from coldtrail.case.model import DEFAULT_SYSTEM
    from coldtrail.rules.registry import rule_system

    rules = rule_system(system or DEFAULT_SYSTEM)
    try:
        check = rules.roll(typed, against, rng)
    except InputError:
        if against is None:
            with suppress(InputError):  # dice that are no check in that game, such as damage
                return roll_sum(typed, rng)
        raise
    return {"text": check.text, "outcomes": sorted(check.outcomes)}

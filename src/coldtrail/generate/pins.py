"""A GM's own facts, which a hunt is generated around."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.files import slug
from coldtrail.generate.states import REGION_OF, state_named
from coldtrail.generate.units import Plot

PLACE_KEYS = ("town", "county", "state")
PERSON_KEYS = ("victim", "first-victim", "next", "lost", "sheriff", "examiner")
KEYS = ("title", *PLACE_KEYS, *PERSON_KEYS)
_MAX_CHARACTERS = 100
_PRONOUN = re.compile(r"(?i)\s*[,(]\s*(he|she)(?:/\w+)*\)?$")


class PinnedName(NamedTuple):
    first: str
    last: str
    """Empty if the GM gave one word."""
    pronoun: str
    """Empty if the GM gave none."""


def checked_text(key: str, value: str) -> str:
    text = " ".join(re.sub(r"[\x00-\x1f]", " ", value).split())
    if not 0 < len(_PRONOUN.sub("", text)) <= _MAX_CHARACTERS:
        raise InputError(Problem(f"`{key}` needs 1 to {_MAX_CHARACTERS} characters.", f'Write {key}="Some Name".'))
    return text


def checked_pins(pins: Mapping[str, str]) -> dict[str, str]:
    checked: dict[str, str] = {}
    for typed, value in pins.items():
        if (key := slug(typed)) not in KEYS:
            raise InputError(Problem(f'"{typed}" is not something that can be set.', suggest(key, KEYS)))
        checked[key] = checked_text(key, value)
    town, _, state = map(str.strip, checked.get("town", "").rpartition(","))
    if town and state:
        checked = {"state": state} | checked | {"town": town}
    if "state" in checked:
        checked["state"] = state_named(checked["state"])
    return checked


def doubts_about(pins: Mapping[str, str], region: str | None) -> list[Problem]:
    if region or (state := pins.get("state")) is None or state in REGION_OF:
        return []
    cause = f'"{state}" is not an American state, so the landscape and weather may not suit it.'
    return [Problem(cause, suggest(state, REGION_OF, "Choose them with --region."))]


def pinned_names(plot: Plot, pins: Mapping[str, str]) -> dict[str, PinnedName]:
    """By role."""
    coming = next(name for name, role in plot.roles.items() if role.part == "next")
    roles = {"victim": plot.victims[0], "first-victim": plot.victims[-1], "next": coming}
    return {roles.get(key, key): parse_name(value) for key, value in pins.items() if key in PERSON_KEYS}


def parse_name(text: str) -> PinnedName:
    pronoun = found[1].lower() if (found := _PRONOUN.search(text)) else ""
    first, _, last = _PRONOUN.sub("", text).partition(" ")
    return PinnedName(first, last, pronoun)

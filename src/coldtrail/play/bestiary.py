"""Which creatures fit a sketch, and the whole monster that it becomes."""

import re
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.files import slug
from coldtrail.base.schema import Many, Model
from coldtrail.case.threat import AttackKind, Body, PowerKind, Resistance, Threat
from coldtrail.case.vocabulary import THING_PRONOUNS
from coldtrail.play.records import Trait
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.writer import Plain, Subject, Writer

_NOTABLE = 3
"""The least rating that anyone would remark on."""


class Effect(Model):
    """An entry of the `effect` table. A creature shows it if any one of its meanings holds."""

    id: str
    words: Many[str]
    sign: Many[str] = ()
    attack: Many[AttackKind] = ()
    power: PowerKind | None = None
    body: Many[Body] = ()
    resistance: Resistance | None = None
    rating: Literal["might", "speed", "toughness", "senses", "cunning", "will"] | None = None


class Match(NamedTuple):
    creature: Entry
    ruled_out_by: list[Trait]
    explains: list[Trait]


def effects_of(tables: Tables, trait: Trait) -> list[Effect]:
    """A word in the table matches as it stands, or with a common ending. The longest phrase wins."""
    name = slug(trait.name)
    hits = [
        (word.count(" "), entry)
        for entry in tables["effect"]
        for word in entry.data["words"]
        if re.search(rf"\b{slug(word)}(e?s|e?d|ing|y)?\b", name)
    ]
    longest = max((length for length, _ in hits), default=0)
    return [Effect.model_validate(entry.data) for entry in dict.fromkeys(e for n, e in hits if n == longest)]


def _rating(trait: Trait) -> int | None:
    return max(1, min(5, trait.die // 2 - 1)) if trait.die else None


def _shows(creature: Entry, effect: Effect, trait: Trait) -> bool:
    profile = creature.data["profile"]
    if effect.rating:
        has, wanted = int(profile[effect.rating]), _rating(trait)
        if abs(has - wanted) <= 1 if wanted and not trait.doubt else has >= min(wanted or _NOTABLE, _NOTABLE):
            return True
    return (
        not set(effect.sign).isdisjoint(creature.data["signs"])
        or profile["attack"]["kind"] in effect.attack
        or any(power["kind"] == effect.power for power in profile.get("powers", ()))
        or profile["body"] in effect.body
        or profile["resistance"] == effect.resistance
    )


def matches(tables: Tables, traits: Sequence[Trait], avoid: Sequence[str] = ()) -> list[Match]:
    """Best first. A trait that is doubtful, or that the bestiary has no word for, rules nothing out."""
    meanings = [(trait, effects) for trait in traits if (effects := effects_of(tables, trait))]
    found = []
    for creature in Deck(tables, avoid=avoid).suiting("threat"):
        shown = [trait for trait, effects in meanings if any(_shows(creature, each, trait) for each in effects)]
        against = [trait for trait, _ in meanings if trait not in shown and trait.doubt != "???"]
        found.append(Match(creature, against, shown))
    return sorted(found, key=lambda match: (len(match.ruled_out_by), -len(match.explains)))


def telling_signs(tables: Tables, creatures: Sequence[Entry]) -> dict[str, list[Entry]]:
    """For each sign that only some of them show, those that do. The most even split comes first."""
    words = {sign.id: sign.data["text"] for sign in tables["sign"]}
    counts = Counter(sign for creature in creatures for sign in creature.data["signs"])
    signs = sorted(
        (sign for sign, n in counts.items() if n < len(creatures)), key=lambda s: abs(2 * counts[s] - len(creatures))
    )
    return {words[sign]: [each for each in creatures if sign in each.data["signs"]] for sign in signs}


def base_for(ranked: Sequence[Match], name: str, like: str | None) -> Match:
    """The creature or family that `like` or the name itself names, or else the best fit."""
    wanted = slug(like or name).removeprefix("the-")
    for match in ranked:
        data = match.creature.data
        if wanted in (data["id"], slug(data["name"]).removeprefix("the-"), data["family"]):
            return match
    if like or not ranked:
        known = [word for match in ranked for word in (match.creature.id, match.creature.data["family"])]
        raise InputError(Problem(f'"{like or name}" is not in the bestiary.', suggest(like or name, known)))
    return ranked[0]


def named_threat(tables: Tables, base: Match, name: str, traits: Sequence[Trait], rng: Random) -> Threat:
    """The base creature, changed to do all that was seen."""
    creature, deck = base.creature, Deck(tables, [base.creature])
    it = Subject({"": Plain("it"), **THING_PRONOUNS})
    sentence = Writer(deck, rng, {"it": it}).sentence
    # One that is done to its body can be used tonight, with no keepsake to find first.
    weaknesses = deck.shuffled("weakness", rng)
    weakness = next((each for each in weaknesses if "body" in each.tags), weaknesses[0]).data
    ward = deck.draw("ward", rng).data
    profile: dict[str, Any] = dict(creature.data["profile"])
    if "minion" in profile:
        profile["minion"] = profile["minion"] | {"text": sentence(profile["minion"]["text"])}
    powers = [power | {"text": sentence(power["text"])} for power in profile.get("powers", ())]
    rated: dict[str, int] = {}
    for trait in traits:
        for effect in effects_of(tables, trait):
            rating = _rating(trait)
            if effect.attack:
                profile["attack"] = {"name": trait.name, "kind": effect.attack[0]}
                profile["might"] = rating or profile["might"]
            if effect.rating:
                rated[effect.rating] = rating or max(int(profile[effect.rating]), _NOTABLE)
            if effect.power and all(power["kind"] != effect.power for power in powers):
                powers.append({"name": trait.name, "kind": effect.power})
    keepsake = "Its keepsake is an object that the players have already seen." if "anchor" in weakness["tags"] else ""
    return Threat.model_validate(
        {
            **{key: creature.data[key] for key in ("id", "family")},
            **{key: sentence(creature.data[key]) for key in ("limits", "tactic")},
            "name": name,
            "kind": "kin to " * bool(base.ruled_out_by) + creature.data["kind"],
            "profile": profile | rated | {"powers": powers},
            "ward": {key: ward[key] for key in ("id", "name", "grade", "thing", "text")},
            "weakness": {key: weakness[key] for key in ("id", "name", "grade", "method", "material")}
            | {"deed": sentence(weakness["text"]), "why": keepsake, "means": sentence(weakness["means"])},
        }
    )

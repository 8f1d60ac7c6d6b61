"""Fills out a GM's short `creature` into a threat, with a ward, a weakness and clues."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

from coldtrail.base.document import Address, Document
from coldtrail.base.errors import InputError, suggest
from coldtrail.base.files import slug
from coldtrail.base.schema import Many, Model, tidy_keys, unknown_keys, validate
from coldtrail.case.terms import Grade, Method, Story
from coldtrail.case.threat import Profile
from coldtrail.tables.entry import Tables, as_list
from coldtrail.tables.grammar import article

_ENDED_BY = {"returned": "anchor", "dealer": "anchor", "mortal": "means"}
_LEAST_SIGNS = 5
_SHOWN = (
    ("scene", (0, 1)), ("scene", (2, 3)), ("body", (1, 2)), ("eyewitness", (0, 3)), ("haunt", (1, 3)),
    ("scene", (4,)), ("body", (0,)), ("eyewitness", (2,)), ("haunt", (2,)),
)  # fmt: skip
"""For each clue, its carrier and which signs it shows. No carrier shows one sign twice."""


class OwnWard(Model):
    name: str
    text: str = ""
    thing: str = ""
    grade: Grade = "serious"


class OwnWeakness(Model):
    name: str
    text: str = ""
    method: Method = "rite"
    grade: Grade = "absolute"
    material: str = ""
    deed: str = ""
    why: str = ""
    means: str = ""
    end: str = ""


class OwnCreature(Model):
    name: str
    id: str = ""
    family: str = "other"
    tags: Many[Story] = ("predator",)
    signs: Many[str]
    ward: OwnWard
    weakness: OwnWeakness
    profile: dict[str, Any] = Field(default_factory=dict)
    weight: float = Field(1, ge=0)
    content: Many[str] = ()
    kind: str = ""
    handle: str = ""
    lore: str = ""
    look: str = ""
    guise: str = ""
    limits: str = ""
    tactic: str = ""
    corpse: str = ""
    kills: str = ""
    onset: str = ""
    entrance: str = ""
    glimpse: str = ""
    animals: str = ""
    emf: str = ""


def fill_out_creatures(document: Document, tables: Tables) -> None:
    for index, row in enumerate(as_list(document.data.pop("creature", ()))):
        at = ("creature", index)
        creature = _read(document, at, row, tables)
        for table, entry in _entries(creature, _profile(document, at, creature, tables), tables):
            rows = document.data[table] = as_list(document.data.get(table, ()))
            document.lines[table, len(rows)] = document.line(at) or 1
            rows.append(entry)


def _read(document: Document, at: Address, row: Any, tables: Tables) -> OwnCreature:
    if isinstance(row, dict):
        row |= {key: {"name": row[key]} for key in ("ward", "weakness") if isinstance(row.get(key), str)}
        tidy_keys(OwnCreature, Document("", row))
    for address, known in unknown_keys(OwnCreature, row):
        key = str(address[-1])
        raise InputError(
            document.problem((*at, *address), f"`{key}` is not a field of a creature.", suggest(key, known))
        )
    creature = validate(OwnCreature, row, document, at)
    by_name = {slug(name): sign.id for sign in tables["sign"] for name in (sign.data["name"], sign.id)}
    for sign in (sign for sign in creature.signs if slug(sign) not in by_name):
        raise InputError(document.problem((*at, "signs"), f'"{sign}" is not a sign.', suggest(sign, by_name.values())))
    deaths = tables["stock"][0].data["corpse"]
    signs = sorted(dict.fromkeys(by_name[slug(sign)] for sign in creature.signs), key=lambda sign: sign not in deaths)
    if len(signs) < _LEAST_SIGNS or [sign in deaths for sign in signs[:2]] != [True, False]:
        fix = f"Give one way to kill ({', '.join(deaths)}), and four or more others from `coldtrail tables show sign`."
        raise InputError(document.problem((*at, "signs"), "These signs cannot make a lineup.", fix))
    return creature.model_copy(update={"signs": tuple(signs)})


def _profile(document: Document, at: Address, creature: OwnCreature, tables: Tables) -> dict[str, Any]:
    stock = tables["stock"][0].data
    kind = stock["attack"][creature.signs[0]]
    spirit = {"resistance": "dispersible"} if creature.profile.get("body") == "spirit" else {}
    profile = {**stock["profile"], **spirit, "attack": {"name": kind.title(), "kind": kind}, **creature.profile}
    for address, known in unknown_keys(Profile, profile):
        key = str(address[-1])
        raise InputError(
            document.problem((*at, "profile", *address), f"`{key}` is not in a profile.", suggest(key, known))
        )
    checked = validate(Profile, profile, document, (*at, "profile")).model_dump(mode="json", exclude_none=True)
    return _as_text(checked)  # type: ignore[no-any-return]


def _as_text(value: Any) -> Any:
    """As the YAML reader would give it."""
    if isinstance(value, dict):
        return {key: _as_text(inner) for key, inner in value.items()}
    return list(map(_as_text, value)) if isinstance(value, list | tuple) else str(value)


def _entries(creature: OwnCreature, profile: dict[str, Any], tables: Tables) -> Iterator[tuple[str, dict[str, Any]]]:
    stock, id, name = tables["stock"][0].data, creature.id or slug(creature.name), creature.name
    given = _as_text(creature.model_dump(exclude_defaults=True, exclude={"ward", "weakness"}))
    noun = name.lower().removeprefix("the ")
    threat = {"kind": f"{article(noun)} {noun}", "handle": f"the {noun}", "corpse": stock["corpse"][creature.signs[0]]}
    tags = [*creature.tags, "spirit" if profile["body"] == "spirit" else "solid"]
    fixed = {"id": id, "family": slug(creature.family), "tags": tags, "opening": creature.signs[0], "profile": profile}
    yield "threat", stock["threat"] | threat | given | fixed

    own = {"suits": {"threat": [id]}}
    ward, weakness = creature.ward, creature.weakness
    words = {"thing": ward.name, "text": f"It cannot abide {ward.name}."} | _given(ward)
    yield "ward", {"id": f"{id}-ward", **own, **words}
    ends = sorted({_ENDED_BY.get(tag, "body") for tag in creature.tags})
    target = "the {keepsake}" if ends == ["anchor"] else "{it}"
    words = {
        "material": weakness.name,
        "text": f"It is ended by {weakness.name}.",
        "deed": f"using {weakness.name} on {target}",
    }
    yield "weakness", {"id": f"{id}-weakness", **own, "tags": ends, **stock["weakness"], **words, **_given(weakness)}
    yield "chain", {"id": f"{id}-clues", **own, "clues": [*_traces(creature, tables), *stock["clues"]]}


def _given(part: Model) -> dict[str, str]:
    return {key: value for key, value in part.model_dump().items() if value}


def _traces(creature: OwnCreature, tables: Tables) -> Iterator[Mapping[str, Any]]:
    traces, others = {entry.id: entry for entry in tables["trace"]}, creature.signs[1:]
    for at, indexes in _SHOWN:
        shows = [others[index] for index in indexes if index < len(others) and others[index] in traces]
        if shows:
            text = " ".join(traces[sign].data[at] for sign in shows)
            content = sorted({tag for sign in shows for tag in traces[sign].content})
            clue = {"id": f"{at}-{shows[0]}", "at": at, "to": ["what"], "shows": shows, "content": content}
            yield clue | {"text": f'"{text}"' if at == "eyewitness" else text}

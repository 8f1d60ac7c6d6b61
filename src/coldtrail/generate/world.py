"""Binds every name that table text can use to this hunt's people, places and dates."""

from dataclasses import dataclass
from random import Random
from typing import Any

from coldtrail.base.streams import stream
from coldtrail.case.naming import Ids
from coldtrail.case.terms import ANYWHERE
from coldtrail.generate.cast import Member, draw_cast
from coldtrail.generate.setting import TimeAndPlace, draw_time_and_place
from coldtrail.generate.truth import Truth
from coldtrail.generate.units import Scene
from coldtrail.generate.vocabulary import ALIASES, REVELATIONS, THING_PRONOUNS, TRUTH_TABLES
from coldtrail.tables.entry import fact
from coldtrail.tables.writer import Subject, Writer


@dataclass(frozen=True)
class World:
    truth: Truth
    setting: TimeAndPlace
    cast: dict[str, Member]
    ids: Ids
    writer: Writer

    def id_of(self, name: str) -> str:
        """The case's id for one of the plot's roles, scenes or revelations."""
        return name if name in (ANYWHERE, *REVELATIONS) else self.writer.names[name].id


def build_world(truth: Truth, seed: str) -> World:
    setting = draw_time_and_place(truth, stream(seed, "setting"))
    cast = draw_cast(truth, setting, seed)
    ids = Ids([ANYWHERE, "town", *REVELATIONS])
    names = {table: Subject(truth.entries[table].data) for table in TRUTH_TABLES} | setting.subjects()
    scene_fields = {scene.id: scene.model_extra or {} for scene in truth.plot.scenes}
    for role, member in cast.items():
        names[role] = Subject(member.fields() | scene_fields.get(role, {}), ids.claim(member.id))
    rng = stream(seed, "places")
    for scene in truth.plot.scenes:
        if scene.id not in cast:
            fields = _place_fields(truth, scene, rng) | scene_fields[scene.id]
            victim = {"victim": names[scene.victim]} if scene.victim else {}
            names[scene.id] = Subject(fields, ids.claim(fields["word"]), victim)
    creature = truth.plot.creature_is
    is_a_person = creature and not truth.plot.only_a_likeness
    names["it"] = names[creature] if is_a_person else as_a_thing(truth.entries["threat"].data["handle"])
    return World(truth, setting, cast, ids, Writer(truth.deck, stream(seed, "words"), names, ALIASES))


def as_a_thing(handle: str) -> Subject:
    return Subject({"": handle, **THING_PRONOUNS})


def _place_fields(truth: Truth, scene: Scene, rng: Random) -> dict[str, Any]:
    if scene.draw:
        return dict(truth.deck.draw(scene.draw, rng, [fact("scene", scene.id, scene.suits)]).data)
    if scene.like:
        table, field = scene.like.split(".")
        return dict(truth.entries[table].data[field])
    return {}

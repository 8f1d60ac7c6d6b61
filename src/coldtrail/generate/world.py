"""Binds every name that table text can use to this hunt's people, places and dates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from coldtrail.base.streams import stream
from coldtrail.case.naming import Ids
from coldtrail.case.terms import ANYWHERE
from coldtrail.case.vocabulary import ALIASES, REVELATIONS, THING_PRONOUNS, TOWN, TRUTH_TABLES
from coldtrail.generate.cast import Member, draw_cast
from coldtrail.generate.pins import PLACE_KEYS, pinned_names
from coldtrail.generate.setting import TimeAndPlace, draw_time_and_place
from coldtrail.generate.truth import Truth
from coldtrail.generate.units import Scene
from coldtrail.tables.entry import Entry, fact
from coldtrail.tables.writer import Subject, Writer


@dataclass
class World:
    truth: Truth
    setting: TimeAndPlace
    cast: dict[str, Member]
    places: dict[str, Entry]
    """For each scene that is drawn or is part of an incident, the entry that it comes from."""
    seed: str
    ids: Ids = field(default_factory=lambda: Ids([ANYWHERE, TOWN, *REVELATIONS]))
    known_ids: Mapping[str, str] = field(default_factory=dict)
    """Roles and scenes that already have an id in a case."""

    def __post_init__(self) -> None:
        plot, entries = self.truth.plot, self.truth.entries
        names = {table: Subject(entries[table].data) for table in TRUTH_TABLES} | self.setting.subjects()
        scene_fields = {scene.id: scene.model_extra or {} for scene in plot.scenes}
        for role, member in self.cast.items():
            names[role] = Subject(member.fields() | scene_fields.get(role, {}), self._id(role, member.called))
        for scene in plot.scenes:
            if scene.id not in self.cast:
                fields = self._place_fields(scene) | scene_fields[scene.id]
                victim = {"victim": names[scene.victim]} if scene.victim else {}
                names[scene.id] = Subject(fields, self._id(scene.id, fields["word"]), victim)
        names.setdefault("victim", names[plot.victims[0]])
        is_a_person = plot.creature_is and not plot.only_a_likeness
        names["it"] = names[plot.creature_is] if is_a_person else as_a_thing(entries["threat"].data["handle"])
        self.writer = Writer(self.truth.deck, stream(self.seed, "words"), names, ALIASES)

    def _id(self, name: str, word: str) -> str:
        return self.known_ids.get(name) or self.ids.claim(word)

    def _place_fields(self, scene: Scene) -> dict[str, Any]:
        data = self.places[scene.id].data if scene.id in self.places else {}
        return dict(data[scene.like.partition(".")[2]] if scene.like else data)

    def id_of(self, name: str) -> str:
        """The case's id for one of the plot's roles, scenes or revelations."""
        return name if name in (ANYWHERE, *REVELATIONS) else self.writer.names[name].id


def draw_world(truth: Truth, seed: str, pins: Mapping[str, str], taken: Sequence[str] = ()) -> World:
    """`taken` are names of towns and people to keep clear of."""
    own: dict[str, Any] = {key: pins[key].removesuffix(" County") for key in PLACE_KEYS if key in pins}
    if "town" in pins:
        own["population"] = 0  # it may be a real one
    setting = replace(draw_time_and_place(truth, stream(seed, "setting"), taken), **own)
    cast = draw_cast(truth, setting, seed, pinned_names(truth.plot, pins), {}, taken)
    return World(truth, setting, cast, draw_places(truth, stream(seed, "places"), {}), seed)


def draw_places(truth: Truth, rng: Random, known: Mapping[str, Entry]) -> dict[str, Entry]:
    return {
        scene.id: known.get(scene.id) or (draw_place(truth, scene, rng) if scene.draw else truth.entries["incident"])
        for scene in truth.plot.scenes
        if scene.draw or scene.like
    }


def draw_place(truth: Truth, scene: Scene, rng: Random) -> Entry:
    return truth.deck.draw(scene.draw, rng, [fact("scene", scene.id, scene.suits)])


def as_a_thing(handle: str) -> Subject:
    return Subject({"": handle, **THING_PRONOUNS})

"""Fits one table entry to the game, or finds that it does not fit."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from coldtrail.base.errors import InputError
from coldtrail.case.bonds import bonds_of
from coldtrail.case.terms import Phase
from coldtrail.case.twists import Twist
from coldtrail.case.vocabulary import ALIASES, BONDS
from coldtrail.play.people import draw_stranger, names_in
from coldtrail.play.salvage import salvage_text
from coldtrail.play.twists.casting import Casting
from coldtrail.play.twists.entry import AWAY, PARTS, PEOPLE, PLACES, TEXTS, UNKNOWN, TwistText, slot_names
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import OWN, Entry
from coldtrail.tables.slots import Slot
from coldtrail.tables.writer import Prose, Subject, Writer, named

_NO_REFUGE = ("morgue", "police")
"""Nobody can simply move in at these."""


class Fitted(NamedTuple):
    data: dict[str, Any]
    """The fields of a Twist, with texts that still know whom they mention."""
    about: list[str]
    entry: Entry

    @property
    def twist(self) -> Twist:
        return Twist.model_validate(self.data)


class _UnfitError(Exception):
    pass


class _StrictWriter(Writer):
    """Makes nothing up, since the case may already have settled it another way."""

    def _word(self, slot: Slot, local: Mapping[str, Subject], mentions: list[str], depth: int) -> str:
        root = self.aliases.get(slot.path[0], slot.path)[0]
        is_the_gms = any(OWN in entry.tags for entry in self.deck.tables.get(root, ())[:1])
        if root not in self.names and not is_the_gms:
            raise _UnfitError
        return super()._word(slot, local, mentions, depth)

    def _choose(self, options: list[Any]) -> Any:
        if sum(not isinstance(each, dict) or self.deck.allows(Entry("", each)) for each in options) != 1:
            raise _UnfitError
        return super()._choose(options)


def fitted(entry: Entry, casting: Casting, phase: Phase, rng: Random) -> Fitted | None:
    try:
        return _Fitting(entry, casting, rng).fit(phase)
    except (_UnfitError, KeyError, InputError):  # the last two: a slot asks what the case does not say
        return None


class _Fitting:
    def __init__(self, entry: Entry, casting: Casting, rng: Random) -> None:
        self.entry, self.casting, self.play, self.rng = entry, casting, casting.play, rng
        self.text = TwistText.model_validate(entry.data)
        self.slots = slot_names(entry.data)
        self.cast: dict[str, str] = {}

    def fit(self, phase: Phase) -> Fitted:
        text, casting = self.text, self.casting
        learned = casting.has_learned
        if not all(map(learned, text.needs)) or any(learned(name) is not False for name in text.until):
            raise _UnfitError
        if text.ticks and not self._clock_has_room():
            raise _UnfitError
        for slot in self.slots:
            if slot in (*PEOPLE, *PLACES, *PARTS, *casting.roles):
                self.cast[slot] = self._choose(slot)
        names, newcomers = self._names()
        deck = Deck(casting.tables, casting.facts.values(), casting.case.avoid)
        writer = _StrictWriter(deck, self.rng, names, ALIASES)
        words: dict[str, Prose] = {key: writer.sentence(getattr(text, key)) for key in TEXTS if getattr(text, key)}
        effects = self._effects()
        about = [id for each in words.values() for id in each.mentions if id in self.play.everyone]
        said = [
            id for id in words.get("say", Prose()).mentions if id in self.play.sources and id not in effects["reveals"]
        ]
        if not casting.known.issuperset(said) or not casting.spoken_for.isdisjoint(about):
            raise _UnfitError
        if "salvage" not in words and (source := effects["moves"] or effects["guards"]):
            words["salvage"] = salvage_text(deck, self.play, source, self.rng)
        data = {
            **text.model_dump(include={"id", "kind", "theme", "scare", "check", "beast", "ticks"}),
            **self._conditions(said),
            **words,
            **effects,
            "phase": phase,
            "newcomers": newcomers,
        }
        return Fitted({key: value for key, value in data.items() if value}, list(dict.fromkeys(about)), self.entry)

    def _clock_has_room(self) -> bool:
        """A twist never kills the victim or ends the countdown."""
        steps = self.play.case.countdown[self.play.clock :]
        return len(steps) > 1 and not steps[0].victim

    def _choose(self, slot: str) -> str:
        ids = [
            id for id in self.casting.choices.get(slot, ()) if id not in self.cast.values() and self._suits(slot, id)
        ]
        if not ids:
            raise _UnfitError
        return self.rng.choice(ids)

    def _suits(self, slot: str, id: str) -> bool:
        text, casting = self.text, self.casting
        if slot == "here" and set(text.where) - {AWAY} and casting.kinds[id].tags.isdisjoint(text.where):
            return False
        if slot in (*text.removes, text.moves) and id in casting.essential:
            return False
        has_host = bool(getattr(self.play.everyone[id], "host", ""))
        if slot in text.removes and slot in PLACES and has_host:
            return False
        if slot == text.hands_over and not self._clues_to_give(id):
            return False
        if slot in (*text.removes, text.moves, text.guards):
            return any(clue.at == id and (clue.sure or slot != text.guards) for clue in self.play.unfound)
        if slot in text.reveals:
            return id in self.play.sources and id not in casting.known
        return slot != text.to or (id in self.play.sources and casting.kinds[id].id not in _NO_REFUGE)

    def _clues_to_give(self, source: str) -> list[str]:
        known = self.casting.known
        return [
            clue.id
            for clue in self.play.unfound
            if clue.at == source
            and source in known
            and known.issuperset(clue.needs)
            and not (known.issuperset(clue.points_to) or clue.misleads or clue.planted_by or clue.when)
        ]

    def _names(self) -> tuple[dict[str, Subject], list[dict[str, Any]]]:
        casting, newcomers = self.casting, []
        names = casting.story | {slot: casting.subject(id) for slot, id in self.cast.items()}
        if "suspect" in self.slots and casting.suspects:
            names["suspect"] = named(self.rng.choice(casting.suspects))
        for kind in BONDS:
            if kind in self.slots and (bonds := bonds_of(casting.case.party, kind)):
                names[kind] = self.rng.choice(bonds).subject()
        if "lawman" in self.slots:
            names["lawman"] = casting.sheriff or casting.deputy.subject("deputy", "Deputy")
            newcomers += [] if casting.sheriff else [casting.deputy.newcomer("deputy", "armed", ["search"])]
        if new := self.text.newcomer:
            taken = [*names_in(self.play), casting.deputy.first, casting.deputy.last]
            who = draw_stranger(casting.tables, self.rng, new.age, taken)
            names["stranger"] = who.subject(new.job)
            newcomers.append(who.newcomer(new.job, new.build, new.good_at, new.foe))
        return names, [each.model_dump(exclude_defaults=True) for each in newcomers]

    def _effects(self) -> dict[str, Any]:
        text, cast = self.text, self.cast
        return {
            **{field: [cast[slot] for slot in getattr(text, field)] for field in ("removes", "reveals")},
            **{field: cast.get(getattr(text, field), "") for field in ("moves", "to", "guards")},
            "hands_over": text.hands_over and self.rng.choice(self._clues_to_give(cast[text.hands_over])),
        }

    def _conditions(self, said: list[str]) -> dict[str, Any]:
        """When it fits, for a GM who has it on paper."""
        text, cast, roles = self.text, self.cast, self.casting.roles
        implied = {"means": "how", "charm": "ward", "intended": "next"}
        needs = [roles.get(name, name) for name in (*text.needs, *(implied.get(slot, "") for slot in self.slots))]
        needs += [*said, *(id for slot, id in cast.items() if slot in (*PEOPLE, *PLACES) and slot not in UNKNOWN)]
        until = [roles.get(name, name) for name in (*text.until, *["what"] * ("suspect" in self.slots))]
        until += [id for slot, id in cast.items() if slot in UNKNOWN or slot in text.reveals]
        at = cast.get("here") or cast.get("speaker", "")

        def open_ones(ids: list[str]) -> list[str]:
            return [
                id for id in dict.fromkeys(ids) if self.play.is_knowable(id) and id not in (at, *self.play.case.start)
            ]

        return {"at": at, "needs": open_ones(needs), "until": open_ones(until)}

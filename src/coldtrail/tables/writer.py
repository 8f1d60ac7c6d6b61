"""Turns table text into final prose, and remembers whom each text speaks of."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from coldtrail.base.document import MAX_DEPTH
from coldtrail.base.errors import InputError, Problem
from coldtrail.base.streams import weighted_order
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry
from coldtrail.tables.grammar import FILTERS, article
from coldtrail.tables.slots import Slot, parse

DEFAULT_FIELDS = ("", "name", "text")
"""What a group of fields gives when a slot names none of them."""

_SLOT_START = "\x01"
_ARTICLE = re.compile(rf"\b([Aa])n? (?={_SLOT_START}+(\S+))")
_SENTENCE_START = re.compile(
    rf"""((?:^|\n|[.!?]["']? |[:,] (?={_SLOT_START}*")){_SLOT_START}*["']?){_SLOT_START}+(\w)"""
)


class Plain(str):
    """A value that is never searched for slots, such as a name."""


class Prose(str):
    """Finished text, with the ids of the people and places that it mentions."""

    mentions: tuple[str, ...] = ()
    edited_from = ""
    """Its hash as generated, if a GM has changed it since."""

    def reworded(self, text: str) -> "Prose":
        prose = Prose(text)
        prose.mentions, prose.edited_from = self.mentions, self.edited_from
        return prose


@dataclass(eq=False)
class Subject:
    """Something that a slot can name."""

    fields: Mapping[str, Any]
    id: str = ""
    """Recorded in the `mentions` of any text that uses it."""
    names: Mapping[str, "Subject"] = field(default_factory=dict)
    """Names bound for its own text alone, such as a place's victim."""


def named(text: object, id: str = "") -> Subject:
    return Subject({"": Plain(text)}, id)


def default_field(group: Mapping[str, Any]) -> str | None:
    return next((key for key in DEFAULT_FIELDS if key in group), None)


class Writer:
    def __init__(
        self,
        deck: Deck,
        rng: Random,
        names: Mapping[str, Subject] | None = None,
        aliases: Mapping[str, tuple[str, ...]] | None = None,
    ) -> None:
        self.deck = deck
        self.rng = rng
        self.names = dict(names or {})
        self.aliases = aliases or {}
        # A field is worded once, so that every mention of it agrees, unless it holds an `in_turn`.
        self._worded: dict[tuple[Subject, tuple[str, ...]], tuple[str, list[str]]] = {}
        self._turns: Counter[int] = Counter()

    def phrase(self, raw: Any, **local: Subject) -> Prose:
        """Text that may stand in the middle of a sentence."""
        return self._finish(raw, local, starts_sentence=False)

    def sentence(self, raw: Any, **local: Subject) -> Prose:
        return self._finish(raw, local, starts_sentence=True)

    def _finish(self, raw: Any, local: Mapping[str, Subject], starts_sentence: bool) -> Prose:
        mentions: list[str] = []
        text = self._expand(raw, local, mentions, 0)
        if _SLOT_START in text:
            text = text if starts_sentence else text.lstrip(_SLOT_START)
            text = _ARTICLE.sub(lambda found: f"{found[1]}{article(found[2])[1:]} ", text)
            text = _SENTENCE_START.sub(lambda found: found[1] + found[2].upper(), text).replace(_SLOT_START, "")
        prose = Prose(text)
        prose.mentions = tuple(dict.fromkeys(mentions))
        return prose

    def _expand(self, raw: Any, local: Mapping[str, Subject], mentions: list[str], depth: int) -> str:
        if depth > MAX_DEPTH:
            raise InputError(Problem(f"Slots are nested past the limit of {MAX_DEPTH} levels.", "Flatten the tables."))
        if isinstance(raw, Plain):
            return raw
        if isinstance(raw, str):
            parts = parse(raw)
            return "".join(
                each if isinstance(each, str) else self._fill(each, local, mentions, depth) for each in parts
            )
        if isinstance(raw, list | tuple):
            return " ".join(self._expand(each, local, mentions, depth) for each in raw)
        if "in_turn" in raw:
            self._turns[id(raw)] += 1
            chosen = raw["in_turn"][(self._turns[id(raw)] - 1) % len(raw["in_turn"])]
        else:
            chosen = self._choose(raw["one_of"]) if "one_of" in raw else raw[default_field(raw)]
        return self._expand(chosen, local, mentions, depth)

    def _choose(self, options: list[Any]) -> Any:
        entries = [Entry("", option if isinstance(option, dict) else {"text": option}) for option in options]
        suiting = weighted_order(filter(self.deck.allows, entries), lambda entry: entry.weight, self.rng)
        if not suiting:
            cause = f'No choice suits this case in the `one_of` that starts "{str(entries[0].data["text"])[:40]}".'
            raise InputError(Problem(cause, "Add a choice without `suits`."))
        self.deck.drawn.append(suiting[0])
        return suiting[0].data["text"]

    def _fill(self, slot: Slot, local: Mapping[str, Subject], mentions: list[str], depth: int) -> str:
        root, *rest = (*self.aliases.get(slot.path[0], slot.path[:1]), *slot.path[1:])
        subject = local.get(root) or self.names.get(root) or Subject(self.deck.draw(root, self.rng).data, names=local)
        key = (subject, tuple(rest))
        if (worded := self._worded.get(key)) is None:
            value: Any = subject.fields
            for name in rest:
                value = value[name]
            inner = [subject.id] if subject.id else []
            turns = self._turns.total()
            worded = (self._expand(value, subject.names, inner, depth + 1), inner)
            if turns == self._turns.total():
                self._worded[key] = worded
        text, inner = worded
        mentions += inner
        for name in slot.filters:
            text = FILTERS[name](text.lstrip(_SLOT_START))
        return _SLOT_START + text

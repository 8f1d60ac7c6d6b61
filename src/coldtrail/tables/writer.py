"""Turns table text into final prose, and remembers whom each text speaks of."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from coldtrail.base.errors import MAX_DEPTH, InputError, Problem
from coldtrail.base.streams import weighted_order
from coldtrail.dice.rolling import roll_dice
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry
from coldtrail.tables.grammar import FILTERS, article
from coldtrail.tables.slots import AGREEMENTS, Slot, is_dice, parse

DEFAULT_FIELDS = ("", "name", "text")
"""What a group of fields gives when a slot names none of them."""

MAX_FILLS = 10_000
_SLOT_START, _AGREEMENT = "\x01", "\x02"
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
    capitalizes = True
    """A slot that starts a sentence."""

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
        self._saved: dict[str, list[str]] = {}
        self._fills = 0

    def phrase(self, raw: Any, **local: Subject) -> Prose:
        """Text that may stand in the middle of a sentence."""
        return self._finish(raw, local, starts_sentence=False)

    def sentence(self, raw: Any, **local: Subject) -> Prose:
        return self._finish(raw, local, starts_sentence=True)

    def _finish(self, raw: Any, local: Mapping[str, Subject], starts_sentence: bool) -> Prose:
        mentions: list[str] = []
        self._fills = 0
        text = _agreed(self._expand(raw, local, mentions, 0))
        if _SLOT_START in text:
            text = text if starts_sentence else text.lstrip(_SLOT_START)
            text = _ARTICLE.sub(lambda found: f"{found[1]}{article(found[2])[1:]} ", text)
            if self.capitalizes:
                text = _SENTENCE_START.sub(lambda found: found[1] + found[2].upper(), text)
            text = text.replace(_SLOT_START, "")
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
        self._fills += 1
        if self._fills > MAX_FILLS:
            raise InputError(Problem(f"One text took over {MAX_FILLS:,} draws.", "Have fewer rows roll again."))
        if slot.saves:
            kept = self._saved.setdefault(slot.saves, [])
            drawn = [self._fill(slot._replace(saves=""), local, mentions, depth)] if slot.path[0] else []
            kept[:] = [*kept, *drawn] if drawn else kept[:-1]
            return ""
        if slot.path[0] in AGREEMENTS:
            return _AGREEMENT + slot.path[0][1]
        if kept := self._saved.get(slot.path[0], []):
            text = kept[-1]
        else:
            text = str(self._roll(slot.path[0])) if is_dice(slot.path[0]) else self._word(slot, local, mentions, depth)
        for name in slot.filters:
            text = FILTERS[name](_agreed(text).replace(_SLOT_START, "") if name == "a" else text.lstrip(_SLOT_START))
        return _SLOT_START + text

    def _roll(self, dice: str) -> object:
        if "d" in dice:
            return sum(term.value for term in roll_dice(dice, self.rng))
        return self.rng.randint(*sorted(map(int, dice.split("-"))))

    def _word(self, slot: Slot, local: Mapping[str, Subject], mentions: list[str], depth: int) -> str:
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
        return text


def _agreed(text: str) -> str:
    """`{(a)}` looks to the next word, and `{(s)}` to the last number."""

    def ending(found: re.Match[str]) -> str:
        before, after = (part.replace(_SLOT_START, "") for part in (text[: found.start()], text[found.end() :]))
        if found[1] == "s":
            return (
                "" if re.findall(r"(?i)\b(?:\d+|one|two|three|four|five)\b", before)[-1:] in (["1"], ["one"]) else "s"
            )
        return found[1] + article(after)[1:]

    return re.sub(f"{_AGREEMENT}(.)", ending, text) if _AGREEMENT in text else text

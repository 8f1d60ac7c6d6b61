"""The creatures that the first reports could mean."""

from random import Random

from coldtrail.base.streams import weighted_order
from coldtrail.case.terms import HardPart
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry

_LOOKALIKE = 8
_MOST_SHARED = 2
"""With more, a clue that shows two signs might not tell them apart."""


def rivals_wanted(hard_part: HardPart) -> int:
    return 3 if hard_part == "research" else 2


def possible_rivals(deck: Deck, threat: Entry) -> list[Entry]:
    return [
        other
        for other in deck.tables["threat"]
        if other is not threat
        and other.weight
        and threat.data["opening"] in other.data["signs"]
        and len({*other.data["signs"]} & {*threat.data["signs"]}) <= _MOST_SHARED
        and not other.content & deck.avoid
    ]


def draw_rivals(deck: Deck, threat: Entry, hard_part: HardPart, rng: Random) -> list[Entry]:
    """Mostly those that share a second sign with it, so that one clue need not settle the matter."""

    def weight(rival: Entry) -> float:
        return rival.weight * (_LOOKALIKE if len({*rival.data["signs"]} & {*threat.data["signs"]}) > 1 else 1)

    return weighted_order(possible_rivals(deck, threat), weight, rng)[: rivals_wanted(hard_part)]

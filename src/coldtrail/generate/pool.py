"""The scenes and goals of one hunt, and every clue that the tables offer for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import get_args

from coldtrail.case.terms import ANYWHERE, HardPart, Length
from coldtrail.case.vocabulary import HOW, KEY, MERCY, NEXT, PAST, SECRET, WARD, WHAT
from coldtrail.generate.standards import SIZES, Size
from coldtrail.generate.truth import Truth
from coldtrail.generate.units import Chain, ClueText, Scene
from coldtrail.tables.entry import Entry
from coldtrail.trail.reach import Link

_GOALS: dict[Length, list[tuple[str, ...]]] = {
    "short": [(WHAT, NEXT, KEY)],
    "standard": [(WHAT, NEXT, KEY, HOW), (WHAT, PAST, NEXT, KEY, HOW)],
    "long": [(WHAT, PAST, SECRET, NEXT, KEY, WARD, HOW)],
}
_NEEDS_TWO: dict[HardPart, dict[str, int]] = {"research": {WHAT: 2}, "acquire": {KEY: 2}, "apply": {}}


@dataclass(frozen=True, eq=False)
class Offer:
    """One clue from the tables, at one scene that could hold it. Its ids are the plot's own."""

    entry: Entry
    clue: ClueText
    link: Link

    @property
    def sure(self) -> bool:
        return not self.clue.check and not self.clue.when


@dataclass(frozen=True)
class Pool:
    scenes: tuple[Scene, ...]
    goals: tuple[str, ...]
    optional: tuple[str, ...]
    requires: dict[str, int]
    rival_signs: tuple[frozenset[str], ...]
    size: Size
    offers: tuple[Offer, ...]

    @property
    def start(self) -> list[str]:
        return [scene.id for scene in self.scenes if scene.start]


def suiting_clues(truth: Truth) -> list[tuple[Entry, ClueText]]:
    return [pair for chain in truth.deck.suiting("chain") for pair in _clues_of(chain) if truth.deck.allows(pair[0])]


@cache
def _clues_of(chain: Entry) -> list[tuple[Entry, ClueText]]:
    clues = Chain.model_validate(chain.data).clues
    rows = [Entry("clue", row | {"id": f"{chain.id}/{row['id']}"}) for row in chain.data["clues"]]
    return list(zip(rows, clues, strict=True))


def draw_pool(
    truth: Truth, clues: Sequence[tuple[Entry, ClueText]], rivals: Sequence[Entry], length: Length, rng: Random
) -> Pool:
    lengths = get_args(Length)
    scenes = [scene for scene in truth.plot.scenes if lengths.index(scene.length) <= lengths.index(length)]
    if spares := [scene for scene in scenes if scene.spare and scene.length == length]:
        scenes.remove(rng.choice(spares))
    # A hunt whose ending takes longer gets less to find out.
    goals = _GOALS[length][0] if truth.hard_part == "apply" else rng.choice(_GOALS[length])
    optional = tuple(name for name in (MERCY, PAST) if name not in goals)
    offers = tuple(offers_for(clues, scenes, {*goals, *optional}))
    signs = tuple(frozenset(rival.data["signs"]) for rival in rivals)
    return Pool(tuple(scenes), goals, optional, _NEEDS_TWO[truth.hard_part], signs, SIZES[length], offers)


def offers_for(
    clues: Sequence[tuple[Entry, ClueText]], scenes: Sequence[Scene], revelations: set[str]
) -> Iterator[Offer]:
    present = revelations | {scene.id for scene in scenes}
    holders = {ANYWHERE: [ANYWHERE]}
    for scene in scenes:
        for name in dict.fromkeys((scene.id, *scene.carries)):
            holders.setdefault(name, []).append(scene.id)
    for entry, clue in clues:
        if clue.to[0] in present and present.issuperset(clue.needs):
            targets = tuple(target for target in clue.to if target in present)
            for at in holders.get(clue.at, ()):
                yield Offer(entry, clue, Link(f"{entry.id}@{at}", at, (at, *clue.needs), targets))

"""Words the clues and scenes that mend a GM's case."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from coldtrail.base.files import slug
from coldtrail.base.streams import stream
from coldtrail.case.clues import Clue, Place, Source
from coldtrail.case.model import Case
from coldtrail.case.naming import Ids
from coldtrail.case.terms import ANYWHERE
from coldtrail.generate.library import Packs, open_library
from coldtrail.play.scenes import in_a_sentence, scene_kind
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables, fact
from coldtrail.tables.grammar import capitalized, listed
from coldtrail.tables.writer import Writer, named
from coldtrail.trail.fairness import answer_and_rivals
from coldtrail.trail.findings import addresses
from coldtrail.trail.graph import build_trail
from coldtrail.trail.mending import Arrow, plan_repair

_MAX_SIGNS_SEARCHED = 3


class Mend(NamedTuple):
    """What to add. Everything in it is marked as a draft."""

    places: tuple[Place, ...]
    clues: tuple[Clue, ...]

    def applied_to(self, case: Case) -> Case:
        return case.model_copy(update={"places": case.places + self.places, "clues": case.clues + self.clues})


def propose_mend(case: Case, tables: Packs = ()) -> Mend:
    """Clears `unreachable`, `thin` and `weak-point`. A case without those gets nothing."""
    repair = plan_repair(build_trail(case))
    drafter = _Drafter(case, open_library(tables).tables)
    places = {stand_in: drafter.new_scene() for stand_in in repair.new_sources}
    arrows = [Arrow(*(places[id].id if id in places else id for id in arrow)) for arrow in repair.arrows]
    order = [*drafter.sources, ANYWHERE]
    clues = map(drafter.clue, sorted(arrows, key=lambda arrow: order.index(arrow.at)))
    return Mend(tuple(places.values()), tuple(clues))


class _Drafter:
    def __init__(self, case: Case, tables: Tables) -> None:
        self.case = case
        self.deck = Deck(tables, avoid=case.avoid)
        self.rng = stream(case.title, "drafts")
        self.ids = Ids([ANYWHERE, *addresses(case), *(each.id for each in (*case.extras, *case.elsewhere))])
        self.sources: dict[str, Source] = {source.id: source for source in case.sources}
        self.kinds = {kind.id: kind for kind in self.deck.tables["scene-kind"]}
        self.new_kinds: dict[str, Entry] = {}

    def _draw(self, table: str, also: Sequence[Entry] = ()) -> Entry:
        """Repeats an entry only once all that suit have been used."""
        if not self.deck.shuffled(table, self.rng, also):
            self.deck.drawn.clear()
        return self.deck.draw(table, self.rng, also)

    def new_scene(self) -> Place:
        entry = self._draw("spare-scene")
        name, taken = entry.data["name"], {slug(source.name) for source in self.sources.values()}
        name = next(each for n in range(len(taken) + 1) if slug(each := f"{name} {n + 1}" if n else name) not in taken)
        place = Place(id=self.ids.claim(name), name=name, about=entry.data["about"], draft=True)
        self.sources[place.id] = place
        self.new_kinds[place.id] = next(kind for kind in self.kinds.values() if kind.id in entry.tags)
        return place

    def _kind(self, id: str) -> Entry:
        source = self.sources.get(id)
        return self.new_kinds.get(id) or (scene_kind(source, self.deck.tables) if source else self.kinds[ANYWHERE])

    def _in_a_sentence(self, id: str) -> str:
        if id in self.sources:
            return in_a_sentence(self.sources[id].name)
        text = next((each.text for each in self.case.revelations if each.id == id), id).strip()
        return capitalized(text if text.endswith(tuple(".!?")) else f"{text}.")

    def clue(self, arrow: Arrow) -> Clue:
        at, target = arrow
        shows = _telling_signs(self.case, target)
        if shows:
            purpose = "signs"
        elif target in self.sources:
            purpose = "someone" if "someone" in self._kind(target).tags else "somewhere"
        else:
            purpose = "conclusion"
        entry = self._draw("draft", [self._kind(at), fact("purpose", purpose, {"draft": [purpose]})])
        sign_names = self.case.lineup.sign_names if self.case.lineup else {}
        names = {
            "source": named(self._in_a_sentence(at)),
            "target": named(self._in_a_sentence(target)),
            "signs": named(listed([sign_names.get(sign, sign.replace("-", " ")) for sign in shows])),
        }
        text = str(Writer(self.deck, self.rng, names).sentence(entry.data["text"]))
        return Clue(id=self.ids.claim(entry.id), at=at, text=text, points_to=(target,), shows=shows, draft=True)


def _telling_signs(case: Case, target: str) -> tuple[str, ...]:
    """The fewest signs that rule out every rival, so that a new clue to the creature keeps its lineup fair."""
    answer, rivals = answer_and_rivals(case.lineup)
    if not case.lineup or not answer or target != case.lineup.reveals:
        return ()
    signs = [sign for sign in answer.signs if sign not in case.lineup.opening]
    groups = (group for size in range(1, _MAX_SIGNS_SEARCHED + 1) for group in combinations(signs, size))
    return next((group for group in groups if not any(set(group) <= set(each.signs) for each in rivals)), tuple(signs))

"""Words for how a clue reaches the hunters at second hand."""

from collections.abc import Callable, Sequence
from random import Random

from coldtrail.base.streams import stream
from coldtrail.case.clues import Clue
from coldtrail.case.terms import ANYWHERE
from coldtrail.play.scenes import in_a_sentence, scene_kind
from coldtrail.play.state import Play
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.writer import Prose, Writer, named


def text_about(table: str, deck: Deck, play: Play, id: str, rng: Random, also: Sequence[Entry] = ()) -> Prose:
    """An entry that suits that kind of source, with `{source}` filled in."""
    source = play.sources.get(id)
    anywhere = next(kind for kind in deck.tables["scene-kind"] if kind.id == ANYWHERE)
    facts = [scene_kind(source, deck.tables) if source else anywhere, *also]
    if not deck.shuffled(table, rng, facts):
        deck.drawn.clear()
    names = {"source": named(in_a_sentence(source.name) if source else ANYWHERE, id if source else "")}
    return Writer(deck, rng, names).sentence(deck.draw(table, rng, facts).data["text"])


def salvage_text(deck: Deck, play: Play, source: str, rng: Random) -> Prose:
    return text_about("salvage", deck, play, source, rng)


def framing_from(tables: Tables, play: Play) -> Callable[[Clue], str]:
    """Clues from one source come by the same road."""
    deck, roads = Deck(tables, avoid=play.case.avoid), dict[str, str]()
    rng = stream(play.case.title, f"salvage {len(play.records)}")

    def framing(clue: Clue) -> str:
        if clue.at not in roads:
            roads[clue.at] = str(salvage_text(deck, play, clue.at, rng))
        return roads[clue.at]

    return framing

"""The smallest push that gets a game moving."""

from random import Random
from typing import NamedTuple

from coldtrail.case.clues import Clue
from coldtrail.play.routes import shortest_route
from coldtrail.play.salvage import salvage_text, text_about
from coldtrail.play.state import Play
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Tables, fact


class Push(NamedTuple):
    say: str
    goal: str = ""
    clue: Clue | None = None
    """What the push leads to. With a goal and no clue, nothing is left that leads to the goal."""
    otherwise: str = ""
    """How the clue comes to the hunters, if they still do not go to it."""


def smallest_push(tables: Tables, play: Play, rng: Random) -> Push:
    """It sends them to a lead that they already have, and gives nothing away."""
    deck = Deck(tables, avoid=play.case.avoid)
    route = shortest_route(play)
    if route is None:
        goal = next(iter(play.goals_left), "")
        return Push(text_about("push", deck, play, "", rng, [fact("visit", "dead-end" if goal else "done")]), goal)
    goal, (clue, *_) = route
    if clue.id not in {each.id for each in play.case.clues} and clue.note:
        return Push(clue.note, goal, clue)
    visit = fact("visit", "again" if clue.at in play.visited else "first")
    return Push(
        text_about("push", deck, play, clue.at, rng, [visit]), goal, clue, salvage_text(deck, play, clue.at, rng)
    )

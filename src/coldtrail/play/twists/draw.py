"""Picks a twist that fits, and makes the record that applies it."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.streams import stream, weighted_order
from coldtrail.case.terms import Phase
from coldtrail.case.twists import Twist
from coldtrail.case.vocabulary import BONDS
from coldtrail.play.records import Record
from coldtrail.play.repair import repaired
from coldtrail.play.state import Play
from coldtrail.play.twists.casting import Casting
from coldtrail.play.twists.entry import AWAY, PARTS, PEOPLE, PLACES, has_own_plot
from coldtrail.play.twists.wording import Fitted, fitted
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables, as_list, satisfies

_PHASES: dict[Phase, tuple[Phase, ...]] = {
    "early": ("early", "middle"),
    "middle": ("middle", "early"),
    "showdown": ("showdown", "middle"),
}
"""Each phase, and the one to borrow from when it has run out."""
_PLOT_WEIGHT = 5
_NAMING_WEIGHT = 4
"""Few of the twists that name the case's people and places fit at any one moment, and they are the better ones."""
_NAMES_THE_CASE = re.compile(rf"{{({'|'.join((*PEOPLE, *PLACES, *PARTS))})\b")
_NAMES_A_BOND = re.compile(rf"{{({'|'.join(BONDS)})\b")


class Wish(NamedTuple):
    seed: str
    kind: str | None = None
    phase: Phase | None = None
    at: str = ""
    id: str = ""


def fitting_twists(
    casting: Casting,
    wish: Wish,
    spent: Collection[Twist],
    plot_weight: float = _PLOT_WEIGHT,
    stale: Collection[str] = (),
) -> Iterator[Fitted]:
    """In the order of the draw. Each is worded from a stream of its own, so its seed and id give it again."""
    deck = Deck(casting.tables, casting.facts.values(), casting.case.avoid)
    ids, themes = {twist.id for twist in spent}, {twist.theme for twist in spent} - {""}
    entries = [
        entry
        for entry in deck.suiting("twist")
        if all(table in casting.facts or satisfies((), wanted) for table, wanted in entry.suits.items())
        and entry.id not in ids
        and entry.data.get("theme") not in themes
        and wish.kind in (None, entry.data["kind"])
        and wish.id in ("", entry.id)
    ]

    def weight(entry: Entry) -> float:
        if _NAMES_A_BOND.search(entry.data["text"]):
            return entry.weight * _NAMING_WEIGHT * plot_weight / 2
        if has_own_plot(entry):
            return entry.weight * _NAMING_WEIGHT * plot_weight
        return entry.weight * (_NAMING_WEIGHT if _NAMES_THE_CASE.search(entry.data["text"]) else 1)

    order = weighted_order(entries, weight, stream(wish.seed, f"{casting.case.title} {len(casting.play.twists)}"))
    order.sort(key=lambda entry: f"twist {entry.id}" in stale)
    for phase in _PHASES[wish.phase or casting.play.phase]:
        for entry in order:
            in_phase = phase in as_list(entry.data.get("phase", ("early", "middle")))
            if in_phase and (fit := fitted(entry, casting, phase, stream(wish.seed, entry.id))):
                yield fit


def draw_twist(tables: Tables, play: Play, wish: Wish) -> Record:
    """The twists printed in the brief are left for the GM to play, and come only by their ids."""
    numbered = {str(number): twist.id for number, twist in enumerate(play.case.twists, start=1)}
    wish = wish._replace(id=numbered.get(wish.id, wish.id))
    if wish.id in {twist.id for twist in play.twists}:
        raise InputError(Problem(f'The twist "{wish.id}" has already been played.', "Draw another, or undo it."))
    casting = Casting(tables, play, wish.at)
    if printed := next((twist for twist in play.case.twists if wish.id and twist.id == wish.id), None):
        return _printed(casting, printed)
    known_ids = [entry.id for entry in tables["twist"]]
    if wish.id and wish.id not in known_ids:
        raise InputError(Problem(f'There is no twist "{wish.id}".', suggest(wish.id, known_ids, "Leave out --id.")))
    fallback = None
    for fit in fitting_twists(casting, wish, (*play.twists, *play.case.twists)):
        if not wish.at or fit.data.get("at") == wish.at:
            return twist_record(play, fit.twist, fit.about)
        # One that names this scene from afar, or sets a scene of its own, cannot happen here.
        if not (fallback or wish.at in fit.about or AWAY in as_list(fit.entry.data.get("where", ()))):
            fallback = fit
    if fallback:
        return twist_record(play, fallback.twist, fallback.about)
    if wish.id:
        raise InputError(Problem(f'The twist "{wish.id}" does not fit the game as it now stands.', "Draw another."))
    if wish.kind == "own" and not any(entry.data["kind"] == "own" for entry in tables["twist"]):
        fix = "Add --tables FILE, where a table's heading ends in twists or complications."
        raise InputError(Problem("You have given no twists of your own.", fix))
    fix = "Leave out --kind or --at." if wish.kind or wish.at else "Try another --phase."
    raise InputError(Problem(f"No {f'{wish.kind} ' if wish.kind else ''}twist is left that fits here.", fix))


def _printed(casting: Casting, twist: Twist) -> Record:
    play, case = casting.play, casting.case
    recorded = (
        record.split()[1:] for path, record in case.provenance.items() if path.startswith(f"twists.{twist.id}.")
    )
    about = [id for id in dict.fromkeys(id for ids in recorded for id in ids) if id in play.everyone]
    if gone := [id for id in (*about, *twist.hindered, twist.to) if id in play.lost]:
        raise InputError(Problem(f"That twist needs {play.label(gone[0])}, now lost.", "Draw another."))
    return twist_record(play, twist, about)


def twist_record(play: Play, twist: Twist, about: Collection[str] = ()) -> Record:
    return repaired(play, Record(do="twist", twist=twist, ids=tuple(about)), lambda clue: twist.salvage)

"""Replacement clues, so that no loss and no twist puts a goal further out of reach."""

from collections.abc import Callable

from coldtrail.case.clues import Clue
from coldtrail.case.naming import Ids
from coldtrail.case.terms import ANYWHERE
from coldtrail.play.records import Record, Replacement
from coldtrail.play.routes import ANY_WAY, NO_ROLLS, prospects, rolled, web_of
from coldtrail.play.state import Play


def repaired(play: Play, record: Record, framing: Callable[[Clue], str]) -> Record:
    """`record`, with replacements from which none can be spared. `framing` tells how one reaches the hunters.

    A replacement is the same information by another road, so it cannot contradict the case. Replacing every clue
    that the record touches is always enough, and they are taken away again one by one.
    """
    before, after = prospects(play), play.after(record)
    if prospects(after) == before:
        return record
    untouched = {clue.id: clue for clue in after.unfound}
    touched = [
        clue
        for clue in play.unfound
        if untouched.get(clue.id) != clue and clue.id not in after.found and clue.points_to
    ]
    ids = Ids([*after.clues, *after.everyone, *after.requires])
    copies = {clue.id: _copy(after, clue, ids.claim(clue.id)) for clue in touched if not clue.planted_by}
    web, unsure = web_of(after, (each.clue for each in copies.values())), rolled(after, NO_ROLLS)
    both = ANY_WAY | NO_ROLLS

    def is_enough(kept: set[str]) -> bool:
        missing = unsure | {each.clue.id: both for id, each in copies.items() if id not in kept}
        missing |= {id: both for id in kept if copies[id].supersedes}
        known = web.spread(both, missing).known
        return all(known[goal] & ways == ways for goal, ways in before.items())

    def worth(id: str) -> tuple[bool, bool, bool]:
        clue = play.clues[id]
        return not clue.misleads, clue.sure, any(target in before for target in clue.points_to)

    kept = set(copies)
    for id in sorted(copies, key=worth):
        if is_enough(kept - {id}):
            kept.remove(id)
    framed = [
        each.model_copy(update={"clue": each.clue.model_copy(update={"note": framing(play.clues[id])})})
        for id, each in copies.items()
        if id in kept
    ]
    return record.model_copy(update={"replacements": tuple(framed)})


def _copy(play: Play, clue: Clue, id: str) -> Replacement:
    kept = {field: getattr(clue, field) for field in ("text", "points_to", "needs", "shows", "misleads")}
    counts_twice = any(play.requires.get(target, 1) > 1 for target in clue.points_to)
    return Replacement(clue=Clue(id=id, at=ANYWHERE, **kept), copy_of=clue.id, supersedes=counts_twice)

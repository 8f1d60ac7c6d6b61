"""What could still go wrong at the table in a trail, whoever is playing."""

from collections.abc import Iterable, Iterator
from typing import get_args

from coldtrail.case.clues import Clue
from coldtrail.case.model import Case
from coldtrail.case.naming import loose
from coldtrail.case.terms import ANYWHERE, Approach
from coldtrail.trail.fairness import answer_and_rivals
from coldtrail.trail.findings import Finding, Wording
from coldtrail.trail.graph import Trail


def goals_lost_without(trail: Trail, clues: Iterable[str]) -> list[str]:
    """Goals that can be reached, but not without one of these clues."""
    known = trail.web.spread(0b11, dict.fromkeys(clues, 0b10)).known
    return [goal for goal in trail.goals if known[goal] == 0b01]


def trail_warnings(case: Case, trail: Trail) -> Iterator[Finding]:
    """Worst first."""
    words = Wording(case)
    yield from _gambles(case, trail, words)
    yield from _solved_at_once(trail, words)
    locked = list(_locked(trail, words))
    yield from locked
    yield from _out_of_reach(trail, words, {finding.subjects[0] for finding in locked})
    yield from _unrefuted(case, trail, words)
    yield from _dead_ends(trail, words)


def _gambles(case: Case, trail: Trail, words: Wording) -> Iterator[Finding]:
    rolls = [clue for clue in case.clues if (bool(clue.check) if clue.chance is None else clue.chance < 1)]
    if goals := goals_lost_without(trail, (clue.id for clue in rolls)):
        message = f"If every roll fails, the hunters never learn {words(goals, 'or')}."
        yield words.warning("roll-only", goals, message, "Give a route with no roll, and let the rolls buy time.")
    for approach in get_args(Approach):
        clues = [clue.id for clue in rolls if {check.approach for check in clue.check} == {approach}]
        if clues and (goals := goals_lost_without(trail, clues)):
            message = f"Every route to {words(goals)} takes a {approach} roll."
            yield words.warning("one-skill", goals, message, "Let another approach work, or add a clue with no roll.")
    if goals := goals_lost_without(trail, (clue.id for clue in case.clues if clue.when)):
        message = f"Hunters who come at the wrong time never learn {words(goals, 'or')}."
        yield words.warning("time-window", goals, message, "Add a route that is open at any hour.")


def _solved_at_once(trail: Trail, words: Wording) -> Iterator[Finding]:
    sources = [source for source in trail.nodes("source") if source != ANYWHERE]
    opening = {source: 1 << index for index, source in enumerate(s for s in trail.start if s in sources)}
    trials = (1 << len(opening)) - 1
    only_one = {source: trials ^ opening.get(source, 0) for source in sources}
    solved = trail.web.spread(trials, only_one).all_of(trail.goals, trials)
    for source in (source for source, trial in opening.items() if solved & trial):
        message = f"The hunters can learn every goal without leaving {words(source)}."
        yield words.warning("solved-at-once", [source], message, "Move a clue to a later scene, or make it need one.")


def _locked(trail: Trail, words: Wording) -> Iterator[Finding]:
    """A lead back to an earlier scene is no fault, so only revelations, goals and a clue's own needs count."""
    graph = trail.graph
    prizes = dict.fromkeys([*trail.nodes("revelation"), *trail.open_goals])
    trials = {id: 2 << index for index, id in enumerate(prizes)}
    found = trail.web.spread((2 << len(trials)) - 1, withheld=trials).found
    for source, clue, target in trail.arrows():
        needs_it = target != source and target in graph.pred[clue]
        behind_it = clue in found and target in trials and not found[clue] & trials[target]
        if (needs_it or behind_it) and target not in trail.start:
            message = f"{words(clue)} points to {words(target)}, and cannot be found until that is known."
            yield words.warning("locked-clue", [clue, target], message, "Drop what it needs, or move it earlier.")


def _out_of_reach(trail: Trail, words: Wording, explained: set[str]) -> Iterator[Finding]:
    reach = trail.web.spread()
    for source in trail.nodes("source"):
        clues = [link.id for link in trail.web.waiting_on.get(source, ()) if link.at == source]
        if not reach.known[source] and source not in trail.goals:
            message = f"The hunters never get to {words(source)}" + (
                f", or find {words(clues, 'or')}." if clues else "."
            )
            yield words.warning("unreachable-scene", [source, *clues], message, "Point a clue at it, or cut it.")
        for clue in clues if reach.known[source] else ():
            if clue not in reach.found and clue not in explained:
                unmet = [need for need in trail.graph.pred[clue] if not reach.known[need]]
                message = f"{words(clue)} needs {words(unmet)}, which the hunters can never learn."
                yield words.warning(
                    "unreachable-clue", [clue, *unmet], message, "Add a clue to that, or drop the need."
                )


def _dead_ends(trail: Trail, words: Wording) -> Iterator[Finding]:
    leading_on = {source for source, _, target in trail.arrows() if target not in (source, *trail.web.start)}
    known = trail.web.spread().known
    for source in trail.nodes("source"):
        if known[source] and source not in (ANYWHERE, *trail.goals) and source not in leading_on:
            message = f"Nothing at {words(source)} leads anywhere new."
            yield words.warning(
                "dead-end", [source], message, "Add a clue here, or make it a goal if it is the finale."
            )


def _unrefuted(case: Case, trail: Trail, words: Wording) -> Iterator[Finding]:
    reach = trail.web.spread()
    shown = {sign for clue in case.clues if clue.id in reach.found for sign in clue.shows}
    ruled_out = [rival for rival in answer_and_rivals(case.lineup)[1] if not shown <= set(rival.signs)]

    def is_refuted(clue: Clue) -> bool:
        by_signs = any(loose(rival.name) in loose(clue.misleads) or rival.id == clue.misleads for rival in ruled_out)
        return by_signs or any(id in reach.found or reach.known[id] for id in clue.refuted_by)

    for clue in case.clues:
        if (clue.misleads or clue.planted_by) and not is_refuted(clue):
            message = f"{words(clue.id)} is a false lead, and nothing that the hunters can find is said to refute it."
            fix = "Name the clue or revelation that does, in its `refuted_by`, or write one."
            yield words.warning("false-lead", [clue.id], message, fix)

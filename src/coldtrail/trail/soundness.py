"""The four errors that make a trail unsound. This sees only the finished case."""

from collections.abc import Iterator, Sequence

from coldtrail.case.model import Case
from coldtrail.tables.grammar import listed
from coldtrail.trail.cuts import MAX_CUTS, find_cuts
from coldtrail.trail.findings import Finding, addresses
from coldtrail.trail.graph import Trail
from coldtrail.trail.references import broken_references, duplicate_ids

_CUTS_NAMED = 3


def errors_in(case: Case, trail: Trail) -> list[Finding]:
    """Every error in the case, worst first."""
    return [*duplicate_ids(case), *broken_references(case), *_goal_errors(case, trail), *_unfair(case, trail)]


def _goal_errors(case: Case, trail: Trail) -> Iterator[Finding]:
    where = addresses(case)
    labels = {id: f'"{label.rstrip(".")}"' for id, label in case.labels().items()}
    goals = [goal for goal in trail.goals if goal not in trail.web.start]
    reach = trail.web.spread()
    for goal in goals:
        if not reach.known[goal]:
            message = f"The hunters can never learn {labels[goal]}. {_why_unreachable(trail, goal, set(reach.found))}"
            yield Finding("unreachable", "error", (goal,), message, where[goal])

    wanted = trail.losses + 1
    each_withheld = {goal: 1 << index for index, goal in enumerate(goals)}
    found = trail.web.spread((1 << len(goals)) - 1, withheld=each_withheld).found
    for goal, trial in each_withheld.items():
        clues = [clue for clue in trail.graph.pred[goal] if found.get(clue, 0) & trial]
        sources = list(dict.fromkeys(trail.graph.nodes[clue]["at"] for clue in clues))
        if len(sources) < wanted:
            has = f"only at {listed([labels.get(source, source) for source in sources])}" if sources else "nowhere"
            message = (
                f"{labels[goal]} needs clues at {wanted} different sources, and the hunters can find them {has}. "
                f"Add a clue to it at {wanted - len(sources)} more."
            )
            yield Finding("thin", "error", (goal,), message, where[goal])

    for goal, cuts in find_cuts(trail, [goal for goal in goals if reach.known[goal]]).items():
        if cuts:
            message = f"{labels[goal]} is lost if the hunters lose {_name_cuts(cuts)}. Add a route that avoids them."
            yield Finding("weak-point", "error", (goal, *cuts[0]), message, where[goal], cuts=tuple(cuts))


def _why_unreachable(trail: Trail, goal: str, found: set[str]) -> str:
    clues = list(trail.graph.pred[goal])
    required = trail.web.requires.get(goal, 1)
    if not clues:
        return "No true clue points to it. Add some."
    if len(clues) < required:
        return f"It requires {required} clues and has {len(clues)}. Add more, or lower `requires`."
    stuck = [f"`{clue}`" for clue in clues if clue not in found][:5]
    return f"They cannot get to {listed(stuck, 'or')}. Add a clue that leads there, or drop a `needs`."


def _name_cuts(cuts: Sequence[tuple[str, ...]]) -> str:
    named = "; or ".join(" and ".join(f"`{thing}`" for thing in cut) for cut in cuts[:_CUTS_NAMED])
    others = len(cuts) - _CUTS_NAMED
    if others <= 0:
        return named
    return f"{named} ({'at least ' if len(cuts) == MAX_CUTS else ''}{others} more such)"


def _unfair(case: Case, trail: Trail) -> Iterator[Finding]:
    lineup = case.lineup
    answer = next((each for each in lineup.candidates if each.id == lineup.answer), None) if lineup else None
    if not lineup or not answer:
        return
    fitting = [each for each in lineup.candidates if set(lineup.opening) <= set(each.signs)]
    if answer not in fitting:
        message = f"The opening's signs rule out the answer, {answer.name}. Give it those signs, or change the opening."
        yield Finding("unfair", "error", (answer.id,), message, ("lineup", "opening"))
    elif len(fitting) < 2:
        message = f"The opening's signs give away {answer.name}. Show fewer, or add a candidate that shares them."
        yield Finding("unfair", "error", (answer.id,), message, ("lineup", "opening"))

    true_clues = [(index, clue) for index, clue in enumerate(case.clues) if not clue.planted_by]
    for index, clue in true_clues:
        if alien := [sign for sign in clue.shows if sign not in answer.signs]:
            message = (
                f"`{clue.id}` shows {listed(alien)}, which rules out the answer, {answer.name}. "
                "Give the answer that sign, or say who planted the clue."
            )
            yield Finding("unfair", "error", (clue.id, answer.id), message, ("clues", index, "shows"))

    required = trail.web.requires.get(lineup.reveals, 1)
    for rival in (each for each in fitting if each is not answer):
        vague = [
            (index, clue.id)
            for index, clue in true_clues
            if lineup.reveals in clue.points_to and set(clue.shows) <= set(rival.signs)
        ]
        if len(vague) >= required:
            ids = [id for _, id in vague[:required]]
            message = (
                f"With only {listed([f'`{id}`' for id in ids])}, {rival.name} fits as well as {answer.name}. "
                f"Show a sign that {rival.name} lacks, or raise `requires` on `{lineup.reveals}`."
            )
            yield Finding("unfair", "error", (*ids, rival.id), message, ("clues", vague[0][0]))

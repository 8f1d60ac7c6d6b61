"""The errors that make a trail unsound. This sees only the finished case."""

from collections.abc import Iterator, Sequence

from coldtrail.case.model import Case
from coldtrail.tables.grammar import counted
from coldtrail.trail.cuts import MAX_CUTS, find_cuts, sources_before
from coldtrail.trail.fairness import unfair_findings
from coldtrail.trail.findings import Finding, Wording
from coldtrail.trail.graph import Trail
from coldtrail.trail.references import broken_references, duplicate_ids

MENDABLE = ("unreachable", "thin", "weak-point")
_CUTS_NAMED = 3


def errors_in(case: Case, trail: Trail) -> list[Finding]:
    """Every error in the case, worst first."""
    errors = [*duplicate_ids(case), *broken_references(case)]
    if not case.goals:
        fix = 'List what the hunters must learn: under `goals`, or in an outline under the heading "Revelations".'
        errors.insert(0, Finding("no-goals", "error", (), "The case has no goals.", fix, ("goals",)))
    words, reach = Wording(case), trail.web.spread()
    reached = [goal for goal in trail.open_goals if reach.known[goal]]
    errors += [_unreachable(trail, goal, words, set(reach.found)) for goal in trail.open_goals if goal not in reached]
    return [*errors, *_thin(trail, words), *_weak_points(trail, reached, words), *unfair_findings(case, trail)]


def _unreachable(trail: Trail, goal: str, words: Wording, found: set[str]) -> Finding:
    clues, required = list(trail.graph.pred[goal]), trail.web.requires.get(goal, 1)
    if not clues:
        why, fix = "No true clue points to it.", "Add some."
    elif len(clues) < required:
        why, fix = f"It takes {required} clues, and has {len(clues)}.", "Add more, or let fewer do."
    else:
        why = f"They cannot get to {words((clue for clue in clues if clue not in found), 'or')}."
        fix = "Add a clue that leads there, or drop what it needs."
    message = f"The hunters can never learn {words(goal)}. {why}"
    return Finding("unreachable", "error", (goal,), message, fix, words.where[goal])


def _thin(trail: Trail, words: Wording) -> Iterator[Finding]:
    wanted = trail.losses + 1
    for goal, sources in sources_before(trail).items():
        if len(sources) < wanted:
            has = f"only at {words(sources)}" if sources else "nowhere"
            message = f"{words(goal)} should turn up in {wanted} different places, and it turns up {has}."
            fix = f"Add a clue to it in {counted(wanted - len(sources), 'other scene')}."
            yield Finding("thin", "error", (goal,), message, fix, words.where[goal])


def _weak_points(trail: Trail, goals: Sequence[str], words: Wording) -> Iterator[Finding]:
    """Goals that the same smallest loss strands share one finding, whose subjects are those goals and that loss."""
    cuts = find_cuts(trail, goals)
    by_worst: dict[tuple[str, ...], list[str]] = {}
    for goal in filter(cuts.__getitem__, goals):
        by_worst.setdefault(cuts[goal][0], []).append(goal)
    for worst, stranded in sorted(by_worst.items(), key=lambda pair: (len(pair[0]), -len(pair[1]))):
        shared = [cut for cut in cuts[stranded[0]] if all(cut in cuts[goal] for goal in stranded)]
        named = ", or ".join(("both " if len(cut) > 1 else "") + words(cut) for cut in shared[:_CUTS_NAMED])
        message = f"The hunters never learn {words(stranded, 'or')} if they miss {named}."
        if (more := len(shared) - _CUTS_NAMED) > 0:
            message += (
                f" There {'is' if more == 1 else 'are'} {'at least ' * (len(shared) == MAX_CUTS)}{more} more like that."
            )
        fix = "Add a route that goes around them."
        yield Finding(
            "weak-point", "error", (*stranded, *worst), message, fix, words.where[stranded[0]], cuts=tuple(shared)
        )

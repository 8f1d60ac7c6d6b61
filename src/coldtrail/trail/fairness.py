"""Whether players can name the creature from its signs."""

from collections.abc import Iterator

from coldtrail.case.clues import Candidate, Lineup
from coldtrail.case.model import Case
from coldtrail.tables.grammar import listed
from coldtrail.trail.findings import Finding
from coldtrail.trail.graph import Trail


def answer_and_rivals(lineup: Lineup | None) -> tuple[Candidate | None, list[Candidate]]:
    """The rivals are the other candidates that the opening's signs fit."""
    if not lineup:
        return None, []
    answer = next((each for each in lineup.candidates if each.id == lineup.answer), None)
    return answer, [each for each in lineup.candidates if each is not answer and set(lineup.opening) <= set(each.signs)]


def unfair_findings(case: Case, trail: Trail) -> Iterator[Finding]:
    lineup = case.lineup
    answer, rivals = answer_and_rivals(lineup)
    if not lineup or not answer:
        return
    if not set(lineup.opening) <= set(answer.signs):
        message, fix = f"The opening's signs rule out the answer, {answer.name}.", "Give it those signs."
        yield Finding("unfair", "error", (answer.id,), message, fix, ("lineup", "opening"))
    elif not rivals:
        message, fix = f"The opening's signs give away {answer.name}.", "Show fewer, or add a candidate that has them."
        yield Finding("unfair", "error", (answer.id,), message, fix, ("lineup", "opening"))

    true_clues = [(index, clue) for index, clue in enumerate(case.clues) if not clue.planted_by]
    for index, clue in true_clues:
        if alien := [sign for sign in clue.shows if sign not in answer.signs]:
            message = f"`{clue.id}` shows {listed(alien)}, which rules out the answer, {answer.name}."
            fix = "Give the answer that sign, or say who planted the clue."
            yield Finding("unfair", "error", (clue.id, answer.id), message, fix, ("clues", index, "shows"))

    required = trail.web.requires.get(lineup.reveals, 1)
    telling = [(index, clue) for index, clue in true_clues if lineup.reveals in clue.points_to]
    for rival in rivals:
        vague = [(index, clue.id) for index, clue in telling if set(clue.shows) <= set(rival.signs)]
        if len(vague) >= required:
            ids = [id for _, id in vague[:required]]
            message = f"With only {listed([f'`{id}`' for id in ids])}, {rival.name} fits as well as {answer.name}."
            fix = f"Show a sign that {rival.name} lacks, or raise `requires` on `{lineup.reveals}`."
            yield Finding("unfair", "error", (*ids, rival.id), message, fix, ("clues", vague[0][0]))

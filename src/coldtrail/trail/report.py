"""Everything that `check` has to say about a case."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from coldtrail.base.errors import suggest
from coldtrail.base.schema import unknown_keys
from coldtrail.case.model import Case
from coldtrail.case.read import CaseFile
from coldtrail.case.stats import FightOdds, Party
from coldtrail.case.terms import Footing
from coldtrail.rules.parties import clue_chance, party_of
from coldtrail.rules.tuning import current_odds
from coldtrail.trail.chance import solve_chance
from coldtrail.trail.findings import Finding
from coldtrail.trail.graph import build_trail
from coldtrail.trail.soundness import errors_in


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    clue_chances: dict[str, float]
    solve_chance: float
    solve_chance_is_exact: bool
    fight: dict[Footing, FightOdds] | None

    @property
    def sound(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)

    def as_json(self) -> dict[str, Any]:
        fields = ("code", "severity", "line", "subjects", "message", "cuts")
        return {
            "sound": self.sound,
            "findings": [{name: getattr(finding, name) for name in fields} for finding in self.findings],
            "clue_chances": self.clue_chances,
            "solve_chance": self.solve_chance,
            "solve_chance_is_exact": self.solve_chance_is_exact,
        } | ({"fight": {footing: dict(odds) for footing, odds in self.fight.items()}} if self.fight else {})


def check_case(case: Case | CaseFile, party: Party | None = None) -> Report:
    """With a CaseFile, findings have lines, and unknown keys are reported. The party defaults to the case's own."""
    if isinstance(case, CaseFile):
        report, document = check_case(case.case, party), case.document
        findings = (*report.findings, *_unknown_keys(document.data))
        return replace(report, findings=tuple(replace(each, line=document.line(each.address)) for each in findings))
    party = party or party_of(case)
    trail = build_trail(case)
    chances = {clue.id: clue_chance(party, clue) for clue in case.clues}
    return Report(tuple(errors_in(case, trail)), chances, *solve_chance(trail, chances), current_odds(case, party))


def _unknown_keys(data: Any) -> Iterator[Finding]:
    for address, known in unknown_keys(Case, data):
        key = str(address[-1])
        message = f"`{key}` is not a field here, so it was ignored. {suggest(key, known, 'Remove it.')}"
        yield Finding("unknown-key", "warning", (), message, address)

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
from coldtrail.rules.parties import clue_chances, party_of
from coldtrail.rules.statting import current_odds, restated
from coldtrail.trail.chance import key_clues, solve_chance
from coldtrail.trail.findings import Finding
from coldtrail.trail.graph import build_trail
from coldtrail.trail.party_warnings import beyond_warnings, fight_warnings, hunter_warnings, sheet_warnings
from coldtrail.trail.soundness import errors_in
from coldtrail.trail.warnings import trail_warnings


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    clue_chances: dict[str, float]
    solve_chance: float
    solve_chance_is_exact: bool
    key_clues: dict[str, float]
    """The clues that matter most, each with what `solve_chance` would be without it."""
    fight: dict[Footing, FightOdds] | None

    @property
    def sound(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)

    def as_json(self) -> dict[str, Any]:
        fields = ("code", "severity", "line", "subjects", "message", "fix", "cuts")
        return {
            "sound": self.sound,
            "findings": [{name: getattr(finding, name) for name in fields} for finding in self.findings],
            "clue_chances": self.clue_chances,
            "solve_chance": self.solve_chance,
            "solve_chance_is_exact": self.solve_chance_is_exact,
            "key_clues": self.key_clues,
        } | ({"fight": {footing: dict(odds) for footing, odds in self.fight.items()}} if self.fight else {})


def check_case(case: Case | CaseFile, party: Party | None = None) -> Report:
    """With a CaseFile, findings have lines, and what was not read is reported. The party defaults to the case's own."""
    if isinstance(case, CaseFile):
        report = check_case(case.case, party)
        errors = sum(finding.severity == "error" for finding in report.findings)
        # What was not read comes before the other warnings, since it may be their cause.
        findings = (*report.findings[:errors], *_unread(case), *report.findings[errors:])
        placed = (replace(each, line=each.line or case.document.line(each.address)) for each in findings)
        return replace(report, findings=tuple(placed))
    real_hunters, trail = party or case.party, build_trail(case)
    # The file's own numbers are checked for legality. Those made up here for another system need not be.
    own, case = case, restated(case, party)
    party = party or party_of(case)
    chances, fight = clue_chances(case, party), current_odds(case, party)
    found = errors_in(case, trail)
    if trail.goals:
        found += trail_warnings(case, trail)
        found += hunter_warnings(case, trail, real_hunters) if real_hunters else ()
        found += beyond_warnings(case, trail, chances)
    found += [*sheet_warnings(own), *fight_warnings(case, fight)]
    chance, exact = solve_chance(trail, chances) if len(trail.goals) == len(set(case.goals)) > 0 else (0.0, True)
    return Report(tuple(found), chances, chance, exact, key_clues(trail, chances) if chance else {}, fight)


def _unread(file: CaseFile) -> Iterator[Finding]:
    for address, known in unknown_keys(Case, file.document.data):
        key = str(address[-1])
        message = f"`{key}` is not a field here, so it was ignored."
        yield Finding("unknown-key", "warning", (), message, suggest(key, known, "Remove it."), address)
    for line, text in file.outline.doubts if file.outline else ():
        fix = "Options look like (search, easy), (60%), (needs: NAME), (when: at night) and (any 2)."
        yield Finding("unknown-option", "warning", (), f"This was not read as an option: {text}.", fix, line=line)

"""`coldtrail check`"""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from coldtrail.cli.common import CASE_HAS_ERRORS, CaseArgument, PartyOption, SystemOption, reporting_errors

if TYPE_CHECKING:
    from coldtrail.case.read import CaseFile
    from coldtrail.trail.report import Report


def check(
    case: CaseArgument,
    party: PartyOption = None,
    system: SystemOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check that the players cannot get stuck. Exits with 1 if they can.

    Example: coldtrail check my-hunt --party party.yaml
    """
    from coldtrail.rules.cases import open_case
    from coldtrail.rules.parties import party_of, read_party
    from coldtrail.trail.report import check_case

    with reporting_errors(as_json):
        file = open_case(case)
        hunters = read_party(party, system or file.case.system or None) if party else party_of(file.case, system)
        report = check_case(file, hunters)
    if as_json:
        print(json.dumps(report.as_json(), indent=2))
    else:
        _print_report(file, report)
    raise typer.Exit(0 if report.sound else CASE_HAS_ERRORS)


def _print_report(file: "CaseFile", report: "Report") -> None:
    from coldtrail.tables.grammar import counted, percent

    case = file.case
    parts = (counted(len(case.sources), "scene"), counted(len(case.goals), "goal"), counted(len(case.clues), "clue"))
    print(f"{case.title or file.document.file}: {', '.join(parts)}\n")
    for finding in report.findings:
        print(f"{file.document.file}:{finding.line}: {finding.severity} ({finding.code}): {finding.message}\n")
    if report.sound:
        print(f"Sound: it still solves after any {'two losses' if case.losses == 2 else 'one loss'}.")
    else:
        print(f"Not sound: {counted(sum(finding.severity == 'error' for finding in report.findings), 'error')}.")
    method = "exact" if report.solve_chance_is_exact else "sampled, to within one point"
    print(f"Chance to solve it, trying every clue once: {percent(report.solve_chance)} ({method}).")
    if report.fight:
        print(f"Chance to end it: {', '.join(f'{percent(o.win)} {footing}' for footing, o in report.fight.items())}.")

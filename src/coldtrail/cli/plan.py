"""`coldtrail plan`"""

import json
from typing import Annotated

import typer

from coldtrail.cli.common import (
    CASE_HAS_ERRORS,
    CaseArgument,
    JsonOption,
    PartyOption,
    SystemOption,
    chosen_party,
    reporting_errors,
)

_UNPLAYABLE = ("no-goals", "broken-reference", "duplicate-id", "unreachable")


def plan(
    case: CaseArgument,
    hours: Annotated[float | None, typer.Option(metavar="H", help="Say what to cut or hand over to fit.")] = None,
    party: PartyOption = None,
    system: SystemOption = None,
    as_json: JsonOption = False,
) -> None:
    """See how long the case will run, and print a run sheet.

    Example: coldtrail plan notes.md --hours 3
    """
    from coldtrail.base.errors import InputError, Problem
    from coldtrail.render.check_text import finding_lines
    from coldtrail.render.run_sheet import run_sheet
    from coldtrail.rules.cases import open_case
    from coldtrail.trail.plan import plan_case
    from coldtrail.trail.report import check_case

    with reporting_errors(as_json):
        if hours is not None and not 0 < hours < 1000:
            raise InputError(Problem(f"A game cannot last {hours:g} hours.", "Give the time you have, such as 3.5."))
        file = open_case(case)
        hunters = chosen_party(file.case, party, system)
        report = check_case(file, hunters)
    if blockers := [finding for finding in report.findings if finding.code in _UNPLAYABLE]:
        lines = [line for finding in blockers for line in ("", *finding_lines(file, finding))]
        print(
            json.dumps(report.as_json())
            if as_json
            else "\n".join(["It cannot be planned until these are right:", *lines])
        )
        raise typer.Exit(CASE_HAS_ERRORS)
    result = plan_case(file.case, hunters, hours)
    if as_json:
        fit = {} if hours is None else {"fits": result.hours.p90 <= hours}
        print(json.dumps({"sound": report.sound} | result.as_json() | fit, indent=2))
    else:
        print(run_sheet(file.case, result, hours))
        print("" if report.sound else "\nThis trail is not sound. `coldtrail check` says where.\n", end="")

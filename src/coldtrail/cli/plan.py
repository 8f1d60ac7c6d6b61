"""`coldtrail plan`"""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from coldtrail.base.errors import InputError, Problem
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


def _hours(typed: str) -> float:
    found = re.fullmatch(r"(?i)(\d{0,3}[.,]?\d{1,9})\s*(?:[:h]([0-5]\d)m?|h(?:ou)?r?s?)?", typed.strip())
    if not found or not 0 < (hours := float(found[1].replace(",", ".")) + int(found[2] or 0) / 60) < 1000:
        raise InputError(Problem(f"A game cannot last {typed} hours.", "Give the time you have, such as 3.5 or 3:30."))
    return hours


def plan(
    case: CaseArgument = Path(),
    time: Annotated[
        str | None, typer.Option("--hours", metavar="H", help="Say what to cut or hand over to fit.")
    ] = None,
    party: PartyOption = None,
    system: SystemOption = None,
    as_json: JsonOption = False,
) -> None:
    """See how long the case will run, and print a run sheet.

    Example: coldtrail plan notes.md --hours 3
    """
    from coldtrail.render.check_text import finding_lines
    from coldtrail.render.run_sheet import run_sheet
    from coldtrail.rules.cases import open_case
    from coldtrail.trail.plan import plan_case
    from coldtrail.trail.report import check_case

    with reporting_errors(as_json):
        hours = None if time is None else _hours(time)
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

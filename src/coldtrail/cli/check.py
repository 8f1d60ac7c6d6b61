"""`coldtrail check`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from coldtrail.case.outline.read import Outline


def check(
    case: CaseArgument = Path(), party: PartyOption = None, system: SystemOption = None, as_json: JsonOption = False
) -> None:
    """Find where the players could get stuck. Exits with 1 if the case has errors.

    Example: coldtrail check notes.md --party party.yaml
    """
    from coldtrail.rules.cases import open_case
    from coldtrail.trail.report import check_case

    with reporting_errors(as_json):
        file = open_case(case)
        hunters = chosen_party(file.case, party, system)
        report = check_case(file, hunters)
    if as_json:
        print(json.dumps(report.as_json() | (_unread(file.outline) if file.outline else {}), indent=2))
    else:
        from coldtrail.render.check_text import check_text

        print(check_text(file, report, hunters))
    raise typer.Exit(0 if report.sound else CASE_HAS_ERRORS)


def _unread(outline: "Outline") -> dict[str, object]:
    return {key: [remark._asdict() for remark in getattr(outline, key)] for key in ("loose_lines", "edits")}

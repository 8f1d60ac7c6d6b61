"""`coldtrail render`"""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from coldtrail.cli.common import CaseArgument, ForceOption, PartyOption, SystemOption, chosen_party, reporting_errors


def render(
    case: CaseArgument,
    to: Annotated[
        Literal["md", "svg", "mermaid"], typer.Option(case_sensitive=False, help="The brief, or its clue map alone.")
    ] = "md",
    out: Annotated[Path | None, typer.Option(help="The file to write.", show_default="standard output")] = None,
    system: SystemOption = None,
    party: PartyOption = None,
    force: ForceOption = False,
) -> None:
    """Rebuild the brief from a case, with your edits, or draw its trail.

    Example: coldtrail render my-hunt --out my-hunt/brief.md --force
    """
    from coldtrail.base.errors import InputError, Problem
    from coldtrail.base.files import refuse_to_overwrite, write_files
    from coldtrail.render.markdown import render_brief
    from coldtrail.render.view import View
    from coldtrail.rules.cases import open_case
    from coldtrail.rules.statting import restated

    with reporting_errors():
        file = open_case(case)
        shown = restated(file.case, chosen_party(file.case, party, system))
        if to == "svg":
            from coldtrail.render.svg import to_svg

            text = to_svg(View(shown).drawing, shown.title)
        else:
            text = render_brief(shown) if to == "md" else View(shown).mermaid + "\n"
        if out is None:
            sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
            sys.stdout.buffer.flush()
            return
        if out.is_dir() or (out.exists() and out.samefile(file.document.file)):
            what = "a folder" if out.is_dir() else "the case file itself"
            raise InputError(Problem(f"That is {what}.", "Name another file, such as brief.md.", str(out)))
        if not force:
            refuse_to_overwrite(out)
        write_files({out: text})
        print(f"Wrote {out}.")

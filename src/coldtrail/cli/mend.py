"""`coldtrail mend`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldtrail.cli.common import CASE_HAS_ERRORS, CaseArgument, TablesOption, packs_for, reporting_errors, save_and_say

if TYPE_CHECKING:
    from coldtrail.case.model import Case
    from coldtrail.generate.drafts import Mend


def mend(
    case: CaseArgument = Path(),
    write: Annotated[bool, typer.Option("--write", help="Put the drafts in the file, and keep a backup.")] = False,
    tables: TablesOption = None,
) -> None:
    """Propose a few new clues that make the case sound.

    Example: coldtrail mend notes.md --write
    """
    from coldtrail.generate.drafts import propose_mend
    from coldtrail.render.check_text import finding_lines
    from coldtrail.rules.cases import open_case
    from coldtrail.trail.report import check_case
    from coldtrail.trail.soundness import MENDABLE

    with reporting_errors():
        file = open_case(case)
        errors = [finding for finding in check_case(file).findings if finding.severity == "error"]
        yours = [finding for finding in errors if finding.code not in MENDABLE]
        # Clues drafted around a mistyped name would mend a hole that is not there.
        can_draft = len(yours) < len(errors) and all(finding.code == "unfair" for finding in yours)
        if can_draft:
            proposal = propose_mend(file.case, packs := packs_for(file, tables))
            _show(proposal.applied_to(file.case), proposal)
            if write:
                save_and_say(file, proposal.applied_to(file.case), packs)
            else:
                print("Nothing was changed. Add --write to put these in the file, marked as drafts.")
    if not errors:
        print("The case is sound, so there is nothing to mend.")
    if yours:
        print("\nNew clues cannot mend these:" if can_draft else "Put these right first, then run mend again:")
        print("\n".join(line for finding in yours for line in ("", *finding_lines(file, finding))))
        raise typer.Exit(CASE_HAS_ERRORS)


def _show(mended: "Case", proposal: "Mend") -> None:
    from coldtrail.render.terminal import wrapped
    from coldtrail.tables.grammar import counted
    from coldtrail.trail.findings import Wording

    words = Wording(mended)
    print(f"Add {counted(len(proposal.clues), 'clue')}:\n")
    for place in proposal.places:
        print(wrapped(f"There are too few scenes, so here is another, {words(place.id)}. {place.about}"), end="\n\n")
    for number, clue in enumerate(proposal.clues, 1):
        print(wrapped(f"At {words(clue.at)}, pointing to {words(clue.points_to)}", f"{number}. "))
        print(wrapped(clue.text, "   "), end="\n\n")

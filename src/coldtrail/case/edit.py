"""Saves a changed case over the GM's own file, with a backup."""

from pathlib import Path
from typing import Any

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import rewrite_file
from coldtrail.case.model import Case
from coldtrail.case.read import CaseFile, parse_case
from coldtrail.case.splice import spliced


def save_changes(file: CaseFile, changed: Case) -> Path:
    """Returns the backup's path. Nothing is written unless the new text reads back as `changed`.

    An outline can take new places and clues, and no other change.
    """
    if file.outline:
        from coldtrail.case.outline.write import with_additions

        places, clues = changed.places[len(file.case.places) :], changed.clues[len(file.case.clues) :]
        text = with_additions(file.text, file.outline, changed, places, clues)
    else:
        text = spliced(
            file.document.text, *(case.model_dump(mode="json", exclude_defaults=True) for case in (file.case, changed))
        )
    try:
        read_back = parse_case(text, file.path).case
    except InputError:
        read_back = None
    if read_back is None or _meaning(read_back, file) != _meaning(changed, file):
        cause = "This file's layout cannot be changed safely, so it was left alone."
        raise InputError(Problem(cause, "Make the change by hand, or simplify the file.", str(file.path)))
    return rewrite_file(file.path, text)


def _meaning(case: Case, file: CaseFile) -> Any:
    """An outline keeps clues under their scenes, and cannot hold all that a draft's text might."""
    if not file.outline:
        return case.model_dump(mode="json")
    clues = {clue.id: clue.model_copy(update={"text": ""}) if clue.draft else clue for clue in case.clues}
    return case.model_copy(update={"clues": ()}), clues

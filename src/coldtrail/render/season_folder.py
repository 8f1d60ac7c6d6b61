"""A season's folder: its overview, and a subfolder for each episode."""

from pathlib import Path
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import read_text
from coldtrail.case.model import Case
from coldtrail.case.provenance import text_hash
from coldtrail.case.read import CASE_FILE, SEASON_FILE, CaseFile
from coldtrail.case.write import dump_case
from coldtrail.generate.library import Packs
from coldtrail.render.folder import BRIEF_FILE, with_packs
from coldtrail.render.markdown import render_brief
from coldtrail.rules.cases import open_case

OVERVIEW_FILE = "season.md"
_UNSEALED = "unsealed"


class SeasonFiles(NamedTuple):
    arc: CaseFile
    episodes: list[CaseFile]


def open_season(arc: CaseFile) -> SeasonFiles:
    if not arc.case.season:
        raise InputError(Problem("This is not a season.", f"Name the folder that holds {SEASON_FILE}.", str(arc.path)))
    paths = [arc.path.parent / folder / CASE_FILE for folder in arc.case.season.folders]
    for index, path in ((index, path) for index, path in enumerate(paths) if not path.is_file()):
        fix = "Put it back, or correct its name here. To skip an episode, just do not play it."
        raise InputError(arc.document.problem(["season", "folders", index], f"The episode {path} is missing.", fix))
    return SeasonFiles(arc, list(map(open_case, paths)))


def files_for(case: Case, folder: Path, packs: Packs) -> dict[Path, str]:
    """The case, sealed with a hash of its own text, and its brief."""
    part = "season" if case.season else "thread"
    unsealed = getattr(case, part).model_copy(update={"seal": _UNSEALED})
    text = dump_case(with_packs(case, folder, packs).model_copy(update={part: unsealed}))
    text = text.replace(f"seal: {_UNSEALED}", f"seal: x{text_hash(text)}")
    names = (SEASON_FILE, OVERVIEW_FILE) if case.season else (CASE_FILE, BRIEF_FILE)
    return {folder / names[0]: text, folder / names[1]: render_brief(case, packs)}


def is_untouched(file: CaseFile, packs: Packs) -> bool:
    """Whether it and its brief are just as we wrote them."""
    part = file.case.season or file.case.thread
    if not part or f"x{text_hash(file.text.replace(f'seal: {part.seal}', f'seal: {_UNSEALED}'))}" != part.seal:
        return False
    brief = file.path.with_name(OVERVIEW_FILE if file.case.season else BRIEF_FILE)
    return not brief.exists() or read_text(brief) == render_brief(file.case, packs)

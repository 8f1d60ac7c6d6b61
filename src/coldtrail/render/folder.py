"""A hunt's folder: its case file and its brief."""

import os
from itertools import count
from pathlib import Path

from coldtrail.base.files import read_text, refuse_to_overwrite, slug, write_files
from coldtrail.case.model import Case
from coldtrail.case.read import CASE_FILE
from coldtrail.case.write import dump_case
from coldtrail.generate.library import Packs
from coldtrail.render.markdown import render_brief

BRIEF_FILE = "brief.md"
_MAX_NAME = 60


def unused_folder(title: str, parent: Path = Path()) -> Path:
    name = slug(title)[:_MAX_NAME]
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(parent / name for name in names if not os.path.lexists(parent / name))


def refresh_brief(path: Path, old: Case, new: Case, packs: Packs) -> bool:
    """Rewrites the brief only if it is just what `old` gives, so that no edit is lost."""
    is_ours = read_text(path) == render_brief(old, packs)
    if is_ours:
        write_files({path: render_brief(new, packs)})
    return is_ours


def _seen_from(folder: Path, pack: Path) -> str:
    try:
        return Path(os.path.relpath(pack.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return pack.resolve().as_posix()


def with_packs(case: Case, folder: Path, packs: Packs) -> Case:
    """Told where its packs are, for use in play."""
    return case.model_copy(update={"tables": tuple(_seen_from(folder, Path(pack)) for pack in packs)})


def write_hunt(case: Case, folder: Path, force: bool, packs: Packs = ()) -> Path:
    """Returns the path of the brief."""
    case = with_packs(case, folder, packs)
    if not force:
        refuse_to_overwrite(folder / CASE_FILE, folder / BRIEF_FILE)
    write_files({folder / CASE_FILE: dump_case(case), folder / BRIEF_FILE: render_brief(case, packs)})
    return folder / BRIEF_FILE

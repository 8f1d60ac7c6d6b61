"""Making a hunt from the page, or opening one that is in the folder."""

from pathlib import Path
from typing import Any, get_args

from markupsafe import Markup

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.model import DEFAULT_SYSTEM, Case
from coldtrail.case.read import CASE_FILE
from coldtrail.case.terms import Danger, Length, Level
from coldtrail.case.vocabulary import CONTENT_TAGS
from coldtrail.generate.hunt import generate_case
from coldtrail.generate.options import Options
from coldtrail.generate.seeds import fresh_seed
from coldtrail.render.folder import unused_folder, write_hunt
from coldtrail.render.html import part_html
from coldtrail.render.markdown import Brief
from coldtrail.rules.parties import MAX_HUNTERS, read_party
from coldtrail.rules.registry import rule_system, system_ids
from coldtrail.screen.desk import Desk
from coldtrail.screen.moves import Form

_SIZES = {str(size): size for size in range(1, MAX_HUNTERS + 1)}


def choices(desk: Desk) -> dict[str, Any]:
    """For the form."""
    return {
        "systems": {id: rule_system(id).name for id in sorted(system_ids(), key=lambda id: id != DEFAULT_SYSTEM)},
        "parties": list(_party_files(desk)),
        "sizes": list(_SIZES),
        "levels": get_args(Level),
        "lengths": dict(zip(get_args(Length), ("two hours", "an evening", "two evenings"), strict=True)),
        "dangers": get_args(Danger),
        "tags": CONTENT_TAGS,
        "hunts": list(desk.hunts()),
    }


def draw_draft(desk: Desk, form: Form) -> Case:
    asked: dict[str, Any] = {key: form[key] for key in ("length", "danger") if form[key]}
    if form["party"]:
        party = read_party(_chosen(_party_files(desk), form["party"]))
        asked |= {"party": party, "system": party.system}
    else:
        asked |= {"system": form["system"] or None, "hunters": _SIZES.get(form["hunters"])}
        asked |= {"level": form["level"] or None}
    avoid = tuple(tag for tag in CONTENT_TAGS if form[f"avoid-{tag}"])
    desk.draft = generate_case(form["seed"].strip() or fresh_seed(), Options(avoid=avoid, **asked))
    return desk.draft


def summary(case: Case) -> Markup:
    return Markup(next(part_html(part, "") for part in Brief(case).parts() if part.template == "overview"))


def keep_draft(desk: Desk, form: Form) -> None:
    if not desk.draft or desk.draft.seed != form["seed"]:
        raise InputError(Problem("That hunt is no longer on offer.", f'Roll it again, from the seed "{form["seed"]}".'))
    folder = unused_folder(desk.draft.title, desk.root)
    write_hunt(desk.draft, folder, force=False)
    desk.draft = None
    desk.open(folder / CASE_FILE)


def open_hunt(desk: Desk, form: Form) -> None:
    desk.open(_chosen(desk.hunts(), form["name"]))


def _party_files(desk: Desk) -> dict[str, Path]:
    paths = sorted(desk.root.glob("*.y*ml"))
    return {path.name: path for path in paths if "party" in path.name.lower()}


def _chosen(offered: dict[str, Path], name: str) -> Path:
    """The page can name only a file that it was offered."""
    if name not in offered:
        raise InputError(Problem(f'"{name}" is not in the screen\'s folder.', "Reload the page, and choose again."))
    return offered[name]

"""Where packs are, and which of their files hold tables."""

import os
from collections.abc import Iterable
from pathlib import Path

from coldtrail.base.errors import InputError, Problem

YAML_SUFFIXES = (".yaml", ".yml")
TEMPLATES = "templates"
_SUFFIXES = (*YAML_SUFFIXES, ".md", ".markdown", ".txt", ".csv", ".tsv", ".json", ".table", ".perchance")
_ABOUT_THE_PACK = ("readme", "license", "licence", "changelog")
_MAX_FILES = 1000


def user_folder() -> Path:
    if chosen := os.environ.get("COLDTRAIL_TABLES"):
        return Path(chosen)
    from platformdirs import user_config_path

    return user_config_path("coldtrail", appauthor=False) / "tables"


def with_user_folder(packs: Iterable[Path | str]) -> list[Path]:
    """In the order that they are laid down, so that a later one wins."""
    paths = [*filter(os.path.isdir, [user_folder()]), *map(Path, packs)]
    for path in (path for path in paths if not os.path.exists(path)):
        raise InputError(Problem("There is no such file or folder of tables.", "Check the path.", str(path)))
    return list({path.resolve(): path for path in paths}.values())


def files_in(pack: Path) -> list[Path]:
    if not pack.is_dir():
        return [pack]
    found: list[Path] = []
    for folder, folders, names in os.walk(pack):
        folders[:] = [name for name in folders if not name.startswith(".") and name != TEMPLATES]
        paths = (Path(folder, name) for name in names if not name.startswith((".", "~$")))
        found += [
            each for each in paths if each.suffix.lower() in _SUFFIXES and each.stem.lower() not in _ABOUT_THE_PACK
        ]
        if len(found) > _MAX_FILES:
            raise InputError(
                Problem(f"This folder has over {_MAX_FILES:,} files.", "Name the one with your tables.", str(pack))
            )
    return sorted(found, key=Path.as_posix)


def template_folders(packs: Iterable[Path | str]) -> list[Path]:
    """The one that wins comes first."""
    return [pack / TEMPLATES for pack in reversed(with_user_folder(packs)) if (pack / TEMPLATES).is_dir()]

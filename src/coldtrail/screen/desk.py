"""The folder that the screen was started in, and the hunt that is open in it."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from coldtrail.base.errors import ColdtrailError, InputError, Problem
from coldtrail.case.model import Case
from coldtrail.case.read import CASE_FILE, OUTLINE_SUFFIXES, SEASON_FILE
from coldtrail.play.log import Log, locked_log, log_path, read_log
from coldtrail.play.state import Play
from coldtrail.rules.cases import open_case
from coldtrail.screen.binder import Binder

_DEPTH = 3
"""Enough for a folder of seasons."""


class Game(NamedTuple):
    binder: Binder
    log: Log
    play: Play


class Desk:
    def __init__(self, root: Path, case: Path | None = None) -> None:
        self.root = root.resolve()
        self.path: Path | None = None
        self.binder: Binder | None = None
        """Of the last text that could be read, so that a slip in the editor does not stop the game."""
        self.problems: Sequence[Problem] = ()
        self.draft: Case | None = None
        """A new hunt that has not been kept yet."""
        self._read_at = ""
        if chosen := self._named(case) if case else self._resumed():
            self.open(chosen)

    def open(self, path: Path) -> None:
        for each in (path, log_path(path)):
            self._refuse_outside(each)
        self.path, self.binder, self._read_at = path, None, ""
        self.refresh()

    def refresh(self) -> None:
        if self.path and (now := _version(self.path)) != self._read_at:
            self._read_at = now
            try:
                self.binder, self.problems = Binder(open_case(self.path)), ()
            except ColdtrailError as error:
                self.problems = error.problems

    @property
    def stamp(self) -> str:
        """Changes whenever the case or its log does."""
        return f"{self.path} {self._read_at} {_version(log_path(self.path))}" if self.path else "none"

    def game(self) -> Game | None:
        return self._game(read_log(log_path(self.path))) if self.path and self.binder else None

    @contextmanager
    def locked_game(self) -> Iterator[Game]:
        if not (self.path and self.binder):
            raise InputError(Problem("No hunt is open.", "Make one, or open one."))
        self._refuse_outside(log_path(self.path))
        with locked_log(log_path(self.path)) as log:
            yield self._game(log)

    def _game(self, log: Log) -> Game:
        assert self.binder
        return Game(self.binder, log, Play(self.binder.case, log.standing))

    def name_of(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.root)).as_posix()

    def hunts(self) -> dict[str, Path]:
        """Case files under the folder, and any other case or outline that has been played."""
        paths: set[Path] = set()
        for folder, files in _walk(self.root, _DEPTH):
            played = {name.removesuffix(".play.jsonl") for name in files if name.endswith(".play.jsonl")}
            names = {f"{stem}{suffix}" for stem in played for suffix in (".yaml", ".yml", *OUTLINE_SUFFIXES)}
            paths |= {folder / name for name in files if name in names or f".{name}".endswith(f".{CASE_FILE}")}
        return {self.name_of(path): path for path in sorted(paths) if self._is_inside(path)}

    def _resumed(self) -> Path | None:
        if (self.root / CASE_FILE).is_file():
            return self.root / CASE_FILE
        played = [path for path in self.hunts().values() if log_path(path).is_file()]
        return max(played, key=lambda path: log_path(path).stat().st_mtime_ns, default=None)

    def _named(self, case: Path) -> Path:
        path = self.root / case
        if path.name == SEASON_FILE or (os.path.exists(path / SEASON_FILE) and not os.path.exists(path / CASE_FILE)):
            raise InputError(Problem("That is a whole season.", "Name one episode's folder.", str(case)))
        path = path / CASE_FILE if os.path.isdir(path) else path
        if not os.path.isfile(path):
            raise InputError(Problem("There is no such case.", "Check the path.", self.name_of(path)))
        return path

    def _is_inside(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)

    def _refuse_outside(self, path: Path) -> None:
        if not self._is_inside(path):
            cause = "This is outside the folder that the screen was started in, and it writes nowhere else."
            raise InputError(Problem(cause, "Go to the case's folder, and start it there.", os.path.realpath(path)))


def _version(path: Path) -> str:
    with suppress(OSError):
        status = path.stat()
        return f"{status.st_mtime_ns}-{status.st_size}"
    return "missing"


def _walk(root: Path, depth: int) -> Iterator[tuple[Path, list[str]]]:
    for folder, folders, files in os.walk(root):
        is_deep = len(Path(folder).relative_to(root).parts) >= depth
        folders[:] = [] if is_deep else [name for name in folders if not name.startswith(".")]
        yield Path(folder), files

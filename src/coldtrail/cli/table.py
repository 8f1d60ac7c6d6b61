"""What the table commands share: finding the case, and reading and adding to its log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldtrail.base.errors import InputError, Problem
from coldtrail.cli.common import packs_for, reporting_errors, warn

if TYPE_CHECKING:
    from coldtrail.case.read import CaseFile
    from coldtrail.case.stats import Party
    from coldtrail.play.log import Log
    from coldtrail.play.records import Record
    from coldtrail.play.state import Play
    from coldtrail.tables.entry import Tables

DEFAULT_CASE = Path("case.yaml")
CaseOption = Annotated[
    Path | None,
    typer.Option(
        "--case", metavar="CASE", help="A case file, an outline, or a folder with case.yaml.", show_default="case.yaml"
    ),
]
BareCase = Annotated[Path | None, typer.Argument(metavar="[CASE]", help="The same as --case.", show_default=False)]
SeedOption = Annotated[str | None, typer.Option(metavar="S", help="Any text. The same seed gives the same draw.")]


@dataclass
class Game:
    play: "Play"
    log: "Log"
    warnings: list[Problem]
    file: "CaseFile | None"

    @property
    def has_case(self) -> bool:
        return self.file is not None

    def tables(self, more: list[Path] | None = None) -> "Tables":
        from coldtrail.generate.library import open_library

        return open_library(packs_for(self.file, more) if self.file else more or ()).tables

    def party(self, path: Path | None, system: str | None) -> "Party":
        from coldtrail.cli.common import chosen_party
        from coldtrail.rules.parties import party_of

        return chosen_party(self.play.case, path, system) or party_of(self.play.case)


@contextmanager
def game(path: Path | None, *, writes: bool = False, needs_case: bool = True, rules: bool = False) -> Iterator[Game]:
    """`rules` also makes sure that the case's rule system can use its numbers."""
    from contextlib import nullcontext

    from coldtrail.case.model import Case
    from coldtrail.case.read import read_case
    from coldtrail.play.log import locked_log, log_path, read_log
    from coldtrail.play.state import Play

    has_case = path is not None or DEFAULT_CASE.exists()
    file = None
    if has_case:
        if rules:
            from coldtrail.rules.cases import open_case
        file = (open_case if rules else read_case)(path or DEFAULT_CASE)
        case, where = file.case, log_path(file.path)
    elif needs_case:
        fix = "Go to the case's folder, or add --case. `coldtrail new` makes a case."
        raise InputError(Problem(f"There is no {DEFAULT_CASE} here.", fix))
    else:
        case, where = Case.model_construct(start=(), goals=()), log_path(DEFAULT_CASE)
    with locked_log(where) if writes else nullcontext(read_log(where)) as log:
        play = Play(case, [record for record in log.standing if has_case or record.do.startswith("sketch")])
        warnings = log.warnings_with(play.gone)
        warn(warnings)
        yield Game(play, log, warnings, file)


def record_and_say(path: Path | None, make: Callable[[Game], "Record"]) -> None:
    from coldtrail.play.actions import is_news
    from coldtrail.render.play_text import outcome_rows
    from coldtrail.render.rows import lines_of

    with reporting_errors(), game(path, writes=True) as now:
        if is_news(now.play, record := make(now)):
            now.log.append(record)
    print(*lines_of(outcome_rows(now.play, record)), sep="\n")

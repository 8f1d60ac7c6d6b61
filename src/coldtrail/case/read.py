"""Reading a case, from a case file or an outline."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from coldtrail.base.document import Document, parse_document, require_format
from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import read_text
from coldtrail.base.schema import tidy_keys, validate
from coldtrail.case.links import with_names_resolved
from coldtrail.case.model import Case
from coldtrail.case.terms import MAX_CLUES

if TYPE_CHECKING:
    from coldtrail.case.outline.read import Outline

CASE_FILE, SEASON_FILE = "case.yaml", "season.yaml"
OUTLINE_SUFFIXES = (".md", ".markdown", ".txt")


@dataclass(frozen=True)
class CaseFile:
    """A case, with the text that it came from and the document that knows its lines."""

    case: Case
    document: Document
    text: str
    outline: "Outline | None" = None

    @property
    def path(self) -> Path:
        return Path(self.document.file)

    def packs(self) -> tuple[list[Path], list[Problem]]:
        """The tables that it was made with, and a warning for each that is gone. A game goes on without those."""
        paths = [self.path.parent / path for path in self.case.tables]
        cause, fix = 'The tables "{}" that this case was made with are gone.', "Correct or delete `tables` in the case."
        here = list(filter(os.path.exists, paths))
        return here, [self.document.problem(["tables"], cause.format(path), fix) for path in paths if path not in here]


def read_case(path: Path) -> CaseFile:
    """`path` is a case file, an outline, or a folder that holds case.yaml or season.yaml."""
    if path.is_dir():
        path /= SEASON_FILE if (path / SEASON_FILE).exists() and not (path / CASE_FILE).exists() else CASE_FILE
    return parse_case(read_text(path), path)


def parse_case(text: str, path: Path) -> CaseFile:
    outline = None
    if path.suffix.lower() in OUTLINE_SUFFIXES:
        from coldtrail.case.outline.read import read_outline

        document, outline = read_outline(text, str(path))
    else:
        document = parse_document(text, str(path))
        tidy_keys(Case, document)
    require_format(document, "case file")
    clues = document.data.get("clues")
    if isinstance(clues, list) and len(clues) > MAX_CLUES:
        cause = f"There are {len(clues):,} clues, and the limit is {MAX_CLUES:,}."
        raise InputError(document.problem(["clues"], cause, "Split the case."))
    return CaseFile(with_names_resolved(validate(Case, document.data, document)), document, text, outline)

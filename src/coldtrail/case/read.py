"""Reading a case file."""

from dataclasses import dataclass
from pathlib import Path

from coldtrail.base.document import Document, read_document, require_format
from coldtrail.base.errors import InputError
from coldtrail.base.schema import validate
from coldtrail.case.model import Case
from coldtrail.case.terms import MAX_CLUES

CASE_FILE = "case.yaml"


@dataclass(frozen=True)
class CaseFile:
    """A case, with the document that knows its lines and its unknown keys."""

    case: Case
    document: Document


def read_case(path: Path) -> CaseFile:
    """`path` is a case file, or a folder that holds one."""
    return case_from(read_document(path / CASE_FILE if path.is_dir() else path))


def case_from(document: Document) -> CaseFile:
    require_format(document, "case file")
    clues = document.data.get("clues")
    if isinstance(clues, list) and len(clues) > MAX_CLUES:
        cause = f"There are {len(clues):,} clues, and the limit is {MAX_CLUES:,}."
        raise InputError(document.problem(["clues"], cause, "Split the case."))
    return CaseFile(validate(Case, document.data, document), document)

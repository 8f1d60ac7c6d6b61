"""What a check has to say about a case."""

from dataclasses import dataclass
from typing import Literal

from coldtrail.base.document import Address
from coldtrail.case.model import Case

SECTIONS = ("places", "people", "revelations", "clues")
"""The lists whose ids share one namespace."""


@dataclass(frozen=True)
class Finding:
    code: str
    severity: Literal["error", "warning"]
    subjects: tuple[str, ...]
    message: str
    address: Address = ()
    """Where in the case it is."""
    line: int | None = None
    cuts: tuple[tuple[str, ...], ...] = ()
    """For a weak point, the losses that strand the goal."""


def addresses(case: Case) -> dict[str, Address]:
    """Where each id is defined."""
    found: dict[str, Address] = {}
    for section in SECTIONS:
        for index, item in enumerate(getattr(case, section)):
            found.setdefault(item.id, (section, index))
    return found

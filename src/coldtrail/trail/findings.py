"""What a check has to say about a case."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from coldtrail.base.document import Address
from coldtrail.case.model import Case
from coldtrail.tables.grammar import listed

SECTIONS = ("places", "people", "revelations", "clues")
"""The lists whose ids share one namespace."""
_MAX_NAMED = 5
_MAX_CHARACTERS = 60


@dataclass(frozen=True)
class Finding:
    code: str
    severity: Literal["error", "warning"]
    subjects: tuple[str, ...]
    message: str
    fix: str
    address: Address = ()
    """Where in the case it is."""
    line: int | None = None
    cuts: tuple[tuple[str, ...], ...] = ()
    """For a weak point, the losses that strand its goals."""


def addresses(case: Case) -> dict[str, Address]:
    """Where each id is defined."""
    found: dict[str, Address] = {}
    for section in SECTIONS:
        for index, item in enumerate(getattr(case, section)):
            found.setdefault(item.id, (section, index))
    return found


def shortened(text: str) -> str:
    text = " ".join(text.split()).rstrip(".")
    return text if len(text) <= _MAX_CHARACTERS else text[: _MAX_CHARACTERS - 3].rstrip() + "..."


class Wording:
    """Names things as a GM would: scenes and revelations by their words, and clues by their ids."""

    def __init__(self, case: Case) -> None:
        self.where = addresses(case)
        self._labels = {clue.id: f"`{clue.id}`" for clue in case.clues}
        self._labels |= {source.id: f'"{shortened(source.name)}"' for source in case.sources}
        self._labels |= {each.id: f'"{shortened(each.text)}"' for each in case.revelations}

    def __call__(self, ids: str | Iterable[str], last: str = "and") -> str:
        names = [self._labels.get(id, id) for id in ([ids] if isinstance(ids, str) else ids)]
        if len(names) > _MAX_NAMED + 1:
            names = [*names[:_MAX_NAMED], f"{len(names) - _MAX_NAMED} more"]
        return listed(names, last)

    def warning(self, code: str, subjects: Iterable[str], message: str, fix: str) -> Finding:
        """At the line of its first subject."""
        ids = tuple(subjects)
        return Finding(code, "warning", ids, message, fix, self.where.get(ids[0], ()))

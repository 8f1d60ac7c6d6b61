"""What a hunt must fit in with: earlier hunts, and its place in a season."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.model import Case
from coldtrail.case.read import CASE_FILE, read_case

NEVER_TWICE = ("plot", "threat", "incident")
_BETTER_FRESH = (*NEVER_TWICE, "hook", "trouble")
COLOR = ("place", "morgue", "manner", "occupation", "history", "uncanny", "ally", "pull")
"""Small tables whose draws a case records, so that the next one can pass them over."""


class Booking(NamedTuple):
    """A hunt's place in a season. There, no plot, creature or incident may come twice."""

    month: str
    arc: str = ""
    """For a finale."""
    names: tuple[str, ...] = ()
    """Of the recurring cast, which nobody else's may resemble."""
    others: tuple[Case, ...] = ()
    """The season's hunts so far. The last is its finale."""


def stale_entries(cases: Iterable[Case]) -> Counter[str]:
    """How many of the cases used each entry, by its table and id."""
    stale: Counter[str] = Counter()
    for case in cases:
        drawn = {"plot": case.plot, "incident": case.incident, "threat": case.threat.id if case.threat else ""}
        drawn |= case.origin.entries if case.origin else {}
        stale.update(f"{table} {id}" for table, id in drawn.items() if table in _BETTER_FRESH)
        stale.update([*(case.origin.color if case.origin else ()), *(f"twist {twist.id}" for twist in case.twists)])
    return stale


def cases_in(folder: Path) -> list[Case]:
    """At any depth."""
    paths = sorted(folder.rglob(CASE_FILE)) if folder.is_dir() else [folder]
    if not paths:
        raise InputError(
            Problem(f"There is no {CASE_FILE} in this folder.", "Name the one that holds your hunts.", str(folder))
        )
    return [read_case(path).case for path in paths]

"""Errors that a GM can act on."""

from collections.abc import Iterable
from dataclasses import dataclass

MAX_DEPTH = 50


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and the next move."""

    cause: str
    fix: str = ""
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return (f"{place}: " if place else "") + f"{self.cause} {self.fix}".strip()


class ColdtrailError(Exception):
    """The base of every error that coldtrail raises on purpose."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class InputError(ColdtrailError):
    """A file or an option cannot be used as given."""


class BuildError(ColdtrailError):
    """The tables allow the hunt that was asked for, but no sound one came of them."""


def too_deep(file: str, line: int | None = None) -> InputError:
    return InputError(Problem(f"This is nested past the limit of {MAX_DEPTH} levels.", "Flatten it.", file, line))


def closest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_lower = {each.lower(): each for each in known}
    matches = get_close_matches(word.lower(), by_lower, n=1, cutoff=likeness)
    return by_lower[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The next move for a word that is not known: a near match, or else the choices."""
    choices = list(dict.fromkeys(known))
    if match := closest(word, choices):
        return f'Did you mean "{match}"?'
    return otherwise or f"Use one of: {', '.join(sorted(choices))}."

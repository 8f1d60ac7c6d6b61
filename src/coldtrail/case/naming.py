"""Matches what a GM typed to the thing that they meant."""

import re
from collections.abc import Iterable

from coldtrail.base.files import slug

_LEADING_NUMBER = re.compile(
    r"^\W*(?:(?:scene|part)\s*)?\d+[a-z]?(?:\s*[-.):\u2013\u2014]+\s*|\s+)(?=\S)", re.IGNORECASE
)
_ASIDE = re.compile(r"\s*\([^()]*\)\s*$")


def without_number(name: str) -> str:
    return _LEADING_NUMBER.sub("", name)


def numbered_names(name: str) -> list[str]:
    """What else "5. The crypt" may be called."""
    number = re.search(r"\d+[a-z]?", found[0]) if (found := _LEADING_NUMBER.match(name)) else None
    return [f"scene {number[0]}"] if number else []


def loose(name: str) -> str:
    """Without letter case or punctuation."""
    return slug(name).replace("-", "") or name


def _looser(name: str) -> str:
    return loose(re.sub(r"(?i)^the\s+", "", without_number(_ASIDE.sub("", name).strip())))


class Names:
    """Tries the closest kind of match first, so that `Room 1` and `room-1` can still be told apart."""

    def __init__(self, named: Iterable[tuple[str, Iterable[str]]]) -> None:
        self._levels: list[dict[str, dict[str, None]]] = [{}, {}, {}]
        self._asides: set[tuple[str, str]] = set()
        for id, names in named:
            self._levels[0][id] = {id: None}
            self._levels[2].setdefault(_looser(id), {})[id] = None
            for name in names:
                self._levels[1].setdefault(loose(name), {})[id] = None
                self._levels[2].setdefault(_looser(name), {})[id] = None
                self._asides |= {(_looser(name), loose(aside)) for aside in _ASIDE.findall(name)}

    def matches(self, typed: str) -> list[str]:
        for level, key in zip(self._levels, (typed, loose(typed), _looser(typed)), strict=True):
            if found := level.get(key):
                return list(found)
        return []

    def ignored_aside(self, typed: str) -> str:
        """Last words in parentheses that are no part of the name that `typed` matches."""
        aside = found[0].strip() if (found := _ASIDE.search(typed)) else ""
        return "" if (_looser(typed), loose(aside)) in self._asides else aside

    def resolve(self, typed: str) -> str:
        """The id, or `typed` itself if it names nothing or several things, for the check to report."""
        found = self.matches(typed)
        return found[0] if len(found) == 1 else typed


class Ids:
    """Hands out ids that are unique across a case, numbered only on a clash."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.taken = set(taken)

    def claim(self, wanted: str) -> str:
        stem = slug(wanted) or "item"
        id, count = stem, 1
        while id in self.taken:
            count += 1
            id = f"{stem}-{count}"
        self.taken.add(id)
        return id

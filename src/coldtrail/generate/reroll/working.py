"""A case as plain data that is being changed, in which each text knows whether the GM has edited it."""

import re
from collections.abc import Callable, Mapping
from functools import partial, reduce
from operator import getitem
from typing import Any, NamedTuple

from coldtrail.case.links import references
from coldtrail.case.model import Case
from coldtrail.case.provenance import is_unedited, provenance_of, with_provenance
from coldtrail.tables.grammar import article, capitalized
from coldtrail.tables.writer import Prose

_NOT_STORY = ("seed", "version", "origin", "party", "stats")
_DEFINITIONS = ("places", "people", "extras", "elsewhere")
_LOCALS = ("opening", "around_town")
"""Where contacts and bystanders are named. They have no ids."""


class Swap(NamedTuple):
    """Words to change wherever the thing with this id is mentioned."""

    id: str
    names: Mapping[str, str]
    """Distinctive enough to change in the GM's own text too."""
    details: Mapping[str, str]


class Working:
    def __init__(self, case: Case) -> None:
        data = case.model_dump(mode="json", exclude_defaults=True, exclude={"provenance"})
        self.data: dict[str, Any] = with_provenance(data, case.provenance)

    def case(self) -> Case:
        return Case.model_validate(self.data | {"provenance": provenance_of(self.data)})

    def find(self, id: str) -> dict[str, Any]:
        return next(item for item in self._definitions() if item["id"] == id)

    def _definitions(self) -> list[dict[str, Any]]:
        return [item for section in _DEFINITIONS for item in self.data.get(section, ())]

    def swap(self, swaps: list[Swap]) -> None:
        """All at once, so that one new name is never mistaken for another's old one."""
        named_for = {item["id"]: getattr(item["name"], "mentions", ()) for item in self._definitions()}

        def change(section: str, text: str) -> str:
            direct = text.mentions if isinstance(text, Prose) else ()
            mentions = {*direct, *(owner for id in direct for owner in named_for.get(id, ()))}
            words: dict[str, str] = {}
            for each in swaps:
                is_meant = each.id in mentions if each.id else section in _LOCALS
                words |= each.names if is_meant or not is_unedited(text) else {}
                words |= each.details if each.id in mentions else {}
            changed = _replaced(text, words)
            return text.reworded(changed) if isinstance(text, Prose) else changed

        self.data = {
            key: value if key in _NOT_STORY else _each_text(value, partial(change, key))
            for key, value in self.data.items()
        }

    def rename(self, new_ids: Mapping[str, str]) -> None:
        for (*path, last), id, kind in references(self.case()):
            if id in new_ids and kind != "candidate":
                reduce(getitem, path, self.data)[last] = new_ids[id]  # type: ignore[arg-type,index]
        for item in self._definitions():
            item["id"] = new_ids.get(item["id"], item["id"])
        if cast := self.data.get("stats", {}).get("cast"):
            self.data["stats"]["cast"] = {new_ids.get(id, id): sheet for id, sheet in cast.items()}
        if roles := self.data.get("origin", {}).get("roles"):
            self.data["origin"]["roles"] = {role: new_ids.get(id, id) for role, id in roles.items()}

        def remention(text: str) -> str:
            if isinstance(text, Prose):
                text.mentions = tuple(new_ids.get(id, id) for id in text.mentions)
            return text

        _each_text(self.data, remention)


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {change(key): _each_text(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [_each_text(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


def _replaced(text: str, words: Mapping[str, str]) -> str:
    """Whole words, as typed, capitalized or in capitals. An "a" or "an" before them is put right."""
    forms = {form(old): form(new) for form in (str.upper, capitalized, str) for old, new in words.items() if old}
    if not forms:
        return text

    def put(found: re.Match[str]) -> str:
        new = forms[found[2]]
        return f"{found[1][0]}{article(new)[1:]} {new}" if found[1] else new

    choices = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)([Aa]n? )?({choices})(?!\w)", put, text)

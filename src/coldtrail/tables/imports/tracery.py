"""Tracery grammars."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from coldtrail.base.document import Document
from coldtrail.base.errors import MAX_DEPTH, too_deep
from coldtrail.tables.entry import as_list
from coldtrail.tables.imports.model import Code, Link, Part, Reading, Row, Table

_MODIFIERS = {
    "a": "a", "s": "plural", "ed": "past", "capitalize": "cap", "capitalizeAll": "caps", "firstS": "plural_first",
    "uppercase": "upper", "lowercase": "lower",
}  # fmt: skip


def is_grammar(data: Any) -> bool:
    return (
        isinstance(data, dict)
        and bool(data)
        and all(isinstance(each, str) for v in data.values() for each in as_list(v))
    )


def read_grammar(reading: Reading, document: Document, data: dict[str, Any]) -> None:
    for symbol, rules in data.items():
        table = Table(symbol, document.line([symbol]), [], keys=(symbol,))
        reading.tables.append(table)
        for index, rule in enumerate(as_list(rules)):
            line = document.line([symbol, index])
            table.rows.append(Row(_Rule(reading, data, line).parts(rule), Fraction(1), line))


class _Rule:
    def __init__(self, reading: Reading, grammar: dict[str, Any], line: int | None) -> None:
        self.reading, self.grammar, self.line = reading, grammar, line

    def parts(self, rule: str) -> list[Part]:
        parts: list[Part] = []
        for kind, text in self._pieces(rule):
            parts += self._tag(text) if kind == "#" else self._action(text) if kind == "[" else [text]
        return parts

    def _pieces(self, rule: str) -> Iterator[tuple[str, str]]:
        """Plain text, and what is inside each outermost `#tag#` and `[action]`."""
        depth, kind, text = 0, "", ""
        for char in re.findall(r"\\.|.", rule, re.DOTALL):
            depth += (char == "[") - (char == "]" and depth > 0)
            if depth > MAX_DEPTH:
                raise too_deep(self.reading.file, self.line)
            if not kind and char in "#[":
                yield "", text
                kind, text = char, ""
            elif depth == 0 and kind + char in ("##", "[]"):
                yield kind, text
                kind, text = "", ""
            else:
                text += char if kind else char[-1]
        if kind:
            self.reading.warn(self.line, f'A "{kind}" in "{rule}" is never closed.', "The rest is kept as text.")
        yield "", kind + text

    def _tag(self, tag: str) -> list[Part]:
        pieces = list(self._pieces(tag))
        actions = [text for kind, text in pieces if kind == "["]
        symbol, *modifiers = re.split(r"\.(?![^(]*\))", "".join(text for kind, text in pieces if not kind))
        filters = []
        for modifier in modifiers:
            if modifier in _MODIFIERS:
                filters.append(_MODIFIERS[modifier])
            elif not filters and (replaced := self._replaced(symbol, modifier)):
                symbol = replaced
            else:
                self.reading.warn(self.line, f'Unsupported: the modifier ".{modifier}".', "It is passed over.")
        before = [part for action in actions for part in self._action(action)]
        return [*before, *([Link(symbol, f"(({symbol}))", tuple(filters))] if symbol else [])]

    def _replaced(self, symbol: str, modifier: str) -> str:
        """`replace(x,y)` can be done beforehand, on a symbol whose rules are plain text."""
        found, rules = re.fullmatch(r"replace\(([^,]+),(.*)\)", modifier), as_list(self.grammar.get(symbol, "#"))
        if not found or re.search(r"[#\[\\]", "".join(rules)):
            return ""
        return self.reading.helper([([rule.replace(found[1], found[2])], Fraction(1)) for rule in rules], self.line)

    def _action(self, action: str) -> list[Part]:
        name, colon, value = action.partition(":")
        if not colon or "#" in name:  # run for what it saves
            return [part._replace(saves="_") if isinstance(part, Link) else "" for part in self.parts(action)]
        if value == "POP":
            return [Link("", "", saves=name)]
        choices = [(self.parts(each), Fraction(1)) for each in re.split(r",(?![^\[(]*[\])])", value)]
        return [Link(self.reading.helper(choices, self.line), "", saves=name), Code("", f"[{action}]")]

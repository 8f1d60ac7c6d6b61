"""Numbered lists, including those pasted from a PDF, where an entry wraps and may go on with a number."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from coldtrail.tables.imports.spans import OPEN, Span, parse_span

BULLET = re.compile(r"\s*[-*+\u2022\u25e6\u25aa\u2013]\s+(?:\[[ xX]\]\s+)?")
_N = r"\d{1,4}"
_DASH = r"[-\u2010-\u2014\u2212]"
_ROLL = rf"{_N}(?: ?{_DASH} ?{_N}|(?:, ?{_N})+(?=[.):])| to {_N}|\+|{_DASH}(?=\s)| or (?:more|less|higher|lower))?"
_NUMBERED = re.compile(rf"[*_(\[]*({_ROLL})([*_]*[.):\]][*_:]*(?!\d)|[*_]+|\s+{_DASH}(?=\s)|\s*=|\t|(?=\s|$))\s*(.*)")


class Item(NamedTuple):
    span: Span
    text: str
    line: int
    is_marked: bool
    """By more than a number and a space, which a wrapped line could start with too."""


def numbered(text: str, line: int) -> Item | None:
    bullet = BULLET.match(text)
    found = _NUMBERED.fullmatch(text[bullet.end() :] if bullet else text.strip())
    span = parse_span(found[1]) if found else None
    return Item(span, found[3], line, bool(found[2])) if found and span else None


def follows(before: Span, after: Span) -> bool:
    is_next_ten = before.high % 10 == 6 and after.low == before.high + 5  # on a d66
    return after.low == before.high + 1 or is_next_ten or (after.low == 0 and before.high in (9, 99))


def starts_a_list(item: Item, later: Sequence[Item]) -> bool:
    if item.is_marked and later:
        return True
    could_be_first = item.span.low in (-OPEN, 0, 1, 2, 3, 11, 111)
    is_a_range = not item.span.is_single and any(not each.span.is_single for each in later[:2])
    return is_a_range or (could_be_first and any(follows(item.span, each.span) for each in later[:3]))


def is_next_row(items: Sequence[Item], item: Item, later: Sequence[Item]) -> bool:
    """Or else it is the last row running on, with a number first."""
    last = items[-1]
    if item.is_marked and last.is_marked:
        return True
    if follows(last.span, item.span):
        is_said_twice = [each.span.low for each in later if each.text][:1] == [item.span.low]
        return item.is_marked == last.is_marked and not (is_said_twice and _is_mid_sentence(last.text, item.text))
    if item.is_marked != last.is_marked or any(follows(last.span, each.span) for each in later[:3]):
        return False
    goes_on = any(follows(item.span, each.span) for each in later[:3])
    return goes_on or not (item.text == "" or _is_mid_sentence(last.text, item.text))


def _is_mid_sentence(before: str, after: str) -> bool:
    return after[:1].islower() and not before[:1].islower() and not before.endswith((".", "!", "?"))


def run_on(text: str, more: str) -> str:
    """A word that was broken at the end of a line is made whole."""
    if re.fullmatch(r"[^\W\d_][-\u00ad]", text[-2:]) and more[:1].islower():
        return text[:-1] + more
    return f"{text} {more}".strip()


def unfolded(items: list[Item]) -> list[Item]:
    """Rows that share a line: `1 Fog 11 Rain` from a page of two columns, or `1. Fog 2. Rain 3. Snow`."""
    if len(items) > 1 and all(item.span.is_single for item in items):
        first, rest = _cut(items, [items[-1].span.high + 1 + index for index in range(len(items))])
        return first + unfolded(rest) if len(rest) > 1 and len(rest) >= len(items) - 1 else items
    return items


def _cut(items: list[Item], numbers: list[int]) -> tuple[list[Item], list[Item]]:
    first, rest = [], []
    for item, number in zip(items, numbers, strict=True):
        pieces = re.split(rf"\s{number}[.):]?\s+", item.text, maxsplit=1)
        first.append(item._replace(text=pieces[0].strip()))
        rest += [item._replace(span=Span(((number, number),)), text=text) for text in pieces[1:]]
    return first, rest


def on_one_line(item: Item) -> list[Item]:
    items = [item]
    while item.is_marked and item.span.low == 1:
        number = items[-1].span.high + 1
        if not re.search(rf"\s{number}[.)]\s", items[-1].text):
            break
        first, rest = _cut(items[-1:], [number])
        items[-1:] = first + rest
    return items if len(items) > 2 else [item]


def renumbered(items: list[Item]) -> list[Item]:
    """Markdown lets every item be `1.`"""
    if all(before.span == after.span and after.span.is_single for before, after in pairwise(items)):
        return [item._replace(span=Span(((number, number),))) for number, item in enumerate(items, start=1)]
    return items

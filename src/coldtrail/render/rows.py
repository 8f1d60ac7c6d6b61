"""Labelled lines, which the terminal and the screen each lay out in their own way."""

from collections.abc import Iterable
from typing import NamedTuple

from coldtrail.render.terminal import labelled


class Row(NamedTuple):
    label: str
    text: str
    finds: tuple[str, ...] = ()
    """Ids to offer to record as found: with a command, or with a button."""


def under(label: str, texts: Iterable[str]) -> list[Row]:
    return [Row(label * (index == 0), text) for index, text in enumerate(texts)]


def lines_of(rows: Iterable[Row]) -> list[str]:
    return [
        labelled(label, f"{text} coldtrail found {' '.join(finds)}".strip() if finds else text)
        for label, text, finds in rows
    ]

"""Plain text that fits the terminal."""

import re
import shutil
import textwrap
from collections.abc import Iterable

_MAX_WIDTH = 100
_LABEL_WIDTH = 8


def wrapped(text: str, first: str = "", rest: str | None = None) -> str:
    """`first` starts the first line, and `rest` the others: by default, spaces of the same width."""
    width = max(40, min(shutil.get_terminal_size((_MAX_WIDTH, 0)).columns, _MAX_WIDTH))
    printable = re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
    indent = " " * len(first) if rest is None else rest
    options = {"break_long_words": False, "break_on_hyphens": False}
    return textwrap.fill(printable, width, initial_indent=first, subsequent_indent=indent, **options)  # type: ignore[arg-type]


def sections(*parts: list[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def labelled(label: str, text: str) -> str:
    """A line of two columns, for reading at a glance."""
    return wrapped(text, f"{label:<{_LABEL_WIDTH}} ")


def column(label: str, lines: Iterable[str]) -> list[str]:
    return [labelled(label * (index == 0), line) for index, line in enumerate(lines)]

"""YAML as plain text, lists and mappings, with the line that each value came from."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from coldtrail.base.errors import MAX_DEPTH, InputError, Problem, too_deep
from coldtrail.base.files import MAX_BYTES, read_text

FORMAT = 1
Address = tuple[str | int, ...]

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CURLY_VALUE = re.compile(r"(?m)(?<=[:,-] )\u201c([^\u201c\u201d\n]*)\u201d(?= *(?:[,}\]]|$))")
_NOTHING = frozenset({"", "~", "null"})


@dataclass
class Document:
    """Scalars stay strings, so `no` and `007` are read as typed. A key with no value is left out."""

    file: str
    data: Any = None
    lines: dict[Address, int] = field(default_factory=dict)
    text: str = ""
    """What was parsed. It differs from the file only where that had to be read leniently."""
    respelled: dict[Address, str] = field(default_factory=dict)
    """Keys that `data` spells differently from the file, with the file's spelling."""

    def as_typed(self, address: Sequence[str | int]) -> Address:
        return tuple(self.respelled.get(tuple(address[: end + 1]), part) for end, part in enumerate(address))

    def line(self, address: Sequence[str | int]) -> int | None:
        """The line of that value, or of the nearest thing that holds it."""
        address = self.as_typed(address)
        prefixes = (tuple(address[:end]) for end in range(len(address), -1, -1))
        return next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), None)

    def problem(self, address: Sequence[str | int], cause: str, fix: str = "") -> Problem:
        return Problem(cause, fix, self.file, self.line(address))


def read_document(path: Path) -> Document:
    return parse_document(read_text(path), str(path))


def parse_document(text: str, file: str) -> Document:
    try:
        return _Builder(text, file).build()
    except yaml.MarkedYAMLError as error:
        readings = list(_lenient_readings(text, file))
        if readings and all(each.data == readings[0].data for each in readings):
            return readings[0]
        raise InputError(_explain(error, text, file)) from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise InputError(Problem("There is a control character here.", "Delete it.", file, line)) from error


def _lenient_readings(text: str, file: str) -> Iterator[Document]:
    """The file without a code fence, no-break spaces or curly quotes around values, at each likely width of a tab."""
    text = re.sub(r"(?m)^```\w* *$", "", text).replace("\u00a0", " ")
    text = _CURLY_VALUE.sub(lambda found: json.dumps(found[1], ensure_ascii=False), text)
    for width in (2, 4) if "\t" in text else (2,):
        with suppress(yaml.YAMLError, InputError):
            yield _Builder("\n".join(_untabbed(line, width) for line in text.split("\n")), file).build()


def _untabbed(line: str, width: int) -> str:
    words = line.lstrip(" \t-")
    return line[: len(line) - len(words)].expandtabs(width) + words


def require_format(document: Document, what: str) -> None:
    """Refuse anything but a mapping in a format that this version knows."""
    if not isinstance(document.data, dict):
        fix = "It should be YAML that starts with `format: 1`."
        raise InputError(document.problem((), f"This is not a {what}.", fix))
    stated = document.data.get("format", str(FORMAT))
    if stated == str(FORMAT):
        return
    if isinstance(stated, str) and stated.isdecimal() and len(stated) < 9 and int(stated) > FORMAT:
        cause = f"This {what} is in format {stated}, and this version of coldtrail reads up to {FORMAT}."
        raise InputError(document.problem(["format"], cause, "Upgrade coldtrail."))
    raise InputError(document.problem(["format"], f'"{stated}" is not a format.', f"Write `format: {FORMAT}`."))


def _explain(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    mark = error.problem_mark
    if error.context_mark and any(word in (error.context or "") for word in ("flow", "quoted", "simple key")):
        mark = error.context_mark  # where the bracket or quote opened, not where the parser gave up
    lines = text.split("\n")
    number = min(mark.line, len(lines) - 1) if mark else 0
    if "nesting depth" in (error.problem or ""):  # the parser looks ahead, and has a limit of its own
        return too_deep(file, number + 1).problems[0]
    if "\t" in lines[number]:
        return Problem("The tabs here make the indentation unclear.", "Indent with spaces.", file, number + 1)
    fix = "Check the indentation and brackets, and put quotes around any text that holds `: ` or starts with a symbol."
    return Problem(f"This is not valid YAML: {error.problem}.", fix, file, number + 1)


class _Builder:
    """Builds from parser events, so that limits apply before anything large or deep exists."""

    def __init__(self, text: str, file: str) -> None:
        self.next_event = Loader(text).get_event
        self.document = Document(file, text=text)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = 0
        self.deepest = 0

    def build(self) -> Document:
        self.next_event()
        while isinstance(self.next_event(), yaml.DocumentStartEvent):
            event = self.next_event()
            value = self.value(event, ())
            if value is not None:
                if self.document.data is not None:
                    raise self.error(event, "A second YAML document starts here.", "Remove the `---` above it.")
                self.document.data = value
            self.next_event()
        return self.document

    def error(self, event: Any, cause: str, fix: str) -> InputError:
        return InputError(Problem(cause, fix, self.document.file, event.start_mark.line + 1))

    def value(self, event: Any, address: Address) -> Any:
        self.document.lines.setdefault(address, event.start_mark.line + 1)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, address)
        size_before, deepest_before = self.size, self.deepest
        self.deepest = len(address)
        self.size += 1
        value: Any
        if kind is yaml.ScalarEvent:
            self.size += len(event.value)
            value = None if not event.style and event.value in _NOTHING else event.value
        else:
            self.refuse_depth(event, len(address) + 1)
            value = self.mapping(address) if kind is yaml.MappingStartEvent else self.sequence(address)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.size - size_before, self.deepest - len(address))
        self.deepest = max(self.deepest, deepest_before)
        return value

    def refuse_depth(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise too_deep(self.document.file, event.start_mark.line + 1)

    def alias(self, event: Any, address: Address) -> Any:
        if event.anchor not in self.anchors:
            fix = "Put quotes around text that starts with `*`."
            raise self.error(event, f"`*{event.anchor}` refers to no earlier anchor.", fix)
        value, size, depth = self.anchors[event.anchor]
        self.size += size
        self.deepest = max(self.deepest, len(address) + depth)
        self.refuse_depth(event, self.deepest)
        if self.size > MAX_BYTES:
            raise self.error(event, "With its aliases expanded, the file is over the limit of 5 MB.", "Use fewer.")
        return value

    def sequence(self, address: Address) -> list[Any]:
        items: list[Any] = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            if (item := self.value(event, (*address, len(items)))) is not None:
                items.append(item)
            else:
                del self.document.lines[(*address, len(items))]
        return items

    def mapping(self, address: Address) -> dict[str, Any]:
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        lines = self.document.lines
        while (kind := type(event := self.next_event())) is not yaml.MappingEndEvent:
            if kind is not yaml.ScalarEvent:
                raise self.error(event, "A key must be plain text.", "Put quotes around text that starts with `{`.")
            key, here = event.value, (*address, event.value)
            if here in lines:
                raise self.error(event, f'"{key}" is given twice, first on line {lines[here]}.', "Keep one.")
            lines[here] = event.start_mark.line + 1
            value = self.value(self.next_event(), here)
            if key == "<<" and isinstance(value, dict):
                merged = value
            elif value is not None:
                found[key] = value
        return merged | found

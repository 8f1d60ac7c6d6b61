"""From an outline's sections to the same data that a case file holds."""

import re
from dataclasses import dataclass, field
from typing import Any

from coldtrail.base.document import Address, Document, parse_document
from coldtrail.base.errors import InputError, Problem
from coldtrail.case.naming import Ids, Names, loose, numbered_names, without_number
from coldtrail.case.outline import advice
from coldtrail.case.outline.advice import Remark
from coldtrail.case.outline.blocks import Block, read_blocks, split_front_matter
from coldtrail.case.outline.marks import Marked, read_marks, unlinked
from coldtrail.case.outline.sections import Section, read_sections
from coldtrail.case.terms import ANYWHERE

_SETTINGS = ("title", "format", "start", "losses", "system")
_SETTING_LINE = re.compile(r"(?i)^(start|losses)\s*:\s*(\S.*)$")
_WHEN = re.compile(r"^(.{1,30}?)(?: [-\u2013\u2014] |: )(.+)$")
_ID_WORDS = 4
_OPTIONS = {
    "places": ("aka", "minutes", "start", "finale", "draft"),
    "revelations": ("aka", "requires", "optional"),
    "clues": ("check", "chance", "needs", "when", "miss", "misleads", "refuted_by", "draft"),
}
_OWNERS = {"places": "a scene", "revelations": "a revelation", "clues": "a clue"}


@dataclass
class Outline:
    """How the file was read, beyond the case that came of it."""

    sections: list[Section]
    sources: dict[str, Section] = field(default_factory=dict)
    loose_lines: list[Remark] = field(default_factory=list)
    doubts: list[Remark] = field(default_factory=list)
    edits: list[Remark] = field(default_factory=list)


def read_outline(text: str, file: str) -> tuple[Document, Outline]:
    if re.search(r"(?m)^\*Made by coldtrail ", text):
        raise InputError(Problem("This is a brief, and not the case behind it.", "Use its case.yaml.", file))
    front_matter, body = split_front_matter(text)
    reader = _Reader(read_sections(list(read_blocks(body, file))), file)
    reader.take_settings(parse_document(front_matter, file))
    return reader.read(), reader.outline


class _Reader:
    def __init__(self, sections: list[Section], file: str) -> None:
        self.outline = Outline(sections)
        self.data: dict[str, Any] = {key: [] for key in ("goals", "places", "revelations", "clues", "countdown")}
        self.document = Document(file, self.data, {(): 1})
        self.openers: list[str] = []
        marks = (read_marks(block.text) for section in sections for block in section.blocks if "{#" in block.text)
        self.ids = Ids([ANYWHERE, *(each.id for each in marks), *(section.marked.id for section in sections)])

    def take_settings(self, front_matter: Document) -> None:
        for key, value in front_matter.data.items() if isinstance(front_matter.data, dict) else ():
            if key.lower() in _SETTINGS:
                self._set(key.lower(), value, front_matter.line([key]) or 1)
        for section in self.outline.sections:
            if section.role in ("top", "notes"):
                section.blocks = [self._without_settings(block) for block in section.blocks]

    def _without_settings(self, block: Block) -> Block:
        lines = block.text.split("\n")
        for offset, line in enumerate(lines):
            if block.kind in ("text", "bullet") and (found := _SETTING_LINE.match(line)):
                self._set(found[1].lower(), found[2], block.line + offset)
                lines[offset] = ""
        return block._replace(text="\n".join(lines))

    def _set(self, key: str, value: Any, line: int) -> None:
        if key in self.data:
            cause = f"{key.title()} is given twice, first on line {self.document.lines[key,]}."
            raise InputError(Problem(cause, "Keep one. Put ; between several scenes.", self.document.file, line))
        self.data[key], self.document.lines[key,] = value, line

    def _add(self, key: str, item: Any, line: int) -> None:
        address: Address = (key, len(self.data[key]))
        self.data[key].append(item)
        self.document.lines[address] = line

    def _options(self, key: str, marked: Marked, line: int) -> dict[str, Any]:
        misplaced = [_where_it_goes(name) for name in marked.options if name not in _OPTIONS[key]]
        self.outline.doubts += [Remark(line, doubt) for doubt in (*marked.doubts, *misplaced)]
        return {name: value for name, value in marked.options.items() if name in _OPTIONS[key]}

    def read(self) -> Document:
        sections = self.outline.sections
        self.outline.loose_lines = list(advice.loose_lines(sections))
        self._read_sources()
        self.outline.edits = sorted(advice.edits(sections, "start" in self.data or bool(self.openers)))
        if not self.data["places"]:
            fix = "Start each scene with a heading, such as `## The diner`."
            raise InputError(Problem("No scene was found in this outline.", fix, self.document.file))
        for section in sections:
            if section.role == "revelations":
                self._read_revelations(section)
        names = self._names()
        for section in sections:
            if section.role in ("scene", "anywhere"):
                self._read_clues(section, names)
            elif section.role == "countdown":
                self._read_countdown(section)
        start = self.data.get("start", self.openers or self.data["places"][0]["id"])
        typed = read_marks(f"-> {start}").targets if isinstance(start, str) else list(map(str, start))
        opening = [id for name in typed for id in _split_if_it_helps(unlinked(name), names)]
        self.data["start"] = list(dict.fromkeys([*opening, *self.openers]))
        self.data["title"] = sections[0].marked.text or self.data.get("title", "")
        self.data["summary"] = _prose(sections[0].blocks)
        self.data["notes"] = "\n".join(filter(None, (_prose(self._notes_in(section)) for section in sections)))
        return self.document

    def _read_sources(self) -> None:
        seen: dict[str, int] = {}
        for section in self.outline.sections:
            if section.role == "anywhere":
                self.outline.sources[ANYWHERE] = section
            elif section.role == "scene":
                marked = section.marked
                if (first := seen.setdefault(marked.id or loose(marked.text), section.line)) != section.line:
                    cause = f'"{marked.text}" is also the heading on line {first}, so arrows to it are ambiguous.'
                    raise InputError(Problem(cause, "Rename one, or merge them.", self.document.file, section.line))
                id = marked.id or self.ids.claim(without_number(marked.text))
                self.outline.sources[id] = section
                kept = [block for block in section.blocks if not _is_clue(block)]
                place = {
                    "id": id,
                    "name": marked.text or id,
                    "look": _prose([block for block in kept if block.kind == "quote"]),
                    "about": _prose([block for block in kept if block.kind != "quote"]),
                }
                options = self._options("places", marked, section.line)
                self.openers += [id] * options.pop("start", False)
                if options.pop("finale", False):
                    self._add("goals", id, section.line)
                self._add("places", place | options, section.line)

    def _names(self) -> Names:
        named = [*self.data["places"], *self.data["revelations"]]
        return Names(
            (
                each["id"],
                [each.get("name") or each["text"], *each.get("aka", ()), *numbered_names(each.get("name", ""))],
            )
            for each in named
        )

    def _read_revelations(self, section: Section) -> None:
        scenes = Names([(place["id"], [place["name"]]) for place in self.data["places"]])
        for block in filter(_is_goal, section.blocks):
            marked = read_marks(block.text, with_targets=False)
            options = self._options("revelations", marked, block.line)
            is_goal = not options.pop("optional", False)
            if len(scene := scenes.matches(marked.text)) == 1:
                id = scene[0]
            else:
                id = marked.id or self.ids.claim(marked.text)
                self._add("revelations", {"id": id, "text": marked.text} | options, block.line)
            if is_goal and id not in self.data["goals"]:
                self._add("goals", id, block.line)

    def _read_clues(self, section: Section, names: Names) -> None:
        at = next((id for id, each in self.outline.sources.items() if each is section), ANYWHERE)
        for block in filter(_is_clue, section.blocks):
            marked = read_marks(block.text)
            options = self._options("clues", marked, block.line)
            options["needs"] = [id for name in options.get("needs", ()) for id in _split_if_it_helps(name, names)]
            id = marked.id or self.ids.claim(" ".join(marked.text.split()[:_ID_WORDS]) or "clue")
            targets = dict.fromkeys(id for name in marked.targets for id in _split_if_it_helps(name, names))
            asides = filter(None, map(names.ignored_aside, marked.targets))
            clue = {"id": id, "at": at, "text": " ".join([marked.text, *asides]), "points_to": list(targets)}
            self._add("clues", clue | options, block.line)

    def _read_countdown(self, section: Section) -> None:
        for block in section.blocks:
            if block.kind == "bullet":
                text = " ".join(unlinked(block.text).split())
                when, what = found.groups() if (found := _WHEN.match(text)) else ("", text)
                self._add("countdown", {"when": when, "text": what}, block.line)

    @staticmethod
    def _notes_in(section: Section) -> list[Block]:
        """Text that has no other home in the case, so that none is lost."""
        is_read = {"notes": lambda block: False, "anywhere": _is_clue, "revelations": _is_goal}.get(section.role)
        if section.role == "countdown":
            return [block for block in section.blocks if block.kind != "bullet"]
        return [block for block in section.blocks if not is_read(block)] if is_read else []


def _where_it_goes(option: str) -> str:
    owner = next(_OWNERS[key] for key, options in _OPTIONS.items() if option in options)
    return f"({option.replace('requires', 'any').replace('_', ' ')}), which goes on {owner}"


def _is_clue(block: Block) -> bool:
    return block.kind == "bullet" and not advice.is_struck_out(block) and bool(read_marks(block.text).targets)


def _is_goal(block: Block) -> bool:
    return block.kind == "bullet" and block.level == 1 and not advice.is_struck_out(block) and bool(block.text)


def _prose(blocks: list[Block]) -> str:
    return "\n".join(text for block in blocks if (text := " ".join(unlinked(block.text).split())))


def _split_if_it_helps(typed: str, names: Names) -> list[str]:
    """A comma or "and" parts two names only if the whole is no name and every part is one."""
    parts = [part for part in re.split(r"\s*(?:,|&|\+|\band\b)\s*", typed) if part]
    if not names.matches(typed) and len(parts) > 1 and all(map(names.matches, parts)):
        return [names.resolve(part) for part in parts]
    return [names.resolve(typed)]

"""What an outline holds that was not understood, and the edits that would let it be read."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coldtrail.case.outline.blocks import Block
from coldtrail.case.outline.marks import ARROW, WIKILINK, read_marks
from coldtrail.case.outline.sections import Section

_SOUNDS_LIKE_GOALS = re.compile(
    r"(?i)\b(figure out|find out|work out|must (know|learn)|to (know|learn)|goals?|conclusions?|revelation)\b"
)
_SOUNDS_LIKE_NOTES = re.compile(
    r"(?i)^(misc\w*|background|backstory|to ?do|ideas|stats|npcs?|cast|people|characters|suspects|summary|the truth)\b"
)


class Remark(NamedTuple):
    line: int
    text: str


def is_struck_out(block: Block) -> bool:
    return block.text.startswith("~~")


def _is_about_the_case(section: Section) -> bool:
    return bool(_SOUNDS_LIKE_GOALS.search(section.marked.text) or _SOUNDS_LIKE_NOTES.match(section.marked.text))


def loose_lines(sections: Sequence[Section]) -> Iterator[Remark]:
    """Lines that look like clues, and were kept as description."""
    for section in sections:
        holds_clues = section.role in ("scene", "anywhere")
        if not (holds_clues or section.role == "top") or (section.role == "scene" and _is_about_the_case(section)):
            continue
        for index, block in enumerate(section.blocks):
            is_header = block.kind == "row" and (index == 0 or section.blocks[index - 1].kind != "row")
            if is_struck_out(block) or is_header:
                continue
            if holds_clues and block.kind in ("bullet", "row"):
                if block.kind == "row" or not read_marks(block.text).targets:
                    yield Remark(block.line, " ".join(block.text.split()))
                continue
            for offset, line in enumerate(block.text.split("\n")):
                if ARROW.search(line) or (block.kind == "bullet" and WIKILINK.search(line)):
                    yield Remark(block.line + offset, line)


def edits(sections: Sequence[Section], has_start: bool) -> Iterator[Remark]:
    has_goals = any(section.role == "revelations" for section in sections)
    scenes = [section for section in sections if section.role == "scene"]
    for section in scenes:
        name = section.marked.text
        if not has_goals and _SOUNDS_LIKE_GOALS.search(name):
            yield Remark(section.line, f'Rename "{name}" to "Revelations", and its bullets become the goals.')
        elif _SOUNDS_LIKE_NOTES.match(name):
            yield Remark(section.line, f'Rename "{name}" to "Notes", unless it is a scene.')
    for section in sections:
        for block, after in zip(section.blocks, [*section.blocks[1:], None], strict=False):
            if block.kind == "text" and block.is_bold and after and after.kind == "bullet" and "\n" not in block.text:
                where = f'part of "{section.marked.text}"' if section.role != "top" else "in no scene"
                yield Remark(block.line, f"If this starts a scene, put ## before it. Its bullets are now {where}.")
        rows = [block for block in section.blocks if block.kind == "row"]
        if rows and section.role in ("scene", "anywhere"):
            yield Remark(rows[0].line, "A table is not read as clues. Write each row as a bullet with an arrow.")
    for block in sections[0].blocks if scenes and not has_start else ():
        for offset, line in enumerate(block.text.split("\n")):
            if re.search(r"(?i)\b(start|begin)s? (@|at|in|with)", line):
                advice = f'Add a line "Start: NAME". Without one, the hunters start at "{scenes[0].marked.text}".'
                yield Remark(block.line + offset, advice)

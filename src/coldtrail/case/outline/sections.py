"""Groups an outline's blocks under their headings, and says what each heading is."""

import re
from dataclasses import dataclass, field
from typing import Literal

from coldtrail.case.naming import loose, without_number
from coldtrail.case.outline.blocks import Block
from coldtrail.case.outline.marks import Marked, read_marks

Role = Literal["top", "scene", "revelations", "anywhere", "countdown", "notes"]
_SPECIAL: dict[str, Role] = {
    "revelations": "revelations",
    "anywhere": "anywhere",
    "countdown": "countdown",
    "clock": "countdown",
    "notes": "notes",
}
_PART_OF_A_SCENE = ("clues", "leads")


@dataclass
class Section:
    role: Role
    heading: Block | None
    marked: Marked
    blocks: list[Block] = field(default_factory=list)

    @property
    def line(self) -> int:
        return self.heading.line if self.heading else 1

    @property
    def last_line(self) -> int:
        return self.blocks[-1].last_line if self.blocks else self.heading.last_line if self.heading else 0


def read_sections(blocks: list[Block]) -> list[Section]:
    """The first is always the top: the title, and whatever stands above the first scene."""
    sections = [Section("top", None, Marked())]
    title = _title(blocks)
    for block in blocks:
        if block.kind != "heading":
            sections[-1].blocks.append(block)
            continue
        marked, above = read_marks(block.text, with_targets=False, is_scene=block is not title), sections[-1]
        word = loose(without_number(marked.text))
        is_deeper = above.heading is not None and block.level > above.heading.level
        if block is title:
            above.heading, above.marked = block, marked
        elif is_deeper and (
            above.role in ("notes", "countdown") or (above.role == "scene" and word in _PART_OF_A_SCENE)
        ):
            above.blocks.append(block._replace(kind="text", text=marked.text * (above.role != "scene")))
        else:
            if is_deeper and above.role == "scene" and not above.blocks and word not in _SPECIAL:
                sections.pop()  # it only groups the scenes below it
            sections.append(Section(_SPECIAL.get(word, "scene"), block, marked))
    for section in filter(_is_a_dice_table, sections):
        section.role = "notes"
        section.blocks.insert(0, section.blocks[0]._replace(kind="text", text=section.marked.text))
    return sections


def _is_a_dice_table(section: Section) -> bool:
    is_all_rows = section.role == "scene" and {block.kind for block in section.blocks} == {"row"}
    return is_all_rows and bool(re.match(r"(?i)(\d*d\d+|d%|roll) \|", section.blocks[0].text))


def _title(blocks: list[Block]) -> Block | None:
    """The first heading, if it outranks the rest, or is a top-level one with no clue under it."""
    headings = [index for index, block in enumerate(blocks) if block.kind == "heading"]
    if not headings:
        return None
    first, *others = (blocks[index] for index in headings)
    below = blocks[headings[0] : headings[1] if others else None]
    has_bullets = any(block.kind == "bullet" for block in below)
    outranks = all(first.level < other.level for other in others)
    has_clues = any(block.kind == "bullet" and read_marks(block.text).targets for block in below)
    if loose(without_number(first.text)) in _SPECIAL and has_bullets and not outranks:
        return None
    return first if (outranks and bool(others)) or (first.level == 1 and not has_clues) else None

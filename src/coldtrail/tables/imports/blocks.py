"""Cuts a note or a text file into headings, pipe tables, lists and other lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from coldtrail.tables.imports.lists import (
    BULLET,
    Item,
    follows,
    is_next_row,
    numbered,
    on_one_line,
    run_on,
    starts_a_list,
)
from coldtrail.tables.imports.odds import DIE

_RULE = re.compile(r"\|? *:?-+:? *(\| *:?-+:? *)*\|?")
_BLOCK_ID = re.compile(r"(?:^|\s)\^([A-Za-z0-9-]+)$")
_BREAK = re.compile(r"([-*_=] ?)\1{2,}[-*_=]?")
_LONGEST_TITLE = 8
"""Words."""


@dataclass
class Block:
    kind: Literal["heading", "pipes", "numbers", "bullets", "line"]
    lines: list[tuple[int, str]]
    level: int = 0
    items: list[Item] = field(default_factory=list)
    block_id: str = ""
    has_rule: bool = False
    """Under a pipe table's first row, which makes that its header."""
    strays: list[int] = field(default_factory=list)
    """Lines in a list that hold only a number, such as a page's."""


def blocks_of(text: str) -> list[Block]:
    return list(_Cutter(_content(text)).blocks())


def _content(text: str) -> list[str]:
    """Every line, with front matter, comments and code made blank, and quote marks taken off."""

    def blanked(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n")

    text = re.sub(r"\A\s*---\n[\w-]+:.*?\n---$", blanked, text, count=1, flags=re.DOTALL | re.MULTILINE)
    lines, closer = [], ""
    for line in text.replace("\u00a0", " ").replace("\f", "").split("\n"):
        line = re.sub(r"^(?: {0,3}> ?)+(?:\[!\w+\][+-]? ?)?", "", line).rstrip()
        if closer:
            closer = "" if closer in line else closer
            line = ""
        elif opener := re.match(r"\s*(```|~~~|%%|<!--)", line):
            closer = opener[1].replace("<!--", "-->")
            closer, line = "" if closer in line[opener.end() :] else closer, ""
        lines.append(line)
    return lines


class _Cutter:
    def __init__(self, lines: list[str]) -> None:
        self.lines = [*lines, "", ""]
        self.items = [numbered(line, index + 1) for index, line in enumerate(self.lines)]
        self.at = 0

    def blocks(self) -> Iterator[Block]:
        while self.at < len(self.lines) - 2:
            line, item = self.lines[self.at].strip(), self.items[self.at]
            if not line or _BREAK.fullmatch(line):
                self.at += 1
            elif heading := self._heading():
                yield heading
            elif self._starts_pipes(self.at):
                yield self._with_id(self._pipes())
            elif item and (starts_a_list(item, self._later(self.at)) or len(on_one_line(item)) > 1):
                yield self._with_id(self._numbers(item))
            elif BULLET.match(self.lines[self.at]):
                yield self._with_id(self._bullets())
            else:
                yield Block("line", [self._take()])

    def _take(self) -> tuple[int, str]:
        self.at += 1
        return self.at, self.lines[self.at - 1].strip()

    def _heading(self) -> Block | None:
        line, below = self.lines[self.at].strip(), self.lines[self.at + 1].strip()
        if marked := re.fullmatch(r"(#{1,6})(?:\s+|(?=[A-Z]))(.*?)(?:\s#+)?", line):
            return Block("heading", [(self._take()[0], marked[2])], len(marked[1]))
        if re.fullmatch(r"={3,}|-{3,}", below) and not (self.items[self.at] or BULLET.match(line) or "|" in line):
            return Block("heading", [self._take()], 1 if below[0] == "=" else 2)
        return None

    def _starts_pipes(self, at: int) -> bool:
        line, below = self.lines[at].strip(), self.lines[at + 1].strip()
        is_ruled = "|" in line and bool(_RULE.fullmatch(below)) and "|" in below
        return is_ruled or (line.startswith("|") and below.startswith("|")) or bool(re.match(r"[\d-]+ ?\| ", line))

    def _pipes(self) -> Block:
        block = Block("pipes", [self._take()])
        while True:
            if not self.lines[self.at].strip() and self._goes_on_after_a_blank(block):
                self.at += 1
            if "|" not in self.lines[self.at] or (len(block.lines) > 1 and self._is_ruled(self.at)):
                return block
            number, line = self._take()
            if _RULE.fullmatch(line) and len(block.lines) == 1:
                block.has_rule = True
            else:
                block.lines.append((number, line))

    def _is_ruled(self, at: int) -> bool:
        return (
            at + 1 < len(self.lines) and bool(_RULE.fullmatch(self.lines[at + 1].strip())) and "|" in self.lines[at + 1]
        )

    def _goes_on_after_a_blank(self, block: Block) -> bool:
        below = self.lines[self.at + 1].strip() if self.at + 1 < len(self.lines) else ""
        return below.startswith("|") and not self._is_ruled(self.at + 1) and block.has_rule

    def _later(self, at: int) -> list[Item]:
        """The next few numbered lines, short of a heading."""
        found: list[Item] = []
        for index in range(at + 1, min(at + 40, len(self.lines))):
            if self.lines[index].startswith("#") or len(found) == 3:
                break
            found += filter(None, self.items[index : index + 1])
        return found

    def _numbers(self, first: Item) -> Block:
        block = Block("numbers", [self._take()], items=on_one_line(first))
        items, indent = block.items, self._indent(self.at - 1)
        while self.at < len(self.lines) - 2:
            line, item = self.lines[self.at].strip(), self.items[self.at]
            later, is_apart = self._later(self.at), not self.lines[self.at - 1].strip()
            is_nested = self._indent(self.at) > indent + 1 and not (item and follows(items[-1].span, item.span))
            if line.startswith(("#", "^", "|")) or (item and not is_nested and self._restarts(items, item, later)):
                break
            if item and not is_nested and is_next_row(items, item, later):
                items.append(item)
            elif item and not item.text:
                block.strays.append(self.at + 1)
            elif line and not _BREAK.fullmatch(line):
                is_inside = any(follows(items[-1].span, each.span) for each in later[:2])
                if not is_nested and not is_inside and ((is_apart and items[-1].text) or self._is_title(later)):
                    break
                items[-1] = items[-1]._replace(text=run_on(items[-1].text, line))
            self.at += 1
        return block

    def _indent(self, at: int) -> int:
        line = self.lines[at].expandtabs(4)
        return len(line) - len(line.lstrip())

    def _restarts(self, items: list[Item], item: Item, later: list[Item]) -> bool:
        is_lazy = item.span == items[0].span == items[-1].span
        is_early = 0 != item.span.low <= max(items[0].span.low, 2) and item.span.low < items[-1].span.low
        is_wrapped = any(follows(items[-1].span, each.span) for each in later[:1])
        return is_early and not is_lazy and not is_wrapped and starts_a_list(item, later)

    def _is_title(self, later: list[Item]) -> bool:
        """Of the next list, with no blank line to say so."""
        line = self.lines[self.at].strip()
        is_above_a_list = bool(later) and later[0].line <= self.at + 3 and later[0].span.low in (1, 2, 3, 11)
        looks_like_one = DIE.search(line) or (not line[0].islower() and not line.endswith((".", "!", "?")))
        return is_above_a_list and bool(looks_like_one) and len(line.split()) <= _LONGEST_TITLE

    def _bullets(self) -> Block:
        block, indent = Block("bullets", []), self._indent(self.at)
        while self.at < len(self.lines) - 2:
            line, bullet = self.lines[self.at], BULLET.match(self.lines[self.at])
            if bullet and self._indent(self.at) <= indent + 1 and not _BREAK.fullmatch(line.strip()):
                block.lines.append((self.at + 1, line[bullet.end() :]))
            elif line.strip() and self._indent(self.at) > indent and block.lines:
                more = f"({line[bullet.end() :]})" if bullet else line.strip()
                block.lines[-1] = (block.lines[-1][0], run_on(block.lines[-1][1], more))
            elif line.strip():
                break
            self.at += 1
        return block

    def _with_id(self, block: Block) -> Block:
        """Obsidian's `^id`, which goes under a block, with or without a blank line."""
        for at in (self.at, self.at + 1):
            line = self.lines[at].strip() if at < len(self.lines) else "."
            if found := _BLOCK_ID.match(line):
                block.block_id, self.at = found[1], at + 1
            if line:
                break
        return block

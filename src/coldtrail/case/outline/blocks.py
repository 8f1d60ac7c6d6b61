"""Markdown as a flat list of headings, bullets and other text, each with its lines."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from coldtrail.base.errors import MAX_DEPTH, too_deep

Kind = Literal["heading", "bullet", "text", "quote", "row", "code"]

# Indented text is a list that somebody tabbed in, never code.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 3 * MAX_DEPTH}).enable("table")
_PARSER.disable(["code", "reference"]).core.ruler.disable("inline")
# Each open bracket is scanned once for every level allowed, and a picture inside a link needs only two.
_INLINE_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 3})
_PASTED_BULLET = re.compile(r"(?m)^([ \t]*)[\u2022\u25e6\u25aa\u2023\u2013\u2014\u00b7][ \t]*")
_BULLET = re.compile(r"([ \t]*)(?:[-*+]|\d+[.)])[ \t]")
_TIGHT_HEADING = re.compile(r"(?m)^(#{2,6})(?=[^#\s])")
_HIDDEN = re.compile(r"<!--.*?(?:-->|(?P<unclosed>\Z))|%%.*?%%", re.DOTALL)
_CHECKBOX = re.compile(r"^(?:\[[ xX-]?\]|[\u2610\u2611\u2612])\s+")


class Block(NamedTuple):
    kind: Kind
    text: str
    """Without Markdown's emphasis. Line breaks are kept."""
    line: int
    last_line: int
    level: int = 0
    """Of a heading, or how deeply a bullet is nested."""
    is_bold: bool = False
    """Whether it starts in bold."""


def split_front_matter(text: str) -> tuple[str, str]:
    """Both parts keep their line numbers."""
    match = re.match(r"---[ \t]*\n(?:.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)", text, re.DOTALL)
    if not match or not re.search(r"(?m)^[\w -]+:", match[0]):
        return "", text
    return match[0].rstrip("\n -."), "\n" * match[0].count("\n") + text[match.end() :]


def read_blocks(text: str, file: str) -> Iterator[Block]:
    text = _HIDDEN.sub(_blanked, text.replace("\u00a0", " "))
    text = _TIGHT_HEADING.sub(r"\1 ", _lists_at_the_margin(_PASTED_BULLET.sub(r"\1- ", text)))
    if whole := re.fullmatch(r"(\s*)```(?:md|markdown)?(\n.*\n)```\s*", text, re.DOTALL):
        text = whole[1] + whole[2]
    inside: list[Token] = []
    cells: list[str] = []
    previous = ""
    for token in _PARSER.parse(text):
        first, last = (token.map or inside[-1].map or [0, 0]) if token.map or inside else (0, 0)
        if token.nesting == 1:
            token.map = [first, last]
            inside.append(token)
            if sum(each.tag in ("li", "blockquote") for each in inside) > MAX_DEPTH:
                raise too_deep(file, first + 1)
            token.meta["follows"] = previous
        elif token.nesting == -1:
            if inside.pop().type == "tr_open":
                yield Block("row", " | ".join(cells), first + 1, last)
                cells = []
        elif token.type == "fence":
            yield Block("code", token.content.strip(), first + 1, last)
        elif token.type == "inline" and inside[-1].tag in ("td", "th"):
            cells.append(_plain(token))
        elif token.type == "inline":
            yield _block(token, inside)
        previous = token.type


def _blanked(comment: re.Match[str]) -> str:
    return "\n" * comment[0].count("\n") if comment["unclosed"] is None else comment[0]


def _lists_at_the_margin(text: str) -> str:
    """Markdown would take a list that is tabbed in under a paragraph for more of that paragraph."""
    lines, indent = [], None
    for line in text.split("\n"):
        if bullet := _BULLET.match(line):
            indent = bullet[1] if indent is None or not line.startswith(indent) else indent
        elif line[:1].strip():
            indent = None
        lines.append(line.removeprefix(indent or ""))
    return "\n".join(lines)


def _block(token: Token, inside: list[Token]) -> Block:
    holder, text = inside[-1], _plain(token)
    first, last = holder.map or (0, 0)
    depth = sum(each.tag == "li" for each in inside)
    if holder.type == "heading_open":
        return Block("heading", " ".join(text.split()), first + 1, last, int(holder.tag[1]))
    if holder.meta["follows"] == "list_item_open":
        return Block("bullet", _CHECKBOX.sub("", text), first + 1, last, depth)
    kind: Kind = "quote" if any(each.tag == "blockquote" for each in inside) else "text"
    return Block(kind, text, first + 1, last, is_bold=token.content.startswith(("**", "__")))


def _plain(token: Token) -> str:
    children = _INLINE_PARSER.parseInline(token.content)[0].children or ()
    return "".join("\n" if child.type.endswith("break") else child.content for child in children)

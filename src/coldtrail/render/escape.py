"""Keeps a GM's text as text, in Markdown and in Mermaid."""

import re
from itertools import groupby

_INLINE = re.compile(r"[\\`*\[\]<>|~#]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|=(?==)|%(?=%)|!$")
_LINE_START = re.compile(r"^(?:[-+](?= |$)|[-=](?=[-= ]*$)|\d+(?=[.)](?: |$)))")


class Markdown(str):
    """Text that is already Markdown, and must not be escaped again."""


def inline(value: object) -> Markdown:
    """One line of Markdown that shows `value` exactly, apart from runs of white space."""
    if isinstance(value, Markdown):
        return value
    text = _INLINE.sub(r"\\\g<0>", " ".join(str(value).split()))
    if text.count("$") > 1:  # a pair would be read as math
        text = text.replace("$", r"\$")
    return Markdown(_LINE_START.sub(lambda found: found[0] + "\\" if found[0].isdecimal() else "\\" + found[0], text))


def paragraphs(text: str) -> list[Markdown]:
    return [inline(part) for part in re.split(r"\n+", text) if part.strip()]


def with_tables(text: str) -> Markdown:
    """Paragraphs, where a run of lines with the same number of " | " in them is a table."""
    blocks = []
    for bars, run in groupby(filter(str.strip, text.split("\n")), key=lambda line: line.count(" | ")):
        lines = list(run)
        if bars and len(lines) > 1:
            head, *rows = (f"| {' | '.join(map(inline, line.split(' | ')))} |" for line in lines)
            blocks.append("\n".join([head, "|---" * (bars + 1) + "|", *rows]))
        else:
            blocks += map(inline, lines)
    return Markdown("\n\n".join(blocks))


def quoted(text: str) -> Markdown:
    return Markdown("\n>\n".join(f"> {part}" for part in paragraphs(text)))


def code(text: str) -> Markdown:
    """A code span, fenced by more backticks than it holds."""
    text = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    pad = " " if "`" in text else ""
    return Markdown(f"{fence}{pad}{text}{pad}{fence}")


def mermaid_label(text: str) -> str:
    """For use inside double quotes. Anything that Mermaid could act on becomes a numbered entity."""
    return re.sub(r"[^\w ,.'?!/-]|_", lambda found: f"#{ord(found[0])};", " ".join(text.split())) or " "

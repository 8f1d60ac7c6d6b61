"""The text of one result, and the rolls inside it."""

import re
from functools import cache
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from coldtrail.base.errors import InputError
from coldtrail.dice.formula import parse_formula
from coldtrail.tables.imports.model import Code, Link, Part, Reading

APART = "\u2063"
"""Stands for an empty element, across which Foundry sees no roll or link."""
_SLOT = re.compile(r"(?<!\{)\{([^\W_][\w-]*(?:\.[\w-]+)*)((?:\|\w+)*)\}(?!\})")
_WIKILINK = re.compile(r"!?\[\[([^\[\]|]*)(?:\|([^\[\]]*))?\]\]")
_ROLLER = re.compile(r"dice(?:-mod|[+-])?:\s*(.*)", re.DOTALL)
_TABLE_ROLL = re.compile(r"(\d{0,2})\s*\[\[([^\[\]#^]*)#?\^([\w-]+)\]\](?:\|(.+))?")


def plain_parts(text: str) -> list[Part]:
    """Only `{name}` means anything. Other braces are text."""
    parts: list[Part] = []
    end = 0
    for found in _SLOT.finditer(text := " ".join(text.split())):
        link = Link(found[1], found[0], tuple(found[2].split("|")[1:]))
        parts += [text[end : found.start()], dice_code(found[1]) or link]
        end = found.end()
    return [*parts, text[end:]]


def dice_code(formula: str) -> Code | None:
    try:
        terms = parse_formula(formula)
    except InputError:
        return None
    slot = "".join(formula.lower().replace("\u2212", "-").split())
    is_plain = re.fullmatch(r"[\dd%khl*+-]+", slot) and slot[0] not in "+-" and any(term.dice for term in terms)
    return Code(f"{{{slot}}}", f"{{{slot}}}") if is_plain else None


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"maxNesting": 3}).enable("strikethrough")


def markdown_parts(reading: Reading, text: str, line: int) -> list[Part]:
    """Emphasis and links give way to their words. A Dice Roller span is a roll."""
    parts: list[Part] = []
    words = ""
    for token in _markdown().parseInline(text)[0].children or ():
        if token.type == "code_inline" and (roller := _ROLLER.fullmatch(token.content.strip())):
            parts += [*_spaced(words), *_roller_parts(reading, roller[1].replace("\\|", "|"), line)]
            words = ""
        elif token.type in ("softbreak", "hardbreak") or re.fullmatch(r"(?i)<br ?/?>", token.content):
            words += " "
        else:
            words += token.content
    return [*parts, *_spaced(words)]


def unmarked(text: str) -> str:
    """A heading or a label, without its markup."""
    tokens = _markdown().parseInline(text)[0].children or ()
    return " ".join(_WIKILINK.sub(_label, "".join(token.content for token in tokens)).split())


def _label(link: re.Match[str]) -> str:
    return link[2] or link[1]


def _spaced(words: str) -> list[Part]:
    return [" " * words[:1].isspace(), *plain_parts(_WIKILINK.sub(_label, words)), " " * words[-1:].isspace()]


def _roller_parts(reading: Reading, roll: str, line: int) -> list[Part]:
    if found := _TABLE_ROLL.fullmatch(roll):
        count, note, block, column = found.groups()
        link = Link(f"^{block}|{column.strip()}" if column else f"^{block}", f"(roll on {note}#^{block})", note=note)
        repeated: list[Part] = [link, ", "] * int(count or 1)
        return repeated[:-1]
    if code := dice_code(re.sub(r"\|(?:no)?(?:form|dice|render|avg|none)", "", roll)):
        return [code]
    reading.warn(line, f'Unsupported: the Dice Roller formula "{roll}".', "It is kept as text, and not rolled.")
    return [f"dice: {roll}"]


class _Words(HTMLParser):
    words = ""

    def handle_data(self, data: str) -> None:
        self.words += data

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.words += " " * (tag in ("p", "br", "div", "li", "td", "h1", "h2", "h3", "h4"))


def html_words(html: str) -> str:
    parser = _Words()
    parser.feed(html.replace("<span></span>", APART))
    parser.close()
    return " ".join(parser.words.split())

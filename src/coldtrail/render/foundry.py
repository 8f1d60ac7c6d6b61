"""The brief as a Foundry VTT JournalEntry, and its twists as a RollTable."""

import base64
import html
import re
from typing import Any

from coldtrail.render.html import part_html
from coldtrail.render.markdown import Brief
from coldtrail.render.svg import to_svg
from coldtrail.render.table_files import FOUNDRY_STATS, foundry_id, foundry_text, roll_table
from coldtrail.tables.grammar import capitalized

_NOBODY, _INHERIT = 0, -1
_ANCHOR = re.compile(r'<a href="#([\w-]+)">(.*?)</a>')


def to_journal(brief: Brief) -> dict[str, Any]:
    pages = [page for chapter in brief.chapters for page in _pages(chapter)]
    pages = [page | {"sort": 100_000 * number} for number, page in enumerate(pages, start=1)]
    return {"name": brief.title, "ownership": {"default": _NOBODY}, "pages": pages, "_stats": FOUNDRY_STATS}


def _pages(brief: Brief) -> list[dict[str, Any]]:
    is_in_a_season = len(brief.chapters) > 1 or bool(brief.chapter)
    picture = ""
    if brief.has("map"):
        svg = base64.b64encode(to_svg(brief.view.drawing, "").encode()).decode()
        picture = f'<p><img src="data:image/svg+xml;base64,{svg}" alt="Clue map"></p>'
    return [
        {
            "_id": foundry_id(part.key),
            "name": capitalized(" ".join(part.title.split())) or part.key,
            "type": "text",
            "title": {"show": False, "level": 1 + bool(part.source) + (is_in_a_season and part.template != "overview")},
            "text": {"format": 1, "content": _enriched(part_html(part, picture))},
            "ownership": {"default": _INHERIT},
        }
        for part in brief.parts(brief.anchor)
        if part.template != "credit"
    ]


def _enriched(page: str) -> str:
    """Our links become Foundry's, and nothing in the GM's text can be taken for one."""

    def link(found: re.Match[str]) -> str:
        target = f"@UUID[.{foundry_id(found[1])}]"
        return f"{found[2]} {target}{{\u2192}}" if re.search(r"[{}<]", found[2]) else f"{target}{{{found[2]}}}"

    inert = re.sub(r"(?<=>)[^<]+", lambda found: foundry_text(html.unescape(found[0])), page)
    return _ANCHOR.sub(link, inert)


def to_twist_table(brief: Brief) -> dict[str, Any] | None:
    results = []
    for number, card in enumerate(brief.view.twist_cards if brief.has("twists") else (), start=1):
        twist = card.twist
        lines = [("Say", twist.say), (capitalized(twist.phase or "truth"), twist.text), *card.rules]
        text = "".join(f"<p><strong>{label}.</strong> {foundry_text(words)}</p>" for label, words in lines if words)
        results.append((number, number, text))
    # Drawn once each, and not shown in the chat as a roll.
    return (
        roll_table(f"{brief.title}: twists", f"1d{len(results)}", results)
        | {"replacement": False, "displayRoll": False}
        if results
        else None
    )

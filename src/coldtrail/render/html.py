"""The brief as one web page that needs no network."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from coldtrail.render.markdown import Brief, Part
from coldtrail.render.svg import to_svg

_MERMAID = re.compile(r'<pre><code class="language-mermaid">.*?</code></pre>', re.DOTALL)


@cache
def markdown_parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def part_html(part: Part, picture: str) -> str:
    """`picture` takes the place of the Mermaid map."""
    html = re.sub(r"<thead>\s*<tr>(\s*<th></th>)*\s*</tr>\s*</thead>\s*", "", markdown_parser().render(part.markdown))
    return _MERMAID.sub(lambda _: picture, html)


def to_html(brief: Brief) -> str:
    parts = [pair for chapter in brief.chapters for pair in _parts(chapter)]
    style = Markup(brief.templates.text("html/brief.css"))
    return brief.templates.render("html/brief.html.j2", title=brief.title, parts=parts, style=style) + "\n"


def _parts(brief: Brief) -> list[tuple[Part, Markup]]:
    picture = ""
    if brief.has("map"):
        svg = to_svg(brief.view.drawing, "", {id: f"#{key}" for id, key in brief.keys.items()})
        picture = f'<figure class="map" tabindex="0" aria-label="Clue map">{svg[svg.index("<svg") :]}</figure>'
    return [(part, Markup(part_html(part, picture))) for part in brief.parts(brief.anchor)]

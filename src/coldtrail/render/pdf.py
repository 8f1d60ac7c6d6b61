"""The brief as a booklet, and the handouts as pages, set by Typst. Text reaches it only as JSON, never as markup."""

import json
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import write_files
from coldtrail.case.model import Case
from coldtrail.render.handouts import sheets_of
from coldtrail.render.html import markdown_parser
from coldtrail.render.markdown import Brief, Part
from coldtrail.render.svg import to_svg
from coldtrail.render.templates import Templates

_PAPERS = {"letter": "us-letter", "a4": "a4"}
_SLIGHT = 12_000
"""Characters. A shorter brief runs on in one column, since a page for each part would be mostly blank."""


def to_pdf(brief: Brief, paper: str) -> bytes:
    written = [part for each in brief.chapters for part in each.parts(each.anchor)]
    picture = {f"map-{each.chapter}.svg": to_svg(each.view.drawing, "") for each in brief.chapters if each.has("map")}
    is_slight = sum(len(part.markdown) for part in written) < _SLIGHT
    data = {"title": brief.title, "paper": _PAPERS[paper], "parts": list(map(_part, written)), "is_slight": is_slight}
    return _compiled(brief.templates, "pdf/brief.typ", data, picture)


def handouts_pdf(cases: Sequence[Case], templates: Templates, paper: str) -> bytes:
    data = {"paper": _PAPERS[paper], "sheets": [sheet._asdict() for sheet in sheets_of(cases)]}
    return _compiled(templates, "pdf/handouts.typ", data, {})


def _part(part: Part) -> dict[str, Any]:
    """Its blocks are in runs, each from one heading to the next, which is what a page should not cut."""
    runs: list[list[Any]] = []
    for node in SyntaxTreeNode(markdown_parser().parse(part.markdown)).children:
        if not runs or (node.type == "heading" and not _introduces(runs[-1], int(node.tag[1]))):
            runs.append([])
        runs[-1].append(_tree(node))
    return {
        "template": part.template,
        "key": part.key,
        "chapter": part.chapter,
        "is_appendix": part.is_appendix,
        "runs": runs,
    }


def _introduces(run: list[Any], level: int) -> bool:
    """Whether it is only a heading, or a higher one and a line, which must not be left at the foot of a page."""
    return bool(run[-1]["type"] == "heading" or (len(run) == 2 and 0 < run[0]["level"] < level))


def _tree(node: SyntaxTreeNode) -> dict[str, Any]:
    text = "" if node.children else node.content
    level = int(node.tag[1]) if node.type == "heading" else 0
    target = str(node.attrs.get("href", ""))
    return {
        "type": node.type,
        "text": text,
        "level": level,
        "target": target,
        "children": list(map(_tree, node.children)),
    }


def _compiled(templates: Templates, name: str, data: Mapping[str, Any], files: Mapping[str, str]) -> bytes:
    try:
        import typst
    except ImportError as error:
        fix = "In coldtrail's folder, run: pip install '.[pdf]'"
        raise InputError(Problem("A PDF needs the extra coldtrail[pdf], which is not installed.", fix)) from error
    texts = {"main.typ": templates.text(name), "data.json": json.dumps(data, ensure_ascii=False), **files}
    with tempfile.TemporaryDirectory() as folder:
        write_files({Path(folder, file): text for file, text in texts.items()})
        try:
            pdf: bytes = typst.compile(str(Path(folder, "main.typ")), root=folder)
        except RuntimeError as error:
            cause = f"Typst could not set the pages: {' '.join(str(error).split())}".rstrip(".")
            raise InputError(
                Problem(f"{cause}.", "If this template is your own, compare it with ours.", name)
            ) from error
    return pdf

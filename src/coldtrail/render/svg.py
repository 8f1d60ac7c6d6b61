"""The clue map as a picture, laid out by Graphviz."""

import html
import os
import re
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import pygraphviz

from coldtrail.render.clue_map import Box, ClueMap

_INK, _RED, _FAINT = "#333333", "#c62828", "#8a8a8a"
_KEY = (
    "Double border: the opening.  Rounded: a revelation.  Heavy: a goal.  Dashed arrow: needs a roll or the right time."
)
_WEAK_KEY = "Red and marked (!): a goal at risk, and the clues and scenes that it hangs on."
_POINTS = 72
_LABEL_WIDTH, _TIGHT_LABEL_WIDTH = 22, 15
_LARGE = 300
"""Arrows. Past this, curves and careful placement would take minutes."""


def to_svg(drawing: ClueMap, title: str, links: Mapping[str, str] | None = None) -> str:
    """`links` gives the address that an id's box leads to."""
    return _drawn(_graph(drawing, title), drawing, links or {})


def bare_svg(drawing: ClueMap, links: Mapping[str, str]) -> str:
    """Packed tight for half a window, with no key and no background."""
    graph = _graph(drawing, "", _TIGHT_LABEL_WIDTH)
    graph.graph_attr.update(label="", bgcolor="transparent", pad=0.1, ranksep=0.35, nodesep=0.15)
    for node in graph.nodes():
        node.attr["margin"] = "0.08,0.05"
    return _drawn(graph, drawing, links)


def _drawn(graph: pygraphviz.AGraph, drawing: ClueMap, links: Mapping[str, str]) -> str:
    for box in drawing.boxes:
        if box.id in links:
            graph.get_node(box.key).attr["href"] = links[box.id]
    with _quietly():
        picture: bytes = graph.draw(format="svg", prog="dot")
    return re.sub(r"<!--.*?-->\n?", "", picture.decode(), flags=re.DOTALL)


def positions(drawing: ClueMap, width: int, height: int) -> dict[str, tuple[int, int]]:
    """The center of each box by its key, if all are of that size. Down is positive."""
    graph = _graph(drawing, "")
    graph.graph_attr.update(nodesep=height / _POINTS / 3, ranksep=width / _POINTS / 2)
    graph.node_attr.update(width=width / _POINTS, height=height / _POINTS, fixedsize=True)
    for node in graph.nodes():
        node.attr["label"] = " "
    with _quietly():
        graph.layout(prog="dot")
    points = {str(node): map(float, node.attr["pos"].split(",")) for node in graph.nodes()}
    return {key: (round(x), -round(y)) for key, (x, y) in points.items()}


@contextmanager
def _quietly() -> Iterator[None]:
    """The font library inside Graphviz complains of newer system settings, straight to standard error."""
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _graph(drawing: ClueMap, title: str, label_width: int = _LABEL_WIDTH) -> pygraphviz.AGraph:
    graph = pygraphviz.AGraph(directed=True, strict=False, name="clues")
    key = [_KEY, _WEAK_KEY] if any(box.is_weak for box in drawing.boxes) else [_KEY]
    caption = _label("\n".join([title, *key]), 200)
    graph.graph_attr.update(rankdir="LR", bgcolor="white", pad=0.3, nodesep=0.3, ranksep=0.6)
    graph.graph_attr.update(label=caption, labelloc="b", fontname="Helvetica", fontsize=11, fontcolor=_INK)
    if len(drawing.lines) > _LARGE:
        graph.graph_attr.update(splines="line", nslimit=1, nslimit1=1, mclimit=0.1)
    graph.node_attr.update(shape="box", fontname="Helvetica", fontsize=12, margin="0.18,0.08")
    graph.edge_attr.update(arrowsize=0.7)
    for box in drawing.boxes:
        graph.add_node(box.key, **_style(box, label_width))
    graph.add_subgraph([box.key for box in drawing.boxes if box.is_start and not box.is_revelation], rank="min")
    graph.add_subgraph([box.key for box in drawing.boxes if box.is_revelation], rank="sink")
    for line in drawing.lines:
        color, width = (_RED, 2) if line.is_weak else (_FAINT, 1)
        graph.add_edge(line.tail, line.head, color=color, penwidth=width, style="solid" if line.is_sure else "dashed")
    return graph


def _style(box: Box, label_width: int) -> dict[str, object]:
    return {
        "label": _label("(!) " * box.is_weak + " ".join(box.label.split()), label_width),
        "style": "rounded,filled" if box.is_revelation else "filled",
        "fillcolor": "#fde7e7" if box.is_weak else "#fff6d9" if box.is_revelation else "#eef3f8",
        "color": _RED if box.is_weak else _INK,
        "penwidth": 2.5 if box.is_goal else 1,
        "peripheries": 2 if box.is_start else 1,
    }


def _label(text: str, width: int) -> str:
    """Graphviz acts on backslashes, entities and angle brackets, so none reaches it bare."""
    printable = re.sub(r"[\x00-\x09\x0b-\x1f\ufffe\uffff]", " ", text)
    lines = [line for part in printable.split("\n") for line in textwrap.wrap(part, width, break_on_hyphens=False)]
    return "\\n".join(html.escape(line.replace("\\", "\\\\")) for line in lines) or " "

"""The shape that a trail's leads make, among the scenes that come after its opening."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

import networkx as nx

from coldtrail.case.terms import ANYWHERE
from coldtrail.trail.graph import Trail

ShapeName = Literal["threads", "hub", "funnel", "fan", "web"]


class Shape(NamedTuple):
    name: ShapeName
    center: str = ""
    """The hub, the funnel's spout, or where the threads meet."""


def shape_of(trail: Trail) -> Shape:
    scenes = [source for source in trail.nodes("source") if source != ANYWHERE]
    return shape_of_leads(scenes, trail.start, ((source, target) for source, _, target in trail.arrows()))


def shape_of_leads(scenes: Collection[str], start: Collection[str], leads: Iterable[tuple[str, str]]) -> Shape:
    """The first that fits, in the order of `ShapeName`."""
    later: nx.DiGraph[str] = nx.DiGraph()
    later.add_nodes_from(scene for scene in scenes if scene not in start)
    opened: set[str] = set()
    for source, target in leads:
        if target in later and source in start:
            opened.add(target)
        elif target in later and source in later and source != target:
            later.add_edge(source, target)
    for scene in later:
        if _threads_meet_at(later, scene):
            return Shape("threads", scene)
    many = max(3, len(later) // 2)
    if hub := _sole_leader(dict(later.out_degree), many):
        return Shape("hub", hub)
    if spout := _sole_leader(dict(later.in_degree), many):
        return Shape("funnel", spout)
    return Shape("fan" if 4 * len(opened) > 3 * len(later) else "web")


def _threads_meet_at(later: "nx.DiGraph[str]", scene: str) -> bool:
    """Without it there are two groups, of two scenes or more, with no lead between them. Each leads to it."""
    groups = list(nx.weakly_connected_components(later.subgraph(each for each in later if each != scene)))
    return len(groups) == 2 and all(len(group) > 1 and not group.isdisjoint(later.pred[scene]) for group in groups)


def _sole_leader(degrees: dict[str, int], least: int) -> str:
    most = max(degrees.values(), default=0)
    leaders = [scene for scene, degree in degrees.items() if degree == most]
    return leaders[0] if most >= least and len(leaders) == 1 else ""

"""A case's trail as a directed graph: source -> clue -> what it points to."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import networkx as nx

from coldtrail.case.model import Case
from coldtrail.case.terms import ANYWHERE
from coldtrail.trail.reach import Link, Web


@dataclass(frozen=True)
class Trail:
    """Nodes have a `kind`: source, revelation or clue. Edges into a clue are what must be known to find it."""

    graph: "nx.DiGraph[str]"
    start: tuple[str, ...]
    goals: tuple[str, ...]
    losses: int

    def nodes(self, kind: str) -> list[str]:
        return [node for node, facts in self.graph.nodes(data=True) if facts["kind"] == kind]

    @cached_property
    def web(self) -> Web:
        """The graph in the form that AND/OR reachability runs on."""
        nodes = self.graph.nodes
        links = [
            Link(clue, nodes[clue]["at"], tuple(self.graph.pred[clue]), tuple(self.graph.succ[clue]))
            for clue in self.nodes("clue")
        ]
        return Web(links, self.start, {node: nodes[node]["requires"] for node in self.nodes("revelation")})

    @property
    def open_goals(self) -> list[str]:
        return [goal for goal in self.goals if goal not in self.web.start]

    @cached_property
    def finales(self) -> list[str]:
        """Scenes that are goals, and hold no clue."""
        holders = {link.at for link in self.web.links}
        return [goal for goal in self.open_goals if self.graph.nodes[goal]["kind"] == "source" and goal not in holders]

    def losable(self) -> list[str]:
        """Every clue, then every place and person that is in neither `start` nor `goals`."""
        safe = {ANYWHERE, *self.start, *self.goals}
        return [*self.nodes("clue"), *(source for source in self.nodes("source") if source not in safe)]

    def arrows(self) -> Iterator[tuple[str, str, str]]:
        """(source, clue, target) for each way that a clue points."""
        for clue in self.nodes("clue"):
            for target in self.graph.succ[clue]:
                yield self.graph.nodes[clue]["at"], clue, target

    def sources_by_depth(self) -> list[str]:
        """Sources in an order that players could meet them, with any that no arrow reaches last."""
        depth = nx.multi_source_dijkstra_path_length(self.graph, {ANYWHERE, *self.start})
        opening = {source: index - len(self.start) for index, source in enumerate(self.start)}
        sources = [source for source in self.nodes("source") if source != ANYWHERE]
        return sorted(sources, key=lambda source: opening.get(source, depth.get(source, len(self.graph))))


def build_trail(case: Case) -> Trail:
    """Planted clues never count, so they are left out. So are broken references, which `check` reports."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from([ANYWHERE, *(source.id for source in case.sources)], kind="source")
    sources = set(graph)
    for revelation in case.revelations:
        if revelation.id not in graph:
            graph.add_node(revelation.id, kind="revelation", requires=revelation.requires)
    knowable = set(graph)
    for clue in case.clues:
        if clue.planted_by or clue.id in graph or clue.at not in sources or not knowable.issuperset(clue.needs):
            continue
        graph.add_node(clue.id, kind="clue", at=clue.at)
        graph.add_edges_from((needed, clue.id) for needed in (clue.at, *clue.needs))
        graph.add_edges_from((clue.id, target) for target in clue.points_to if target in knowable)
    start, goals = (tuple(id for id in dict.fromkeys(ids) if id in knowable) for ids in (case.start, case.goals))
    return Trail(graph, start, goals, case.losses)

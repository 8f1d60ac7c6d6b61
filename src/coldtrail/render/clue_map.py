"""A trail as boxes and arrows, for any format to draw."""

from typing import NamedTuple

from coldtrail.case.model import Case
from coldtrail.case.terms import ANYWHERE
from coldtrail.trail.findings import Finding
from coldtrail.trail.graph import Trail
from coldtrail.trail.soundness import MENDABLE


class Box(NamedTuple):
    key: str
    """Numbered, since a GM's id could be a keyword such as `end`."""
    id: str
    label: str
    is_revelation: bool
    is_start: bool
    is_goal: bool
    is_weak: bool


class Line(NamedTuple):
    tail: str
    head: str
    is_sure: bool
    is_weak: bool


class ClueMap(NamedTuple):
    boxes: list[Box]
    lines: list[Line]


def clue_map(case: Case, trail: Trail, errors: list[Finding]) -> ClueMap:
    """Weak is a goal with an error, and anything in the smallest losses that strand one."""
    faults = [finding for finding in errors if finding.code in MENDABLE]
    weak = {id for finding in faults for id in finding.subjects}
    weak |= {id for finding in faults for cut in finding.cuts if len(cut) == len(finding.cuts[0]) for id in cut}
    sure = {clue.id for clue in case.clues if clue.sure}
    revelations = trail.nodes("revelation")
    anywhere = [ANYWHERE] if trail.graph.degree(ANYWHERE) else []
    keys = {id: f"n{index}" for index, id in enumerate([*trail.sources_by_depth(), *anywhere, *revelations])}
    labels = {ANYWHERE: ANYWHERE.title()} | case.labels()
    boxes = [
        Box(key, id, labels[id], id in revelations, id in trail.start, id in trail.goals, id in weak)
        for id, key in keys.items()
    ]
    clues: dict[tuple[str, str], list[str]] = {}
    for source, clue, target in trail.arrows():
        clues.setdefault((keys[source], keys[target]), []).append(clue)
    lines = [Line(*ends, not sure.isdisjoint(ids), not weak.isdisjoint(ids)) for ends, ids in clues.items()]
    return ClueMap(boxes, lines)

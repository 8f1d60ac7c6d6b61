"""The clue map, as a Mermaid flowchart."""

from coldtrail.case.model import Case
from coldtrail.case.terms import ANYWHERE
from coldtrail.render.escape import mermaid_label
from coldtrail.trail.graph import Trail


def clue_map(case: Case, trail: Trail) -> str:
    """Boxes are scenes, and rounded ones revelations. Bold ones are the opening and the goals. Dots need a roll."""
    sure = {clue.id for clue in case.clues if clue.sure}
    arrows: dict[tuple[str, str], bool] = {}
    for source, clue, target in trail.arrows():
        arrows[source, target] = arrows.get((source, target), False) or clue in sure
    anywhere = [ANYWHERE] if trail.graph.out_degree(ANYWHERE) else []
    revelations = trail.nodes("revelation")
    # Numbered, since a GM's id could be a Mermaid keyword such as `end`.
    nodes = {id: f"n{index}" for index, id in enumerate([*trail.sources_by_depth(), *anywhere, *revelations])}
    labels = {ANYWHERE: ANYWHERE.title()} | case.labels()
    lines = ["flowchart LR"]
    for id, node in nodes.items():
        label = f'"{mermaid_label(labels[id])}"'
        lines.append(f"  {node}([{label}])" if id in revelations else f"  {node}[{label}]")
    for (source, target), is_sure in arrows.items():
        if target in nodes:
            lines.append(f"  {nodes[source]} {'-->' if is_sure else '-.->'} {nodes[target]}")
    if marked := [nodes[id] for id in dict.fromkeys((*trail.start, *trail.goals)) if id in nodes]:
        lines += ["  classDef main stroke-width:3px", f"  class {','.join(marked)} main"]
    return "\n".join(lines)

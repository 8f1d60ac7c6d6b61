"""The clue map, as a Mermaid flowchart."""

from coldtrail.render.clue_map import ClueMap
from coldtrail.render.escape import mermaid_label


def to_mermaid(drawing: ClueMap) -> str:
    lines = ["flowchart LR"]
    for box in drawing.boxes:
        label = f'"{mermaid_label(box.label)}"'
        lines.append(f"  {box.key}([{label}])" if box.is_revelation else f"  {box.key}[{label}]")
    lines += [f"  {line.tail} {'-->' if line.is_sure else '-.->'} {line.head}" for line in drawing.lines]
    if main := [box.key for box in drawing.boxes if box.is_start or box.is_goal]:
        lines += ["  classDef main stroke-width:3px", f"  class {','.join(main)} main"]
    if weak := [box.key for box in drawing.boxes if box.is_weak]:
        lines += ["  classDef weak stroke:#c62828,fill:#fde7e7,color:#000", f"  class {','.join(weak)} weak"]
    if weak := [str(index) for index, line in enumerate(drawing.lines) if line.is_weak]:
        lines.append(f"  linkStyle {','.join(weak)} stroke:#c62828,stroke-width:3px")
    return "\n".join(lines)

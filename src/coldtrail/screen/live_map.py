"""The clue map, laid out once and colored afresh as the game goes."""

import re
from collections.abc import Collection, Mapping

from markupsafe import Markup, escape

from coldtrail.play.state import Play
from coldtrail.render.clue_map import ClueMap
from coldtrail.render.svg import bare_svg

_GROUP = re.compile(r'class="(?:node|edge)">\s*<title>(n\d+)(?:&#45;&gt;(n\d+))?</title>')


class LiveMap:
    def __init__(self, drawing: ClueMap, links: Mapping[str, str]) -> None:
        self.boxes = {box.key: box for box in drawing.boxes}
        # The weak points of the prep give way to those of the game as it stands.
        svg = bare_svg(drawing._replace(boxes=[box._replace(is_weak=False) for box in drawing.boxes]), links)
        self.svg = re.sub(r' xlink:title="[^"]*"|<title>clues</title>', "", svg[svg.index("<svg") :])

    def colored(self, play: Play, states: Mapping[str, str], fragile: Collection[str]) -> Markup:
        arrows = {(clue.at, id): "open" for clue in play.available for id in clue.points_to if id not in play.known}
        arrows |= {(play.clues[id].at, target): "known" for id in play.found for target in play.clues[id].points_to}

        def styled(group: re.Match[str]) -> str:
            box = self.boxes[group[1]]
            if group[2]:
                return f'class="edge {arrows.get((box.id, self.boxes[group[2]].id), "unknown")}">'
            words = [states.get(box.id, "unknown"), *["fragile"] * (box.id in fragile)]
            return f'class="node {" ".join(words)}"><title>{escape(box.label)}: {", ".join(words)}</title>'

        return Markup(_GROUP.sub(styled, self.svg))

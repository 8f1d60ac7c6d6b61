"""All that the screen shows of a case and that play cannot change. It is worked out once for each edit."""

from functools import cached_property
from urllib.parse import quote

from markupsafe import Markup

from coldtrail.case.read import CaseFile
from coldtrail.generate.library import open_library
from coldtrail.render.escape import inline
from coldtrail.render.html import part_html
from coldtrail.render.markdown import Brief
from coldtrail.render.templates import Templates
from coldtrail.screen.live_map import LiveMap
from coldtrail.tables.entry import Tables

SCENE = "at-"
"""Starts the address of a scene's page. It goes by id, so that an edit to the case leaves the GM where they were."""


def scene_page(id: str) -> str:
    return f"{SCENE}{quote(id, safe='', errors='replace')}"


class Binder:
    def __init__(self, file: CaseFile) -> None:
        self.case = file.case
        self.packs, self.warnings = file.packs()
        brief = Brief(file.case, Templates(self.packs))
        self.title, self.view = brief.title, brief.view
        self.scenes = self.view.scenes

        def link(id: str, label: str) -> str:
            return f"[{inline(label)}](#{scene_page(id)})" if id in brief.keys else inline(label)

        self.parts = {part.template: Markup(part_html(part, "")) for part in brief.parts(link) if not part.source}

    @property
    def tables(self) -> Tables:
        return open_library(self.packs).tables

    @cached_property
    def map(self) -> LiveMap:
        drawing = self.view.drawing
        return LiveMap(drawing, {box.id: f"#{scene_page(box.id)}" for box in drawing.boxes if not box.is_revelation})

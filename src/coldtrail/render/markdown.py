"""The brief, in Markdown. Every other format is made from the same parts."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, get_args

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.case.model import Case
from coldtrail.case.terms import ANYWHERE, Section
from coldtrail.render.escape import inline
from coldtrail.render.templates import Templates
from coldtrail.render.view import View

_MAIN = (
    "overview",
    "thread",
    "opening",
    "countdown",
    "scenes",
    "scene",
    "anywhere",
    "questions",
    "showdown",
    "stakes",
    "aftermath",
    "twists",
    "notes",
)
_APPENDICES = ("detours", "cast", "town", "cards", "map", "handouts", "stats", "credit")
_SECTION_OF = {
    "thread": "season",
    "stakes": "season",
    "scene": "scenes",
    "anywhere": "scenes",
    "detours": "questions",
    "cards": "twists",
}
_TITLES = {
    "thread": "The season",
    "stakes": "What they have earned",
    "questions": "Off the trail",
    "aftermath": "Afterward",
    "detours": "If it comes up",
    "town": "Around town",
    "cards": "Twist cards",
    "map": "Clue map",
}


class Part(NamedTuple):
    template: str
    key: str
    """For links. A GM's ids are not used, since they may hold anything."""
    title: str
    markdown: str
    source: str = ""
    """For a scene, its id."""
    chapter: int = 0
    """In a whole season, the episode's number."""

    @property
    def is_appendix(self) -> bool:
        return self.template in _APPENDICES


@dataclass
class Brief:
    case: Case
    templates: Templates = field(default_factory=Templates)
    without: Collection[str] = ()
    episodes: Sequence[Case] = ()
    chapter: int = 0

    def __post_init__(self) -> None:
        for name in (name for name in self.without if name not in get_args(Section)):
            raise InputError(Problem(f'There is no section "{name}".', suggest(name, get_args(Section))))

    @cached_property
    def view(self) -> View:
        return View(self.case)

    @property
    def title(self) -> str:
        return " ".join(self.case.title.split()) or "Untitled case"

    @cached_property
    def chapters(self) -> list["Brief"]:
        """Itself, and then any episodes."""
        cases = self.episodes if self.has("episodes") else ()
        return [self, *(Brief(case, self.templates, self.without, (), n) for n, case in enumerate(cases, start=1))]

    def key(self, name: str) -> str:
        return f"episode-{self.chapter}-{name}" if self.chapter else name

    def has(self, template: str) -> bool:
        return _SECTION_OF.get(template, template) not in self.without

    @cached_property
    def keys(self) -> dict[str, str]:
        """For each source whose scene is printed."""
        keys = {scene.id: self.key(f"scene-{number}") for number, scene in enumerate(self.view.scenes, start=1)}
        return keys | ({ANYWHERE: self.key(ANYWHERE)} if self.view.stray_clues else {}) if self.has("scene") else {}

    def anchor(self, id: str, label: str) -> str:
        return f"[{inline(label)}](#{self.keys[id]})" if id in self.keys else inline(label)

    def parts(self, linker: Callable[[str, str], str] | None = None) -> list[Part]:
        self.view.linker = linker
        parts = []
        for name in filter(self.has, (*_MAIN, *_APPENDICES)):
            if name == "scene":
                parts += [
                    Part(name, self.keys[each.id], each.name, self._text(name, scene=each), each.id)
                    for each in self.view.scenes
                ]
            else:
                parts.append(
                    Part(
                        name,
                        self.key(name),
                        _TITLES.get(name, name.title()),
                        self._text(name),
                        ANYWHERE * (name == ANYWHERE),
                    )
                )
        if self.chapter:
            parts[0] = parts[0]._replace(title=f"{self.chapter}. {self.title}")
        return [part._replace(chapter=self.chapter) for part in parts if part.markdown]

    def _text(self, name: str, **more: object) -> str:
        text = self.templates.render(f"brief/{name}.md.j2", case=self.case, view=self.view, has=self.has, **more)
        return re.sub(r"\n{3,}", "\n\n", re.sub(r" +\n", "\n", text)).strip()

    def markdown(self) -> str:
        return "\n".join(chapter._markdown() for chapter in self.chapters)

    def _markdown(self) -> str:
        parts = self.parts()
        main, appendices = ([part.markdown for part in parts if part.is_appendix == each] for each in (False, True))
        has_appendices = any(part.is_appendix and part.template != "credit" for part in parts)
        return "\n\n".join([*main, *["## Appendices"] * has_appendices, *appendices]) + "\n"


def render_brief(case: Case, tables: Iterable[Path | str] = (), without: Collection[str] = ()) -> str:
    """Needs the case alone. `tables` are packs whose templates to use, and `without` names sections to leave out."""
    return Brief(case, Templates(tables), without).markdown()

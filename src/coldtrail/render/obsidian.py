"""The brief as a folder of linked notes, with the trail as a Canvas."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any
from urllib.parse import quote

from coldtrail.render.escape import code, inline
from coldtrail.render.markdown import Brief, Part
from coldtrail.render.svg import positions
from coldtrail.tables.grammar import capitalized

_WIDTH, _HEIGHT = 400, 280
_MAX_BYTES = 100
_BAR = "\x00"
"""Stands for a link's bar, which is written another way inside a table."""
_DEVICES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)[\d\u00b9\u00b2\u00b3]")
_GREEN, _YELLOW, _RED = "4", "3", "1"


class _Names:
    """File names that are legal everywhere, break no link, and differ in more than their case."""

    def __init__(self) -> None:
        self.taken: set[str] = set()

    def claim(self, title: str) -> str:
        kept = (
            char if char.isalnum() or char in "'(),&+-" or unicodedata.category(char)[0] == "M" else " "
            for char in title
        )
        base = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
        base = base.encode()[:_MAX_BYTES].decode(errors="ignore").strip() or "Note"
        base += " (note)" * bool(_DEVICES.fullmatch(base))
        name = next(
            each
            for n in range(1, len(self.taken) + 2)
            if (each := f"{base} {n}" if n > 1 else base).casefold() not in self.taken
        )
        self.taken.add(name.casefold())
        return name


def folder_name(brief: Brief) -> str:
    return _Names().claim(brief.title)


def path_in_vault(folder: Path) -> str:
    """Links and a Canvas count from the vault's root. Outside any vault, the folder is opened as one."""
    folder = folder.resolve()
    vault = next((each for each in folder.parents if (each / ".obsidian").is_dir()), None)
    return f"{folder.relative_to(vault).as_posix()}/" if vault and not (folder / ".obsidian").is_dir() else ""


class Vault:
    def __init__(self, brief: Brief, prefix: str = "") -> None:
        self.brief, self.prefix, self.names = brief, prefix, _Names()
        self.index, self.canvas = self.names.claim(brief.title), self.names.claim("Trail")
        self.revelations = brief.case.revelations if brief.has("overview") else ()
        titles = {id: brief.view.names([id])[0] for id in (*brief.keys, *(each.id for each in self.revelations))}
        self.notes = {id: self.names.claim(capitalized(title)) for id, title in titles.items()}

    def files(self) -> dict[str, str]:
        parts = self.brief.parts(self._link)
        on_index = ("overview", "scenes", "credit")
        named = {
            self.notes.get(part.source) or self.names.claim(part.title): part
            for part in parts
            if part.template not in on_index
        }
        notes = {name: self._note(part) for name, part in named.items()}
        notes |= {self.notes[each.id]: self._revelation(each.id, each.text) for each in self.revelations}
        contents = [f"- {self._wikilink(name, capitalized(part.title))}" for name, part in named.items()]
        contents += [f"- {self._wikilink(f'{self.canvas}.canvas', 'The trail, as a canvas', '')}"] * self.brief.has(
            "map"
        )
        overview, rest = (
            [each.markdown for each in parts if each.template in names] for names in (on_index[:1], on_index[1:])
        )
        notes[self.index] = "\n\n".join([*overview, "## Contents", "\n".join(contents), *rest])
        files = {f"{name}.md": _with_bars(text) + "\n" for name, text in notes.items()}
        return files | ({f"{self.canvas}.canvas": self._canvas()} if self.brief.has("map") else {})

    def _link(self, id: str, label: str) -> str:
        return self._wikilink(self.notes[id], label) if id in self.notes else inline(label)

    def _wikilink(self, name: str, label: str, suffix: str = ".md") -> str:
        """A wikilink has no way to escape its words, so awkward ones get a Markdown link."""
        path = self.prefix + name
        if inline(label) == label and not re.search(r"[#^|\[\]]", path + label):
            return f"[[{path}]]" if path == label else f"[[{path}{_BAR}{label}]]"
        return f"[{inline(label)}]({quote(path + suffix)})"

    def _note(self, part: Part) -> str:
        rise = len(re.match("#*", part.markdown)[0]) - 1  # type: ignore[index]
        text = re.sub(rf"(?m)^#{{{rise}}}(?=#)", "", part.markdown) if rise > 0 else part.markdown
        return f"{text}\n\nPart of {self._wikilink(self.index, self.brief.title)}."

    def _revelation(self, id: str, text: str) -> str:
        view = self.brief.view
        clues = [clue for clue in self.brief.case.clues if id in clue.points_to and self.brief.has("scene")]
        lines = [f"- {self._link(clue.at, view.names([clue.at])[0])}: {code(clue.id)}" for clue in clues]
        return "\n\n".join(
            filter(None, [inline(text), "\n".join(lines), f"Part of {self._wikilink(self.index, self.brief.title)}."])
        )

    def _canvas(self) -> str:
        drawing = self.brief.view.drawing
        centers = positions(drawing, _WIDTH, _HEIGHT)
        nodes: list[dict[str, Any]] = []
        for box in drawing.boxes:
            x, y = centers[box.key]
            is_a_note = box.id in self.notes
            body = (
                {"type": "file", "file": f"{self.prefix}{self.notes[box.id]}.md"}
                if is_a_note
                else {"type": "text", "text": inline(box.label)}
            )
            height = _HEIGHT // 2 if box.is_revelation else _HEIGHT
            color = _RED if box.is_weak else _YELLOW if box.is_goal else _GREEN if box.is_start else ""
            place = {"x": x - _WIDTH // 2, "y": y - height // 2, "width": _WIDTH, "height": height}
            nodes.append({"id": box.key, **body, **place} | ({"color": color} if color else {}))
        edges = []
        for number, line in enumerate(drawing.lines):
            sides = ("right", "left") if centers[line.tail][0] < centers[line.head][0] else ("left", "right")
            edge = {
                "id": f"e{number}",
                "fromNode": line.tail,
                "fromSide": sides[0],
                "toNode": line.head,
                "toSide": sides[1],
            }
            edges.append(edge | ({} if line.is_sure else {"label": "roll"}) | ({"color": _RED} if line.is_weak else {}))
        return json.dumps({"nodes": nodes, "edges": edges}, indent=1, ensure_ascii=False) + "\n"


def _with_bars(text: str) -> str:
    return "\n".join(line.replace(_BAR, "\\|" if line.startswith("|") else "|") for line in text.split("\n"))

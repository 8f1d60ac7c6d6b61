"""Adds scenes and clues to an outline's text, and changes no line that is already there."""

import re
from collections.abc import Sequence

from coldtrail.case.clues import Clue, Place
from coldtrail.case.model import Case
from coldtrail.case.outline.marks import ARROW, read_marks
from coldtrail.case.outline.read import Outline
from coldtrail.case.outline.sections import Section
from coldtrail.case.terms import ANYWHERE

_BULLET = re.compile(r"([ \t]*)([-*+\u2022]|\d+[.)])[ \t]")
_MARKUP = re.compile(r"[\\`*_<&\[\]]")


def with_additions(text: str, outline: Outline, case: Case, places: Sequence[Place], clues: Sequence[Clue]) -> str:
    """`case` already has the additions."""
    lines = text.removesuffix("\n").split("\n")
    labels = case.labels()
    scenes = [section for section in outline.sections if section.role == "scene"]
    below: dict[int, list[str]] = {}
    for id, section in outline.sources.items():
        after, marker = _where_bullets_go(section, lines)
        if bullets := [_bullet(clue, labels, marker) for clue in clues if clue.at == id]:
            is_apart = not any(block.kind == "bullet" for block in section.blocks)
            below[after] = [*[""] * is_apart, *bullets, *[""] * bool("".join(lines[after : after + 1]).strip())]

    hashes = "#" * (scenes[-1].heading.level if scenes[-1].heading else 2)
    new = {place.id: [f"{hashes} {place.name} (draft)", place.about] for place in places}
    if ANYWHERE not in outline.sources:
        new[ANYWHERE] = [f"{hashes} {ANYWHERE.title()}"]
    for id, head in new.items():
        if bullets := [_bullet(clue, labels, "-") for clue in clues if clue.at == id]:
            end = scenes[-1].last_line
            while end > 1 and not lines[end - 1].strip():
                end -= 1
            below[end] = [*below.get(end, []), "", *head, *bullets]
    return "".join(f"{line}\n" for number, own in enumerate(lines, 1) for line in (own, *below.get(number, ())))


def _where_bullets_go(section: Section, lines: list[str]) -> tuple[int, str]:
    """After which line, and with what marker: that of the section's last list, or else at its end."""
    bullets = [block for block in section.blocks if block.kind == "bullet"]
    if not bullets:
        return section.last_line, "-"
    outermost = [block for block in bullets if block.level == 1][-1]
    found = _BULLET.match(lines[outermost.line - 1])
    return bullets[-1].last_line, found[1] + found[2] if found else "-"


def _bullet(clue: Clue, labels: dict[str, str], marker: str) -> str:
    (target,) = clue.points_to
    name = labels[target]
    is_safe = read_marks(f"x -> {name} (draft)").targets == [name] and not _MARKUP.search(name)
    text = _MARKUP.sub(r"\\\g<0>", ARROW.sub("to", clue.text).replace("[[", "").replace("]]", ""))
    return f"{marker} {text} -> {name if is_safe else target} (draft) {{#{clue.id}}}"

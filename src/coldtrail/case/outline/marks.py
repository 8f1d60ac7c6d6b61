"""The marks on one line of an outline: arrows, wikilinks, `{#id}` and trailing parentheses."""

import re
from dataclasses import dataclass, field
from typing import Any, get_args

from coldtrail.base.errors import closest
from coldtrail.case.terms import Approach, Difficulty

ARROW = re.compile(r"-{1,3}>|={1,2}>|[\u2013\u2014]>|[\u2192\u21d2\u27f6\u2794\u279c]")
WIKILINK = re.compile(r"(?<!!)\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\]")
_ID = re.compile(r"\s*\{#([^{}\s]+)\}")
_KEYS = ("needs", "when", "aka", "miss", "misleads", "refuted by")
_KEY = re.compile(rf"(?i)(?:^|[,;])\s*({'|'.join(_KEYS)})\s*:")
_WORDS = (*get_args(Approach), *get_args(Difficulty), "optional", "draft")
_MINUTES = re.compile(r"(?:(?:about |~)?(\d{1,3}) ?(?:-|\u2013|to) ?)?(?:about |~)?(\d{1,3}) ?min(?:ute)?s?\.?")
_SOUNDS_LIKE_A_ROLL = re.compile(
    r"(?i)\b(?:[dt][cn] ?\d+|\d+\+(?!\w)|(?:roll|check|test|save|difficulty|spot hidden|perception|investigation)\b)"
)
_TAIL = re.compile(r"(?i)[,;]\s*(optional|draft|any \d+|[\d.]+ ?%)\s*$")


@dataclass
class Marked:
    text: str = ""
    id: str = ""
    targets: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)
    """Under the names of the case's own fields."""
    doubts: list[str] = field(default_factory=list)
    """Parentheses that were kept as text, although they seem meant as options."""


def read_marks(line: str, with_targets: bool = True, is_scene: bool = False) -> Marked:
    marked = Marked()
    line = " ".join(line.split())
    if found := _ID.search(line):
        marked.id, line = found[1], _ID.sub("", line)
    line = _take_options(line, marked, is_scene)
    if with_targets:
        line, *pointed = ARROW.split(line)
        marked.targets = [_link_target(link) for link in WIKILINK.finditer(line)]
        for names in pointed:
            linked = WIKILINK.sub(lambda link: f";{_link_target(link)};", names).split(";")
            marked.targets += [name for name in map(str.strip, linked) if name.strip(",.& ") not in ("", "and")]
        line = _take_options(line, marked) if pointed else line
    marked.text = unlinked(line).strip()
    return marked


def unlinked(text: str) -> str:
    return WIKILINK.sub(lambda link: link[2] or _link_target(link), text)


def _link_target(link: re.Match[str]) -> str:
    return re.split(r"[#/]", link[1].rstrip("\\"))[-1].strip()


def _take_options(line: str, marked: Marked, is_scene: bool = False) -> str:
    while split := _last_parentheses(line.rstrip(" .")):
        before, inner = split
        options, unread = _options(inner, is_scene)
        if unread:
            near = next((f', perhaps for "{word}"' for each in unread if (word := _near_miss(each))), "")
            hint = ", which looks like a roll" if _SOUNDS_LIKE_A_ROLL.search(inner) else near
            if (options or hint) and (doubt := f"({inner}){hint}") not in marked.doubts:
                marked.doubts.append(doubt)
            break
        marked.options = options | marked.options
        line = before
    return line


def _near_miss(words: str) -> str | None:
    first, colon, _ = words.partition(":")
    if colon:
        return (key := closest(first.strip(), _KEYS)) and f"{key}:"
    return closest(first, _WORDS, likeness=0.75) if len(words.split()) == 1 else None


def _last_parentheses(line: str) -> tuple[str, str] | None:
    depth = 0
    for index in range(len(line) - 1, 0, -1) if line.endswith(")") else ():
        depth += {")": 1, "(": -1}.get(line[index], 0)
        if depth == 0:
            return line[:index].rstrip(), line[index + 1 : -1]
    return None


def _options(inner: str, is_scene: bool) -> tuple[dict[str, Any], list[str]]:
    """The options, and the words that are none."""
    loose, *keyed = _KEY.split(inner)
    options: dict[str, Any] = {}
    for key, value in zip(keyed[::2], keyed[1::2], strict=True):
        while tail := _TAIL.search(value):
            loose, value = f"{loose},{tail[1]}", value[: tail.start()]
        key, value = key.lower().replace(" ", "_"), unlinked(value).strip()
        parts = [part.strip() for part in re.split("[;,]" if key == "aka" else ";", value)]
        options[key] = parts if key in ("needs", "aka", "refuted_by") else value

    unread: list[str] = []
    checks: list[dict[str, str]] = []
    for item in filter(None, (each.strip() for each in re.split(r"[,;/]| or ", loose.lower()))):
        if percent := re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?%", item):
            options["chance"] = float(percent[1]) / 100
        elif count := re.fullmatch(r"any (\d{1,9}|two|three)", item):
            options["requires"] = {"two": "2", "three": "3"}.get(count[1], count[1])
        elif item in ("optional", "draft") or (is_scene and item in ("start", "finale")):
            options[item] = True
        elif is_scene and (minutes := _MINUTES.fullmatch(item)):
            options["minutes"] = (int(minutes[1] or minutes[2]) + int(minutes[2])) // 2
        elif set(words := item.split()) <= set(_WORDS[:-2]):
            for word in words:
                part = "approach" if word in get_args(Approach) else "difficulty"
                if not checks or part in checks[-1]:
                    checks.append({})
                checks[-1][part] = word
        else:
            unread.append(item)
    unread += [check["difficulty"] for check in checks if "approach" not in check]
    return options | ({"check": checks} if checks else {}), unread or ([] if options or checks else [inner])

"""Changes values in a YAML file's text, and leaves every other character as it was: comments, order and style."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from typing import Any, NamedTuple

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from coldtrail.base.document import Loader
from coldtrail.base.files import slug
from coldtrail.case.write import dump_block, dump_inline

_LINE_BREAK = re.compile("(?<=[\n\x85\u2028\u2029])")


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, old: Any, new: Any) -> str:
    """`old` is what `text` was read as, and `new` what it should be read as."""
    text = text if text.endswith("\n") else text + "\n"
    root = next(node for node in yaml.compose_all(text, Loader=Loader) if isinstance(node, MappingNode))
    edits = sorted(_Splicer(text).edits(root, old, new), key=lambda edit: (edit.start, edit.end))
    for start, end, replacement in reversed(edits):
        text = text[:start] + replacement + text[end:]
    return text


class _Splicer:
    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *accumulate(map(len, _LINE_BREAK.split(text)))]

    def start(self, node: Node) -> int:
        return int(self.line_starts[node.start_mark.line] + node.start_mark.column)

    def end(self, node: Node) -> int:
        """Without the blank lines and comments that the parser counts as part of a block."""
        if isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
            last = node.value[-1]
            return self.end(last[1] if isinstance(node, MappingNode) else last)
        end = self.line_starts[node.end_mark.line] + node.end_mark.column
        return self.start(node) + len(self.text[self.start(node) : end].rstrip())

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def next_line(self, position: int) -> int:
        return self.text.index("\n", position) + 1

    def edits(self, node: Node, old: Any, new: Any) -> Iterator[_Edit]:
        if old == new:
            return
        if isinstance(node, MappingNode) and isinstance(old, dict) and isinstance(new, dict):
            yield from self._mapping(node, old, new)
        elif isinstance(node, SequenceNode) and isinstance(new, list) and new and len(old or ()) == len(node.value):
            yield from self._sequence(node, old, new)
        elif isinstance(node, ScalarNode) and node.style in (">", "|") and isinstance(new, str):
            first_line = self.text[self.next_line(self.start(node)) :].lstrip("\n")
            indent = len(first_line) - len(first_line.lstrip(" "))
            yield _Edit(self.start(node), self.end(node), dump_block([new], max(indent - 2, 0)).lstrip()[2:].rstrip())
        else:
            yield self._replacement(node, new)

    def _replacement(self, node: Node, new: Any) -> _Edit:
        start = self.start(node)
        before = self.text[:start].rstrip()
        if before.endswith((":", "-")):  # the old value may have been empty, or have begun on a line of its own
            return _Edit(len(before), max(self.end(node), len(before)), " " + dump_inline(new))
        return _Edit(start, self.end(node), " " * (not isinstance(node, ScalarNode)) + dump_inline(new))

    def _mapping(self, node: MappingNode, old: dict[str, Any], new: dict[str, Any]) -> Iterator[_Edit]:
        pairs = {slug(key.value).replace("-", "_"): (key, value) for key, value in node.value}
        pairs |= {key.value: (key, value) for key, value in node.value}
        renamings = []
        if len(old) == len(new):  # a key that only changed its name keeps its place
            renamed = {a: b for a, b in zip(old, new, strict=True) if a in pairs and a not in new and b not in pairs}
            for before, now in renamed.items():
                pairs[now] = pairs[before]
                renamings.append(_Edit(self.start(pairs[now][0]), self.end(pairs[now][0]), dump_inline(now)))
            old = {renamed.get(name, name): value for name, value in old.items()}
        gone = [pairs[name] for name in old if name not in new and name in pairs]
        added = {name: value for name, value in new.items() if name not in pairs and value != old.get(name)}
        if gone and (
            node.flow_style or self.text[self.line_start(self.start(gone[0][0])) : self.start(gone[0][0])].strip()
        ):
            yield self._replacement(node, new)
            return
        yield from renamings
        for key, value in gone:
            yield _Edit(self.line_start(self.start(key)), self.next_line(self.end(value)), "")
        for name in filter(pairs.__contains__, new):
            yield from self.edits(pairs[name][1], old.get(name), new[name])
        if added and node.flow_style:
            after = self.end(node.value[-1][1]) if node.value else self.start(node) + 1
            yield _Edit(after, after, ", " * bool(node.value) + dump_inline(added)[1:-1])
        elif added:
            after = self.next_line(self.end(node))
            yield _Edit(after, after, dump_block(added, node.start_mark.column))

    def _sequence(self, node: SequenceNode, old: list[Any], new: list[Any]) -> Iterator[_Edit]:
        items = node.value
        steps = SequenceMatcher(
            None, list(map(_identity, old)), list(map(_identity, new)), autojunk=False
        ).get_opcodes()
        resized = [step for step in steps if step[2] - step[1] != step[4] - step[3]]
        if node.flow_style and (not items or any(step[1] < len(items) for step in resized)):
            yield _Edit(self.start(node), self.end(node), dump_inline(new))
            return
        for _, first, last, new_first, new_last in steps:
            if last - first == new_last - new_first:
                for offset in range(last - first):
                    index = first + offset
                    yield from self.edits(items[index], old[index], new[new_first + offset])
            elif node.flow_style:
                yield _Edit(self.end(items[-1]), self.end(items[-1]), ", " + dump_inline(new[new_first:new_last])[1:-1])
            else:
                yield from (
                    _Edit(self._dash_line(item), self.next_line(self.end(item)), "") for item in items[first:last]
                )
                at = self.next_line(self.end(items[first - 1])) if first else self._dash_line(items[0])
                yield _Edit(at, at, self._like(items[0], new[new_first:new_last]))

    def _dash_line(self, item: Node) -> int:
        return self.line_start(self.text.rindex("-", 0, self.start(item)))

    def _like(self, sibling: Node, values: list[Any]) -> str:
        indent = self.text.index("-", self._dash_line(sibling)) - self._dash_line(sibling)
        if isinstance(sibling, MappingNode) and sibling.flow_style:
            return "".join(f"{' ' * indent}- {dump_inline(value)}\n" for value in values)
        return dump_block(values, indent) if values else ""


def _identity(item: Any) -> str:
    return str(item.get("id", "")) if isinstance(item, dict) else ""

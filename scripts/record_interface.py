"""Adds to tests/released/interface.txt what programs can rely on: commands, options, JSON keys and Python names.

python scripts/record_interface.py

It never takes a line away. A line that no longer holds is a broken promise, and a test fails on it.
"""

import dataclasses
import inspect
import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any, get_args, get_type_hints

import typer
from pydantic import BaseModel
from typer.testing import CliRunner

import coldtrail
import coldtrail.plugin
from coldtrail.cli.main import app

RELEASED = Path(__file__).resolve().parent.parent / "tests" / "released"
RECORD = RELEASED / "interface.txt"
_JSON_COMMANDS = {
    "check": ("check hunt", "check notes.md", "check missing.yaml"),
    "plan": ("plan hunt --hours 1",),
    "fight": ("fight hunt",),
    "status": ("status --case hunt",),
    "twist": ("twist --case hunt --seed a --id errand-relics",),
    "npc": ("npc --seed a",),
    "roll": ("roll 2d6", "roll d8+d6 --vs 7", "roll pack/hooks.md hooks"),
    "odds": ("odds d8+d6 --vs 7",),
    "tables show": ("tables show pack/hooks.md",),
}
_KEYED_BY_ID = ("clue_chances", "key_clues", "most_missed", "stats")
_DEEPEST_KEY = 3


def commands(group: Any = None, words: str = "") -> dict[str, Any]:
    found = {}
    for name, command in (group or typer.main.get_command(app)).commands.items():  # type: ignore[union-attr]
        found[words + name] = command
        if hasattr(command, "commands"):
            found |= commands(command, f"{name} ")
    return found


def command_lines() -> Iterator[str]:
    for name, command in commands().items():
        yield f"command {name} requires [{', '.join(each.opts[0] for each in command.params if each.required)}]"
        hints = get_type_hints(inspect.unwrap(command.callback)) if command.params else {}
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for each in command.params:
            label = f"argument {arguments.index(each) + 1}" if each in arguments else each.opts[0]
            takes = (
                "flag" if getattr(each, "is_flag", False) else "values" if each.multiple or each.nargs < 0 else "value"
            )
            yield f"command {name} {label}: {takes}"
            yield from (f"command {name} {label} accepts {choice}" for choice in _choices(hints[each.name]))


def _choices(hint: Any) -> Iterator[str]:
    for each in get_args(hint):
        yield from [each] if isinstance(each, str) else _choices(each)


def json_lines() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch, chdir(shutil.copytree(RELEASED / "format-1", Path(scratch, "all"))):
        for name, examples in _JSON_COMMANDS.items():
            for example in examples:
                printed = CliRunner().invoke(app, [*example.split(), "--json"], catch_exceptions=False).stdout
                yield from _keys(f"json {name} ", json.loads(printed), _DEEPEST_KEY)


def _keys(prefix: str, value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from _keys(prefix, each, depth)
    elif isinstance(value, dict) and depth:
        for key, inner in value.items():
            yield prefix + key
            yield from _keys(f"{prefix}{key}.", inner, 0 if key in _KEYED_BY_ID else depth - 1)


def python_lines() -> Iterator[str]:
    for module in (coldtrail, coldtrail.plugin):
        for name in module.__all__:
            label, thing = f"python {module.__name__}.{name}", getattr(module, name)
            yield label
            if inspect.isfunction(thing):
                yield from _parameters(label, thing)
            elif inspect.isclass(thing):
                yield from _members(label, thing)
            else:
                yield from (f"{label} accepts {choice}" for choice in _choices(thing))


def _parameters(label: str, function: Callable[..., Any]) -> Iterator[str]:
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    yield f"{label} requires [{', '.join(each.name for each in parameters if each.default is each.empty)}]"
    for number, each in enumerate(parameters, start=1):
        yield f"{label} {'keyword' if each.kind is each.KEYWORD_ONLY else f'parameter {number}'}: {each.name}"


def _members(label: str, cls: type) -> Iterator[str]:
    if issubclass(cls, BaseModel):
        yield from (f"{label}.{name}" for name in cls.model_fields)
    elif dataclasses.is_dataclass(cls) or issubclass(cls, tuple):
        yield from _parameters(label, cls)
    if inspect.isabstract(cls):
        yield f"{label} must implement [{', '.join(sorted(cls.__abstractmethods__))}]"  # type: ignore[attr-defined]
    for name, member in vars(cls).items():
        if name.startswith(("_", "model_")):
            continue
        if isinstance(member, property):
            yield f"{label}.{name}"
        elif inspect.isfunction(member):
            yield from _parameters(f"{label}.{name}", member)


def present() -> set[str]:
    return {*command_lines(), *json_lines(), *python_lines()}


def recorded() -> set[str]:
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | present())), encoding="utf-8")

"""A case or a party as YAML that a GM can read and edit."""

import json
import re
from itertools import chain
from typing import Any

import yaml

from coldtrail.case.model import Case
from coldtrail.case.stats import Party

WIDTH = 110
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_HEADER = "# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.\n"
_PARTY_HEADER = "# A coldtrail party. Make these hunters your own, then run `coldtrail party check` on this file.\n"
_SECTIONS = {
    "seed": "Where it came from",
    "setting": "The story",
    "start": "The trail",
    "extras": "Off the trail, and the end",
    "party": "Numbers",
    "origin": "From here on, records that `coldtrail reroll` uses. No need to edit them.",
    "provenance": "For each generated text: its hash as generated, and whom it mentions.",
}
# Text that another YAML reader would take for a number, a date, a flag or nothing.
_NOT_PLAIN = re.compile(r"(?i)|~|=|<<|null|true|false|yes|no|on|off|[-+.\d][-+\w.:]*")
_SHEET_NUMBER = re.compile(r"true|false|0|-?[1-9][0-9]{0,8}")


def dump_case(case: Case) -> str:
    data = case.model_dump(exclude_defaults=True)
    # These say how to read the file and how to judge it, so they are stated even at their defaults.
    data |= {"format": case.format, "losses": case.losses}
    data |= {key: _with_numbers(data[key]) for key in ("party", "stats") if key in data}
    text = dump_block({key: data[key] for key in Case.model_fields if key in data})
    starts = re.compile(rf"^({'|'.join(_SECTIONS)}):", re.MULTILINE)
    return _HEADER + starts.sub(lambda found: f"\n# {_SECTIONS[found[1]]}\n{found[0]}", text)


def _with_numbers(value: Any) -> Any:
    """A sheet's numbers and flags are read as text, and must not gain quotes when they are written again."""
    if isinstance(value, dict):
        return {key: _with_numbers(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_with_numbers, value))
    return json.loads(value) if isinstance(value, str) and _SHEET_NUMBER.fullmatch(value) else value


def dump_party(party: Party) -> str:
    return _PARTY_HEADER + dump_block(party.model_dump(exclude=set() if party.options else {"options"}))


def dump_block(data: dict[str, Any] | list[Any], indent: int = 0) -> str:
    """Whole lines."""
    text = _emit(_events(data, is_block=True), WIDTH - indent)
    return re.sub(r"(?m)^(?=.)", " " * indent, text) if indent else text


def dump_inline(value: Any) -> str:
    """One line, which is safe inside brackets too."""
    return _emit(_events([value], is_inline=True), 10**9).strip()[1:-1]


def _emit(body: list[yaml.Event], width: int) -> str:
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *body, yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=_Dumper, width=width, allow_unicode=True))


def _events(value: Any, is_block: bool = False, is_inline: bool = False) -> list[yaml.Event]:
    if not isinstance(value, (dict, list, tuple)):
        return [_scalar(value, is_inline)]
    is_mapping = isinstance(value, dict)
    is_flow = is_inline or (not is_block and _fits_a_line(list(value.values() if isinstance(value, dict) else value)))
    start = yaml.MappingStartEvent if is_mapping else yaml.SequenceStartEvent
    events: list[yaml.Event] = [start(None, None, True, flow_style=is_flow)]
    for inner in chain.from_iterable(value.items()) if isinstance(value, dict) else value:
        events += _events(inner, False, is_inline)
    events.append(yaml.MappingEndEvent() if is_mapping else yaml.SequenceEndEvent())
    return events


def _fits_a_line(values: list[Any]) -> bool:
    return len(values) <= 8 and all(isinstance(v, int | float) or (isinstance(v, str) and len(v) < 18) for v in values)


def _scalar(value: Any, is_inline: bool) -> yaml.ScalarEvent:
    if not isinstance(value, str):
        return yaml.ScalarEvent(None, None, (True, False), str(value).lower())
    if is_inline:
        style = None if value.isprintable() and "'" not in value else '"'
    else:
        # A folded block needs no quoting, whatever a GM types into it later.
        style = ">" if len(value) > 60 or "\n" in value else None
    return yaml.ScalarEvent(None, None, (not _NOT_PLAIN.fullmatch(value), True), str(value), style=style)

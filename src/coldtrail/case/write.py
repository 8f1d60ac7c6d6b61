"""A case as YAML that a GM can read and edit."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from coldtrail.case.model import Case

WIDTH = 110
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_HEADER = "# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.\n"
_SECTIONS = {
    "seed": "Where it came from",
    "setting": "The story",
    "start": "The trail",
    "extras": "Off the trail, and the end",
    "party": "Numbers",
    "provenance": "For each generated text: its hash as generated, and whom it mentions. No need to edit these.",
}
# Text that another YAML reader would take for a number, a date, a flag or nothing.
_NOT_PLAIN = re.compile(r"(?i)|~|=|<<|null|true|false|yes|no|on|off|[-+.\d][-+\w.:]*")


def dump_case(case: Case) -> str:
    data = case.model_dump(exclude_defaults=True)
    # These say how to read the file and how to judge it, so they are stated even at their defaults.
    data |= {"format": case.format, "losses": case.losses}
    text = dump_yaml({key: data[key] for key in Case.model_fields if key in data})
    starts = re.compile(rf"^({'|'.join(_SECTIONS)}):", re.MULTILINE)
    return _HEADER + starts.sub(lambda found: f"\n# {_SECTIONS[found[1]]}\n{found[0]}", text)


def dump_yaml(data: Any) -> str:
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(data)]
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=_Dumper, width=WIDTH, allow_unicode=True))


def _events(value: Any) -> Iterator[yaml.Event]:
    if isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=_fits_a_line(list(value.values())))
        for key, inner in value.items():
            yield _scalar(key)
            yield from _events(inner)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=_fits_a_line(value))
        for inner in value:
            yield from _events(inner)
        yield yaml.SequenceEndEvent()
    else:
        yield _scalar(value)


def _fits_a_line(values: list[Any] | tuple[Any, ...]) -> bool:
    return len(values) <= 8 and all(isinstance(v, int | float) or (isinstance(v, str) and len(v) < 18) for v in values)


def _scalar(value: Any) -> yaml.ScalarEvent:
    if not isinstance(value, str):
        return yaml.ScalarEvent(None, None, (True, False), str(value).lower())
    # A folded block needs no quoting, whatever a GM types into it later.
    style = ">" if len(value) > 60 or "\n" in value else None
    return yaml.ScalarEvent(None, None, (not _NOT_PLAIN.fullmatch(value), True), str(value), style=style)

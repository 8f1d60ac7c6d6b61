"""The `{name.field|filter}` syntax."""

import re
from functools import cache
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.tables.grammar import FILTERS

_DICE = r"\d*d[\d%][\dd%khl*+-]*|\d+-\d+"
_PATH = rf"[\w-]+(?:\.[\w-]+)*|{_DICE}|\([aAs]\)"
_TOKEN = re.compile(rf"\{{\{{|\}}\}}|\{{({_PATH})((?:\|\w+)*)\}}|\{{([\w-]+)=([\w-]*)\}}|[{{}}]")
AGREEMENTS = ("(a)", "(A)", "(s)")


def is_dice(name: str) -> bool:
    """Or a range of numbers, such as `2-4`."""
    return bool(re.fullmatch(_DICE, name))


class Slot(NamedTuple):
    path: tuple[str, ...]
    filters: tuple[str, ...]
    saves: str = ""
    """The name that the draw is kept under. With no table to draw from, the last one kept is dropped."""

    @property
    def needs_no_table(self) -> bool:
        return self.path[0] in ("", *AGREEMENTS) or is_dice(self.path[0])

    def __str__(self) -> str:
        return "{" + ".".join(self.path) + "}"


@cache
def parse(text: str) -> tuple[str | Slot, ...]:
    parts: list[str | Slot] = []
    end = 0
    for match in _TOKEN.finditer(text):
        parts.append(text[end : match.start()])
        end = match.end()
        if match[1]:
            filters = tuple(match[2].split("|")[1:])
            for name in filters:
                if name not in FILTERS:
                    raise InputError(Problem(f'There is no filter "{name}".', suggest(name, FILTERS)))
            parts.append(Slot(tuple(match[1].split(".")), filters))
        elif match[3]:
            parts.append(Slot((match[4],), (), match[3]))
        elif len(match[0]) == 2:
            parts.append(match[0][0])
        else:
            cause = f'"{text[match.start() : match.start() + 24]}" is not a slot.'
            raise InputError(Problem(cause, "Write {name.field|filter}, or double the brace for a plain one."))
    return (*parts, text[end:])


def slots_in(text: str) -> list[Slot]:
    return [part for part in parse(text) if isinstance(part, Slot)]

"""Finds rule systems through their entry points."""

from functools import cache
from importlib.metadata import entry_points

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.rules.protocol import RuleSystem

GROUP = "coldtrail.rules"


def system_ids() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


@cache
def rule_system(id: str) -> RuleSystem:
    for point in entry_points(group=GROUP, name=id.lower()):
        system: RuleSystem = point.load()()
        return system
    choices = ", ".join(f"{each} ({rule_system(each).name})" for each in system_ids())
    raise InputError(Problem(f'There is no rule system "{id}".', suggest(id, system_ids(), f"Use one of: {choices}.")))

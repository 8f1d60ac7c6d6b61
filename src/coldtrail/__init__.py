"""Monster hunts for tabletop game masters.

The names in `__all__` are the public API, as are those in `coldtrail.plugin`. Every other submodule is private.
Models are immutable. Bad input raises InputError. Each name is imported on first use, so that
the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from coldtrail.base.version import __version__

if TYPE_CHECKING:
    from coldtrail.base.errors import BuildError, ColdtrailError, InputError
    from coldtrail.case.model import Case
    from coldtrail.case.write import dump_case
    from coldtrail.generate.drafts import Mend, propose_mend
    from coldtrail.generate.hunt import generate_case
    from coldtrail.generate.options import Options
    from coldtrail.generate.reroll.parts import reroll_case
    from coldtrail.render.markdown import render_brief
    from coldtrail.rules.cases import open_case
    from coldtrail.rules.parties import read_party, ready_party
    from coldtrail.rules.statting import restated
    from coldtrail.season.making import WholeSeason, generate_season
    from coldtrail.trail.plan import Plan, plan_case
    from coldtrail.trail.report import Report, check_case

__all__ = [
    "BuildError",
    "Case",
    "ColdtrailError",
    "InputError",
    "Mend",
    "Options",
    "Plan",
    "Report",
    "WholeSeason",
    "__version__",
    "check_case",
    "dump_case",
    "generate_case",
    "generate_season",
    "open_case",
    "plan_case",
    "propose_mend",
    "read_party",
    "ready_party",
    "render_brief",
    "reroll_case",
    "restated",
]

_MODULES = {
    "base.errors": ("BuildError", "ColdtrailError", "InputError"),
    "case.model": ("Case",),
    "case.write": ("dump_case",),
    "generate.drafts": ("Mend", "propose_mend"),
    "generate.reroll.parts": ("reroll_case",),
    "trail.plan": ("Plan", "plan_case"),
    "generate.hunt": ("generate_case",),
    "generate.options": ("Options",),
    "render.markdown": ("render_brief",),
    "rules.parties": ("read_party", "ready_party"),
    "rules.statting": ("restated",),
    "rules.cases": ("open_case",),
    "season.making": ("WholeSeason", "generate_season"),
    "trail.report": ("Report", "check_case"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"coldtrail.{module}"), name)
    raise AttributeError(f"module 'coldtrail' has no attribute {name!r}")

"""`coldtrail schema`"""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from coldtrail.cli.common import ForceOption, OutOption, deliver, reporting_errors


def schema(
    kind: Annotated[Literal["case", "party", "tables"], typer.Argument(case_sensitive=False, help="The kind of file.")],
    out: OutOption = None,
    force: ForceOption = False,
) -> None:
    """Print a JSON Schema, with which an editor can complete and check a file.

    Example: coldtrail schema case --out case.schema.json
    """
    from coldtrail.generate.packs.schemas import json_schema

    with reporting_errors():
        deliver(json.dumps(json_schema(kind), indent=1) + "\n", out, force, Path())

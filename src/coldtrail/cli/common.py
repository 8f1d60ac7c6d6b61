"""What the commands share: their arguments, and how they fail."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from coldtrail.base.errors import BuildError, ColdtrailError

CASE_HAS_ERRORS, BAD_INPUT = 1, 2

CaseArgument = Annotated[Path, typer.Argument(metavar="CASE", help="A case file, or a folder that holds case.yaml.")]
PartyOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own hunters, as a party file.")]
SystemOption = Annotated[str | None, typer.Option(metavar="ID", help="The rule system.", show_default="cortex")]
ForceOption = Annotated[bool, typer.Option("--force", help="Overwrite files that already exist.")]


@contextmanager
def reporting_errors(as_json: bool = False) -> Iterator[None]:
    try:
        yield
    except ColdtrailError as error:
        if as_json:
            print(json.dumps({"problems": [asdict(problem) for problem in error.problems]}))
        for problem in error.problems:
            print(f"error: {problem}", file=sys.stderr)
        raise typer.Exit(CASE_HAS_ERRORS if isinstance(error, BuildError) else BAD_INPUT) from error

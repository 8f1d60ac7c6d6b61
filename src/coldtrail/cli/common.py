"""What the commands share: their arguments, and how they fail."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldtrail.base.errors import BuildError, ColdtrailError, InputError, Problem
from coldtrail.case.terms import Level

if TYPE_CHECKING:
    from coldtrail.case.model import Case
    from coldtrail.case.read import CaseFile
    from coldtrail.case.stats import Party

CASE_HAS_ERRORS, BAD_INPUT = 1, 2

CaseArgument = Annotated[
    Path,
    typer.Argument(
        metavar="CASE", help="A case file, a Markdown outline, or a folder with case.yaml.", show_default=False
    ),
]
PartyOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own hunters, as a party file.")]
SystemOption = Annotated[
    str | None,
    typer.Option(
        metavar="ID",
        help="cortex, heroic (BRP), leverage or facts (Hunters), might, pbta (2d6), or plain (no numbers).",
        show_default="the case's, or cortex",
    ),
]
HuntersOption = Annotated[int | None, typer.Option(metavar="N", help="How many hunters, 1 to 6.", show_default="3")]
LevelOption = Annotated[
    Level | None, typer.Option(case_sensitive=False, help="How good they are.", show_default="veteran")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
AvoidOption = Annotated[
    list[str] | None, typer.Option(metavar="TAG", help="Content to leave out, such as drowning. Repeatable.")
]
AfterOption = Annotated[Path | None, typer.Option(metavar="DIR", help="Avoid what the hunts in this folder used.")]
TablesOption = Annotated[
    list[Path] | None, typer.Option("--tables", metavar="PATH", help="A file or folder of your own tables. Repeatable.")
]
OutOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The file to write.", show_default="standard output")
]
ForceOption = Annotated[bool, typer.Option("--force", help="Overwrite files that already exist.")]


def command_group(summary: str, example: str) -> typer.Typer:
    return typer.Typer(no_args_is_help=True, help=f"{summary}\n\nExample: coldtrail {example}")


def chosen_party(case: "Case", path: Path | None, system: str | None) -> "Party | None":
    """The party that --party and --system ask for, or None to leave it to the case."""
    from coldtrail.rules.parties import party_of, read_party
    from coldtrail.rules.registry import rule_system

    if path:
        return read_party(path, system or case.system or None)
    return party_of(case, system) if system and rule_system(system).id != case.system_id else None


def as_typed(words: Iterable[object]) -> str:
    """Quoted for this system's shell."""
    import shlex
    from subprocess import list2cmdline

    return (list2cmdline if sys.platform == "win32" else shlex.join)(list(map(str, words)))


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(f"warning: {problem}", file=sys.stderr)


def packs_for(file: "CaseFile", more: Iterable[Path] | None = None) -> list[Path]:
    """Those that the case was made with, and `more`."""
    paths, missing = file.packs()
    warn(missing)
    return [*paths, *(more or ())]


def deliver(content: str | bytes, out: Path | None, force: bool, source: Path) -> None:
    """To a file, which must not be the `source` that it was made from, or else to standard output as UTF-8."""
    from coldtrail.base.files import refuse_to_overwrite, write_files

    if out is None:
        sys.stdout.buffer.write(content if isinstance(content, bytes) else content.encode(errors="backslashreplace"))
        sys.stdout.buffer.flush()
        return
    if out.is_dir() or (out.exists() and source.exists() and out.samefile(source)):
        what = "a folder" if out.is_dir() else "the very file that was read"
        raise InputError(Problem(f"That is {what}.", "Name another file.", str(out)))
    if not force:
        refuse_to_overwrite(out)
    write_files({out: content})
    print(f"Wrote {out}.")


def save_and_say(file: "CaseFile", changed: "Case", packs: Sequence[Path]) -> None:
    """Saves over the GM's file. A brief beside it follows, unless the GM has edited that."""
    from coldtrail.case.edit import save_changes
    from coldtrail.render.folder import BRIEF_FILE, refresh_brief

    print(f"Changed {file.path}. The old one is {save_changes(file, changed)}.")
    brief = file.path.with_name(BRIEF_FILE)
    if file.outline or not brief.is_file():
        return
    if refresh_brief(brief, file.case, changed, packs):
        print(f"Rebuilt {brief}.")
    else:
        print(f"Left {brief} alone, since it did not match the old case. `coldtrail render` makes a new one.")
    if stale := sorted(path.name for path in brief.parent.iterdir() if path.suffix in (".pdf", ".html")):
        print(f"Now out of date: {', '.join(stale)}. `coldtrail render --force` makes each again.")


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

"""`coldtrail render`"""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import typer

from coldtrail.base.errors import InputError, Problem
from coldtrail.cli.common import (
    CaseArgument,
    ForceOption,
    PartyOption,
    SystemOption,
    TablesOption,
    chosen_party,
    deliver,
    packs_for,
    reporting_errors,
    warn,
)

if TYPE_CHECKING:
    from coldtrail.render.markdown import Brief

Format = Literal["md", "html", "pdf", "svg", "mermaid", "obsidian", "foundry", "handouts"]
_BY_SUFFIX: dict[str, Format] = {".html": "html", ".htm": "html", ".pdf": "pdf", ".svg": "svg", ".mmd": "mermaid"}
_CANNOT_MAKE = (".png", ".jpg", ".jpeg", ".gif", ".doc", ".docx", ".odt", ".rtf", ".epub")


def render(
    case: CaseArgument = Path(),
    to: Annotated[
        Format | None,
        typer.Option(
            metavar="FORMAT",
            case_sensitive=False,
            help=f"{', '.join(get_args(Format))}.",
            show_default="as --out ends, or md",
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The file or folder to write.", show_default="standard output")
    ] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="SECTION", help="Leave out a section, such as twists. Repeatable.")
    ] = None,
    paper: Annotated[Literal["letter", "a4"], typer.Option(case_sensitive=False, help="For a PDF.")] = "letter",
    system: SystemOption = None,
    party: PartyOption = None,
    packs: TablesOption = None,
    force: ForceOption = False,
) -> None:
    """Print the brief, the handouts or the clue map (svg), with your edits.

    Example: coldtrail render my-hunt --to html --out my-hunt/brief.html
    """
    from coldtrail.base.files import slug
    from coldtrail.render.markdown import Brief
    from coldtrail.render.season_folder import open_season
    from coldtrail.render.templates import Templates
    from coldtrail.rules.cases import open_case
    from coldtrail.rules.statting import restated

    with reporting_errors():
        file = open_case(case)
        files = [file, *(open_season(file).episodes if file.case.season else ())]
        shown, *episodes = (restated(each.case, chosen_party(each.case, party, system)) for each in files)
        left_out = [slug(name) for names in without or () for name in names.split(",")]
        brief = Brief(shown, Templates(packs_for(file, packs)), left_out, episodes)
        warn(brief.templates.strays())
        suffix = out.suffix.lower() if out else ""
        to = to or _format_of(out)
        if to == "obsidian":
            _write_vault(brief, out, file.path, force)
        elif to == "foundry":
            _write_foundry(brief, out, file.path, force)
        else:
            out = out or (file.path.with_name("brief.pdf") if to == "pdf" else None)
            deliver(_one_file(brief, to, paper, suffix == ".pdf"), out, force, file.path)


def _format_of(out: Path | None) -> Format:
    suffix = out.suffix.lower() if out else ""
    if suffix in _CANNOT_MAKE:
        fix = "End it in .pdf, .html or .md for the brief, or in .svg for the clue map."
        raise InputError(Problem(f"coldtrail cannot make a {suffix} file.", fix, str(out)))
    named = _BY_SUFFIX.get(suffix, "md")
    # The whole brief, under such a name, would be given to the players.
    return "handouts" if out and "handout" in out.stem.lower() and named in ("pdf", "html") else named


def _one_file(brief: "Brief", to: Format, paper: str, is_pdf: bool) -> str | bytes:
    if to in ("md", "mermaid"):
        return brief.markdown() if to == "md" else brief.view.mermaid + "\n"
    from coldtrail.render import handouts, html, pdf, svg

    if to == "handouts":
        cases = [chapter.case for chapter in brief.chapters]
        return (
            pdf.handouts_pdf(cases, brief.templates, paper)
            if is_pdf
            else handouts.handouts_html(cases, brief.templates)
        )
    if to == "svg":
        return svg.to_svg(brief.view.drawing, brief.case.title)
    return html.to_html(brief) if to == "html" else pdf.to_pdf(brief, paper)


def _write_vault(brief: "Brief", out: Path | None, source: Path, force: bool) -> None:
    from coldtrail.render.obsidian import Vault, folder_name, path_in_vault

    folder = out or source.with_name(folder_name(brief))
    files: dict[Path, str] = {}
    for chapter in brief.chapters:
        inner = folder / f"{chapter.chapter:02} {folder_name(chapter)}" if chapter.chapter else folder
        prefix = path_in_vault(folder) + f"{inner.name}/" * bool(chapter.chapter)
        files |= {inner / name: text for name, text in Vault(chapter, prefix).files().items()}
    _write_all(files, source, force)
    print(f"Wrote {len(files)} files to {folder}. Start at {folder_name(brief)}.md.")


def _write_foundry(brief: "Brief", out: Path | None, source: Path, force: bool) -> None:
    from coldtrail.render.foundry import to_journal, to_twist_table

    def as_json(document: dict[str, Any]) -> str:
        return json.dumps(document, indent=2, ensure_ascii=False) + "\n"

    journal = as_json(to_journal(brief))
    tables = {
        f"twists{f'-{each.chapter}' * bool(each.chapter)}": table
        for each in brief.chapters
        if (table := to_twist_table(each))
    }
    if out is None:
        deliver(journal, None, force, source)
        if tables:
            print("That is the journal. With --out, the twists' RollTable is written too.", file=sys.stderr)
        return
    is_a_file = out.suffix.lower() == ".json"
    files = {out if is_a_file else out / "journal.json": journal}
    files |= {
        out.with_stem(f"{out.stem}-{name}") if is_a_file else out / f"{name}.json": as_json(table)
        for name, table in tables.items()
    }
    _write_all(files, source, force)
    print(f"Wrote {', '.join(map(str, files))}.")


def _write_all(files: dict[Path, str], source: Path, force: bool) -> None:
    from coldtrail.base.files import refuse_to_overwrite, write_files

    for path in (path for path in files if path.exists() and path.samefile(source)):
        raise InputError(Problem("That would replace the very file that was read.", "Choose another --out.", str(path)))
    if not force:
        refuse_to_overwrite(*files)
    write_files(files)

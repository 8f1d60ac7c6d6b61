"""`coldtrail tables`"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from coldtrail.cli.common import (
    ForceOption,
    JsonOption,
    OutOption,
    TablesOption,
    command_group,
    deliver,
    reporting_errors,
    warn,
)

tables = command_group("See, check, import and export random tables.", "tables list")
SourceArgument = Annotated[
    str, typer.Argument(metavar="FILE|TABLE", help="A file of tables in any format, or a table's name.")
]
NameArgument = Annotated[
    list[str] | None, typer.Argument(metavar="[NAME]", help="One table in that file.", show_default="all")
]


@tables.command("list")
def list_tables(packs: TablesOption = None) -> None:
    """Name every table, with its number of entries. `coldtrail roll` draws from any of them.

    Example: coldtrail tables list --tables my-pack
    """
    from coldtrail.generate.library import open_library
    from coldtrail.generate.packs.files import user_folder
    from coldtrail.tables.entry import OWN

    with reporting_errors():
        library = open_library(packs or ())
    warn(library.warnings)
    for name, entries in sorted(library.tables.items()):
        own, banned = sum(OWN in each.tags for each in entries), sum(not each.weight for each in entries)
        notes = [f"{count} {what}" for count, what in ((own, "of yours"), (banned, "banned")) if count]
        print(f"{name:20} {len(entries):>4}  {', '.join(notes)}".rstrip())
    print(f"\nTables that you keep in {user_folder()} are always used.")


@tables.command()
def check(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Your own files or folders.")] = None,
    packs: TablesOption = None,
) -> None:
    """Find every fault in the tables, with its file and line.

    Example: coldtrail tables check my-pack
    """
    from coldtrail.generate.library import freshly_checked
    from coldtrail.tables.entry import OWN

    with reporting_errors():
        checked, warnings = freshly_checked([*(packs or ()), *(paths or ())])
    warn(warnings)
    print(f"No faults in {len(checked)} tables, with {sum(map(len, checked.values())):,} entries.")
    if own := [f"{name} ({n})" for name, each in sorted(checked.items()) if (n := sum(OWN in e.tags for e in each))]:
        print(f"Yours are in: {', '.join(own)}.")


@tables.command()
def show(
    source: SourceArgument, name: NameArgument = None, packs: TablesOption = None, as_json: JsonOption = False
) -> None:
    """Show how a file's tables are read, with each entry's exact odds.

    Example: coldtrail tables show omens.md
    """
    from coldtrail.generate.packs.choosing import chosen_tables, open_source
    from coldtrail.render.table_text import table_data, table_text

    with reporting_errors(as_json):
        reading = open_source(source, packs or ()).reading
        chosen = chosen_tables(reading, " ".join(name or ()))
    if as_json:
        notes = {"warnings": list(map(asdict, reading.warnings)), "skipped": list(map(asdict, reading.skipped))}
        print(json.dumps(notes | {"tables": list(map(table_data, chosen))}, indent=2))
        return
    print("\n\n".join(map(table_text, chosen)))
    if lines := [str(each.line) for each in reading.skipped]:
        print(f"\nNot read, having no die: the list or table at line {', '.join(lines)}. {reading.skipped[0].fix}")
    warn(reading.warnings)


@tables.command("import")
def import_tables(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Markdown, text, CSV, Foundry, Tracery or Perchance.")],
    out: OutOption = None,
    force: ForceOption = False,
) -> None:
    """Turn a file of tables into YAML, to add tags and conditions. --tables also takes the file as it is.

    Example: coldtrail tables import twists.md --out my-pack/twists.yaml
    """
    from coldtrail.base.errors import InputError, Problem
    from coldtrail.case.write import dump_block
    from coldtrail.generate.library import built_in_tables
    from coldtrail.generate.packs.choosing import open_source
    from coldtrail.generate.packs.files import YAML_SUFFIXES
    from coldtrail.generate.packs.lists import put_to_work, read_list
    from coldtrail.generate.packs.reserved import reserved_names

    with reporting_errors():
        if file.suffix.lower() in YAML_SUFFIXES:
            raise InputError(Problem("This is YAML already.", "Use it with --tables.", str(file)))
        open_source(str(file.absolute() if str(file).isalnum() else file))
        reading = read_list(file, reserved_names(built_in_tables()))
        warn(reading.warnings)
        deliver(dump_block(put_to_work(reading, keeps_copies=False).data | {"format": 1}), out, force, file)


@tables.command()
def export(
    source: SourceArgument,
    name: NameArgument = None,
    to: Annotated[
        Literal["md", "foundry"], typer.Option(case_sensitive=False, help="Markdown dice tables, or a RollTable.")
    ] = "md",
    out: OutOption = None,
    packs: TablesOption = None,
    force: ForceOption = False,
) -> None:
    """Write any table for Obsidian's Dice Roller, for paper, or for Foundry.

    Example: coldtrail tables export hook --to foundry --out hooks.json
    """
    from coldtrail.base.errors import InputError, Problem
    from coldtrail.generate.packs.choosing import chosen_tables, open_source
    from coldtrail.render.table_files import tables_used, to_markdown, to_roll_table

    with reporting_errors():
        reading = open_source(source, packs or ()).reading
        warn(reading.warnings)
        chosen = chosen_tables(reading, " ".join(name or ()), needs_one=to == "foundry")
        used = tables_used(chosen, reading.tables)
        if to == "md":
            text = to_markdown(used, out.stem if out else "")
        elif len(chosen) > 1:
            fix = f"Name one column: {'; '.join(table.name for table in chosen)}."
            raise InputError(Problem("A RollTable holds one column.", fix, reading.file))
        else:
            cause = 'Foundry cannot roll "{}" inside a result, so it is left as a [blank].'
            warn(Problem(cause.format(table.name), "Export that table too.", reading.file) for table in used[1:])
            text = json.dumps(to_roll_table(chosen[0]), indent=2, ensure_ascii=False) + "\n"
        deliver(text, out, force, Path(source))

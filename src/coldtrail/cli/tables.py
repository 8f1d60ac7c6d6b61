"""`coldtrail tables`"""

import typer

from coldtrail.cli.common import reporting_errors

tables = typer.Typer(no_args_is_help=True, help="List or check the tables that hunts are made from.")


@tables.command("list")
def list_tables() -> None:
    """Name every table, with its number of entries. `coldtrail roll` draws from any of them."""
    from coldtrail.generate.library import built_in_tables

    with reporting_errors():
        for name, entries in sorted(built_in_tables().items()):
            print(f"{name:16}{len(entries):>5}")


@tables.command()
def check() -> None:
    """Find every fault in the tables, with its file and line."""
    from coldtrail.generate.library import freshly_checked_tables

    with reporting_errors():
        checked = freshly_checked_tables()
    print(f"No faults in {len(checked)} tables, with {sum(map(len, checked.values())):,} entries.")

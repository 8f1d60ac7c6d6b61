"""The built-in tables, loaded once."""

from functools import cache

from coldtrail.base.document import read_document
from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import shipped
from coldtrail.tables.entry import Tables
from coldtrail.tables.load import Draft, load_tables, read_draft, table_files


@cache
def built_in_tables() -> Tables:
    return load_tables(shipped("tables"), _lint)


def freshly_checked_tables() -> Tables:
    """Read and linted now, whatever the cache holds."""
    draft = read_draft([read_document(path) for path in table_files(shipped("tables"))])
    if problems := _lint(draft):
        raise InputError(*problems)
    return draft.tables


def _lint(draft: Draft) -> list[Problem]:
    # Imported here because a warm cache never needs it.
    from coldtrail.generate.lint import lint

    return lint(draft)

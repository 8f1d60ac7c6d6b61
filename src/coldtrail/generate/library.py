"""The built-in tables, loaded once."""

from functools import cache

from coldtrail.base.errors import Problem
from coldtrail.base.files import shipped
from coldtrail.tables.entry import Tables
from coldtrail.tables.load import Draft, load_tables


@cache
def built_in_tables() -> Tables:
    return load_tables(shipped("tables"), _lint)


def _lint(draft: Draft) -> list[Problem]:
    # Imported here because a warm cache never needs it.
    from coldtrail.generate.lint import lint

    return lint(draft)

from pathlib import Path
from typing import NamedTuple

import pytest

from coldtrail.generate.packs.choosing import open_source


class Read(NamedTuple):
    tables: dict
    """Each table's name, and its entries as "text probability"."""
    warnings: list
    skipped: list

    @property
    def only(self):
        (entries,) = self.tables.values()
        return entries


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read_text(text, name="omens.md"):
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        reading = open_source(name).reading
        tables = {
            table.name: ", ".join(
                f"{row.text} {chance}" for row, chance in zip(table.rows, table.chances(), strict=True)
            )
            for table in reading.shown
        }
        return Read(
            tables, [f"{each.line}: {each.cause}" for each in reading.warnings], [each.line for each in reading.skipped]
        )

    return read_text

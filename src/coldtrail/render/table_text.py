"""A random table and its odds, for the terminal and as JSON."""

from typing import Any

from coldtrail.render.terminal import wrapped
from coldtrail.tables.grammar import counted
from coldtrail.tables.imports.model import Table
from coldtrail.tables.imports.spans import as_text


def table_data(table: Table) -> dict[str, Any]:
    entries = [
        {"text": row.text, "probability": str(chance), "line": row.line} | ({"id": row.id} if row.id else {})
        for row, chance in zip(table.rows, table.chances(), strict=True)
    ]
    return {"name": table.name, "id": table.id, "die": table.die or None, "entries": entries}


def table_text(table: Table) -> str:
    labels = [row.id or ",".join(as_text(list(row.rolls), list(table.ways))) for row in table.rows]
    chances = list(map(str, table.chances()))
    widths = [min(24, max(map(len, column))) for column in (labels, chances)]
    lines = [f"{table.name} ({', '.join(filter(None, [table.die, counted(len(table.rows), 'entry')]))})"]
    for label, chance, row in zip(labels, chances, table.rows, strict=True):
        start = f"  {label:<{widths[0]}}{'  ' * bool(widths[0])}{chance:>{widths[1]}}  "
        lines.append(wrapped(row.text, start, " " * min(len(start), 36)) or start.rstrip())
    return "\n".join(lines)

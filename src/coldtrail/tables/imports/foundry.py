"""Foundry VTT's RollTable, from v9 to v13."""

import re
from fractions import Fraction
from typing import Any

from coldtrail.base.document import Address, Document
from coldtrail.base.errors import InputError
from coldtrail.tables.imports.cells import APART, dice_code, html_words
from coldtrail.tables.imports.model import Link, Part, Reading, Row, Table
from coldtrail.tables.imports.odds import Clues, RolledRow, rolled_table
from coldtrail.tables.imports.spans import Span

_ENRICHED = re.compile(
    r"\[\[(?:/\w+ )?([^\[\]#]+?)(?: ?#[^\]]*)?\]\](?:\{[^{}]*\})?|@(\w+)\[([^\]]*)\](?:\{([^{}]*)\})?"
)
_MAX_ROLL = 10**6


def is_roll_table(data: Any) -> bool:
    results = data.get("results") if isinstance(data, dict) else None
    return isinstance(results, list) and all(isinstance(result, dict) for result in results)


def read_roll_table(reading: Reading, document: Document, at: Address, data: dict[str, Any]) -> None:
    """The odds come from `formula` and each `range`. Real files leave `weight` at 1, whatever the range."""
    name, line = str(data.get("name") or ""), document.line((*at, "formula"))
    results = [(each, (*at, "results", index)) for index, each in enumerate(data["results"])]
    if not results:
        reading.warn(line, f'The table "{name}" has no results.')
        return
    texts = [(_parts(reading, each, document.line(where)), document.line(where)) for each, where in results]
    if any("range" in each for each, _ in results):
        rows = [
            RolledRow(_span(document, where, each), *text) for (each, where), text in zip(results, texts, strict=True)
        ]
        formula = str(data.get("formula") or "").strip()
        die = formula or f"1d{max(1, *(row.span.high for row in rows))}"
        table = rolled_table(reading, name, line, rows, Clues(die, is_literal=True))
        _note_sharing(reading, table)
    else:
        weights = [each.get("weight", 1) for each, _ in results]
        if not all(isinstance(weight, int) and weight > 0 for weight in weights):
            raise InputError(
                document.problem(at, "These results have no ranges or weights.", "Export the table again.")
            )
        table = Table(
            name, line, [Row(parts, Fraction(n), row) for n, (parts, row) in zip(weights, texts, strict=True)]
        )
    table.keys = (str(data.get("_id") or name), name)
    reading.tables.append(table)


def _span(document: Document, where: Address, result: dict[str, Any]) -> Span:
    ends = result.get("range")
    if not (isinstance(ends, list) and len(ends) == 2 and all(type(n) is int and abs(n) < _MAX_ROLL for n in ends)):
        raise InputError(
            document.problem((*where, "range"), "This result has no usable `range`.", "Write it as [1, 4].")
        )
    return Span(((ends[0], ends[1]),))


def _note_sharing(reading: Reading, table: Table) -> None:
    for rows, _ in table.draws():
        if len({row.rolls for row in rows}) > 1:
            cause = f"Overlap: this result shares part of its range with the one on line {rows[0].line}."
            reading.warn(rows[-1].line, cause, "Both are given, as in Foundry. Correct one if that is a slip.")


def _parts(reading: Reading, result: dict[str, Any], line: int | None) -> list[Part]:
    name, description = str(result.get("name") or ""), str(result.get("description") or "")
    uuid = str(result.get("documentUuid") or "")
    collection = result.get("documentCollection") or result.get("collection") or ""
    label = html_words(str(result.get("text") or "")) or name
    if result.get("type") not in (0, "0", "text", None) and "RollTable" in (collection, *uuid.split(".")):
        key = uuid.rpartition(".")[2] or result.get("documentId") or result.get("resultId") or label
        return [Link(str(key), f"(roll on {label})")]
    parts: list[Part] = []
    text, end = ": ".join(filter(None, dict.fromkeys([label, html_words(description)]))), 0
    for found in _ENRICHED.finditer(text):
        parts += [text[end : found.start()], _enriched(reading, found, line)]
        end = found.end()
    return [part.replace(APART, "") if isinstance(part, str) else part for part in (*parts, text[end:])]


def _enriched(reading: Reading, found: re.Match[str], line: int | None) -> Part:
    formula, _, target, label = found.groups()
    if target is not None:
        return label or target
    if code := dice_code(formula):
        return code
    reading.warn(line, f'Unsupported: the inline roll "{found[0]}".', "It is kept as text, and not rolled.")
    return found[0]

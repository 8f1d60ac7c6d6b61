"""Tells a file's format, and reads its tables."""

import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from fractions import Fraction
from math import lcm
from pathlib import Path
from typing import Any

from coldtrail.base.document import Address, Document, parse_document
from coldtrail.base.errors import InputError, Problem, too_deep
from coldtrail.base.files import read_text, slug
from coldtrail.tables.imports.foundry import is_roll_table, read_roll_table
from coldtrail.tables.imports.linking import link_tables, name_tables
from coldtrail.tables.imports.model import Reading, Row, Table
from coldtrail.tables.imports.notes import read_note
from coldtrail.tables.imports.perchance import is_perchance, read_lists
from coldtrail.tables.imports.sheets import read_sheet
from coldtrail.tables.imports.tracery import is_grammar, read_grammar

_NOT_TEXT = {
    (".xlsx", ".xls", ".ods", ".numbers"): "Save the sheet as CSV.",
    (
        ".pdf",
        ".docx",
        ".doc",
        ".odt",
        ".rtf",
        ".pages",
        ".html",
        ".htm",
    ): "Copy the table, and paste it into a .txt file.",
}
MAX_LINES = 200_000
_MARKDOWN = re.compile(r"(?m)^#{1,6} |^\|? *:?-+:? *\||`dice:")


def _usual_id(table: Table) -> str:
    return slug(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", table.name))


def read_tables(path: Path, outside: Collection[str] = (), id_for: Callable[[str], str] = str) -> Reading:
    """`outside` are the other names that a `{slot}` may use. `id_for` may change the id that a table would get."""
    suffix = path.suffix.lower()
    for suffixes, fix in _NOT_TEXT.items():
        if suffix in suffixes:
            raise InputError(Problem(f"coldtrail does not read {suffix} files.", fix, str(path)))
    reading, text = Reading(str(path)), read_text(path)
    if re.search(r"[\x00-\x08]", text):
        raise InputError(Problem("This is not a text file.", "Save it as plain text or CSV.", str(path)))
    if (fenced := re.fullmatch(r"(\s*)```\w*(\n.*)```\s*", text, re.DOTALL)) and "```" not in fenced[2]:
        text = fenced[1] + fenced[2]  # as pasted from a chat
    if text.strip():
        _read(reading, text, suffix)
    for table in (table for table in reading.tables if not any(row.weight for row in table.rows)):
        fix = "Check its die and its weights."
        raise InputError(Problem("No row of this table can ever come up.", fix, reading.file, table.line))
    if not reading.tables:
        fix = "Give a list with one entry to a line, or a table with a roll and a result in each row."
        raise InputError(*reading.warnings, Problem("There is no table in this file.", fix, str(path)))
    name_tables(reading)
    link_tables(reading, lambda table: id_for(_usual_id(table)), outside)
    reading.warnings.sort(key=lambda warning: warning.line or 0)
    return reading


def _read(reading: Reading, text: str, suffix: str) -> None:
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > MAX_LINES:
        raise InputError(Problem(f"The file is over the limit of {MAX_LINES:,} lines.", "Split it.", reading.file))
    is_markdown = suffix in (".md", ".markdown") or bool(_MARKDOWN.search(text))
    has_tabs = 4 * sum("\t" in line.strip() for line in lines) >= 3 * len(lines) and not is_markdown
    has_commas = 4 * sum(bool(re.match(r'"?[\d%-]+"?[,;](?!\d+[.):])', line)) for line in lines) >= 3 * len(lines)
    if suffix in (".json", ".db") or re.match(r'\s*(\{\s*"|\[\s*[{"])', text):
        _read_json(reading, text)
    elif suffix in (".csv", ".tsv") or has_tabs or (has_commas and not is_markdown):
        read_sheet(reading, text)
    elif suffix == ".perchance" or is_perchance(text):
        read_lists(reading, text)
    else:
        read_note(reading, text, is_markdown)


def _read_json(reading: Reading, text: str) -> None:
    data = _json(reading, text)
    document = Document(reading.file)
    with suppress(InputError):  # JSON is YAML, near enough to give its line numbers
        document = parse_document(text.replace("\t", " "), reading.file)
    listed: list[tuple[Address, Any]] = (
        [((n,), each) for n, each in enumerate(data)] if isinstance(data, list) else [((), data)]
    )
    if listed and all(is_roll_table(each) for _, each in listed):
        for at, each in listed:
            read_roll_table(reading, document, at, each)
    elif is_grammar(data):
        read_grammar(reading, document, data)
    elif isinstance(data, list) and all(isinstance(each, str) for each in data):
        reading.tables.append(Table("", 1, [Row([each], Fraction(1), document.line(at)) for at, each in listed]))
    else:
        fix = "Export one RollTable from Foundry, or give a Tracery grammar whose rules are all text."
        raise InputError(Problem("This JSON is neither a RollTable nor a grammar.", fix, reading.file, 1))


def _json(reading: Reading, text: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            key = next(key for index, (key, _) in enumerate(pairs) if key in dict(pairs[:index]))
            line = text[: text.rfind(json.dumps(key))].count("\n") + 1
            reading.warn(line, f'"{key}" is given twice.', "The last one counts.")
        return found

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        with suppress(ValueError, RecursionError):  # an old compendium has one table to a line
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        fix = "Check the commas and quotes, or export it again."
        raise InputError(Problem(f"This is not valid JSON: {error.msg}.", fix, reading.file, error.lineno)) from error
    except RecursionError as error:
        raise too_deep(reading.file) from error
    except ValueError as error:
        raise InputError(Problem("This JSON holds too long a number.", "Shorten it.", reading.file)) from error


def as_document(reading: Reading) -> Document:
    """As a table file of our own, whose lines are still those of the GM's file. Its weights are whole numbers."""
    document = Document(reading.file, {"format": "1"})
    for table in reading.tables:
        draws = table.draws()
        scale = lcm(*(weight.denominator for _, weight in draws))
        document.data[table.id], document.lines[table.id,] = [], table.line or 1
        for index, (rows, weight) in enumerate(draws):
            text = "; ".join(row.template for row in rows)
            words = slug(" ".join(row.text for row in rows)).split("-")[:4]
            id = "-".join([table.id if not words[0] else "-".join(words)[:40], str(index + 1)])
            weighed = {"weight": str(weight * scale)} if weight * scale != 1 else {}
            document.data[table.id].append({"id": id, "text": text} | weighed)
            document.lines[table.id, index] = rows[0].line or table.line or 1
    return document

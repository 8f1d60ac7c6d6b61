"""Random tables as a Markdown note for Obsidian's Dice Roller, or as a Foundry RollTable."""

import html
import re
from collections.abc import Callable, Sequence
from math import gcd, lcm
from typing import Any, NamedTuple

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.provenance import text_hash
from coldtrail.render.escape import inline
from coldtrail.tables.imports.model import Table
from coldtrail.tables.imports.spans import runs_in
from coldtrail.tables.slots import AGREEMENTS, Slot, is_dice, parse

FOUNDRY_STATS = {"coreVersion": "12.331"}
_BY_DIGITS = re.compile(r"(?i)1?d66%?|1?d6;1?d6")


class Band(NamedTuple):
    low: int
    high: int
    template: str


def foundry_id(name: str) -> str:
    return text_hash(name) + text_hash(f"{name}.")


def foundry_text(text: str) -> str:
    """HTML in which Foundry finds no `[[roll]]` or `@Link[...]` to act on."""
    return re.sub(r"(?<=\[)(?=\[)|(?<=@)(?=\w+\[)", "<span></span>", html.escape(text, quote=False))


def _bands(table: Table) -> tuple[str, list[Band]]:
    """The author's own die where there is one. Otherwise the smallest that gives the same odds."""
    draws = [(rows, weight) for rows, weight in table.draws() if weight]
    if not draws:
        raise InputError(Problem(f'Every entry of "{table.name}" is banned.', "Export another table."))
    texts = ["; ".join(row.template for row in rows) for rows, _ in draws]
    if table.ways and min(table.ways) >= 0 and all(len(rows) == 1 for rows, _ in draws):
        runs = (runs_in(list(rows[0].rolls), list(table.ways)) for rows, _ in draws)
        bands = sorted(Band(run[0], run[-1], text) for each, text in zip(runs, texts, strict=True) for run in each)
        if list(table.ways) == list(range(min(table.ways), max(table.ways) + 1)) and set(table.ways.values()) == {1}:
            return f"1d{len(table.ways)}" + f"{min(table.ways) - 1:+}" * (min(table.ways) != 1), bands
        return re.sub(r"^d", "1d", "".join(table.die.lower().replace("\u2212", "-").split())), bands
    scale = lcm(*(weight.denominator for _, weight in draws))
    unit = gcd(*(int(weight * scale) for _, weight in draws))
    bands, top = [], 0
    for (_, weight), text in zip(draws, texts, strict=True):
        bands.append(Band(top + 1, top := top + int(weight * scale) // unit, text))
    return f"1d{top}", bands


def _worded(template: str, escape: Callable[[str], str], roll: Callable[[Slot], str]) -> str:
    words = ""
    for part in parse(template):
        if isinstance(part, str):
            words += " " * part[:1].isspace() + escape(part.strip()) + " " * part[-1:].isspace()
        elif part.path[0] in AGREEMENTS:
            words += {"(s)": "(s)"}.get(part.path[0], f"{part.path[0][1]}(n)")
        elif not part.saves:
            words += roll(part) or escape(f"[{' '.join(part.path)}]")
    return " ".join(words.split())


def _formula(slot: Slot) -> str:
    name = slot.path[0]
    if "d" in name or not is_dice(name):
        return name * is_dice(name)
    low, high = sorted(map(int, name.split("-")))
    return f"1d{high - low + 1}{low - 1:+}".removesuffix("+0")


def _block_id(id: str) -> str:
    return id if id.isascii() else f"table-{text_hash(id)}"


def tables_used(tables: Sequence[Table], among: Sequence[Table]) -> list[Table]:
    """`tables`, and every one of `among` that they roll on."""
    found = list(tables)
    for table in found:
        names = {part.path[0] for row in table.rows for part in parse(row.template) if isinstance(part, Slot)}
        found += [each for each in among if each.id in names and each not in found]
    return found


def to_markdown(tables: Sequence[Table], note: str) -> str:
    """`note` is the name of the file, which Dice Roller's links need."""
    ids = {table.id for table in tables}

    def roll(slot: Slot) -> str:
        target = f"[[{note}#^{_block_id(slot.path[0])}]]" if slot.path[0] in ids else _formula(slot)
        return f"`dice: {target}`" if target else ""

    parts = []
    for table in tables:
        die, bands = _bands(table)
        lines = [
            f"## {inline(table.name)}",
            "",
            f"| dice: {'1d66%' if _BY_DIGITS.fullmatch(die) and len(table.ways) == 36 else die} | Result |",
            "|---|---|",
        ]
        for low, high, template in bands:
            text = _worded(template, lambda words: re.sub(r"\{(?=\w)", r"\\{", inline(words)), roll)
            lines.append(f"| {low}{f'-{high}' * (high > low)} | {text} |")
        parts.append("\n".join([*lines, "", f"^{_block_id(table.id)}", ""]))
    return "\n".join(parts)


def to_roll_table(table: Table) -> dict[str, Any]:
    """In the shape of Foundry v12, which later versions migrate."""
    die, bands = _bands(table)

    def roll(slot: Slot) -> str:
        return f"[[{formula}]]" if (formula := _formula(slot)) else ""

    formula = "1d6*10+1d6" if _BY_DIGITS.fullmatch(die) and len(table.ways) == 36 else die
    return roll_table(
        table.name, formula, [(low, high, _worded(text, foundry_text, roll)) for low, high, text in bands]
    )


def roll_table(name: str, formula: str, results: Sequence[tuple[int, int, str]]) -> dict[str, Any]:
    return {
        "name": name,
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "ownership": {"default": 0},
        "results": [
            {
                "_id": foundry_id(f"{name} {low}"),
                "type": "text",
                "text": text,
                "range": [low, high],
                "weight": high - low + 1,
                "drawn": False,
            }
            for low, high, text in results
        ],
        "_stats": FOUNDRY_STATS,
    }

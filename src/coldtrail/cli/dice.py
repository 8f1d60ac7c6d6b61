"""`coldtrail roll` and `coldtrail odds`"""

import json
import os
import re
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated, Any

import typer

from coldtrail.base.streams import stream
from coldtrail.cli.common import JsonOption, SystemOption, TablesOption, reporting_errors, warn
from coldtrail.cli.table import SeedOption

VersusOption = Annotated[
    str | None, typer.Option(metavar="N|POOL", help="A number, a difficulty or other dice.", show_default="average")
]


def roll(
    what: Annotated[
        list[str], typer.Argument(metavar="DICE|TABLE", help="Such as 2d6+1, d66, hook, or a file and a table in it.")
    ],
    times: Annotated[int, typer.Option(metavar="N", min=1, max=1000, help="How many times.")] = 1,
    different: Annotated[bool, typer.Option("--different", help="Never the same entry twice.")] = False,
    vs: VersusOption = None,
    system: SystemOption = None,
    packs: TablesOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Roll dice, or on any table, ours or in a file of yours. With --system or --vs, make a check by that game's rules.

    Example: coldtrail roll d8+d6
    """
    from coldtrail.dice.formula import looks_like_dice
    from coldtrail.play.typed_dice import roll_check, roll_sum
    from coldtrail.render.terminal import wrapped

    (typed, vs), rng = _with_target(what, vs), SystemRandom() if seed is None else stream(seed, "roll")
    with reporting_errors(as_json):
        if os.path.isfile(what[0].partition("#")[0]) or re.search(r"\.[a-z]{2,9}(#|$)", what[0]):
            rolls = _draws(what, packs or [], times, different, rng)
        elif (system or vs is not None) and any(char.isdigit() for char in typed):
            rolls = [roll_check(typed, vs, system, rng) for _ in range(times)]
        elif looks_like_dice(typed):
            rolls = [roll_sum(typed, rng) for _ in range(times)]
        else:
            rolls = _draws([typed], packs or [], times, different, rng)
    print(json.dumps({"rolls": rolls}) if as_json else "\n".join(wrapped(each["text"], "", "  ") for each in rolls))


def _with_target(words: list[str], vs: str | None) -> tuple[str, str | None]:
    """`d8+d6 vs hard` needs no dashes."""
    typed = " ".join(words)
    found = re.fullmatch(r"(?i)(\S*\d.*?) (?:vs\.?|versus|against) (.+)", typed) if vs is None else None
    return (found[1], found[2]) if found else (typed, vs)


def _draws(words: list[str], packs: list[Path], times: int, different: bool, rng: Random) -> list[dict[str, Any]]:
    from coldtrail.generate.packs.choosing import chosen_tables, open_source
    from coldtrail.play.table_roll import roll_table

    file, _, name = (words[0], "", "") if os.path.isfile(words[0]) else words[0].partition("#")
    reading, tables = open_source(file, packs)
    warn(reading.warnings)
    chosen = chosen_tables(reading, " ".join([name, *words[1:]]).strip(), needs_one=True)
    columns = [roll_table(tables, table.id, times, rng, different) for table in chosen]
    labels = [f"{table.column}: " * (len(chosen) > 1) for table in chosen]
    return [{"text": "; ".join(map(str.__add__, labels, row))} for row in zip(*columns, strict=True)]


def odds(
    pool: Annotated[list[str], typer.Argument(metavar="POOL", help="The dice, such as d8+d6.")],
    vs: VersusOption = None,
    system: SystemOption = None,
    as_json: JsonOption = False,
) -> None:
    """Get the exact odds of a roll.

    Example: coldtrail odds d8+d6 --vs hard
    """
    from coldtrail.case.model import DEFAULT_SYSTEM
    from coldtrail.rules.registry import rule_system
    from coldtrail.tables.grammar import percent

    with reporting_errors(as_json):
        result = rule_system(system or DEFAULT_SYSTEM).pool_odds(*_with_target(pool, vs))
    chances = {"success": result.success, **result.others}
    if as_json:
        print(json.dumps({"roll": result.label} | {name: str(chance) for name, chance in chances.items()}))
        return
    print(result.label)
    for name, chance in chances.items():
        print(f"  {name:<18}{percent(float(chance)):>4}  {chance}")

"""Opens a case, and makes sure that its rule system can use the numbers in it."""

from collections.abc import Iterator
from pathlib import Path

from coldtrail.base.document import Address
from coldtrail.base.errors import InputError
from coldtrail.case.model import Case
from coldtrail.case.read import CaseFile, read_case
from coldtrail.case.stats import Sheet
from coldtrail.rules.parties import system_for
from coldtrail.rules.registry import rule_system


def open_case(path: Path | str) -> CaseFile:
    """`path` is a case file, an outline, or a folder that holds case.yaml. The case itself is the result's `case`."""
    file = read_case(Path(path))
    case, document = file.case, file.document
    try:
        system = rule_system(case.system_id)
    except InputError as error:
        address = ("system",) if case.system else ("party", "system")
        raise InputError(*(document.problem(address, each.cause, each.fix) for each in error.problems)) from error
    sheets = [(("stats", *address), sheet) for address, sheet in sheets_in(case)]
    if case.party:
        system_for(case.party, system.id, document, ("party",))
        sheets += [(("party", "hunters", index), sheet) for index, sheet in enumerate(case.party.hunters)]
    problems = [
        document.problem((*address, *fault.address), fault.cause, fault.fix)
        for address, sheet in sheets
        for fault in system.reading_faults(sheet)
    ]
    if problems:
        raise InputError(*problems)
    return file


def sheets_in(case: Case) -> Iterator[tuple[Address, Sheet]]:
    """Everyone's but the hunters', each with its address under `stats`."""
    if stats := case.stats:
        yield ("encounter", "threat"), stats.encounter.threat
        if stats.encounter.minion:
            yield ("encounter", "minion"), stats.encounter.minion
        yield from ((("cast", id), sheet) for id, sheet in stats.cast.items())

"""Opens a case, and makes sure that its rule system can use the numbers in it."""

from collections.abc import Iterator
from pathlib import Path

from coldtrail.base.document import Address
from coldtrail.base.errors import InputError
from coldtrail.case.read import CaseFile, read_case
from coldtrail.case.stats import Sheet, Stats
from coldtrail.rules.parties import require_legal
from coldtrail.rules.registry import rule_system


def open_case(path: Path | str) -> CaseFile:
    """`path` is a case file, or a folder that holds case.yaml. The case itself is the result's `case`."""
    file = read_case(Path(path))
    case, document = file.case, file.document
    try:
        system = rule_system(case.system_id)
    except InputError as error:
        address = ("system",) if case.system else ("party", "system")
        raise InputError(*(document.problem(address, each.cause, each.fix) for each in error.problems)) from error
    if case.party:
        require_legal(case.party, system.id, document, ("party",))
    problems = [
        document.problem(("stats", *address, *fault.address), fault.cause, fault.fix)
        for address, sheet in (_sheets(case.stats) if case.stats else ())
        for fault in system.reading_faults(sheet)
    ]
    if problems:
        raise InputError(*problems)
    return file


def _sheets(stats: Stats) -> Iterator[tuple[Address, Sheet]]:
    yield ("encounter", "threat"), stats.encounter.threat
    if stats.encounter.minion:
        yield ("encounter", "minion"), stats.encounter.minion
    yield from ((("cast", id), sheet) for id, sheet in stats.cast.items())

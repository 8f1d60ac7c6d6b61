"""Party files, and the odds of a party's checks."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from coldtrail.base.document import Address, Document, read_document, require_format
from coldtrail.base.errors import InputError, suggest
from coldtrail.base.schema import tidy_keys, unknown_keys, validate
from coldtrail.case.clues import Check, Clue
from coldtrail.case.model import Case
from coldtrail.case.stats import Party
from coldtrail.rules.protocol import CheckOdds, RuleSystem
from coldtrail.rules.registry import rule_system

DEFAULT_HUNTERS = 3
MAX_HUNTERS = 6


def read_party(path: Path | str, system_id: str | None = None) -> Party:
    """A legal party. With `system_id`, one for any other system is refused."""
    document = read_document(Path(path))
    tidy_keys(Party, document)
    require_format(document, "party file")
    for address, known in unknown_keys(Party, document.data):
        key = str(address[-1])
        raise InputError(document.problem(address, f"`{key}` is not a field of a party.", suggest(key, known)))
    party = validate(Party, document.data, document)
    require_legal(party, system_id, document)
    return party


def require_legal(party: Party, system_id: str | None, document: Document | None = None) -> None:
    document = document or Document("")
    if faults := list(system_for(party, system_id, document).party_faults(party)):
        raise InputError(*(document.problem(*fault) for fault in faults))


def system_for(party: Party, system_id: str | None, document: Document, at: Address = ()) -> RuleSystem:
    """The party's own system, if that is the one asked for and the party is of a size to use."""
    if system_id and system_id.lower() != party.system:
        name = rule_system(system_id).name
        fix = f"Make one for {name} with `coldtrail party new --system {system_id}`."
        raise InputError(document.problem((*at, "system"), f'This party is for "{party.system}".', fix))
    try:
        system = rule_system(party.system)
    except InputError as error:
        raise InputError(*(document.problem((*at, "system"), p.cause, p.fix) for p in error.problems)) from error
    if len(party.hunters) > MAX_HUNTERS:
        cause = f"There are {len(party.hunters)} hunters, and the limit is {MAX_HUNTERS}."
        raise InputError(document.problem((*at, "hunters"), cause, "List those who are playing tonight."))
    return system


def party_of(case: Case, system_id: str | None = None) -> Party:
    """The case's own party, if it has one for that system, or else the default."""
    system = rule_system(system_id or case.system_id)
    if case.party and case.party.system == system.id:
        return case.party
    return system.default_party(DEFAULT_HUNTERS, "veteran")


def best_odds(party: Party, checks: Sequence[Check]) -> CheckOdds:
    system = rule_system(party.system)
    return max((system.check_odds(party, check) for check in checks), key=lambda odds: odds.chance)


def clue_chances(party: Party, clues: Sequence[Clue]) -> dict[str, float]:
    odds = cache(lambda checks: float(best_odds(party, checks).chance) if checks else 1.0)
    return {clue.id: odds(clue.check) if clue.chance is None else clue.chance for clue in clues}


def hunter_name(party: Party, index: int) -> str:
    return str(party.hunters[index].get("name", f"Hunter {index + 1}"))

"""Party files, and the odds of a party's checks."""

from collections.abc import Sequence
from pathlib import Path

from coldtrail.base.document import Address, Document, read_document, require_format
from coldtrail.base.errors import InputError, suggest
from coldtrail.base.schema import unknown_keys, validate
from coldtrail.case.clues import Check, Clue
from coldtrail.case.model import Case
from coldtrail.case.stats import Party
from coldtrail.rules.protocol import CheckOdds
from coldtrail.rules.registry import rule_system

DEFAULT_HUNTERS = 3
MAX_HUNTERS = 6


def read_party(path: Path | str, system_id: str | None = None) -> Party:
    """A legal party. With `system_id`, one for any other system is refused."""
    document = read_document(Path(path))
    require_format(document, "party file")
    for address, known in unknown_keys(Party, document.data):
        key = str(address[-1])
        raise InputError(document.problem(address, f"`{key}` is not a field of a party.", suggest(key, known)))
    party = validate(Party, document.data, document)
    require_legal(party, system_id, document)
    return party


def require_legal(party: Party, system_id: str | None, document: Document | None = None, at: Address = ()) -> None:
    document = document or Document("")
    if system_id and system_id.lower() != party.system:
        name = rule_system(system_id).name
        fix = (
            f"Write the hunters for {name} with `system: {system_id}`, or use --hunters and --level for a ready party."
        )
        raise InputError(document.problem((*at, "system"), f'This party is for "{party.system}".', fix))
    try:
        system = rule_system(party.system)
    except InputError as error:
        raise InputError(*(document.problem((*at, "system"), p.cause, p.fix) for p in error.problems)) from error
    if len(party.hunters) > MAX_HUNTERS:
        cause = f"There are {len(party.hunters)} hunters, and the limit is {MAX_HUNTERS}."
        raise InputError(document.problem((*at, "hunters"), cause, "List those who are playing tonight."))
    if faults := list(system.party_faults(party)):
        raise InputError(*(document.problem((*at, *fault.address), fault.cause, fault.fix) for fault in faults))


def party_of(case: Case, system_id: str | None = None) -> Party:
    """The case's own party, if it has one for that system, or else the default."""
    system = rule_system(system_id or case.system_id)
    if case.party and case.party.system == system.id:
        return case.party
    return system.default_party(DEFAULT_HUNTERS, "veteran")


def best_odds(party: Party, checks: Sequence[Check]) -> CheckOdds:
    system = rule_system(party.system)
    return max((system.check_odds(party, check) for check in checks), key=lambda odds: odds.chance)


def clue_chance(party: Party, clue: Clue) -> float:
    if clue.chance is not None:
        return clue.chance
    return float(best_odds(party, clue.check).chance) if clue.check else 1.0

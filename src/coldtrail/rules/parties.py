"""Party files, and the odds of a party's checks."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from coldtrail.base.document import Address, Document, read_document, require_format
from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.schema import tidy_keys, unknown_keys, validate
from coldtrail.case.clues import Check
from coldtrail.case.model import DEFAULT_SYSTEM, Case
from coldtrail.case.stats import Party, Sheet
from coldtrail.case.terms import Level
from coldtrail.rules.protocol import CheckOdds, RuleSystem
from coldtrail.rules.registry import rule_system

DEFAULT_HUNTERS = 3
MAX_HUNTERS = 6


def ready_party(system_id: str | None = None, size: int | None = None, level: Level | None = None) -> Party:
    size = DEFAULT_HUNTERS if size is None else size
    if not 1 <= size <= MAX_HUNTERS:
        raise InputError(Problem(f"A party cannot have {size} hunters.", f"Ask for 1 to {MAX_HUNTERS}."))
    return rule_system(system_id or DEFAULT_SYSTEM).default_party(size, level or "veteran")


def read_party(path: Path | str, system_id: str | None = None) -> Party:
    """A legal party. With `system_id`, one for any other system is refused."""
    party, broken_rules = open_party(Path(path), system_id)
    if broken_rules:
        raise InputError(*broken_rules)
    return party


def open_party(path: Path, system_id: str | None) -> tuple[Party, list[Problem]]:
    """The party, and each rule that it breaks."""
    if path.name.isdecimal() and not path.exists():
        fix = f"Make one with: coldtrail party new --hunters {path.name} --out party.yaml"
        raise InputError(Problem("--party takes a file, and not a number.", fix))
    document = read_document(path)
    tidy_keys(Party, document)
    require_format(document, "party file")
    for address, known in unknown_keys(Party, document.data):
        key = str(address[-1])
        raise InputError(document.problem(address, f"`{key}` is not a field of a party.", suggest(key, known)))
    party = validate(Party, document.data, document)
    return party, broken_rules_of(party, system_id, document)


def broken_rules_of(party: Party, system_id: str | None, document: Document) -> list[Problem]:
    return [document.problem(*fault) for fault in system_for(party, system_id, document).party_faults(party)]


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
    """The case's own party, if it has one for that system, or else a ready one of the same size and level."""
    system_id, own = rule_system(system_id or case.system_id).id, case.party
    if own and own.system == system_id:
        return own
    return ready_party(system_id, len(own.hunters), own.level) if own else ready_party(system_id)


def best_odds(party: Party, checks: Sequence[Check], against: Sheet | None = None) -> CheckOdds:
    system = rule_system(party.system)
    return max((system.check_odds(party, check, against) for check in checks), key=lambda odds: odds.chance)


def clue_odds(case: Case, party: Party) -> dict[str, CheckOdds]:
    """For each clue that has a check. Whoever holds it may make that harder."""
    sheets = case.stats.cast if case.stats and party.system == case.system_id else {}
    odds = cache(lambda checks, holder: best_odds(party, checks, sheets.get(holder)))
    return {clue.id: odds(clue.check, clue.at if clue.at in sheets else "") for clue in case.clues if clue.check}


def clue_chances(case: Case, party: Party) -> dict[str, float]:
    odds = {id: float(each.chance) for id, each in clue_odds(case, party).items()}
    return {clue.id: odds.get(clue.id, 1.0) if clue.chance is None else clue.chance for clue in case.clues}

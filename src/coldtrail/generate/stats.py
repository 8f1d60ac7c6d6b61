"""Puts a hunt's threat and cast into a rule system's numbers."""

from coldtrail.base.document import Document
from coldtrail.base.errors import InputError, Problem
from coldtrail.case.model import Case
from coldtrail.case.stats import Party, Stats
from coldtrail.generate.options import Options
from coldtrail.rules.parties import broken_rules_of, ready_party
from coldtrail.rules.protocol import Foe
from coldtrail.rules.registry import rule_system
from coldtrail.rules.tuning import FIGHTS, fight_hash, fight_odds, tuned_encounter


def party_for(options: Options) -> Party:
    if options.party is None:
        return ready_party(options.system, options.hunters, options.level)
    if options.hunters is not None or options.level is not None:
        raise InputError(Problem("A party file already says who the hunters are.", "Drop --hunters and --level."))
    if broken_rules := broken_rules_of(options.party, options.system, Document("")):
        raise InputError(*broken_rules)
    return options.party


def with_stats(case: Case, party: Party) -> Case:
    system = rule_system(party.system)
    foe = Foe.of(case.threat)
    if foe is None:
        raise InputError(Problem("The threat has no profile, ward or weakness.", "Give it all three."))
    encounter = tuned_encounter(system, foe, party, case.danger or "standard")
    fight = fight_odds(system, foe, encounter, party)
    cast = {
        person.id: system.person_sheet(person.build, person.good_at)
        for person in (*case.people, *case.extras)
        if person.build
    }
    stats = Stats(
        encounter=encounter, fights=FIGHTS, fight=fight, measured_for=fight_hash(foe, encounter, party), cast=cast
    )
    return case.model_copy(update={"system": system.id, "party": party, "stats": stats})

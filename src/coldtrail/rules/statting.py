"""Puts a case's threat and cast into a rule system's numbers."""

from coldtrail.case.model import Case
from coldtrail.case.stats import FightOdds, Party, Stats
from coldtrail.case.terms import Footing
from coldtrail.rules.protocol import Foe
from coldtrail.rules.registry import rule_system
from coldtrail.rules.tuning import FIGHTS, fight_hash, fight_odds, tuned_encounter


def with_stats(case: Case, party: Party) -> Case:
    """New numbers, tuned for that party. The story stays as it is."""
    system, foe, stats = rule_system(party.system), Foe.of(case.threat), None
    if foe:
        encounter = tuned_encounter(system, foe, party, case.danger or "standard")
        people = (*case.people, *case.extras)
        stats = Stats(
            encounter=encounter,
            fights=FIGHTS if system.has_numbers else 0,
            fight=fight_odds(system, foe, encounter, party),
            measured_for=fight_hash(foe, encounter, party),
            cast={each.id: system.person_sheet(each.build, each.good_at) for each in people if each.build},
        )
    return case.model_copy(update={"system": system.id, "party": party, "stats": stats})


def restated(case: Case, party: Party | None) -> Case:
    """As played by that party. It keeps the case's own stat blocks, edits and all, if they are for the same system."""
    if party is None:
        return case
    if party.system == case.system_id and case.stats:
        return case.model_copy(update={"party": party})
    return with_stats(case, party)


def current_odds(case: Case, party: Party) -> dict[Footing, FightOdds] | None:
    """The case's stored odds, unless its stat block has been edited or the party is another."""
    foe, stats = Foe.of(case.threat), case.stats
    if not stats or party.system != case.system_id:
        return None
    if not foe or stats.measured_for == fight_hash(foe, stats.encounter, party):
        return stats.fight or None
    return fight_odds(rule_system(party.system), foe, stats.encounter, party) or None

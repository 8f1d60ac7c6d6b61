"""Whole stat blocks, for the terminal."""

from collections.abc import Iterable, Mapping, Sequence

from coldtrail.case.clues import Person
from coldtrail.case.model import Case
from coldtrail.case.stats import Encounter, Party
from coldtrail.case.terms import Danger
from coldtrail.case.threat import Minion, Threat
from coldtrail.play.lookup import Statted
from coldtrail.render.card_text import block_lines, stat_text
from coldtrail.render.terminal import column, labelled, sections, wrapped
from coldtrail.render.twist_card import StatBlock, person_block
from coldtrail.rules.protocol import Foe
from coldtrail.rules.registry import rule_system
from coldtrail.rules.statting import restated
from coldtrail.rules.tuning import fight_odds, tuned_encounter
from coldtrail.tables.grammar import capitalized, counted, percent


def catalog_text(catalog: Mapping[str, Iterable[str]]) -> str:
    return sections(*([kind, wrapped(", ".join(names), "  ")] for kind, names in catalog.items()))


def entry_text(entry: Statted, party: Party, danger: Danger) -> str:
    system = rule_system(party.system)
    if isinstance(entry, Threat):
        return monster_text(entry, party, danger)
    if isinstance(entry, Minion):
        return "\n".join(block_lines(StatBlock(entry.name, entry.text, system.stat_lines(system.minion_sheet(entry)))))
    return "\n".join(block_lines(person_block(entry.model_copy(update={"name": capitalized(entry.name)}), system.id)))


def cast_text(case: Case, who: Threat | Person, party: Party) -> str:
    """As the case's brief has it."""
    if isinstance(who, Threat):
        stats = restated(case, party).stats
        return monster_text(who, party, None, encounter=stats.encounter if stats else None)
    system = rule_system(party.system)
    stored = case.stats.cast if case.stats and party.system == case.system_id else {}
    sheet = stored.get(who.id) or system.person_sheet(who.build or "ordinary", who.good_at)
    about = ", ".join(filter(None, (who.pronouns, str(who.age or ""), who.job, "dead" * who.dead)))
    heading, *numbers = block_lines(StatBlock(who.name, about, system.stat_lines(sheet)))
    rows = [labelled(label, text) for label, text in (("Voice", who.manner), ("About", who.about or who.line)) if text]
    return sections([heading], rows, numbers)


def monster_text(
    threat: Threat, party: Party, danger: Danger | None, asides: Sequence[str] = (), encounter: Encounter | None = None
) -> str:
    """Tuned for the party, if there is a `danger` and no `encounter`."""
    system, foe = rule_system(party.system), Foe.of(threat)
    assert foe and threat.profile and threat.ward and threat.weakness
    encounter = encounter or (tuned_encounter(system, foe, party, danger) if danger else system.plain_encounter(foe))
    block, ward, weakness = system.threat_block(foe, encounter.threat), threat.ward, threat.weakness
    powers = zip(threat.profile.powers, block.powers, strict=True)
    rules = column("Powers", [" ".join(filter(None, (f"{power.name}.", power.text, rule))) for power, rule in powers])
    rules += [labelled("Tactic", threat.tactic), labelled("Limits", threat.limits)]
    ending = (weakness.deed, weakness.why, weakness.means, block.weakness, block.otherwise)
    ways = [
        labelled("Ward", f"{capitalized(ward.thing)}. {ward.text} {block.ward}"),
        labelled("Weakness", " ".join(filter(None, ending))),
    ]
    if odds := fight_odds(system, foe, encounter, party):
        wins = {footing: percent(each.win) for footing, each in odds.items()}
        summary = (
            f"{capitalized(counted(len(party.hunters), f'{party.level} hunter'))}: they win "
            f"{wins['unprepared']} unprepared, "
            f"{wins['armed']} knowing the weakness, and {wins['ambush']} with an ambush. Knowing it, they lose "
            f"{percent(odds['armed'].health_lost)} of their health."
        )
        ways.append(labelled("Fight", summary))
    helpers = []
    if encounter.minion and (minion := threat.profile.minion):
        lesser = StatBlock(f"{minion.name} ({encounter.minions})", minion.text, system.stat_lines(encounter.minion))
        helpers = block_lines(lesser)
    return sections([wrapped(f"{threat.name}: {threat.kind}"), *asides], stat_text(block.lines), rules, ways, helpers)

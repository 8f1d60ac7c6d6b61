"""A twist's rules in one system's words, for the terminal and the brief alike."""

from collections.abc import Sequence
from typing import NamedTuple

from coldtrail.case.clues import Check, Clue
from coldtrail.case.stats import Party
from coldtrail.case.twists import Newcomer, Twist
from coldtrail.play.countdown import next_turn
from coldtrail.play.records import Record, Replacement
from coldtrail.play.scenes import in_a_sentence
from coldtrail.play.state import Play
from coldtrail.play.twists.entry import TERM
from coldtrail.rules.parties import best_odds
from coldtrail.rules.protocol import CheckOdds, RuleSystem, StatLine
from coldtrail.rules.registry import rule_system
from coldtrail.tables.grammar import capitalized, listed, percent


class StatBlock(NamedTuple):
    name: str
    about: str
    lines: Sequence[StatLine]


class Card(NamedTuple):
    twist: Twist
    rules: list[tuple[str, str]]
    """Pairs of a label and its text."""
    handed_over: Clue | None
    replacements: Sequence[Replacement]
    stats: list[StatBlock]


def twist_card(play: Play, twist: Twist, record: Record, party: Party) -> Card:
    """`play` is the game before the twist, and `record` applies it."""
    system = rule_system(party.system)
    terms = {str(term): words for term, words in system.terms.items()}
    rules = [
        ("Scare", f"{system.scare_label(twist.scare, party)}." if twist.scare else ""),
        ("Roll", _roll(party, twist.check)),
        ("Success", twist.success),
        ("Failure", twist.failure),
        ("Effect", twist.effect),
    ]
    rules = [(label, TERM.sub(lambda found: terms.get(found[1], found[0]), text)) for label, text in rules]
    rules += [("Trail", " ".join(_trail_changes(play, twist))), ("Clock", _clock_change(play) * bool(twist.ticks))]
    handed_over, stats = play.clues.get(twist.hands_over), twist_stats(twist, party.system)
    return Card(twist, [pair for pair in rules if pair[1]], handed_over, record.replacements, stats)


def twist_stats(twist: Twist, system_id: str) -> list[StatBlock]:
    system, stats = rule_system(system_id), [person_block(each, system_id) for each in twist.newcomers]
    if beast := twist.beast:
        about = " ".join(filter(None, (f"There are {beast.count}." * (beast.count > 1), beast.text)))
        stats.append(StatBlock(beast.name, about, system.stat_lines(system.minion_sheet(beast))))
    return stats


def person_block(person: Newcomer, system_id: str) -> StatBlock:
    system = rule_system(system_id)
    about = ", ".join(filter(None, (person.pronouns, str(person.age or ""), person.job)))
    return StatBlock(person.name, about, system.stat_lines(system.person_sheet(person.build, person.good_at)))


def _roll(party: Party, checks: Sequence[Check]) -> str:
    rolls = dict.fromkeys(roll_text(rule_system(party.system), best_odds(party, [check])) for check in checks)
    return ", or ".join(rolls) + "." * bool(rolls)


def roll_text(system: RuleSystem, odds: CheckOdds, chance: float | None = None) -> str:
    """`chance` is the GM's own figure, if they gave one."""
    if chance is None and not system.has_numbers:
        return odds.label
    if chance is None and odds.chance in (0, 1):
        return f"{odds.label} ({odds.hunter + ' can' if odds.chance else 'none of them can'})"
    return f"{odds.label} ({percent(float(odds.chance) if chance is None else chance)})"


def _trail_changes(play: Play, twist: Twist) -> list[str]:
    def name(id: str) -> str:
        return in_a_sentence(play.label(id))

    def clues_at(id: str) -> str:
        ids = [clue.id for clue in play.unfound if clue.at == id]
        return f" ({', '.join(ids)})" if ids else ""

    changes = [f"{name(id)} is lost, with any clues not yet found{clues_at(id)}." for id in twist.removes]
    if twist.moves:
        changes.append(f"{name(twist.moves)} is now found only at {name(twist.to)}.")
    if twist.guards:
        changes.append(f"until that roll is passed, {name(twist.guards)} gives no more clues{clues_at(twist.guards)}.")
    if twist.reveals:
        changes.append(f"they have a new lead: {listed([name(id) for id in twist.reveals])}.")
    return list(map(capitalized, changes))


def _clock_change(play: Play) -> str:
    turn = next_turn(play)
    if not turn or not turn.text:
        return "The countdown moves on a step."
    return f"The countdown moves on{f' to {turn.step.when}' if turn.step.when else ''}: {turn.text}"

"""Twists, people and stat blocks, for the terminal."""

from collections.abc import Sequence

from coldtrail.play.people import Extra
from coldtrail.play.state import Play
from coldtrail.render.play_text import clue_lines, replacement_lines
from coldtrail.render.terminal import labelled, sections, wrapped
from coldtrail.render.twist_card import Card, StatBlock, person_block
from coldtrail.rules.protocol import StatLine


def card_text(play: Play, card: Card) -> str:
    twist = card.twist
    story = [labelled(label, text) for label, text in (("Say", twist.say), ("Truth", twist.text)) if text]
    rules = [labelled(*pair) for pair in card.rules]
    if clue := card.handed_over:
        rules += clue_lines(play, "Clue", clue)
        rules += [labelled("", f"If they get it: coldtrail found {clue.id}")] * bool(twist.check)
    if card.replacements:
        rules += [labelled("Careful", "The case cannot spare all of that. Give them this, wherever they are.")]
        rules += replacement_lines(play, card.replacements)
    return sections(story, rules, *map(block_lines, card.stats))


def stat_text(lines: Sequence[StatLine]) -> list[str]:
    return [wrapped(" | ".join(f"{label} {value}" for label, value in line), "  ", "    ") for line in lines if line]


def block_lines(block: StatBlock) -> list[str]:
    return [wrapped(f"{block.name}: {block.about}" if block.about else block.name), *stat_text(block.lines)]


def extra_text(extra: Extra, system_id: str) -> str:
    heading, *stats = block_lines(person_block(extra.person, system_id))
    parts = (
        ("Look", extra.look),
        ("Voice", extra.voice),
        ("Says", extra.says and f'"{extra.says}"'),
        ("Wants", extra.want),
    )
    return sections([heading], [labelled(*pair) for pair in parts if pair[1]], stats)

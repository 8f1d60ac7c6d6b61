"""Twists, people and stat blocks, for the terminal."""

from collections.abc import Sequence

from coldtrail.play.people import Extra
from coldtrail.play.state import Play
from coldtrail.render.play_text import clue_rows, replacement_rows
from coldtrail.render.rows import Row, lines_of
from coldtrail.render.terminal import sections, wrapped
from coldtrail.render.twist_card import Card, StatBlock, person_block
from coldtrail.rules.protocol import StatLine


def card_rows(play: Play, card: Card) -> list[list[Row]]:
    twist = card.twist
    story = [Row(label, text) for label, text in (("Say", twist.say), ("Truth", twist.text)) if text]
    rules = [Row(*pair) for pair in card.rules]
    if clue := card.handed_over:
        rules += clue_rows(play, "Clue", clue)
        rules += [Row("", "If they get it:", (clue.id,))] * bool(twist.check)
    if card.replacements:
        rules += [Row("Careful", "The case cannot spare all of that. Give them this, wherever they are.")]
        rules += replacement_rows(play, card.replacements)
    return [story, rules]


def card_text(play: Play, card: Card) -> str:
    return sections(*map(lines_of, card_rows(play, card)), *map(block_lines, card.stats))


def stat_text(lines: Sequence[StatLine]) -> list[str]:
    return [wrapped(" | ".join(f"{label} {value}" for label, value in line), "  ", "    ") for line in lines if line]


def block_lines(block: StatBlock) -> list[str]:
    return [wrapped(f"{block.name}: {block.about}" if block.about else block.name), *stat_text(block.lines)]


def extra_rows(extra: Extra) -> list[Row]:
    says = extra.says and f'"{extra.says}"'
    rows = [Row("Look", extra.look), Row("Voice", extra.voice), Row("Says", says), Row("Wants", extra.want)]
    return [row for row in rows if row.text]


def extra_text(extra: Extra, system_id: str) -> str:
    heading, *stats = block_lines(person_block(extra.person, system_id))
    return sections([heading], lines_of(extra_rows(extra)), stats)

"""What each button does during a game, and what it puts in the tray."""

from collections.abc import Callable, Mapping, Sequence
from random import SystemRandom
from typing import NamedTuple

from coldtrail.base.cache import digest
from coldtrail.base.errors import InputError, Problem
from coldtrail.dice.formula import looks_like_dice
from coldtrail.generate.seeds import fresh_seed
from coldtrail.play import actions
from coldtrail.play.people import draw_extra
from coldtrail.play.records import Record
from coldtrail.play.stuck import smallest_push
from coldtrail.play.twists.draw import Wish, draw_twist
from coldtrail.play.typed_dice import roll_check, roll_sum
from coldtrail.render.card_text import card_rows, extra_rows
from coldtrail.render.play_text import outcome_rows, push_rows, record_text
from coldtrail.render.rows import Row
from coldtrail.render.twist_card import StatBlock, person_block, twist_card
from coldtrail.screen.desk import Game
from coldtrail.screen.players import handout_name

Form = Mapping[str, str]
"""A field that was not sent reads as empty."""


class Tray(NamedTuple):
    """The answer to the last button."""

    title: str = ""
    rows: Sequence[Row] = ()
    stats: Sequence[StatBlock] = ()
    kind: str = ""
    """Chooses the tray's own controls."""
    fields: Form | None = None
    """For those controls."""


def _recorded(game: Game, record: Record) -> Tray:
    return Tray(rows=outcome_rows(game.play, game.log.append(record)))


def _show(game: Game, form: Form) -> Tray:
    handouts = {str(index): each for index, each in enumerate(game.play.case.handouts)}
    handout = handouts.get(form["index"])
    if not handout or handout.title != form["title"]:
        raise InputError(Problem("The case no longer has that handout there.", "Choose it again."))
    return _recorded(game, Record(do="show", text=handout_name(game.play, handout)))


def _note(game: Game, form: Form) -> Tray:
    if not form["text"].strip():
        return Tray("Note", kind="note")
    targets = [form["to"]] if form["to"] else []
    return _recorded(game, actions.note(game.play, form["text"], None, targets, is_hidden=False))


def _undo(game: Game, form: Form) -> Tray:
    if not game.log.standing:
        return Tray(rows=[Row("Undo", "Nothing has been recorded yet.")])
    return Tray(rows=[Row("Undone", record_text(game.play, game.log.undo()))])


def _twist(game: Game, form: Form) -> Tray:
    """Draws one. If the form has the `wording` of that very draw, it is accepted."""
    play = game.play
    at = form["at"] if form["at"] in play.sources and form["at"] not in play.lost else ""
    wish = Wish(form["seed"] or fresh_seed(), at=at, id=form["id"])
    record = draw_twist(game.binder.tables, play, wish)
    assert record.twist
    card = twist_card(play, record.twist, record, game.binder.view.party)
    rows = [row for section in card_rows(play, card) for row in section]
    wording = digest([record.twist.model_dump_json().encode()])
    if form["wording"] == wording:
        game.log.append(record)
        return Tray("Twist accepted", rows, card.stats)
    rows = [row for row in rows if not row.finds]
    moved_on = [Row("Careful", "The game has moved on, and it now reads like this.")] * bool(form["wording"])
    fields = {"seed": wish.seed, "id": record.twist.id, "at": at, "wording": wording}
    return Tray(f"Twist: {record.twist.kind or 'your own'}", moved_on + rows, card.stats, "twist", fields)


def _stuck(game: Game, form: Form) -> Tray:
    push = smallest_push(game.binder.tables, game.play, SystemRandom())
    return Tray("Stuck", [row for section in push_rows(game.play, push) for row in section])


def _person(game: Game, form: Form) -> Tray:
    extra = draw_extra(game.binder.tables, game.play, SystemRandom(), form["job"].strip())
    block = person_block(extra.person, game.play.case.system_id)
    stats = [block._replace(name="", about="")]
    return Tray(f"{block.name}, {block.about}", extra_rows(extra), stats, "person", {"job": form["job"]})


def _dice(game: Game, form: Form) -> Tray:
    """A mistyped roll keeps its form, to be corrected."""
    typed, against, rows = form["dice"].strip(), form["against"].strip(), []
    try:
        if against or (typed and not looks_like_dice(typed)):
            rows = [Row(typed, roll_check(typed, against or None, game.play.case.system_id, SystemRandom())["text"])]
        elif typed:
            rows = [Row(typed, roll_sum(typed, SystemRandom())["text"])]
    except InputError as error:
        rows = [Row("Careful", str(problem)) for problem in error.problems]
    return Tray("Dice", rows, kind="dice", fields={"dice": typed, "against": against})


MOVES: dict[str, Callable[[Game, Form], Tray]] = {
    "found": lambda game, form: _recorded(game, actions.found(game.play, form["id"].split("\n"))),
    "lost": lambda game, form: _recorded(game, actions.lost(game.binder.tables, game.play, [form["id"]])),
    "safe": lambda game, form: _recorded(game, actions.safe(game.play, [form["id"]])),
    "tick": lambda game, form: _recorded(game, actions.tick(game.binder.tables, game.play)),
    "show": _show,
    "note": _note,
    "undo": _undo,
    "twist": _twist,
    "stuck": _stuck,
    "person": _person,
    "dice": _dice,
}

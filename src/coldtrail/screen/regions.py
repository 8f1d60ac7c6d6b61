"""The GM's page is made of regions. Each is sent as HTML under its id, and the script swaps in those that differ."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from coldtrail.base.errors import ColdtrailError, Problem
from coldtrail.render.templates import screen_template as render
from coldtrail.screen.board import Board
from coldtrail.screen.desk import Desk
from coldtrail.screen.making import choices

HUNTS_PAGE = "hunts"
_IN_PLAY = ("glance", "tools", "tabs", "checklist", "countdown", "monster")
_OWN_TEMPLATE = ("map", "cast", "handouts", "log", "twists", "opening")


def view_of(desk: Desk, page: str) -> dict[str, Any]:
    stamp, game, errors = desk.stamp, None, list(desk.problems)
    try:
        game = desk.game()
    except ColdtrailError as error:
        errors += error.problems
    warnings = [*game.binder.warnings, *game.log.warnings_with(game.play.gone)] if game else []
    regions = {
        "problems": render(
            "problems", errors=shortened(desk, errors), warnings=shortened(desk, warnings), has_case=bool(game)
        )
    }
    if not game or page == HUNTS_PAGE:
        back = game.binder.title if game else ""
        regions |= dict.fromkeys(_IN_PLAY, "") | {"page": render("hunts", back=back, **choices(desk))}
        return {"stamp": stamp, "page": page, "title": "Hunts", "is_playing": False, "regions": regions}
    board = Board(game, page)
    template = "scene" if board.source_id else board.page if board.page in _OWN_TEMPLATE else "parts"
    regions |= {name: render(name, board=board) for name in _IN_PLAY} | {"page": render(template, board=board)}
    return {"stamp": stamp, "page": board.page, "title": game.binder.title, "is_playing": True, "regions": regions}


def shortened(desk: Desk, problems: Sequence[Problem]) -> list[Problem]:
    """With each file named from the screen's folder."""
    return [replace(each, file=desk.name_of(Path(each.file))) if each.file else each for each in problems]

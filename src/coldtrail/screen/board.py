"""A game as it stands, arranged for the GM's templates."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from markupsafe import Markup

from coldtrail.case.clues import Clue, Source
from coldtrail.case.story import Handout
from coldtrail.case.terms import ANYWHERE, CREATURE
from coldtrail.play.countdown import next_turn
from coldtrail.play.routes import Fragile, fragile_goals
from coldtrail.render.play_text import fragility, record_text, turn_text
from coldtrail.render.twist_card import StatBlock, twist_stats
from coldtrail.screen.binder import SCENE, scene_page
from coldtrail.screen.desk import Game
from coldtrail.screen.players import shown_handouts

_PAGES: dict[str, dict[str, tuple[str, tuple[str, ...]]]] = {
    "Start": {"overview": ("Overview", ("overview", "notes")), "opening": ("Opening", ("opening", "thread"))},
    "End": {"showdown": ("Showdown", ("showdown", "stakes", "detours")), "afterward": ("Afterward", ("aftermath",))},
    "Look up": {
        "map": ("Clue map", ()),
        "cast": ("Cast", ()),
        "handouts": ("Handouts", ()),
        "questions": ("Off the trail", ("questions", "detours", "town")),
        "twists": ("Pocket twists", ("twists",)),
        "log": ("Log", ()),
    },
}
"""Each page's title, and the parts of the brief that it shows."""
_BY_KEY = {key: page for pages in _PAGES.values() for key, page in pages.items()}


class Tab(NamedTuple):
    key: str
    title: str
    state: str = ""
    tally: str = ""


class Board:
    def __init__(self, game: Game, page: str) -> None:
        self.binder, self.play, self.case, self.view = game.binder, game.play, game.binder.case, game.binder.view
        is_a_page = any(tab.key == page for tabs in self.tabs.values() for tab in tabs)
        self.page = page if is_a_page else self._where_they_are()
        self.source_id = unquote(self.page.removeprefix(SCENE)) if self.page.startswith(SCENE) else ""

    def _where_they_are(self) -> str:
        if self.play.phase == "showdown" and "showdown" in self.binder.parts:
            return "showdown"
        return scene_page(self.play.visited[-1]) if self.play.visited else "overview"

    @cached_property
    def states(self) -> dict[str, str]:
        """A scene is open while it has a clue to give. A revelation is open when such a clue points to it."""
        play = self.play
        within_reach = {id for clue in play.available for id in clue.points_to if id in play.requires}
        return (
            dict.fromkeys(within_reach, "open")
            | dict.fromkeys([*play.known, *(play.clues[id].at for id in play.found)], "known")
            | dict.fromkeys((clue.at for clue in play.available), "open")
            | dict.fromkeys(play.lost, "lost")
        )

    @cached_property
    def tabs(self) -> dict[str, list[Tab]]:
        play, parts = self.play, self.binder.parts
        totals = Counter(self._home(clue) for clue in play.clues.values())
        found = Counter(self._home(play.clues[id]) for id in play.found)
        names = {each.id: each.name for each in self.binder.scenes} | {ANYWHERE: ANYWHERE}
        scenes = [
            Tab(scene_page(id), name, self.states.get(id, "unknown"), f"{found[id]}/{totals[id]}")
            for id, name in names.items()
            if id != ANYWHERE or totals[id]
        ]
        start, end, reference = (
            [
                Tab(key, title)
                for key, (title, needed) in pages.items()
                if (any(name in parts for name in needed) if needed else key != "handouts" or self.case.handouts)
            ]
            for pages in _PAGES.values()
        )
        return {"Start": start, "Scenes": scenes, "End": end, "Look up": reference}

    @property
    def parts(self) -> list[Markup]:
        return [self.binder.parts[name] for name in _BY_KEY[self.page][1] if name in self.binder.parts]

    @property
    def scene(self) -> Source | None:
        return self.play.sources.get(self.source_id)

    def link(self, id: str) -> str:
        return f"#{scene_page(id)}" if id in self.play.sources else ""

    def _home(self, clue: Clue) -> str:
        return clue.at if clue.at in self.play.sources else ANYWHERE

    @property
    def clues(self) -> list[tuple[Clue, str]]:
        """Those of this scene, each with its state."""
        play = self.play
        states = {clue.id: "waiting" for clue in play.unfound} | dict.fromkeys(play.found, "found")
        return [(clue, states.get(id, "lost")) for id, clue in play.clues.items() if self._home(clue) == self.source_id]

    def roll(self, clue: Clue) -> str:
        """A twist may have given it a check that the case does not have."""
        if clue in self.case.clues:
            return self.view.clue_roll(clue)
        return self.view.roll(clue.check) if clue.check else ""

    @cached_property
    def fragile(self) -> list[Fragile]:
        return fragile_goals(self.play)

    @property
    def fragility(self) -> list[str]:
        return [fragility(self.play, each).replace("`coldtrail stuck`", "Stuck") for each in self.fragile]

    @property
    def map(self) -> Markup:
        weak = {id for each in self.fragile for id in (each.goal, *each.hangs_on)}
        weak |= {self.play.clues[id].at for id in weak if id in self.play.clues}
        return self.binder.map.colored(self.play, self.states, weak)

    @property
    def next_step(self) -> str:
        turn = next_turn(self.play)
        return turn_text(self.play, turn) if turn else ""

    @property
    def is_ended(self) -> bool:
        return CREATURE in self.play.lost

    @property
    def foes(self) -> list[tuple[str, StatBlock]]:
        """Those whom twists have brought in, and who still stand."""
        blocks = {each.name: each for twist in self.play.twists for each in twist_stats(twist, self.case.system_id)}
        return [(id, blocks[name]) for id, name in self.play.foes.items() if id not in self.play.lost]

    @cached_property
    def shown(self) -> list[Handout]:
        return shown_handouts(self.play)

    @property
    def history(self) -> list[str]:
        """Newest first. A note is given whole."""
        return [
            f"note: {each.text}" if each.do == "note" else record_text(self.play, each)
            for each in reversed(self.play.records)
        ]

"""Plays a trail with many simulated groups, to see how long it takes. docs/planning.md states the model."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from random import Random

from coldtrail.base.streams import stream
from coldtrail.case.model import Case
from coldtrail.case.terms import ANYWHERE
from coldtrail.trail.graph import Trail
from coldtrail.trail.reach import Link

GROUPS = 300

# Minutes at the table.
OPENING = 10
SCENE = 5
RETURN = 4
DEBATE = 2
"""For each unvisited scene that the group has to choose among."""
CLUE = 3
MISS = 2
REVELATION = 5
FALSE_LEAD = 5
STUCK = 15
SHOWDOWN = 30
STAGE = 4

# Hours of game time, which the countdown runs on.
SCENE_HOURS = 3
MISS_HOURS = 1
STUCK_HOURS = 4
HOURS_A_STEP = 8

NOTICED = 0.9
"""The chance that a group takes in a clue that needs no roll."""
ON_TIME = 0.5
"""The chance that it is there for a clue with a `when`."""
_MAX_DEBATED = 6
_OPENING_PULL = 3
"""An opening scene draws a group as much as this many clues to a later one."""


@dataclass
class Evening:
    minutes: int = OPENING
    game_hours: int = 0
    arrivals: dict[str, int] = field(default_factory=dict)
    """The minute at which each scene is first reached."""
    learned: dict[str, int] = field(default_factory=dict)
    """The minute at which each id becomes known."""
    pushes: int = 0
    finished: bool = False


@dataclass
class Table:
    """A trail, ready to be played, with any scenes that the GM has cut and any goals handed over at the opening."""

    case: Case
    trail: Trail
    chances: Mapping[str, float]
    cut: Collection[str] = ()
    given: Collection[str] = ()

    def __post_init__(self) -> None:
        self.scenes = {
            source for source in self.trail.nodes("source") if source not in (*self.cut, *self.trail.finales)
        }
        self.clues_at: dict[str, list[Link]] = {source: [] for source in self.trail.nodes("source")}
        for link in self.trail.web.links:
            self.clues_at[link.at].append(link)
        waiting = self.trail.web.waiting_on
        self.unlocks = {id: [link.at for link in links if link.at != id] for id, links in waiting.items()}
        self.odds = {
            clue.id: (NOTICED if self.chances[clue.id] == 1 else self.chances[clue.id]) * (ON_TIME if clue.when else 1)
            for clue in self.case.clues
        }
        self.minutes = {clue.id: CLUE + FALSE_LEAD * bool(clue.misleads) for clue in self.case.clues}
        self.timed = {source.id: source.minutes for source in self.case.sources if source.minutes}
        self.planted = Counter(clue.at for clue in self.case.clues if clue.planted_by)

    @property
    def showdown_minutes(self) -> int:
        stated = max((self.timed.get(id, 0) for id in self.trail.finales), default=0)
        return stated or SHOWDOWN + STAGE * len(self.case.showdown.stages if self.case.showdown else ())

    def play(self) -> list[Evening]:
        """Each evening ends where the showdown starts."""
        rng = stream("plan", "groups")
        return [_Group(self, rng).play() for _ in range(GROUPS)]


class _Group:
    def __init__(self, table: Table, rng: Random) -> None:
        self.table, self.rng, self.web = table, rng, table.trail.web
        self.evening = Evening()
        self.known = self.evening.learned
        self.pointers: dict[str, int] = {}
        self.untried: dict[str, list[Link]] = {}
        self.missed: list[Link] = []
        self.leads: list[str] = []
        """A scene is listed once for each reason to go there."""
        self.unvisited = 0
        self.goals_left = set(table.trail.goals)

    def play(self) -> Evening:
        for id in (*self.web.start, *self.table.given):
            self._learn(id)
            self.leads += [id] * _OPENING_PULL * (id in self.table.scenes and id != ANYWHERE)
        while True:
            self._search(ANYWHERE)
            if not self.goals_left:
                self.evening.finished = True
                return self.evening
            if not self._follow_a_lead() and not self._be_pushed():
                return self.evening

    def _open_clues(self, scene: str) -> list[Link]:
        untried, known = self.untried.get(scene, self.table.clues_at[scene]), self.known
        return untried and [link for link in untried if all(map(known.__contains__, link.after))]

    def _follow_a_lead(self) -> bool:
        evening = self.evening
        while self.leads:
            scene = self.leads.pop(int(self.rng.random() * len(self.leads)))
            is_new = scene not in evening.arrivals
            if is_new:
                evening.minutes += DEBATE * min(self.unvisited, _MAX_DEBATED) * (self.unvisited > 1)
                self.unvisited -= 1
                evening.arrivals[scene] = evening.minutes
                evening.minutes += SCENE + (CLUE + FALSE_LEAD) * self.table.planted[scene]
            elif self._open_clues(scene):
                evening.minutes += RETURN
            else:
                continue
            evening.game_hours += SCENE_HOURS
            self._search(scene)
            if is_new and scene in self.table.timed:
                evening.minutes = evening.arrivals[scene] + self.table.timed[scene]
            return True
        return False

    def _search(self, scene: str) -> None:
        while self.untried.get(scene, True) and (clues := self._open_clues(scene)):
            untried = self.untried.get(scene, self.table.clues_at[scene])
            self.untried[scene] = [] if len(clues) == len(untried) else [each for each in untried if each not in clues]
            for link in clues:
                if self.rng.random() < self.table.odds[link.id]:
                    self._find(link)
                    continue
                self.missed.append(link)
                if self.table.chances[link.id] < 1:
                    self.evening.minutes += MISS
                    self.evening.game_hours += MISS_HOURS

    def _be_pushed(self) -> bool:
        """With no lead left, the GM hands over a clue that they missed."""
        useful = [link for link in self.missed if not all(map(self.known.__contains__, link.points_to))]
        if not useful:
            return False
        link = self.rng.choice(useful)
        self.missed.remove(link)
        self.evening.pushes += 1
        self.evening.minutes += STUCK
        self.evening.game_hours += STUCK_HOURS
        self._find(link)
        return True

    def _find(self, link: Link) -> None:
        self.evening.minutes += self.table.minutes[link.id]
        for target in link.points_to:
            pointers = self.pointers[target] = self.pointers.get(target, 0) + 1
            if target in self.table.scenes and target != ANYWHERE:
                self.leads.append(target)
            if target not in self.known and pointers >= self.web.requires.get(target, 1):
                self.evening.minutes += REVELATION * (target in self.web.requires)
                self._learn(target)

    def _learn(self, id: str) -> None:
        self.unvisited += id in self.table.scenes and id != ANYWHERE and id not in self.known
        self.known.setdefault(id, self.evening.minutes)
        self.goals_left.discard(id)
        if unlocked := self.table.unlocks.get(id):
            self.leads += filter(self.evening.arrivals.__contains__, unlocked)

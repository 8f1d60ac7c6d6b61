"""Where a game stands: the case, with the log's records played over it in order."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

from coldtrail.base.files import slug
from coldtrail.case.clues import Clue, Source
from coldtrail.case.model import Case
from coldtrail.case.terms import ANYWHERE, CREATURE, Phase
from coldtrail.case.twists import Twist
from coldtrail.play.records import Record

_CORE_FIELDS = {"format", "title", "start", "goals", "losses", "places", "people", "revelations", "lineup"}
_EARLY_SHARE = 0.2
"""Of the clues. A hunt is past its early phase once this many are found, or any goal is known."""


class Play:
    def __init__(self, case: Case, records: Sequence[Record] = ()) -> None:
        self.case = case
        self.records = tuple(records)
        self.sources: dict[str, Source] = {source.id: source for source in case.sources}
        self.everyone = {each.id: each for each in (*case.extras, *case.elsewhere)} | self.sources
        self.requires = {each.id: each.requires for each in case.revelations}
        self.clues = {clue.id: clue for clue in case.clues}
        """The case's and those added in play, as they now stand. Lost ones too."""
        self.found: list[str] = []
        self.given = [id for id in case.start if self.is_knowable(id)]
        """Known without a clue."""
        self.visited: list[str] = []
        self.lost: list[str] = []
        self.safe: list[str] = []
        self.superseded: dict[str, str] = {}
        self.guarded: dict[str, set[str]] = {}
        """Sources that a twist has put behind a roll, with the clues that needed none before."""
        self.twists: list[Twist] = []
        self.foes: dict[str, str] = {}
        self.clock = 0
        self.gone: list[str] = []
        """Ids in the log that the case no longer has."""
        for record in self.records:
            self._play(record)

    def after(self, record: Record) -> "Play":
        return Play(self.case, [*self.records, record])

    def is_knowable(self, id: str) -> bool:
        return id in self.sources or id in self.requires

    def exists(self, id: str) -> bool:
        return id in (ANYWHERE, CREATURE) or any(
            id in ids for ids in (self.everyone, self.requires, self.clues, self.foes)
        )

    def _present(self, ids: Iterable[str]) -> list[str]:
        ids = list(filter(None, ids))
        self.gone += [id for id in ids if not self.exists(id) and id not in self.gone]
        return list(filter(self.exists, ids))

    def _play(self, record: Record) -> None:
        if record.clue:
            self._add(record.clue)
        ids = self._present(record.ids)
        if record.do in ("found", "note"):
            for id in ids:
                self._find(id)
        elif record.do in ("lost", "tick"):
            self._lose(ids)
            self.clock += record.do == "tick"
        elif record.do == "safe":
            self.safe += [id for id in ids if id not in self.safe]
        elif record.twist:
            self._twist(record.twist)
        for each in record.replacements:
            self._add(each.clue)
            if each.supersedes:
                self.superseded[each.copy_of] = each.clue.id

    def _add(self, clue: Clue) -> None:
        present = {field: tuple(self._present(getattr(clue, field))) for field in ("points_to", "needs")}
        at = clue.at if self._present([clue.at]) else ANYWHERE
        self.clues.setdefault(clue.id, clue.model_copy(update=present | {"at": at}))

    def _find(self, id: str) -> None:
        if clue := self.clues.get(id):
            self.found += [id] * (id not in self.found)
            if clue.at in self.sources:
                self.given.append(clue.at)
                self.visited.append(clue.at)
            if freed := self.guarded.pop(clue.at, None):  # they must have passed its roll
                self._change_clues(clue.at, lambda each: {"check": ()} if each.id in freed else {})
        elif id in self.sources and id in self._known():
            self.visited.append(id)
        elif self.is_knowable(id):
            self.given.append(id)

    def _lose(self, ids: Iterable[str]) -> None:
        self.lost += [id for id in ids if id not in self.lost]
        self.safe = [id for id in self.safe if id not in self.lost]

    def _twist(self, twist: Twist) -> None:
        self.twists.append(twist)
        self.clock += twist.ticks
        self.foes |= {f"foe-{slug(name)}": name for name in twist.foes}
        self._lose(self._present(twist.removes))
        for source in self._present([twist.guards]):
            self.guarded.setdefault(source, {id for id, clue in self.clues.items() if not clue.check})
            self._change_clues(source, lambda clue: {"check": clue.check or twist.check})
        if len(self._present([twist.moves, twist.to])) == 2:
            self._change_clues(twist.moves, lambda clue: {"needs": tuple(dict.fromkeys([*clue.needs, twist.to]))})
        if reveals := tuple(self._present(twist.reveals)):
            lead = Clue(id=f"twist-{twist.id}", at=ANYWHERE, text=twist.say or twist.text, points_to=reveals)
            self._add(lead)
            self._find(lead.id)
        if not twist.check:
            for id in self._present([twist.hands_over]):
                self._find(id)

    def _change_clues(self, source: str, changes: Callable[[Clue], dict[str, Any]]) -> None:
        self.clues |= {
            id: clue.model_copy(update=changes(clue))
            for id, clue in self.clues.items()
            if clue.at == source and id not in self.found
        }

    def _known(self) -> list[str]:
        known, pointers = dict.fromkeys(self.given), Counter[str]()
        for clue in map(self.clues.__getitem__, self.found):
            for target in () if clue.planted_by else filter(self.is_knowable, dict.fromkeys(clue.points_to)):
                pointers[target] += 1
                if pointers[target] >= self.requires.get(target, 1):
                    known[target] = None
        return list(known)

    @cached_property
    def known(self) -> list[str]:
        return self._known()

    @cached_property
    def unfound(self) -> list[Clue]:
        """The clues that can still be had, now or later."""
        lost, spent = set(self.lost), {*self.lost, *self.found, *self.superseded}
        return [clue for id, clue in self.clues.items() if id not in spent and clue.at not in lost]

    @cached_property
    def available(self) -> list[Clue]:
        known = {ANYWHERE, *self.known}
        return [clue for clue in self.unfound if known.issuperset((clue.at, *clue.needs))]

    @property
    def goals(self) -> list[str]:
        return [goal for goal in dict.fromkeys(self.case.goals) if self.is_knowable(goal)]

    @property
    def goals_left(self) -> list[str]:
        return [goal for goal in self.goals if goal not in self.known]

    @property
    def phase(self) -> Phase:
        if self.goals and not self.goals_left:
            return "showdown"
        has_learned = any(goal in self.known and goal not in self.case.start for goal in self.goals)
        return "middle" if has_learned or len(self.found) > _EARLY_SHARE * len(self.case.clues) else "early"

    @cached_property
    def _labels(self) -> dict[str, str]:
        creature = self.case.threat.name if self.case.threat else ""
        return (
            {CREATURE: creature or "the creature"}
            | self.foes
            | {id: each.name for id, each in self.everyone.items()}
            | self.case.labels()
        )

    def label(self, id: str) -> str:
        """A clue goes by its id."""
        return self._labels.get(id, id)

    def trail(self) -> dict[str, Any]:
        """The core fields of a case file, with only the clues that have been found or still can be."""
        kept = {*self.found, *(clue.id for clue in self.unfound)}
        clues = [clue.model_dump(mode="json", exclude_defaults=True) for id, clue in self.clues.items() if id in kept]
        core = self.case.model_dump(mode="json", include=_CORE_FIELDS, exclude_defaults=True)
        always = {"format": self.case.format, "losses": self.case.losses, "places": [], "people": [], "revelations": []}
        return always | core | {"clues": [{"points_to": []} | clue for clue in clues]}

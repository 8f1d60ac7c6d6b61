"""What a rule system must provide. Nothing outside a system's own package knows its dice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import ClassVar, Literal, NamedTuple

from coldtrail.base.document import Address
from coldtrail.base.errors import InputError, Problem
from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, FightOdds, Party, Sheet
from coldtrail.case.terms import Approach, Build, Danger, Footing, Grade, Level, Method, Term
from coldtrail.case.threat import Minion, Profile, Threat

_SURE_WIN = 0.95


class Foe(NamedTuple):
    """All of a threat that a fight depends on, without its story, so that results can be cached."""

    family: str
    profile: Profile
    ward: Grade
    method: Method
    ending: Grade

    @classmethod
    def of(cls, threat: Threat | None) -> "Foe | None":
        if not (threat and threat.profile and threat.ward and threat.weakness):
            return None
        wordless = {"text": ""}
        minion = threat.profile.minion
        powers = tuple(power.model_copy(update=wordless) for power in threat.profile.powers)
        profile = threat.profile.model_copy(
            update={"powers": powers, "minion": minion and minion.model_copy(update=wordless)}
        )
        # Nothing wounds a spirit, so whatever ends one takes turns of work.
        method = "rite" if profile.body == "spirit" else threat.weakness.method
        return cls(threat.family, profile, threat.ward.grade, method, threat.weakness.grade)

    @property
    def can_hold(self) -> bool:
        """Whether it has a power that takes someone out of a fight for a while."""
        return any(power.kind in ("paralysis", "command", "possession") for power in self.profile.powers)


class Fault(NamedTuple):
    """A broken rule, and where in the party or sheet it is."""

    address: Address
    cause: str
    fix: str


class CheckOdds(NamedTuple):
    label: str
    """The roll as that game's players would call for it."""
    chance: Fraction
    hunter: str


class PoolOdds(NamedTuple):
    label: str
    success: Fraction
    others: Mapping[str, Fraction]
    """Other outcomes that the system has names for."""


class Rolled(NamedTuple):
    text: str
    outcomes: frozenset[str]
    """`success`, and any of the `others` that `pool_odds` names, if they came about."""


class FightResult(NamedTuple):
    win: bool
    hunter_down: bool
    health_lost: float


class Band(NamedTuple):
    """How a fight should go for hunters who know the weakness. One that measures health expects them to win."""

    least: float
    most: float
    measure: Literal["win", "health_lost"] = "win"

    def holds(self, odds: FightOdds) -> bool:
        is_won = self.measure == "win" or odds.win >= _SURE_WIN
        return is_won and self.least <= float(getattr(odds, self.measure)) <= self.most

    def __str__(self) -> str:
        span = f"{self.least:.0%} to {self.most:.0%}"
        return f"win {span} of the time" if self.measure == "win" else f"win, and lose {span} of their health"


StatLine = Sequence[tuple[str, str]]
"""Pairs of a label and its value, printed on one line."""
Narrator = Callable[[str], None]
Fight = Callable[[Random], FightResult]


class ThreatBlock(NamedTuple):
    lines: Sequence[StatLine]
    powers: Sequence[str]
    """The rules for each of the profile's powers, in order. Empty for one that needs none."""
    ward: str
    weakness: str
    otherwise: str
    """What comes of beating it without its weakness."""


class RuleSystem(ABC):
    """Register a subclass under the `coldtrail.rules` entry-point group. docs/systems.md says how."""

    id: ClassVar[str]
    name: ClassVar[str]
    terms: ClassVar[Mapping[Term, str]]
    """What a twist's costs and rewards are in this system, each as a phrase that follows "takes" or "gets"."""
    fight_policy: ClassVar[str] = ""
    """How simulated hunters act and spend their points."""
    checks_note: ClassVar[str] = ""
    """What a GM must know to read this system's checks in a brief."""
    bands: ClassVar[Mapping[Danger, Band]] = {
        "low": Band(0.85, 0.97),
        "standard": Band(0.55, 0.85),
        "deadly": Band(0.30, 0.55),
    }
    has_numbers: ClassVar[bool] = True
    """Without them, no odds are printed and no fight is simulated."""
    options: ClassVar[Sequence[str]] = ()
    """Optional rules that a party file may turn on."""

    @abstractmethod
    def default_party(self, size: int, level: Level) -> Party: ...

    @abstractmethod
    def party_faults(self, party: Party) -> Iterable[Fault]: ...

    @abstractmethod
    def reading_faults(self, sheet: Sheet) -> Iterable[Fault]:
        """What stops a sheet from being used at all."""

    @abstractmethod
    def sheet_faults(self, sheet: Sheet) -> Iterable[Fault]:
        """The rules that a readable sheet breaks, for anyone who is not a hunter."""

    @abstractmethod
    def check_odds(self, party: Party, check: Check, against: Sheet | None = None) -> CheckOdds:
        """For the best-suited hunter, with no points spent. `against` is the person who holds the clue."""

    @abstractmethod
    def scare_label(self, scare: Scare, party: Party) -> str: ...

    @abstractmethod
    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet: ...

    @abstractmethod
    def minion_sheet(self, minion: Minion) -> Sheet:
        """An animal is a minion of the kind `beast`."""

    @abstractmethod
    def plain_encounter(self, foe: Foe) -> Encounter:
        """The foe just as its profile rates it, tuned for nobody."""

    @abstractmethod
    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]: ...

    @abstractmethod
    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock: ...

    def encounters(self, foe: Foe) -> Sequence[Encounter]:
        """Legal versions of the foe, from the easiest to the hardest. Tuning picks one."""
        return [self.plain_encounter(foe)]

    def fight(
        self, foe: Foe, encounter: Encounter, party: Party, footing: Footing, say: Narrator | None = None
    ) -> Fight:
        """A function that plays that fight once. Telling it to `say` must not change how it goes."""
        raise self._lacks("fights to simulate")

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        """For a roll as a GM types it, against a number, a named difficulty or another roll."""
        raise self._lacks("odds to work out")

    def roll(self, pool: str, against: str | None, rng: Random) -> Rolled:
        """Makes the roll that `pool_odds` gives the odds of."""
        raise self._lacks("rolls of its own")

    def closing_notes(self, threat: Sheet | None, party: Party) -> StatLine:
        """Awards, recovery and the like, for the end of a brief."""
        return ()

    def _lacks(self, what: str) -> InputError:
        return InputError(Problem(f'The system "{self.id}" has no {what}.', "Choose another --system."))

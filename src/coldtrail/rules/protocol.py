"""What a rule system must provide. Nothing outside a system's own package knows its dice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple, Protocol

from coldtrail.base.document import Address
from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Grade, Level, Method, Term
from coldtrail.case.threat import Minion, Profile, Threat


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
        return cls(threat.family, profile, threat.ward.grade, threat.weakness.method, threat.weakness.grade)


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


class FightResult(NamedTuple):
    win: bool
    hunter_down: bool
    health_lost: float


StatLine = Sequence[tuple[str, str]]
"""Pairs of a label and its value, printed on one line."""


class ThreatBlock(NamedTuple):
    lines: Sequence[StatLine]
    powers: Sequence[str]
    """The rules for each of the profile's powers, in order. Empty for one that needs none."""
    ward: str
    weakness: str
    otherwise: str
    """What comes of beating it without its weakness."""


class RuleSystem(Protocol):
    """Register a class with no arguments under the `coldtrail.rules` entry-point group."""

    id: str
    name: str
    fight_policy: str
    """How simulated hunters act and spend their points."""
    terms: Mapping[Term, str]
    """What a twist's costs and rewards are in this system, each as a phrase that follows "takes" or "gets"."""

    def default_party(self, size: int, level: Level) -> Party: ...

    def party_faults(self, party: Party) -> Iterable[Fault]: ...

    def reading_faults(self, sheet: Sheet) -> Iterable[Fault]:
        """What stops a sheet from being used at all."""
        ...

    def sheet_faults(self, sheet: Sheet) -> Iterable[Fault]:
        """The rules that a readable sheet breaks, for anyone who is not a hunter."""
        ...

    def check_odds(self, party: Party, check: Check) -> CheckOdds:
        """For the best-suited hunter, with no points spent."""
        ...

    def scare_label(self, scare: Scare) -> str: ...

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        """For dice as a GM types them, against a number, a named difficulty or other dice."""
        ...

    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet: ...

    def minion_sheet(self, minion: Minion) -> Sheet: ...

    def plain_encounter(self, foe: Foe) -> Encounter:
        """The foe just as its profile rates it, tuned for nobody."""
        ...

    def encounters(self, foe: Foe) -> Sequence[Encounter]:
        """Legal versions of the foe, from the easiest to the hardest. Tuning picks one."""
        ...

    def fight(self, foe: Foe, encounter: Encounter, party: Party, footing: Footing) -> Callable[[Random], FightResult]:
        """A function that plays that fight once."""
        ...

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]: ...

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock: ...

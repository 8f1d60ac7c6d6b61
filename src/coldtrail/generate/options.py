"""What a GM may ask of a new hunt."""

from dataclasses import dataclass

from coldtrail.case.stats import Party
from coldtrail.case.terms import Danger, HardPart, Length, Level


@dataclass(frozen=True, kw_only=True)
class Options:
    """Anything left at None is drawn, or takes its default."""

    threat: str | None = None
    """A threat's id, or a family."""
    plot: str | None = None
    region: str | None = None
    hard_part: HardPart | None = None
    length: Length = "standard"
    danger: Danger = "standard"
    avoid: tuple[str, ...] = ()
    system: str | None = None
    party: Party | None = None
    hunters: int | None = None
    level: Level | None = None

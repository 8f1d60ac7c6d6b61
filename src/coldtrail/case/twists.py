"""A twist, worded for one case. Printed ones are in the case file, and applied ones in the play log."""

from pydantic import Field

from coldtrail.base.schema import Many, Model
from coldtrail.case.clues import Check, Scare
from coldtrail.case.terms import Approach, Build, Phase
from coldtrail.case.threat import Minion


class Newcomer(Model):
    name: str
    pronouns: str = ""
    age: int | None = None
    job: str = ""
    build: Build = "ordinary"
    good_at: Many[Approach] = ()
    foe: bool = False


class Beast(Minion):
    count: int = Field(1, ge=1)


class Twist(Model):
    id: str = ""
    kind: str = ""
    theme: str = ""
    """A case never gets two twists with the same one."""
    phase: Phase | None = None
    at: str = ""
    needs: Many[str] = ()
    until: Many[str] = ()
    """It no longer fits once any of these is known."""

    say: str = ""
    text: str
    """What is really going on."""
    scare: Scare | None = None
    check: Many[Check] = ()
    success: str = ""
    failure: str = ""
    effect: str = ""
    newcomers: Many[Newcomer] = ()
    beast: Beast | None = None

    removes: Many[str] = ()
    moves: str = ""
    to: str = ""
    guards: str = ""
    """A source whose clues now take the twist's check."""
    reveals: Many[str] = ()
    hands_over: str = ""
    ticks: int = Field(0, ge=0)
    salvage: str = ""
    """How a clue reaches the hunters, if the twist has put it out of reach and the case needs it."""

    @property
    def hindered(self) -> tuple[str, ...]:
        """The sources whose clues become harder to get."""
        return tuple(filter(None, (*self.removes, self.moves, self.guards)))

    @property
    def changes_trail(self) -> bool:
        return bool(self.hindered or self.reveals)

    @property
    def foes(self) -> list[str]:
        return [each.name for each in self.newcomers if each.foe] + ([self.beast.name] if self.beast else [])

"""One line of the play log."""

from typing import Literal

from pydantic import Field

from coldtrail.base.document import FORMAT
from coldtrail.base.schema import Many, Model
from coldtrail.case.clues import Clue
from coldtrail.case.twists import Twist

Action = Literal[
    "found", "lost", "safe", "note", "tick", "twist", "show", "undo", "sketch-add", "sketch-drop", "sketch-name"
]


class Replacement(Model):
    """A new way to a clue that the case cannot do without."""

    clue: Clue
    copy_of: str
    supersedes: bool = False
    """The original goes, since both would count toward a revelation that takes several clues."""


class Trait(Model):
    name: str
    die: int | None = Field(None, ge=2)
    doubt: Literal["", "?", "???"] = ""

    def __str__(self) -> str:
        return f"{self.name}{f' d{self.die}' if self.die else ''}{self.doubt}"


class Record(Model):
    format: int = FORMAT
    n: int = 0
    time: str = ""
    do: Action
    ids: Many[str] = ()
    text: str = ""
    clue: Clue | None = None
    """One that the GM made up."""
    twist: Twist | None = None
    replacements: Many[Replacement] = ()
    trait: Trait | None = None
    dropped: Many[str] = ()
    """Names of traits."""
    of: int | None = None
    """The record that an undo takes back."""
    after_torn: bool = False
    """The line above was cut short, and that has been reported."""

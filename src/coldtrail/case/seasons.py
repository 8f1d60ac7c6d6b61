"""What a season adds: a thread through each episode, and a list of episodes to its own case."""

from pydantic import Field

from coldtrail.base.schema import Many, Model
from coldtrail.case.threat import Threat


class Happening(Model):
    label: str
    say: str = ""
    text: str = ""


class Comeback(Model):
    """A creature that got away in an earlier episode."""

    id: str
    text: str
    threat: Threat


class Stakes(Model):
    """What each of the arc's goals is worth in the finale."""

    who: str
    plan: str
    relic: str
    without_relic: str
    won: Many[str] = ()
    """Those that the play logs show the hunters to have."""


class Thread(Model):
    season: str
    number: int
    of: int
    travel: str = ""
    happenings: Many[Happening] = ()
    comebacks: Many[Comeback] = ()
    stakes: Stakes | None = None
    cast: dict[str, str] = Field(default_factory=dict)
    """From the arc's roles to ids, for those who are in this episode."""
    added: Many[str] = ()
    """Ids that came with the thread, and go if it is woven again."""
    seal: str = ""
    """A hash of the case as it was written, to tell whether the GM has edited it."""


class Season(Model):
    arc: str
    folders: Many[str] = Field(min_length=1)
    seal: str = ""

"""The parts of a case that tell its story. A GM's own case needs none of them."""

from pydantic import Field

from coldtrail.base.schema import Many, Model
from coldtrail.case.clues import Check
from coldtrail.case.terms import HandoutKind


class Setting(Model):
    town: str = ""
    state: str = ""
    region: str = ""
    population: int | None = None
    date: str = ""
    """The day of the opening, as 2026-08-13."""
    weather: str = ""


class Opening(Model):
    when: str = ""
    text: str
    note: str = ""
    pulls: Many[str] = ()
    """How the hunters' own ties and marks draw them in."""


class Rescue(Model):
    """A push for stuck players. It counts for nothing in the check."""

    text: str
    points_to: Many[str] = ()


class Event(Model):
    when: str = ""
    hour: int | None = None
    """Waking hours of game time after the opening."""
    text: str
    stuck: Rescue | None = None
    actor: str = ""
    victim: str = ""
    """Who dies if the step comes to pass."""
    instead: str = ""
    """What happens if the victim is out of reach."""


class Stage(Model):
    text: str
    check: Many[Check] = ()
    miss: str = ""


class Showdown(Model):
    where: str
    when: str = ""
    look: str = ""
    crowd: str = ""
    features: str = ""
    turns: Many[str] = ()
    surprise: str = ""
    choice: str = ""
    stages: Many[Stage] = ()


class Answers(Model):
    """To what players ask when they leave the trail."""

    happened: str = ""
    what: str = ""
    does: str = ""
    hurts: str = ""
    went: str = ""
    wants: str = ""
    hidden: str = ""


class Local(Model):
    """Someone who holds no clue."""

    name: str
    pronouns: str = ""
    age: int | None = None
    job: str = ""
    about: str = ""
    says: str = ""


class AroundTown(Model):
    standing: str = ""
    """How the town sees the hunters."""
    contacts: Many[Local] = ()
    history: str = ""
    bystanders: Many[Local] = ()

    @property
    def people(self) -> tuple[Local, ...]:
        return (*self.contacts, *self.bystanders)


class Handout(Model):
    title: str
    text: str
    kind: HandoutKind | None = None
    """How it is styled for the players. Without one, its title decides."""
    clue: str = ""
    """The clue that it goes with. Without one, it is given at the opening."""


class Origin(Model):
    """What a generated case was drawn from, for redrawing parts of it."""

    entries: dict[str, str]
    county: str
    paper: str
    years_ago: int
    roles: dict[str, str] = Field(default_factory=dict)
    """From the plot's roles and scenes to ids in the case."""
    drawn: dict[str, str] = Field(default_factory=dict)
    """From those to the entry of their occupation or place."""
    clues: dict[str, str] = Field(default_factory=dict)
    color: Many[str] = ()
    """Small draws, each as its table and id."""
    pinned: Many[str] = ()
    """Roles whose names the GM chose."""

"""The whole case. docs/case-file.md describes each field."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from coldtrail.base.schema import Many, Model, any_case
from coldtrail.case.clues import Clue, Lineup, Person, Place, Revelation, Source
from coldtrail.case.seasons import Season, Thread
from coldtrail.case.stats import Party, Stats
from coldtrail.case.story import Answers, AroundTown, Event, Handout, Opening, Origin, Setting, Showdown
from coldtrail.case.terms import Danger, Frame, HardPart, Length
from coldtrail.case.threat import Threat
from coldtrail.case.twists import Twist

DEFAULT_SYSTEM = "cortex"


class Case(Model):
    format: int = 1
    title: str = ""
    tagline: str = ""
    summary: str = ""

    seed: str = ""
    version: str = ""
    plot: str = ""
    incident: str = ""
    frame: Frame | None = None
    hard_part: HardPart | None = None
    length: Length | None = None
    danger: Danger | None = None
    system: Annotated[str, BeforeValidator(any_case)] = ""
    tables: Many[str] = ()
    """The packs that it was made with, from its own folder."""
    avoid: Many[str] = ()
    content: Many[str] = ()

    setting: Setting | None = None
    sought: str = ""
    truth: str = ""
    rules: str = ""
    timeline: Many[Event] = ()
    opening: Opening | None = None
    wrong_answer: str = ""
    countdown: Many[Event] = ()

    start: Many[str] = Field(min_length=1)
    goals: Many[str]
    losses: int = Field(2, ge=1, le=2)
    places: Many[Place] = ()
    people: Many[Person] = ()
    revelations: Many[Revelation] = ()
    lineup: Lineup | None = None
    clues: Many[Clue] = ()

    extras: Many[Person] = ()
    elsewhere: Many[Place] = ()
    answers: Answers | None = None
    if_they: dict[str, str] = Field(default_factory=dict)
    rulings: dict[str, str] = Field(default_factory=dict)
    """Details that the GM looks up only if they come up."""
    showdown: Showdown | None = None
    threat: Threat | None = None
    aftermath: dict[str, str] = Field(default_factory=dict)
    twists: Many[Twist] = ()
    handouts: Many[Handout] = ()
    around_town: AroundTown | None = None
    notes: str = ""

    thread: Thread | None = None
    season: Season | None = None

    party: Party | None = None
    stats: Stats | None = None
    origin: Origin | None = None
    provenance: dict[str, str] = Field(default_factory=dict)

    @property
    def sources(self) -> tuple[Source, ...]:
        return (*self.places, *self.people)

    @property
    def system_id(self) -> str:
        return self.system or (self.party.system if self.party else DEFAULT_SYSTEM)

    def labels(self) -> dict[str, str]:
        """What to call each id in a sentence or on an arrow."""
        return {source.id: source.name for source in self.sources} | {
            revelation.id: revelation.name or revelation.text for revelation in self.revelations
        }

"""The fields that the generator reads from its tables. docs/content.md explains them.

Entries may have more fields than these, for their own slots to use.
"""

from typing import Any

from pydantic import ConfigDict, Field, model_validator

from coldtrail.base.schema import Many, Model
from coldtrail.case.clues import Check, Scare
from coldtrail.case.terms import Approach, Build, Grade, Length, Method, Part
from coldtrail.case.threat import Profile
from coldtrail.play.bestiary import Effect
from coldtrail.play.twists.entry import TwistText

Text = Any
"""Text with slots, or a `one_of`."""
Span = tuple[int, int]
Suits = dict[str, Many[str]]


class Open(Model):
    model_config = ConfigDict(extra="allow")


class Role(Open):
    age: Span | None = None
    age_then: Span | None = None
    older_than: dict[str, Span] = Field(default_factory=dict)
    family: str = ""
    partner: str = ""
    called: str = "first"
    job: Text = ""
    line: Text
    part: Part | None = None
    dead: bool = False
    build: Build | None = None
    off_stage: bool = False
    """General twists leave them alone, as they must a prisoner."""
    good_at: Many[Approach] = ()
    suits: Suits = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_one_age(self) -> "Role":
        if [bool(self.age), bool(self.age_then), bool(self.older_than)].count(True) != 1:
            raise ValueError("Give one of `age`, `age_then` and `older_than`")
        return self


class Scene(Open):
    id: str
    draw: str = ""
    like: str = ""
    victim: str = ""
    host: str = ""
    carries: Many[str] = ()
    start: bool = False
    length: Length = "short"
    spare: bool = False
    about: Text = ""
    absent: Text = ""
    suits: Suits = Field(default_factory=dict)


class Push(Model):
    text: Text
    to: Many[str]


class Step(Model):
    day: str
    time: Text = ""
    text: Text
    stuck: Push | None = None
    actor: str = ""
    victim: str = ""
    instead: Text = ""


class Beat(Step, Open):
    """Another way for one step of a plot's countdown to go."""


class StageText(Model):
    text: Text
    check: Many[Check]
    miss: Text


class Finale(Model):
    where: Text
    day: str
    time: Text
    look: Text
    crowd: Text
    features: Text
    turns: Many[Text] = Field(min_length=3)
    surprise: Text
    choice: Text
    stage: StageText | None = None


class Conclusion(Model):
    name: Text
    text: Text


class Paper(Model):
    title: Text
    text: Text


class Answers(Model):
    happened: Text
    went: Text
    wants: Text
    hidden: Text


class Plot(Open):
    years_ago: Span
    creature_is: str = ""
    only_a_likeness: bool = False
    days: dict[str, int]
    tagline: Text
    sought: Text
    roles: dict[str, Role]
    scenes: Many[Scene]
    truth: Text
    rules: Text
    revelations: dict[str, Conclusion]
    timeline: Many[Step]
    opening: Text
    news: Paper
    wrong_answer: Text
    refuted_by: Many[str]
    countdown: Many[Step]
    answers: Answers
    if_they: dict[str, Text]
    rulings: dict[str, Text] = Field(default_factory=dict)
    showdown: Finale
    aftermath: dict[str, Text]

    @property
    def victims(self) -> list[str]:
        """The roles who were killed at its scenes, latest first."""
        return [scene.victim for scene in self.scenes if "scene" in scene.carries]


class ClueText(Model):
    id: str
    at: str
    to: Many[str] = Field(min_length=1)
    text: Text
    needs: Many[str] = ()
    check: Many[Check] = ()
    miss: Text = ""
    when: Text = ""
    shows: Many[str] = ()
    misleads: Text = ""
    note: Text = ""
    scare: Scare | None = None
    must: bool = False
    handout: Paper | None = None
    weight: float = 1
    suits: Suits = Field(default_factory=dict)
    content: Many[str] = ()


class Chain(Open):
    clues: Many[ClueText]


class ThreatText(Open):
    name: str
    kind: Text
    handle: Text
    family: str
    opening: str
    signs: Many[str]
    lore: Text
    look: Text
    limits: Text
    tactic: Text
    profile: Profile
    rulings: dict[str, Text] = Field(default_factory=dict)


class WardText(Open):
    name: Text
    grade: Grade
    thing: Text
    text: Text


class WeaknessText(Open):
    name: Text
    grade: Grade
    method: Method
    material: Text
    text: Text
    deed: Text
    why: Text
    means: Text
    stages: Many[StageText] = Field(min_length=2)
    end: Text
    rulings: dict[str, Text] = Field(default_factory=dict)


class Incident(Open):
    title: Text
    not_in: Many[str] = ()


class Location(Open):
    word: str
    name: Text
    look: Text
    access: Text


class Region(Open):
    states: Many[str]
    towns: Many[str]
    counties: Many[str]
    papers: Many[str]
    weather: dict[str, Text]


class Contact(Open):
    job: str
    age: Span
    offers: Text
    says: Text


class Hook(Open):
    text: Text
    note: Text
    caller: Contact | None = None


class Occupation(Open):
    name: str
    where: str
    says: str
    want: str


class Line(Open):
    text: Text


SHAPES: dict[str, type[Model]] = {
    "plot": Plot,
    "chain": Chain,
    "threat": ThreatText,
    "ward": WardText,
    "weakness": WeaknessText,
    "incident": Incident,
    "place": Location,
    "morgue": Location,
    "region": Region,
    "hook": Hook,
    "ally": Contact,
    "occupation": Occupation,
    "history": Line,
    "uncanny": Line,
    "pull": Line,
    "twist": TwistText,
    "beat": Beat,
    "effect": Effect,
}

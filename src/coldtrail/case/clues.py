"""The parts of a case that make up its trail."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from coldtrail.base.schema import Many, Model, any_case
from coldtrail.case.terms import Approach, Build, Difficulty, Part, ScareKind

Sign = Annotated[str, BeforeValidator(any_case)]


class _Roll(Model):
    """May be written in two words, such as `search easy`."""

    WORDS: ClassVar[tuple[str, str]]

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, value: Any) -> Any:
        if isinstance(value, str):
            return dict(zip(cls.WORDS, value.replace(",", " ").split(maxsplit=1), strict=False))
        return value


class Check(_Roll):
    WORDS = ("approach", "difficulty")
    approach: Annotated[Approach, BeforeValidator(any_case)]
    difficulty: Annotated[Difficulty, BeforeValidator(any_case)] = "average"


class Scare(_Roll):
    WORDS = ("kind", "difficulty")
    kind: Annotated[ScareKind, BeforeValidator(any_case)]
    difficulty: Annotated[Difficulty, BeforeValidator(any_case)] = "average"


class Source(Model):
    id: str
    name: str
    aka: Many[str] = ()
    minutes: int | None = Field(None, ge=1, le=600)
    """How long the GM expects its scene to take."""
    draft: bool = False


class Place(Source):
    look: str = ""
    access: str = ""
    uncanny: str = ""
    host: str = ""
    """Someone who is met here, and has no scene of their own."""
    about: str = ""


class Person(Source):
    age: int | None = None
    pronouns: str = ""
    job: str = ""
    dead: bool = False
    part: Part | None = None
    line: str = ""
    manner: str = ""
    about: str = ""
    build: Build | None = None
    good_at: Many[Approach] = ()


class Revelation(Model):
    id: str
    name: str = ""
    """A few words, to label an arrow."""
    text: str
    aka: Many[str] = ()
    requires: int = Field(1, ge=1)


class Clue(Model):
    id: str
    at: str
    text: str
    points_to: Many[str] = ()
    needs: Many[str] = ()
    check: Many[Check] = ()
    chance: float | None = Field(None, ge=0, le=1)
    miss: str = ""
    when: str = ""
    shows: Many[Sign] = ()
    misleads: str = ""
    planted_by: str = ""
    refuted_by: Many[str] = ()
    note: str = ""
    scare: Scare | None = None
    draft: bool = False

    @property
    def sure(self) -> bool:
        return not self.check and self.chance is None and not self.when


class Candidate(Model):
    id: str
    name: str
    signs: Many[Sign] = ()


class Lineup(Model):
    reveals: str
    answer: str
    opening: Many[Sign] = ()
    candidates: Many[Candidate]
    sign_names: dict[Sign, str] = Field(default_factory=dict)

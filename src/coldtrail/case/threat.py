"""A monster in terms that belong to no rule system."""

from typing import Annotated, Literal

from pydantic import Field

from coldtrail.base.schema import Many, Model
from coldtrail.case.terms import Approach, Grade, Method

Rating = Annotated[int, Field(ge=1, le=5)]
"""2 is an ordinary adult."""

AttackKind = Literal["touch", "force", "blow", "claw", "bite"]
Body = Literal["spirit", "flesh", "host"]
Resistance = Literal["dispersible", "fast-healing", "invulnerable"]
PowerKind = Literal[
    "blink", "paralysis", "telekinesis", "mimicry", "disguise", "possession", "command", "drain", "climb", "other"
]


class Attack(Model):
    name: str
    kind: AttackKind


class Power(Model):
    name: str
    kind: PowerKind = "other"
    text: str = ""


class Minion(Model):
    name: str
    kind: Literal["beast", "thrall", "swarm", "shade"]
    attack: str
    text: str = ""
    ruling: str = ""
    might: Rating = 3
    speed: Rating = 3
    """These two are for a beast."""


class Profile(Model):
    body: Body
    resistance: Resistance
    might: Rating
    speed: Rating
    toughness: Rating
    senses: Rating
    cunning: Rating
    will: Rating
    good_at: Many[Approach] = ()
    attack: Attack
    powers: Many[Power] = ()
    minion: Minion | None = None


class Ward(Model):
    """What holds it off."""

    id: str = ""
    name: str
    grade: Grade
    thing: str = ""
    text: str = ""


class Weakness(Model):
    """What ends it."""

    id: str = ""
    name: str
    grade: Grade
    method: Method
    material: str = ""
    deed: str = ""
    why: str = ""
    means: str = ""
    end: str = ""
    spares: bool = False
    """It breaks a living killer's power, and leaves them alive."""


class Threat(Model):
    id: str = ""
    family: str = ""
    name: str = ""
    kind: str = ""
    look: str = ""
    limits: str = ""
    tactic: str = ""
    profile: Profile | None = None
    ward: Ward | None = None
    weakness: Weakness | None = None

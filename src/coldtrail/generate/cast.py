"""Fills the plot's roles. Ages, kinship and pronouns all come from one timeline."""

from dataclasses import dataclass
from random import Random
from typing import Any

from coldtrail.base.files import slug
from coldtrail.base.streams import stream
from coldtrail.generate.names import Namer
from coldtrail.generate.setting import TimeAndPlace
from coldtrail.generate.truth import Truth
from coldtrail.generate.units import Role
from coldtrail.generate.vocabulary import AGE_BANDS
from coldtrail.tables.entry import Entry, fact
from coldtrail.tables.writer import Plain

_SAME_SEX_COUPLES = 0.12


@dataclass(frozen=True)
class Member:
    role: Role
    first: str
    last: str
    age: int
    """At the opening, or what it would be for someone long dead."""
    age_then: int
    sex: Entry
    manner: str
    occupation: Entry | None

    @property
    def called(self) -> str:
        return self.last if self.role.called == "last" else self.first

    @property
    def id(self) -> str:
        return slug(self.called)

    def fields(self) -> dict[str, Any]:
        facts = {
            "": self.called,
            "name": f"{self.first} {self.last}",
            "first": self.first,
            "last": self.last,
            "initials": f"{self.first[0]}{self.last[0]}",
            "age": self.age,
            "age_then": self.age_then,
        }
        job = self.occupation.data if self.occupation else {"name": self.role.job, "where": ""}
        return {
            **(self.role.model_extra or {}),
            **self.sex.data,
            **{key: Plain(value) for key, value in facts.items()},
            "job": job["name"],
            "where": job["where"],
            "line": self.role.line,
        }


def draw_cast(truth: Truth, setting: TimeAndPlace, seed: str) -> dict[str, Member]:
    deck, rng = truth.deck, stream(seed, "cast")
    namer = Namer(deck.tables, stream(seed, "names"), [setting.town, setting.county])
    cast: dict[str, Member] = {}
    sexes: list[Entry] = []
    for name, role in truth.plot.roles.items():
        age = _age(role, cast, setting.years_ago, rng)
        # Dealt rather than rolled, so that roles listed side by side tend to differ and pronouns stay clear.
        sexes = sexes or rng.sample(deck.tables["sex"], len(deck.tables["sex"]))
        sex = sexes.pop()
        if role.partner and rng.random() > _SAME_SEX_COUPLES:
            sex = next(each for each in deck.tables["sex"] if each is not cast[role.partner].sex)
        elif role.partner:
            sex = cast[role.partner].sex
        band = [band for band, least in AGE_BANDS.items() if age >= least][-1]
        wanted = [fact("age", band, role.suits)]
        cast[name] = Member(
            role,
            first=namer.given(sex.id, setting.year - age, spoken=role.called != "last"),
            last=cast[role.family].last if role.family else namer.surname(spoken=role.called == "last"),
            age=age,
            age_then=age - setting.years_ago,
            sex=sex,
            manner="" if role.dead else deck.draw("manner", rng, wanted).data["text"],
            occupation=None if role.job else deck.draw("occupation", rng, wanted),
        )
    return cast


def _age(role: Role, cast: dict[str, Member], years_ago: int, rng: Random) -> int:
    if role.age:
        return rng.randint(*role.age)
    if role.age_then:
        return rng.randint(*role.age_then) + years_ago
    other, gap = next(iter(role.older_than.items()))
    return cast[other].age + rng.randint(*gap)

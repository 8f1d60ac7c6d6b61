"""Fills the plot's roles. Ages, kinship and pronouns all come from one timeline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from coldtrail.base.streams import stream
from coldtrail.case.vocabulary import AGE_BANDS
from coldtrail.generate.names import Namer
from coldtrail.generate.pins import PinnedName
from coldtrail.generate.setting import TimeAndPlace
from coldtrail.generate.truth import Truth
from coldtrail.generate.units import Role
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, fact
from coldtrail.tables.writer import Plain

_SAME_SEX_COUPLES = 0.12
_MOST_KEPT_CLEAR = 16
_UNPINNED = PinnedName("", "", "")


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

    def fields(self) -> dict[str, Any]:
        facts = {
            "": self.called,
            "name": f"{self.first} {self.last}",
            "first": self.first,
            "last": self.last,
            "initials": f"{self.first[:1]}{self.last[:1]}",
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


def draw_cast(
    truth: Truth,
    setting: TimeAndPlace,
    seed: str,
    pinned: Mapping[str, PinnedName],
    known: Mapping[str, Member],
    elsewhere: Sequence[str] = (),
) -> dict[str, Member]:
    """Roles that are `known` stay as they are, and the rest are drawn around them."""
    deck, rng, roles = truth.deck, stream(seed, "cast"), truth.plot.roles
    taken = [
        *elsewhere[:_MOST_KEPT_CLEAR],
        setting.town,
        setting.county,
        *(f"{each.first} {each.last}" for each in known.values()),
    ]
    taken += (f"{each.first} {each.last}" for each in pinned.values())
    namer = Namer(deck.tables, stream(seed, "names"), taken)
    surnames = {_head_of_family(name, roles): pin.last for name, pin in pinned.items() if pin.last}
    cast: dict[str, Member] = {}
    sexes: list[Entry] = []
    for name, role in roles.items():
        if name in known:
            cast[name] = known[name]
            continue
        age, pin = _age(role, cast, setting.years_ago, rng), pinned.get(name, _UNPINNED)
        if name not in pinned and (own := namer.own_name()):
            pin = own._replace(last="") if role.family or name in surnames else own
        # Dealt rather than rolled, so that roles listed side by side tend to differ and pronouns stay clear.
        sexes = sexes or rng.sample(deck.tables["sex"], len(deck.tables["sex"]))
        sex = sexes.pop()
        if role.partner:
            is_same = rng.random() < _SAME_SEX_COUPLES
            sex = next(each for each in deck.tables["sex"] if (each is cast[role.partner].sex) == is_same)
        sex = namer.sex_of(pin.first, pin.pronoun) or sex
        first = pin.first or namer.given(sex.id, setting.year - age, spoken=role.called != "last")
        last = pin.last or (cast[role.family].last if role.family else surnames.get(name))
        last = last or namer.surname(spoken=role.called == "last")
        cast[name] = Member(role, first, last, age, age - setting.years_ago, sex, *draw_character(deck, role, age, rng))
    return cast


def draw_character(deck: Deck, role: Role, age: int, rng: Random) -> tuple[str, Entry | None]:
    """A manner, and an occupation if the role has no job of its own."""
    band = [band for band, least in AGE_BANDS.items() if age >= least][-1]
    wanted = [fact("age", band, role.suits)]
    manner = "" if role.dead else deck.draw("manner", rng, wanted).data["text"]
    return manner, None if role.job else deck.draw("occupation", rng, wanted)


def _head_of_family(name: str, roles: Mapping[str, Role]) -> str:
    return _head_of_family(roles[name].family, roles) if roles[name].family else name


def _age(role: Role, cast: dict[str, Member], years_ago: int, rng: Random) -> int:
    if role.age:
        return rng.randint(*role.age)
    if role.age_then:
        return rng.randint(*role.age_then) + years_ago
    other, gap = next(iter(role.older_than.items()))
    return cast[other].age + rng.randint(*gap)

"""Names that suit an age and a family, and that are easy to tell apart at the table."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from faker import Generator
from faker.providers.person.en_US import Provider

from coldtrail.base.streams import weighted_order
from coldtrail.generate.pins import PinnedName, parse_name
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import OWN, Entry, Tables
from coldtrail.tables.writer import Writer

_TRIES = 40
_FLATTENED = re.compile(r"^(?:(Mc|Mac(?=d))|O(?=brien|conn|donnell|neal|neill))(\w)")
"""Faker's list has Mcdonald and Obrien."""


class Namer:
    """Surnames are Faker's. Its given names carry no dates, so it draws those from our table of birth decades."""

    def __init__(self, tables: Tables, rng: Random, taken: Iterable[str]) -> None:
        self.tables = tables
        self.faker = Provider(Generator().seed_instance(rng.getrandbits(64)))
        self.cohorts = {int(entry.id): entry.data for entry in tables["cohort"]}
        given = {name for cohort in self.cohorts.values() for sex in ("male", "female") for name in cohort[sex]}
        self.surnames = _surnames(frozenset(given.union(*(entry.data["words"] for entry in tables["unusable"]))))
        self.used = {word[:3] for name in taken for word in name.split()}
        self.initials: set[str] = set()
        deck = Deck(tables)
        own = {table: [each for each in deck.suiting(table) if OWN in each.tags] for table in ("name", "surname")}
        self._own = {
            table: [
                Writer(deck, rng).phrase(each.data.get("text", ""))
                for each in weighted_order(entries, lambda each: each.weight, rng)[:_TRIES]
            ]
            for table, entries in own.items()
        }

    def sex_of(self, given: str, pronoun: str) -> Entry | None:
        """By the pronoun if there is one, or else by the name, if it is used for one sex alone."""
        known = {"male": Provider.first_names_male, "female": Provider.first_names_female}
        sexes = [
            sex
            for sex in self.tables["sex"]
            if given in known.get(sex.id, ()) or any(given in cohort[sex.id] for cohort in self.cohorts.values())
        ]
        return self.sex_by_pronoun(self.tables, pronoun) or (sexes[0] if len(sexes) == 1 else None)

    @staticmethod
    def sex_by_pronoun(tables: Tables, pronoun: str) -> Entry | None:
        return next((sex for sex in tables["sex"] if sex.data["he"] == pronoun.lower()), None)

    def given(self, sex: str, born: int, spoken: bool) -> str:
        decade = min(self.cohorts, key=lambda start: abs(start + 4.5 - born))
        return self._fresh(lambda: self.faker.random_element(self.cohorts[decade][sex]), spoken)

    def own_name(self) -> PinnedName | None:
        """From the GM's list, while it lasts."""
        text = self._unused("name")
        return parse_name(text) if text else None

    def _unused(self, table: str) -> str:
        for text in self._own[table]:
            if self.used.isdisjoint(starts := {word[:3] for word in text.partition(",")[0].split()}):
                self.used |= starts
                return text
        return ""

    def surname(self, spoken: bool) -> str:
        return self._unused("surname") or self._fresh(lambda: self.faker.random_element(self.surnames), spoken)

    def _fresh(self, draw: Callable[[], str], spoken: bool) -> str:
        """No two names start with the same three letters. Those that the brief uses alone try for their own initial."""
        for attempt in range(_TRIES * 10):
            name = draw()
            if name[:3] not in self.used and not (spoken and name[0] in self.initials and attempt < _TRIES):
                break
        self.used.add(name[:3])
        if spoken:
            self.initials.add(name[0])
        return name


@cache
def _surnames(unusable: frozenset[str]) -> tuple[str, ...]:
    names = (name for name in Provider.last_names if name not in unusable and name not in Provider.first_names)
    return tuple(_FLATTENED.sub(lambda found: (found[1] or "O'") + found[2].upper(), name) for name in names)

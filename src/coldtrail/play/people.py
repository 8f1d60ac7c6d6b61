"""People made up on the spot."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from coldtrail.case.story import AroundTown
from coldtrail.case.terms import Approach, Build
from coldtrail.case.twists import Newcomer
from coldtrail.case.vocabulary import AGE_BANDS
from coldtrail.play.state import Play
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables, as_list, fact
from coldtrail.tables.grammar import capitalized
from coldtrail.tables.writer import Plain, Subject, Writer

_ADULT_AGES = (19, 82)
_LEAST_GROWN = 14
_AGE_WORDS = {
    (68, 88): "old elderly retired grandma grandpa grandmother grandfather",
    (14, 18): "teen teenager teenage",
    (8, 12): "kid child boy girl",
    (19, 27): "young student",
}
_SEX_WORDS = {
    "she": "she woman lady girl mother mom wife widow sister daughter aunt grandma grandmother nun waitress",
    "he": "he man guy boy father dad husband widower brother son uncle grandpa grandfather priest",
}


class Stranger(NamedTuple):
    first: str
    last: str
    age: int
    sex: Entry

    def subject(self, job: str, title: str = "") -> Subject:
        called = f"{title} {self.last}" if title else self.first
        name = f"{title} {self.first} {self.last}".strip()
        facts = {"": called, "name": name, "first": self.first, "last": self.last, "age": self.age, "job": job}
        return Subject({**self.sex.data, **{key: Plain(value) for key, value in facts.items()}})

    def newcomer(self, job: str, build: Build, good_at: Sequence[Approach], foe: bool = False) -> Newcomer:
        pronouns = f"{self.sex.data['he']}/{self.sex.data['him']}"
        facts = {"age": self.age, "job": job, "build": build, "good_at": tuple(good_at), "foe": foe}
        return Newcomer(name=f"{self.first} {self.last}", pronouns=pronouns, **facts)


class Extra(NamedTuple):
    person: Newcomer
    look: str
    voice: str
    says: str
    want: str


def names_in(play: Play) -> list[str]:
    newcomers = (each for twist in (*play.case.twists, *play.twists) for each in twist.newcomers)
    town = play.case.around_town or AroundTown()
    groups = (play.everyone.values(), town.people, newcomers)
    return [each.name for group in groups for each in group]


def draw_stranger(
    tables: Tables, rng: Random, ages: tuple[int, int], taken: Iterable[str], pronoun: str = ""
) -> Stranger:
    """Their names start unlike any that are `taken`, so that players can tell them apart."""
    words = {word for name in taken for word in name.split()}
    used = {word[:2] for word in words}

    def fresh(names: Sequence[str]) -> str:
        name = rng.choice(
            [name for name in names if name[:2] not in used] or [name for name in names if name not in words] or names
        )
        used.add(name[:2])
        return name

    age, sex = rng.randint(*ages), rng.choice([sex for sex in tables["sex"] if pronoun in ("", sex.data["he"])])
    born = int(tables["wording"][0].data["year"]) - age
    cohort = min(tables["cohort"], key=lambda entry: abs(int(entry.id) + 4.5 - born))
    return Stranger(
        fresh(cohort.data[sex.id]), fresh([entry.data["text"] for entry in tables["surname"] if entry.weight]), age, sex
    )


def _has(words: str, text: str) -> bool:
    return not set(words.split()).isdisjoint(re.findall(r"[a-z]+", text.lower()))


def is_the_law(job: str) -> bool:
    return _has("cop police policeman policewoman deputy sheriff trooper officer detective marshal fbi soldier", job)


def _ages_for(job: str) -> tuple[int, int]:
    if stated := re.search(r"\b(\d{1,2})[- ]years?[- ]old", job):
        return int(stated[1]), int(stated[1])
    working = (AGE_BANDS["adult"], AGE_BANDS["old"] - 1) if job else _ADULT_AGES
    return next((ages for ages, words in _AGE_WORDS.items() if _has(words, job)), working)


def draw_extra(tables: Tables, play: Play, rng: Random, job: str = "") -> Extra:
    deck = Deck(tables, avoid=play.case.avoid)
    manners = {getattr(each, "manner", "") for each in play.everyone.values()}
    deck.drawn += [entry for entry in tables["manner"] if entry.data["text"] in manners]
    pronoun = next((pronoun for pronoun, words in _SEX_WORDS.items() if _has(words, job)), "")
    who = draw_stranger(tables, rng, _ages_for(job), names_in(play), pronoun)
    band = [fact("age", [band for band, least in AGE_BANDS.items() if max(who.age, _ADULT_AGES[0]) >= least][-1])]
    named_jobs = (entry for entry in tables["occupation"] if job.lower() in entry.data["name"].lower())
    occupation = next(named_jobs, None) if job else deck.draw("occupation", rng, band)
    trade = occupation.data if occupation else {}
    look, voice, want = (
        str(Writer(deck, rng).sentence(deck.draw(table, rng, band).data["text"]))
        for table in ("look", "manner", "want")
    )
    want = rng.choice([want, capitalized(trade.get("want", want))])
    is_frail = band[0].id == "old" or who.age < _LEAST_GROWN
    build = trade.get("build", "armed" if is_the_law(job) else "frail" if is_frail else "ordinary")
    person = who.newcomer(job or trade["name"], build, as_list(trade.get("good_at", ())))
    return Extra(person, look, voice, trade.get("says", ""), want)

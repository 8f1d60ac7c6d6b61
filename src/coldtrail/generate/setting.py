"""The town and the calendar. Every date in a hunt comes from here."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from coldtrail.case.vocabulary import TOWN
from coldtrail.generate.truth import Truth
from coldtrail.tables.dates import MONTHS, calendar, weekday
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import as_list
from coldtrail.tables.writer import Subject, Writer, named

_WAKING_HOURS = 14
_TIMES_OF_DAY = {
    "dawn": 0,
    "morning": 1,
    "afternoon": 6,
    "noon": 3,
    "dusk": 9,
    "evening": 9,
    "late": 12,
    "night": 12,
    "pm": 13,
}
_SHOWDOWN_DAYS = ("Friday", "Saturday")
"""So that the offices which hold the clues are open while the hunters need them."""


@dataclass(frozen=True)
class TimeAndPlace:
    town: str
    county: str
    state: str
    paper: str
    population: int
    years_ago: int
    days: dict[str, date]

    @property
    def year(self) -> int:
        return self.days["opening"].year

    def subjects(self) -> dict[str, Subject]:
        return {
            "town": named(self.town, TOWN),
            "county": named(f"{self.county} County"),
            "state": named(self.state),
            "paper": named(f"the {self.town} {self.paper}", TOWN),
            "year": named(self.year - self.years_ago),
            "years": named(self.years_ago),
            "day": calendar(self.days),
        }


def waking_hour(days_later: int, when: str) -> int:
    """How many hours the hunters have had by then, in days that run from 9 am to 11 pm."""
    hour = next((hour for word, hour in _TIMES_OF_DAY.items() if word in when), _WAKING_HOURS // 2)
    return days_later * _WAKING_HOURS + hour


def _is_holiday(day: date) -> bool:
    """One that a brief could not pass over in silence."""
    is_thanksgiving = day.month == 11 and weekday(day) == "Thursday" and 22 <= day.day <= 28
    return is_thanksgiving or (day.month, day.day) in ((1, 1), (7, 4), (12, 25))


def own_towns(deck: Deck, rng: Random) -> list[str]:
    """The GM's, in the order of a draw. Each may end in a comma and its state."""
    return [Writer(deck, rng).phrase(entry.data.get("text", entry.id)) for entry in deck.shuffled("town", rng)[:50]]


def draw_time_and_place(truth: Truth, rng: Random, taken: Collection[str] = ()) -> TimeAndPlace:
    plot, region = truth.plot, truth.entries["region"].data
    offsets = {"opening": 0, **plot.days}
    month = MONTHS.index(truth.entries["month"].id.capitalize()) + 1
    month_days = [date(int(truth.entries["wording"].data["year"]), month, day) for day in range(1, 26)]
    lead_up = timedelta(offsets[plot.showdown.day])
    openings = [day for day in month_days if weekday(day + lead_up) in _SHOWDOWN_DAYS]
    opening = rng.choice([day for day in openings if not any(_is_holiday(day + timedelta(n)) for n in range(-2, 5))])
    town = rng.choice([each for each in as_list(region["towns"]) if each not in taken] or as_list(region["towns"]))
    unlikely = as_list(truth.entries["incident"].data.get("not_in", ()))
    states = [each for each in as_list(region["states"]) if each not in unlikely] or region["states"]
    county, state, paper = (rng.choice(as_list(each)) for each in (region["counties"], states, region["papers"]))
    if own := [each for each in own_towns(truth.deck, rng) if each.partition(", ")[0] not in taken]:
        town, _, own_state = own[0].partition(", ")
        state = own_state or state
    days = {name: opening + timedelta(offset) for name, offset in offsets.items()}
    return TimeAndPlace(town, county, state, paper, rng.randrange(1200, 9000, 10), rng.randint(*plot.years_ago), days)

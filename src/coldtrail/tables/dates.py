"""Dates in words."""

from collections.abc import Mapping
from datetime import date

from coldtrail.tables.writer import Plain, Subject

# Not from the calendar module, whose names follow the locale.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
)  # fmt: skip


def weekday(day: date) -> str:
    return WEEKDAYS[day.weekday()]


def month_day(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}"


def short_date(day: date) -> str:
    return f"{weekday(day)[:3]} {MONTHS[day.month - 1][:3]} {day.day}"


def calendar(days: Mapping[str, date]) -> Subject:
    """What `{day.NAME}` stands for."""
    return Subject(
        {
            name: {"": Plain(weekday(day)), "date": Plain(month_day(day)), "short": Plain(f"{day.month}/{day.day}")}
            for name, day in days.items()
        }
    )

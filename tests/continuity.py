"""Finds where a generated case disagrees with itself. It reads plain YAML data and the printed brief."""

import re
from datetime import date, datetime

MALE = "son|brother|husband|widower|father|uncle|nephew|grandson|grandfather"
FEMALE = "daughter|sister|wife|widow|mother|aunt|niece|granddaughter|grandmother"
GENERATIONS = {"son|daughter": 1, "grandson|granddaughter": 2, "father|mother": -1, "grandfather|grandmother": -2}
INCIDENT_ROLES = ("lost", "boss", "hand", "official", "witness", "leader", "mate", "third")
YOUNGEST_PARENT = 17
OUT_OF_SEASON = {r"snow\w*|sleet|icicles?": {6, 7, 8, 9}, r"fireflies|cicadas": {11, 12, 1, 2, 3}}


def slips(case, brief):
    return [slip for check in (dates, ages, kinship, pronouns, season, alive) for slip in check(case, brief)]


def cast_of(case):
    return case.get("people", []) + case.get("extras", [])


def opening_day(case):
    return date.fromisoformat(str(case["setting"]["date"]))


def nearest(case, month, day):
    opening = opening_day(case)
    dates = []
    for year in (opening.year - 1, opening.year, opening.year + 1):
        if (month[:3], day) != ("Feb", "29") or year % 4 == 0:
            dates.append(datetime.strptime(f"{month[:3]} {day} {year}", "%b %d %Y").date())
    return min(dates, key=lambda each: abs(each - opening))


def dates(case, brief):
    months = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
    for weekday, month, day in re.findall(
        rf"\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? ({months})[a-z]* (\d\d?)\b", brief
    ):
        if f"{nearest(case, month, day):%a}" != weekday:
            yield f"dates: {month} {day} is no {weekday}"
    past, coming = (
        [nearest(case, *re.findall(r"\w+", e["when"])[1:3]) for e in case[k]] for k in ("timeline", "countdown")
    )
    if (days := [*past, opening_day(case), *coming]) != sorted(days):
        yield "dates: events are out of order"
    if case["showdown"]["when"].split(",")[0] not in {f"{day:%A}" for day in coming}:
        yield "dates: the showdown is not in the countdown"


def born(case, person):
    years_dead = case["origin"]["years_ago"] if is_long_dead(case, person) else 0
    return opening_day(case).year - years_dead - person["age"]


def is_long_dead(case, person):
    return person.get("dead") and case["origin"]["roles"].get("lost") == person["id"]


def ages(case, brief):
    years = case["origin"]["years_ago"]
    in_the_incident = [case["origin"]["roles"].get(role) for role in INCIDENT_ROLES]
    for person in cast_of(case):
        for printed in re.findall(rf"{re.escape(person['name'])}, (\d\d)\b(?! [a-z])", brief):
            if int(printed) not in (person["age"], person["age"] - years):
                yield f"ages: {person['name']} is not {printed}"
        if person["id"] in in_the_incident and opening_day(case).year - years - born(case, person) < 18:
            yield f"ages: {person['name']} was a child at the time"
        if person["age"] > 95:
            yield f"ages: {person['name']} is too old"


def kinship(case, brief):
    by_name = {person["aka"][0]: person for person in cast_of(case)}
    names = "|".join(map(re.escape, by_name))
    pairs = re.findall(rf"\b({names})'s (?:grown |own )?({MALE}|{FEMALE}),? \**({names})\b", brief)
    for person in cast_of(case):
        pairs += [
            (*found, person["aka"][0]) for found in re.findall(rf"^({names})'s ({MALE}|{FEMALE})\b", person["line"])
        ]
    for one, word, other in pairs:
        if (word in MALE.split("|")) != (by_name[other]["pronouns"] == "he/him"):
            yield f"kinship: {other} is no {word}"
        for words, steps in GENERATIONS.items():
            gap = born(case, by_name[other]) - born(case, by_name[one])
            if word in words.split("|") and gap / steps < YOUNGEST_PARENT:
                yield f"kinship: {other} is the wrong age for {one}'s {word}"


def pronouns(case, brief):
    """In what is written about someone, a pronoun that comes before any other name is theirs."""
    for person in cast_of(case):
        others = [each["aka"][0] for each in cast_of(case) if each is not person]
        wrong = "she|her|herself" if person["pronouns"] == "he/him" else "he|him|his|himself"
        for text in (person.get("about", ""), person["line"]):
            own = re.split("|".join(['"', *map(re.escape, others), MALE, FEMALE]), text)[0]
            if re.search(rf"(?i)\b({wrong})\b", own):
                yield f"pronouns: {own}"


def season(case, brief):
    for words, months in OUT_OF_SEASON.items():
        if opening_day(case).month in months and re.search(rf"(?i)\b({words})\b", case["setting"]["weather"]):
            yield f"season: {case['setting']['weather']}"


def alive(case, brief):
    dead = {person["id"] for person in cast_of(case) if person.get("dead")}
    acting = [person["id"] for person in case["people"]] + [place.get("host") for place in case["places"]]
    acting += [id for twist in case["twists"] for id in (*twist.get("reveals", ()), twist.get("moves"))]
    yield from (f"alive: {id} is dead" for id in dead.intersection([*acting, *case["stats"].get("cast", ())]))
    for step in case["countdown"]:
        parts = [step.get("actor"), step.get("victim"), *step.get("stuck", {}).get("points_to", ())]
        yield from (f"alive: {id} is dead by {step['when']}" for id in dead.intersection(parts))
        dead |= {step["victim"]} if "victim" in step else set()

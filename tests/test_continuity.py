"""The sweep holds every plot to these checks. Here each is shown to catch its own kind of slip."""

import copy
from datetime import date

import continuity
import pytest
import yaml

from coldtrail import Options, dump_case, generate_case, render_brief
from coldtrail.generate.library import built_in_tables
from coldtrail.tables.dates import MONTHS


@pytest.fixture(scope="module")
def whole():
    case = generate_case("continuity", Options(plot="reckoning", length="long"))
    return yaml.safe_load(dump_case(case)), render_brief(case)


def role(case, name):
    return next(each for each in continuity.cast_of(case) if each["id"] == case["origin"]["roles"][name])


def swap_sex(person):
    person["pronouns"] = {"he/him": "she/her", "she/her": "he/him"}[person["pronouns"]]


SLIPS = [
    ("dates: events are out of order", lambda case: case["timeline"].reverse()),
    ("is no ", lambda case: case["setting"].update(date=str(case["setting"]["date"]).replace("2027", "2029"))),
    ("dates: the showdown", lambda case: case["showdown"].update(when="Someday, noon")),
    ("ages: ", lambda case: role(case, "official").update(age=90)),
    ("was a child", lambda case: role(case, "witness").update(age=30)),
    ("is the wrong age", lambda case: role(case, "heir").update(age=role(case, "boss")["age"] - 5)),
    ("kinship: ", lambda case: swap_sex(role(case, "kin"))),
    ("pronouns: ", lambda case: swap_sex(role(case, "elder"))),
    ("season: ", lambda case: case["setting"].update(date="2027-07-04", weather="Snow is falling.")),
    ("is dead", lambda case: role(case, "finder").update(dead=True)),
    ("is dead by", lambda case: case["countdown"][-1].update(actor=role(case, "boss")["id"])),
]


@pytest.mark.parametrize(("slip", "damage"), SLIPS)
def test_a_slip_is_caught(whole, slip, damage):
    case, brief = copy.deepcopy(whole)
    assert continuity.slips(case, brief) == []
    damage(case)
    assert any(slip in found for found in continuity.slips(case, brief))


@pytest.mark.parametrize("seed", range(8))
def test_weather_incident_and_names_suit_the_date(seed):
    tables, case = built_in_tables(), generate_case(f"agree-{seed}", Options(length="long"))
    opening = date.fromisoformat(case.setting.date)
    month = next(each for each in tables["month"] if each.id == MONTHS[opening.month - 1].lower())
    region = next(each for each in tables["region"] if each.id == case.setting.region)
    incident = next(each for each in tables["incident"] if each.id == case.incident)
    assert case.setting.weather in region.data["weather"][month.id]["one_of"]
    assert incident.accepts(month) and incident.accepts(region)

    cast = (*case.people, *case.extras)
    assert len({person.aka[0] for person in cast}) == len(cast)
    cohorts = {int(entry.id): entry.data for entry in tables["cohort"]}
    for person in (person for person in cast if not person.dead):
        sex = "male" if person.pronouns == "he/him" else "female"
        assert person.name.split()[0] in cohorts[(opening.year - person.age) // 10 * 10][sex]

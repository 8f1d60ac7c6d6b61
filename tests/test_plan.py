import json
import re

import obvious
import pytest
import yaml
from samples import EXAMPLES

from coldtrail import Case, Options, dump_case, generate_case, plan_case, render_brief
from coldtrail.trail import pacing


def corridor(length, **options):
    rooms = [f"room{n}" for n in range(length)]
    clues = [
        {"id": f"door{n}", "at": room, "text": "On.", "points_to": [[*rooms, "end"][n + 1]]} | options
        for n, room in enumerate(rooms)
    ]
    return Case.model_validate(
        {
            "start": rooms[0],
            "goals": "end",
            "places": [{"id": room, "name": room} for room in rooms],
            "revelations": [{"id": "end", "text": "The end."}],
            "clues": clues,
            "countdown": [{"text": "Soon."}, {"text": "Late."}, {"text": "Early.", "hour": 1}],
        }
    )


def test_a_corridor_takes_just_what_the_model_says(monkeypatch):
    monkeypatch.setattr(pacing, "NOTICED", 1)
    plan = plan_case(corridor(4))
    minutes = 10 + 4 * (5 + 3) + 5
    assert (plan.scenes.median, plan.scenes.p90, plan.pushed) == (4, 4, 0)
    assert (plan.hours_to_showdown.median, plan.hours.p90) == (round(minutes / 60, 2), round((minutes + 30) / 60, 2))
    assert [timing.minute for timing in plan.scene_timings] == [10, 18, 26, 34]
    assert plan.countdown_steps.median == 2


def test_missed_rolls_cost_time_and_pushes():
    easy, hard = (plan_case(corridor(2, chance=chance)) for chance in (0.95, 0.5))
    assert hard.pushed == pytest.approx(0.75, abs=0.07)
    assert hard.hours.median > easy.hours.median


def test_groups_choose_differently_and_miss_scenes(night_shift):
    night_shift["places"].append({"id": "attic", "name": "The attic"})
    plan = plan_case(Case.model_validate(night_shift))
    assert plan.scenes.median < plan.scenes.p90 <= 5
    assert (plan.most_missed[0].id, plan.most_missed[0].share) == ("attic", 0)
    assert 0 < plan.most_missed[1].share < 1


def test_longer_hunts_take_longer_and_the_brief_says_how_long():
    cases = [generate_case("pace", Options(length=length)) for length in ("short", "standard", "long")]
    medians = [plan_case(case).hours.median for case in cases]
    assert medians == sorted(medians)
    for case, median in zip(cases, medians, strict=True):
        assert float(re.search(r"about ([\d.]+) hours", render_brief(case))[1]) == pytest.approx(median, abs=0.25)


def test_fitting_cuts_scenes_first_and_keeps_every_goal_in_reach(hunt):
    whole = plan_case(hunt)
    assert plan_case(hunt, hours=whole.hours.p90).changes == ()
    assert {change.action for change in plan_case(hunt, hours=whole.hours.p90 - 0.2).changes} == {"cut"}
    plan = plan_case(hunt, hours=1.75)
    cut, given = ([id for action, id in plan.changes if action == wanted] for wanted in ("cut", "hand-over"))
    data = yaml.safe_load(dump_case(hunt))
    sure = [clue for clue in obvious.without(data["clues"], cut) if obvious.is_sure(clue)]
    assert plan.hours.p90 <= 1.75
    assert set(hunt.goals) <= obvious.learn(data | {"start": data["start"] + given}, sure)
    assert set(given) < set(hunt.goals)


def test_the_command_prints_one_page_and_admits_what_cannot_fit(run):
    page = run("plan", EXAMPLES / "standard-hunt").stdout
    assert page.count("\n") <= 60
    assert page.count("[ ]") >= 4
    assert "cannot fit" in run("plan", EXAMPLES / "standard-hunt", "--hours", 0.5).stdout
    report = json.loads(run("plan", EXAMPLES / "night-shift.case.yaml", "--hours", 3, "--json").stdout)
    assert (report["fits"], report["changes"], set(report["hours"])) == (True, [], {"median", "p90"})
    assert run("plan", EXAMPLES / "rough-notes.md").exit_code == 1
    assert run("plan", EXAMPLES / "standard-hunt", "--hours", "nan").exit_code == 2

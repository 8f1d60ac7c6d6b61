import copy

import pytest
import yaml
from samples import EXAMPLES

from coldtrail import Case, check_case, dump_case, read_party


def edit(case, id, **changes):
    next(clue for clue in case["clues"] if clue["id"] == id).update(changes)


def add(case, **clue):
    case["clues"].append({"id": "new", "at": "bakery", "text": "New.", "points_to": ["ida"]} | clue)


def oven_clues(case, **changes):
    for id in ("bricks", "will", "shoved"):
        edit(case, id, **changes)


def warnings(case, party=None):
    found = check_case(Case.model_validate(case), party).findings
    assert all(each.message and each.fix for each in found)
    return {each.code: each for each in found if each.severity == "warning"}


def unreachable_scene(case):
    case["places"].append({"id": "attic", "name": "The attic"})
    add(case, at="attic")


def unreachable_clue(case):
    case["revelations"].append({"id": "never", "text": "Never."})
    add(case, needs=["never"])


def dead_end(case):
    case["places"].append({"id": "attic", "name": "The attic"})
    add(case, points_to=["attic"])


def locked_by_its_scene(case):
    case["places"].append({"id": "attic", "name": "The attic"})
    add(case, id="stairs", points_to=["attic"], needs=["who"])
    add(case, at="attic", points_to=["who"], shows=["cold"])


CASES = [
    (unreachable_scene, {"unreachable-scene": ("attic", "new")}),
    (unreachable_clue, {"unreachable-clue": ("new", "never")}),
    (dead_end, {"dead-end": ("attic",)}),
    (lambda case: add(case, needs=["oven"], points_to=["oven"], at="ida"), {"locked-clue": ("new", "oven")}),
    (locked_by_its_scene, {"locked-clue": ("new", "who")}),
    (lambda case: oven_clues(case, chance=0.5, check=[]), {"roll-only": ("oven",)}),
    (lambda case: oven_clues(case, check="lore"), {"roll-only": ("oven",), "one-skill": ("oven",)}),
    (lambda case: oven_clues(case, check=["lore", "talk"]), {"roll-only": ("oven",)}),
    (lambda case: oven_clues(case, when="at dawn"), {"time-window": ("oven",)}),
    (lambda case: add(case, points_to=["oven"]), {"solved-at-once": ("bakery",)}),
    (lambda case: add(case, misleads="Ida did it."), {"false-lead": ("new",)}),
    (lambda case: add(case, planted_by="teo"), {"false-lead": ("new",)}),
    (lambda case: add(case, misleads="Ida did it.", refuted_by=["singing"]), {}),
    (lambda case: add(case, misleads="It is a brownie."), {}),
    (lambda case: None, {}),
]


@pytest.mark.parametrize(("change", "expected"), CASES)
def test_each_warning_fires_for_its_cause_and_no_other(night_shift, change, expected):
    change(night_shift)
    assert {code: finding.subjects for code, finding in warnings(night_shift).items()} == expected


def test_hunters_are_judged_only_when_they_are_the_gms(night_shift):
    party = read_party(EXAMPLES / "party.yaml")
    oven_clues(night_shift, check="medicine")
    found = warnings(night_shift, party)
    assert "hangs on The night nurse" in found["one-hunter"].message
    assert found["idle-hunter"].message.startswith("The ex-deputy")
    assert not {"one-hunter", "idle-hunter"} & warnings(night_shift).keys()
    edit(night_shift, "will", check="search")
    assert not {"one-hunter", "idle-hunter"} & warnings(night_shift, party).keys()


def test_illegal_stats_and_a_fight_out_of_band(hunt):
    case = yaml.safe_load(dump_case(hunt))
    assert not {"illegal-stats", "fight-band"} & warnings(case).keys()
    for address in (("stats", "encounter", "threat"), ("party", "hunters", 0)):
        broken = sheet = copy.deepcopy(case)
        for part in address:
            sheet = sheet[part]
        sheet["skills"]["Perception"] = "d10"
        assert (*address, "skills", "Perception") in [
            each.address for each in check_case(Case.model_validate(broken)).findings if each.code == "illegal-stats"
        ]
    assert "easier" in warnings(case | {"danger": "low"})["fight-band"].fix


def test_one_missing_clue_is_one_finding_however_many_goals_it_strands():
    goals = [f"g{n}" for n in range(50)]
    scenes = ["hub", "a", "b", "c"]
    clues = [{"id": f"to-{n}", "at": "hub", "text": "x", "points_to": scenes[1:]} for n in range(3)]
    clues += [{"id": f"at-{scene}", "at": scene, "text": "x", "points_to": goals} for scene in scenes[1:]]
    case = {
        "start": "door",
        "goals": goals,
        "places": [{"id": id, "name": id} for id in ("door", *scenes)],
        "revelations": [{"id": id, "text": id} for id in goals],
        "clues": [{"id": "key", "at": "door", "text": "x", "points_to": "hub"}, *clues],
    }
    (finding,) = check_case(Case.model_validate(case)).findings
    assert (finding.subjects, finding.cuts) == ((*goals, "key"), (("key",), ("hub",)))
    assert len(finding.message) < 200


def test_errors_come_before_warnings(night_shift):
    night_shift["clues"] = night_shift["clues"][:-2]
    found = [finding.severity for finding in check_case(Case.model_validate(night_shift)).findings]
    assert found == sorted(found) and set(found) == {"error", "warning"}


def test_the_clues_that_matter_most(night_shift):
    oven_clues(night_shift, chance=0.2)
    edit(night_shift, "will", chance=0.9)
    report = check_case(Case.model_validate(night_shift))
    assert report.solve_chance == pytest.approx(1 - 0.8 * 0.8 * 0.1)
    assert dict(list(report.key_clues.items())[:2]) == pytest.approx({"plaque": 0.36, "will": 0.36})
    assert "dough" not in report.key_clues

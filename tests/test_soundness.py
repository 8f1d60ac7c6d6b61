"""The checker, against the slow and obvious one."""

from itertools import product
from math import prod

import obvious
import pytest
from tangles import random_case

from coldtrail import Case, check_case
from coldtrail.trail import chance, cuts
from coldtrail.trail.graph import build_trail
from coldtrail.trail.visits import Visits


def check(data):
    return check_case(Case.model_validate(data))


def codes(data):
    return {(each.code, goal) for each in errors(data) for goal in goals_of(each)}


def errors(data):
    return [finding for finding in check(data).findings if finding.severity == "error"]


def goals_of(finding):
    return [None] if finding.code == "unfair" else finding.subjects[: -len(finding.cuts[0]) if finding.cuts else None]


def test_verdicts_agree_on_random_trails():
    seen = set()
    for seed in range(1500):
        data = random_case(seed)
        expected = obvious.errors(data)
        assert codes(data) == expected, seed
        seen |= {code for code, _ in expected} or {"sound"}
    assert seen == {"sound", "unreachable", "thin", "weak-point", "unfair"}


@pytest.mark.parametrize("trials_at_once", [1, 1 << 16])
def test_every_smallest_loss_is_found(monkeypatch, trials_at_once):
    monkeypatch.setattr(cuts, "_TRIALS_AT_ONCE", trials_at_once)
    compared = 0
    for data in map(random_case, range(300)):
        clues = obvious.true_clues(data)
        goals = [goal for goal in data["goals"] if goal in obvious.learn(data, clues)]
        for goal, found in cuts.find_cuts(build_trail(Case.model_validate(data)), goals).items():
            tried = obvious.losses(data, data["losses"])
            fatal = {lost for lost in tried if goal not in obvious.learn(data, obvious.without(clues, lost))}
            assert set(found) == {lost for lost in fatal if len(lost) == 1 or not {lost[:1], lost[1:]} & fatal}
            compared += bool(found)
    assert compared > 50


def enumerated_chance(data):
    clues = obvious.true_clues(data)
    rolls = [clue for clue in clues if "chance" in clue]
    total = 0
    for results in product([True, False], repeat=len(rolls)):
        missed = [clue["id"] for clue, passed in zip(rolls, results, strict=True) if not passed]
        if set(data["goals"]) <= obvious.learn(data, obvious.without(clues, missed)):
            total += prod(1 - clue["chance"] if clue["id"] in missed else clue["chance"] for clue in rolls)
    return total


@pytest.mark.parametrize(("exact_up_to", "within"), [(16, 1e-9), (0, 0.01)])
def test_solve_chance_agrees_with_enumeration(monkeypatch, exact_up_to, within):
    monkeypatch.setattr(chance, "EXACT_UP_TO", exact_up_to)
    uncertain = 0
    for data in map(random_case, range(200)):
        report = check(data)
        assert report.solve_chance == pytest.approx(enumerated_chance(data), abs=within)
        if 0 < report.solve_chance < 1:
            assert report.solve_chance_is_exact == bool(exact_up_to)
            uncertain += 1
    assert uncertain > 20


def test_fewest_visits_agree():
    for data in map(random_case, range(300)):
        sources = obvious.source_ids(data)
        visits = Visits(sources)
        reach = visits.spread(build_trail(Case.model_validate(data)).web)
        assert visits.fewest(reach, data["goals"]) == obvious.fewest_visits(data, data["goals"], len(sources) + 1)


def clue(data, id):
    return next(each for each in data["clues"] if each["id"] == id)


def test_the_example_is_sound_and_one_clue_less_is_not(night_shift):
    assert check(night_shift).sound
    night_shift["clues"].remove(clue(night_shift, "will"))
    thin, weak = errors(night_shift)
    assert (thin.code, thin.subjects) == ("thin", ("oven",))
    assert (weak.code, weak.subjects[0]) == ("weak-point", "oven")
    assert ("bricks", "shoved") in weak.cuts


def test_a_clue_locked_behind_its_own_goal_does_not_count(night_shift):
    clue(night_shift, "will")["needs"] = ["oven"]
    assert ("thin", "oven") in codes(night_shift)


def test_a_path_is_not_enough_when_a_need_is_never_met(night_shift):
    night_shift["revelations"].append({"id": "never", "text": "Nothing points here."})
    for id in ("bricks", "will", "shoved"):
        clue(night_shift, id)["needs"] = ["never"]
    assert ("unreachable", "oven") in codes(night_shift)


def test_a_planted_clue_may_lie_but_never_counts(night_shift):
    clue(night_shift, "singing")["shows"] = ["tiny-prints"]
    assert ("unfair", None) in codes(night_shift)
    clue(night_shift, "singing")["planted_by"] = "ida"
    assert codes(night_shift) == {("thin", "who"), ("weak-point", "who")}


def test_the_best_of_several_checks_counts_and_chance_overrides(night_shift):
    hard = check(night_shift).clue_chances["bricks"]
    clue(night_shift, "bricks")["check"] = ["talk hard", "search easy"]
    assert 0 < hard < check(night_shift).clue_chances["bricks"] < 1
    clue(night_shift, "bricks")["chance"] = 0.25
    assert check(night_shift).clue_chances["bricks"] == 0.25


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ({"points_to": ["musem"]}, "broken-reference", 'Did you mean "museum"'),
        ({"at": "who"}, "broken-reference", "listed under `revelations`"),
        ({"needs": ["dough"]}, "broken-reference", "listed under `clues`"),
        ({"planted_by": "bakery"}, "broken-reference", "not a person"),
        ({"id": "ida"}, "duplicate-id", "already used under `people`"),
        ({"id": "anywhere"}, "duplicate-id", "built in"),
    ],
)
def test_broken_references_are_errors(night_shift, change, code, words):
    clue(night_shift, "plaque").update(change)
    report = check(night_shift)
    assert (report.sound, report.findings[0].code) == (False, code)
    assert words in report.findings[0].message + report.findings[0].fix


def test_a_trail_at_the_clue_limit_is_judged():
    places = [f"p{n}" for n in range(667)]
    clues = [
        {"id": f"c{n}-{ahead}", "at": place, "text": "On.", "points_to": [places[min(n + ahead, 666)]]}
        for n, place in enumerate(places[:-1])
        for ahead in (1, 2, 3)
    ]
    data = {"start": ["p0"], "goals": ["p666"], "places": [{"id": id, "name": id} for id in places], "clues": clues}
    assert check(data).sound
    data["clues"] = [each for each in clues if each["id"] != "c300-3"]
    assert errors(data)[0].cuts == (("p301", "p302"),)

"""Worked values for dice, checks, Plot Points and fear."""

from fractions import Fraction
from itertools import accumulate

import pytest

from coldtrail import InputError
from coldtrail.dice.notation import parse_dice
from coldtrail.dice.odds import every_roll, ways
from coldtrail.rules.cortex import checks
from coldtrail.rules.cortex.checks import DIFFICULTY, THRESHOLD, Progress, grade, outcome
from coldtrail.rules.cortex.damage import Weapon, blackout_difficulty
from coldtrail.rules.cortex.fighter import check_totals
from coldtrail.rules.cortex.ladder import read_die, show, step
from coldtrail.rules.cortex.odds import attack_odds, check_odds, complex_odds, opposed_odds, possession_odds


@pytest.mark.parametrize(
    ("die", "steps", "result"),
    [
        ("d6", 2, "d10"),
        ("d6", -2, "d2"),
        ("d8", -2, "d4"),
        ("d12", 1, "d12+d2"),
        ("d4", -3, "d0"),
        ("d12+d2", -2, "d10"),
        ("d12+d12", 1, "d12+d12+d2"),
    ],
)
def test_steps(die, steps, result):
    assert show(step(read_die(die), steps)) == result


@pytest.mark.parametrize("text", ["d7", "d20+d2", "d20", "d14", "2d6", "d6+d12", "six", "", "d999999"])
def test_dice_off_the_ladder_are_refused(text):
    with pytest.raises(ValueError, match="not on the ladder"):
        read_die(text)


def test_dice_notation_and_its_limits():
    assert parse_dice("2D6 + d4") == (6, 6, 4)
    with pytest.raises(InputError, match="1,000 dice"):
        parse_dice("1001d6")
    with pytest.raises(InputError, match="100 dice"):
        ways((2,) * 101)


def test_quick_rolls_have_the_exact_odds():
    rolls = every_roll((12, 2, 8))
    assert {total: rolls.count(total) for total in rolls} == ways((12, 2, 8))
    assert Fraction(sum(total >= 3 for total in check_totals(4, 2, 2)), 16) == check_odds((4, 2, 2), 3).success


def test_the_ladder_of_difficulties():
    assert list(DIFFICULTY.values()) == [3, 7, 11, 15, 19, 23, 27, 31]
    assert list(THRESHOLD.values()) == [15, 35, 55, 75, 95, 115, 135, 155]


@pytest.mark.parametrize(
    ("faces", "difficulty", "result"),
    [
        ([3, 4], 7, "success"),
        ([3, 3], 7, "failure"),
        ([8, 6], 7, "extraordinary"),
        ([1, 1, 1], 3, "botch"),
        ([], 0, "failure"),
    ],
)
def test_outcomes(faces, difficulty, result):
    assert outcome(faces, difficulty) == result


def test_circumstances_add_to_the_difficulty():
    assert [outcome([total], 3, [2, 4, 1]) for total in (9, 10)] == ["failure", "success"]


def test_help():
    assert (best := checks.helped([6, 17], direct=False), grade(best, 15)) == (17, "success")
    assert (summed := checks.helped([6, 5, 8], direct=True), grade(summed, 19)) == (19, "success")


def test_opposed_rolls():
    assert [checks.opposed(total, 9) for total in (8, 9, 10, 16)] == ["failure", None, "success", "extraordinary"]


def test_complex_actions():
    states = list(accumulate([11, 8, 12, 10], Progress.after, initial=Progress(35)))[1:]
    assert [(state.total, state.done) for state in states] == [(11, False), (19, False), (31, False), (41, True)]
    botched = Progress(55).after(0)
    assert (botched.threshold, botched.ruined, botched.after(0).ruined) == (75, False, True)


def test_plot_points():
    assert (show(checks.plot_die(4)), checks.plot_value(4, 1)) == ("d8", 4)
    assert (show(checks.plot_die(7)), checks.plot_value(7, 3 + 2)) == ("d12+d2", 7)
    assert show(checks.plot_die(1, favored=True)) == "d6"
    assert checks.points_to_win(12, 13) == 2
    assert checks.soak(stun=4, wound=2, points=3, rolled=1) == (3, 0)
    assert checks.awarded(10, 4) == 12
    assert [checks.story_edit(points) for points in (2, 3, 10, 14)] == ["trivial", "minor", "major", "defining"]


def test_fear():
    results = ("botch", "failure", "success", "extraordinary")
    assert [show(checks.after_fear(8, result)) for result in results] == ["d4", "d6", "d8", "d10"]


@pytest.mark.parametrize(
    ("pool", "difficulty", "extra", "odds"),
    [
        ((6, 6), 7, {}, "7/12 0 1/36"),
        ((6,), 7, {}, "0 0 1/6"),
        ((8, 10), 11, {}, "9/20 1/80 1/80"),
        ((14, 8), 15, {}, "1/3 1/192 1/192"),
        ((4, 2, 2), 3, {}, "15/16 0 1/16"),
        ((8, 6), 7, {"complication": 4}, "73/192 0 1/48"),
        ((6, 4, 2), 15, {}, "0 0 1/48"),
        ((6, 4, 2), 15, {"plot_points": 4}, "97/384 0 0"),
        ((), 3, {}, "0 0 0"),
    ],
)
def test_exact_odds_of_success_extraordinary_and_botch(pool, difficulty, extra, odds):
    assert " ".join(map(str, check_odds(pool, difficulty, **extra))) == odds


def test_exact_odds_of_contests_and_attacks():
    assert " ".join(map(str, opposed_odds((8, 6), (6, 6)))) == "119/216 19/192 605/1728"
    assert " ".join(map(str, attack_odds((8, 6), (6,), Weapon(6, "W")))) == "133/144 365/144 1531/288"


def test_exact_odds_of_longer_struggles():
    assert str(check_odds((8, 6), 11, 4).success) == "5/96"
    assert str(possession_odds((8, 6), 4)) == "753571/884736"
    assert str(check_odds((8, 8), 11).success) == "21/64"  # a salted ghost is back next turn
    first, second = (check_odds((8, 8), blackout_difficulty(passed)).success for passed in (0, 1))
    assert str(first * second) == "1029/4096"
    assert str(complex_odds((8, 6), 35, 5)) == "194038447/254803968"

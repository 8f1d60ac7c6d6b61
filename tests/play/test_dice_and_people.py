from fractions import Fraction
from itertools import product
from random import Random

import pytest

from coldtrail.generate.library import built_in_tables
from coldtrail.play.table_roll import shown


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        ("1d4 \u2212 1", range(4)),
        ("2D6", range(2, 13)),
        ("d4 d2", range(2, 7)),
        ("d%", range(1, 101)),
        ("d66", [10 * tens + ones for tens, ones in product(range(1, 7), repeat=2)]),
        ("3d4kl1+10", range(11, 15)),
    ],
)
def test_dice_give_every_total_and_no_other(table, typed, totals):
    rolls = table("roll", typed, "--times", 1000, "--seed", 1, "--json")["rolls"]
    assert {each["total"] for each in rolls} == set(totals)


def test_a_system_makes_its_own_checks_and_leaves_other_dice_alone(table):
    assert "against 60" in table("roll", 60, "--system", "heroic")
    assert 2 <= table("roll", "2d6", "--system", "heroic", "--json")["rolls"][0]["total"] <= 12


def test_keeping_takes_the_highest(table):
    rolls = table("roll", "4d6kh3", "--times", 50, "--json")["rolls"]
    assert all(each["total"] == sum(each["faces"]) - min(each["faces"]) for each in rolls)


@pytest.mark.parametrize("typed", ["d0", "2d", "d6 2", "1001d6", "2d6kh3", "7", "d6/2", "hoook", ""])
def test_what_cannot_be_rolled_is_refused(run, typed):
    result = run("roll", typed)
    assert result.exit_code == 2 and result.stderr.startswith(f'error: "{typed}"')


def test_every_entry_of_every_table_can_be_rolled(table):
    for name, entries in built_in_tables().items():
        texts = [table("roll", name), *(shown(entry, built_in_tables(), Random(1)) for entry in entries)]
        assert all(text and "{" not in text for text in texts), name


def faces(*dice):
    return list(product(*(range(1, die + 1) for die in dice)))


@pytest.mark.parametrize(("against", "target"), [("2", 2), ("7", 7), ("Hard", 11), ("99", 99)])
def test_odds_agree_with_counting(table, against, target):
    wins = [sum(roll) >= target and max(roll) > 1 for roll in faces(8, 6)]
    assert Fraction(table("odds", "d8+D6", "--vs", against, "--json")["success"]) == Fraction(sum(wins), len(wins))


def test_opposed_odds_need_a_higher_total(table):
    wins = [sum(ours) > sum(theirs) for ours in faces(8, 4) for theirs in faces(6, 6)]
    assert Fraction(table("odds", "d8", "d4", "--vs", "2d6", "--json")["success"]) == Fraction(sum(wins), len(wins))


@pytest.mark.parametrize("arguments", [("d20",), ("d8+1",), ("101d6",), ("d8", "--vs", "hrad"), ("d8", "--vs", "-1")])
def test_odds_refuse_what_the_system_cannot_roll(run, arguments):
    assert run("odds", *arguments).exit_code == 2


def test_an_npc_is_whole_and_unlike_the_cast(table):
    people = [table("npc", "--seed", seed, "--json") for seed in range(30)]
    assert len({each["name"] for each in people}) == 30 and people[0] == table("npc", "--seed", 0, "--json")
    assert all(each["look"] and each["voice"] and each["want"] and each["stats"]["attributes"] for each in people)
    assert not {word[:3] for each in people for word in each["name"].split()} & {"Ida", "Vos", "Teo", "Mar"}
    assert "night clerk" in table("npc", "night", "clerk")

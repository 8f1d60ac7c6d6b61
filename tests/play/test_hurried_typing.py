"""What a GM types with the players waiting."""

import shutil
from pathlib import Path

import pytest
from record_interface import RELEASED

from coldtrail import open_case

HUNT = RELEASED / "format-1" / "hunt" / "case.yaml"


@pytest.fixture
def game(table):
    """A generated hunt whose names never change."""
    Path("case.yaml").write_text(HUNT.read_text(encoding="utf-8").replace("tables: [../pack]\n", ""), encoding="utf-8")
    return lambda words: table(*words.split())


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("Sheriff Shepard", ["shepard"]),
        ("sheriff", ["shepard"]),
        ("Wanda Pickens Leon Rudd", ["wanda", "leon"]),
        ("the county morgue faye", ["morgue", "faye"]),
        ("Faye, apartment", ["faye", "apartment"]),
        ("faye apartment", ["faye", "apartment"]),
    ],
)
def test_names_need_no_quotes(game, typed, ids):
    game(f"lost {typed}")
    assert game("status --json")["lost"] == ids


def test_a_person_and_a_place_are_not_taken_from_one_wrong_name(game, run):
    assert 'no "Faye apartment"' in run("lost", "Faye", "apartment").stderr
    assert game("status --json")["lost"] == []


def test_any_record_can_be_undone_and_a_repeat_is_none(game, run):
    for command in ("found receipt", "lost eduardo", "found receipt", "tick"):
        game(command)
    assert game("log").startswith("1 found receipt 2 lost Eduardo") and game("log").endswith("3 a tick of the clock")
    game("undo 1")
    status = game("status --json")
    assert (status["found"], status["lost"], status["clock"]) == ([], ["eduardo"], 1)
    assert "no record 1" in run("undo", 1).stderr


def test_a_death_that_upsets_the_ending_is_pointed_out(game):
    assert "The showdown has a part for Marcella" in game("lost marcella")
    assert "Ending" not in game("lost apartment")


def test_a_dead_victim_is_not_rescued(table):
    with Path("case.yaml").open("a") as case:
        case.write("countdown: [{when: Dusk, text: It takes Teo., victim: teo, instead: Teo thanks them.}]\n")
    table("safe", "teo")
    assert "Teo thanks them" in table("status")
    table("lost", "teo")
    assert "Skipped" in table("tick")


def test_stat_and_npc_know_tonights_cast(game):
    case = open_case(Path("case.yaml")).case
    assert case.threat.weakness.means in game("stat untold-hive") and game("stat creature") == game("stat untold-hive")
    assert game("npc Faye") == game("stat faye") and game("stat faye").startswith(case.labels()["faye"])
    assert game("stat cop") == game("stat armed") != game("stat ordinary")


def test_npc_heeds_a_description(game):
    for seed in "abcd":
        lady, kid = (game(f"npc {words} --seed {seed} --json") for words in ("old lady", "8 year old boy"))
        assert (lady["pronouns"], kid["pronouns"], kid["age"]) == ("she/her", "he/him", 8) and lady["age"] >= 68
    assert "Guns" in game("npc deputy --json")["stats"]["skills"]


def test_shortcuts(game):
    assert game("odds d8+d6 vs hard") == game("odds d8+d6 --vs hard")
    assert game("twist betrayal --seed a --json")["kind"] == "betrayal"
    assert game("twist --id 2 --json")["id"] == open_case(Path("case.yaml")).case.twists[1].id
    Path("other").mkdir()
    shutil.move("case.yaml", "other")
    assert game("status other") == game("status --case other")

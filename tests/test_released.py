"""Released programs keep working, and stored files open whole. Never edit released/ to make these pass."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from record_interface import RELEASED, present, recorded

from coldtrail import check_case, dump_case, open_case, read_party
from coldtrail.play.log import read_log

KEPT = RELEASED / "format-1"
CASE_FILES = sorted(str(path.relative_to(KEPT)) for name in ("*case.yaml", "season.yaml") for path in KEPT.rglob(name))


@pytest.fixture
def kept(run):
    """Runs a command among copies of the files. It must succeed with no warning."""
    shutil.copytree(KEPT, ".", dirs_exist_ok=True)

    def command(words):
        result = run(*words.split())
        assert result.exit_code == 0 and "warning" not in result.stderr, result.output
        return json.loads(result.stdout) if "--json" in words else " ".join(result.stdout.split())

    return command


def values(data):
    """All but the format's number, wherever a migration may have moved them."""
    if isinstance(data, dict):
        return values([value for key, value in data.items() if key != "format"])
    return set().union(*map(values, data)) if isinstance(data, list | tuple) else {str(data)}


def values_in(text):
    return values(yaml.load(text, yaml.CBaseLoader))


def test_the_interface_is_the_recorded_one():
    now, promised = present(), recorded()
    assert sorted(promised - now) == [], "These were released, and must keep working."
    assert sorted(now - promised) == [], "Run: python scripts/record_interface.py"


@pytest.mark.parametrize("name", CASE_FILES)
def test_a_case_opens_whole(name):
    file = open_case(KEPT / name)
    report = check_case(file)
    assert report.sound and not [each for each in report.findings if each.code == "unknown-key"]
    assert values_in(file.text) - values_in(dump_case(file.case)) == set()


def test_an_outline_keeps_its_ids():
    case = open_case(KEPT / "outline.md").case
    assert [place.id for place in case.places] == ["harbor-office", "lighthouse", "the-boathouse", "marta"]
    assert (len(case.clues), len(case.goals), len(case.countdown)) == (9, 2, 3)
    assert (case.clues[0].id, case.clues[0].points_to) == ("three-wrecks-all-on", ("lighthouse",))


def test_a_party_opens_whole(kept):
    party = read_party(KEPT / "party.yaml")
    assert values_in((KEPT / "party.yaml").read_text()) - values(party.model_dump()) == set()
    assert "Legal: 2 rookie" in kept("party check party.yaml")


def test_a_pack_still_makes_hunts(kept):
    kept("new --seed a --tables pack --threat mothman --system plain --out mothman")
    brief = Path("mothman/brief.md").read_text(encoding="utf-8")
    assert "a pocketful of mothballs" in brief.lower() and "For the Thursday group." in brief
    assert open_case(Path("mothman")).case.setting.town in (KEPT / "pack" / "towns.txt").read_text()


def test_a_game_in_play_goes_on(kept):
    path = KEPT / "hunt" / "case.play.jsonl"
    lines = list(map(json.loads, path.read_text().splitlines()))
    assert values(lines) - values([record.model_dump() for record in read_log(path).records]) == set()

    status = kept("status --case hunt --json")
    assert (status["found"], status["lost"]) == (["receipt", "postcard", "note"], ["faye", "bungalow", "pens"])
    assert (status["clock"], status["safe"], len(status["twists"])) == (1, ["marcella"], 1)
    assert "The Hum Traits Stings d8 Fits" in kept("sketch show --case hunt")
    assert "Learned It is an untold hive" in kept("found stores-2 --case hunt")
    assert kept("twist --case hunt --seed b --apply --json")["text"]
    assert "For the Thursday group." in kept("render hunt")
    assert "Changed" in kept("reroll hunt names --seed b")


def test_a_season_in_play_goes_on(kept):
    assert "Mount Alder" in kept("season next season")
    assert all(check_case(open_case(path)).sound for path in Path("season").rglob("case.yaml"))

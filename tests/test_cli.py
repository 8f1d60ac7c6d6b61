import json
import re
import shutil
from pathlib import Path

import pytest
from record_interface import commands
from samples import EXAMPLES


def test_new_writes_a_hunt_that_checks_and_renders_the_same(run):
    result = run("new")
    (folder,) = Path().iterdir()
    assert result.exit_code == 0
    assert {path.name for path in folder.iterdir()} == {"case.yaml", "brief.md"}
    assert run("check", folder).exit_code == 0
    assert run("render", folder).stdout_bytes == (folder / "brief.md").read_bytes()

    seed = re.search(r"Seed +([a-z]+-[a-z]+-\d+)\n", result.stdout)[1]
    run("new", "--seed", seed)
    assert Path(f"{folder}-2/case.yaml").read_bytes() == (folder / "case.yaml").read_bytes()


def test_nothing_is_overwritten_without_force(run):
    Path("my hunt").mkdir()
    Path("my hunt/brief.md").write_text("mine")
    refused = run("new", "--seed", "a", "--out", "my hunt")
    assert (refused.exit_code, [path.name for path in Path("my hunt").iterdir()]) == (2, ["brief.md"])
    assert "--force" in refused.stderr
    assert run("render", EXAMPLES / "night-shift.case.yaml", "--out", "my hunt/brief.md").exit_code == 2
    assert Path("my hunt/brief.md").read_text() == "mine"
    assert run("new", "--seed", "a", "--out", "my hunt", "--force").exit_code == 0
    assert "the very file that was read" in run("render", "my hunt", "--out", "my hunt/case.yaml", "--force").stderr


def test_a_batch_has_a_subfolder_each_and_a_progress_bar(run):
    result = run("new", "--seed", "b", "--count", 3, "--out", "batch")
    assert [path.parent.name[:2] for path in sorted(Path("batch").glob("*/case.yaml"))] == ["1-", "2-", "3-"]
    assert "3/3" in result.stderr


def test_a_large_batch_is_the_same_hunts_and_reports_a_workers_error(run):
    batch = ("new", "--seed", "b", "--count", 21, "--system", "plain", "--length", "short", "--out", "batch")
    assert run(*batch).exit_code == 0
    folders = sorted(Path("batch").iterdir())
    run("new", "--seed", "b-21", "--system", "plain", "--length", "short", "--out", "alone")
    assert len(folders) == 21 and (folders[-1] / "case.yaml").read_bytes() == Path("alone/case.yaml").read_bytes()
    shutil.rmtree(folders[0])
    refused = run(*batch)
    assert refused.exit_code == 2 and f"error: {folders[1]}" in refused.stderr


def test_check_json(run):
    run("new", "--seed", "c", "--out", "hunt")
    report = json.loads(run("check", "hunt", "--json").stdout)
    assert (report["sound"], report["solve_chance"], report["solve_chance_is_exact"]) == (True, 1, True)
    assert 0 < min(report["clue_chances"].values()) < max(report["clue_chances"].values()) == 1
    assert {footing: set(odds) for footing, odds in report["fight"].items()} == dict.fromkeys(
        ["unprepared", "armed", "ambush"], frozenset({"win", "hunter_down", "health_lost"})
    )


def test_check_exits_1_and_gives_lines(run, night_shift_text):
    Path("case.yaml").write_text(night_shift_text.replace("points_to: [museum]", "points_to: [musem]"))
    line = night_shift_text[: night_shift_text.index("id: plaque")].count("\n") + 1
    as_text, as_json = run("check", "."), run("check", ".", "--json")
    assert as_text.exit_code == as_json.exit_code == 1
    assert f"case.yaml:{line}: error (broken-reference)" in as_text.stdout
    finding = json.loads(as_json.stdout)["findings"][0]
    assert (finding["code"], finding["severity"], finding["line"]) == ("broken-reference", "error", line)
    assert finding["subjects"] == ["plaque", "musem"]


def test_odds_follow_an_edited_stat_block_and_another_party(run):
    def win(*arguments):
        return json.loads(run("check", "hunt", "--json", *arguments).stdout)["fight"]["armed"]["win"]

    run("new", "--seed", "d", "--threat", "gjenganger", "--out", "hunt")
    before = win()
    assert win("--party", EXAMPLES / "party.yaml") < before
    case = Path("hunt/case.yaml")
    case.write_text(re.sub(r"threshold: \d+", "threshold: 5", case.read_text(encoding="utf-8")), encoding="utf-8")
    assert win() > before + 0.1
    assert f"| knowing the weakness | {min(round(win() * 100), 99 + (win() == 1))}% |" in run("render", "hunt").stdout


def test_new_takes_a_party_file(run):
    assert run("new", "--seed", "e", "--party", EXAMPLES / "party.yaml", "--out", "hunt").exit_code == 0
    assert "two rookie hunters" in Path("hunt/brief.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("Guns/Pistols: d10", "Guns/Pistols: d7", r"party.yaml:15: The ex-deputy: .*not on the ladder"),
        ("Drive: d6", "Drive: d8", r"party.yaml:13: The ex-deputy: Drive is over d6"),
        ("heavy pistol", "hevy pistol", r'party.yaml:23: .*Did you mean "heavy pistol"'),
        ("traits:", "trait:", r'party.yaml:22: .*Did you mean "traits"'),
        ("level:", "levle:", r'party.yaml:4: .*Did you mean "level"'),
        ("system: cortex", "system: fate", r'party.yaml:3: There is no rule system "fate"'),
    ],
)
def test_a_bad_party_file_names_the_line(run, right, wrong, message):
    Path("party.yaml").write_text((EXAMPLES / "party.yaml").read_text().replace(right, wrong, 1))
    result = run("new", "--party", "party.yaml")
    assert result.exit_code == 2
    assert re.search(message, result.stderr)


def test_a_party_for_another_system_says_how_to_get_one(run):
    Path("party.yaml").write_text("system: fate\nhunters: [{name: Someone}]")
    assert "coldtrail party new --system cortex" in run("new", "--party", "party.yaml", "--system", "cortex").stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "missing.yaml"],
        ["render", "."],
        ["new", "--threat", "wendigo", "--plot", "due"],
        ["new", "--party", EXAMPLES / "party.yaml", "--hunters", 2],
        ["new", "--out", EXAMPLES / "party.yaml" / "inside"],
        ["check", EXAMPLES / "party.yaml"],
    ],
)
def test_bad_input_exits_2_and_writes_nothing(run, arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, list(Path().iterdir())) == (2, "", [])
    assert result.stderr.startswith("error: ")


def test_json_is_one_object_even_for_bad_input(run):
    result = run("check", "missing.yaml", "--json")
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["file"]) == (2, "missing.yaml")


def test_party_new_writes_a_legal_file_and_check_names_a_broken_rule(run):
    assert run("party", "new", "--hunters", 2, "--level", "Rookie").exit_code == 0
    assert "Legal: 2 rookie hunters" in run("party", "check").stdout
    assert run("party", "new").exit_code == 2
    Path("party.yaml").write_text(Path("party.yaml").read_text().replace("agility: d8", "agility: d12", 1))
    result = run("party", "check", "party.yaml")
    assert result.exit_code == 1
    assert re.search(r"party.yaml:\d+: The Bruiser: Attributes come to 46 points", result.stdout)


def test_check_with_a_party_gives_each_roll(run):
    result = run("check", EXAMPLES / "night-shift.case.yaml", "--party", EXAMPLES / "party.yaml")
    assert "9%  `bricks`: Willpower + Influence, Hard, by The night nurse" in result.stdout


@pytest.mark.parametrize("command", commands())
def test_every_help_has_an_example(run, command):
    assert f"Example: coldtrail {command}" in run(*command.split(), "--help").stdout


@pytest.mark.parametrize("pins", [["town=Harlan, ky"], ["town=Harlan", "state=KENTUCKY"]])
def test_a_town_and_state_are_taken_as_people_type_them(run, pins):
    result = run("new", "--seed", "a", "--system", "plain", "--out", ".", *(f"--set={pin}" for pin in pins))
    assert "Town    Harlan, Kentucky\n" in result.stdout and not result.stderr
    assert "Harlan, Kentucky · " in Path("brief.md").read_text(encoding="utf-8")
    assert "region: southeast" in Path("case.yaml").read_text(encoding="utf-8")
    assert [run(command).exit_code for command in ("check", "plan", "render")] == [0, 0, 0]


def test_a_slip_gets_the_next_move(run):
    assert 'Did you mean "Ohio"?' in run("new", "--set", "state=Ohoi", "--system", "plain", "--seed", "a").stderr
    assert "pbta (2d6)" in run("new", "--system", "motw").stderr
    assert "party new --hunters 4" in run("new", "--party", 4).stderr
    refused = run("render", EXAMPLES / "short-hunt", "--out", "map.png")
    assert ".svg for the clue map" in refused.stderr and not Path("map.png").exists()

import json
import shutil
from pathlib import Path

import obvious
import pytest
import season_checks
import yaml
from pypdf import PdfReader
from typer.testing import CliRunner

from coldtrail import InputError, Options, dump_case, generate_season, render_brief
from coldtrail.cli.main import app
from coldtrail.generate.library import built_in_tables

ARCS = [arc.id for arc in built_in_tables()["arc"]]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made") / "autumn"
    result = CliRunner().invoke(app, ["season", "new", "--seed", "elm", "--episodes", "5", "--out", str(folder)])
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture
def season(made, run):
    """The episodes' folders, from 1, in a copy of a five-episode season."""
    shutil.copytree(made, Path(), dirs_exist_ok=True)
    return dict(enumerate(sorted(Path().glob("0*")), start=1))


def data(folder):
    return yaml.load((folder / "case.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


def brief(folder):
    return (folder / "brief.md").read_text(encoding="utf-8")


def every_file():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def play(run, folder, *arguments):
    assert run(*arguments, "--case", folder).exit_code == 0


@pytest.mark.parametrize(("arc", "count"), list(zip(ARCS, (4, 5, 6, 7, 8, 12), strict=False)))
def test_each_arc_keeps_a_seasons_promises(arc, count):
    whole, episodes = generate_season(arc, count, Options(system="plain"), arc)
    plain = [yaml.load(dump_case(each), yaml.CSafeLoader) for each in (whole, *episodes)]
    assert len(ARCS) >= 6 and not season_checks.broken_promises(plain[0], plain[1:])
    assert not any(obvious.errors(each) for each in plain[1:]) and not season_checks.slips(render_brief(whole))


def test_the_checker_sees_a_lost_arc_clue(season, run):
    arc = yaml.safe_load(Path("season.yaml").read_text(encoding="utf-8"))
    assert run("check", ".").exit_code == 0
    arc["clues"] = [clue for clue in arc["clues"] if not clue["id"].endswith("who-1")]
    Path("season.yaml").write_text(yaml.safe_dump(arc), encoding="utf-8")
    assert run("check", ".").exit_code == 1
    assert "skips" in season_checks.broken_promises(arc, list(map(data, season.values())))


@pytest.mark.parametrize(
    ("count", "options"), [(3, Options()), (13, Options()), (6, Options(length="short")), (6, Options(plot="leash"))]
)
def test_what_cannot_be_a_season_is_refused(count, options):
    with pytest.raises(InputError):
        generate_season("x", count, options)


def test_what_was_won_earlier_raises_the_finales_odds(season):
    rows = {cells[1].strip(): cells[2] for line in brief(season[5]).splitlines() if len(cells := line.split("|")) == 6}
    nothing, plan, means, both = (
        int(rows[key].strip(" %")) for key in ("nothing more", "the plan", "the means", "both")
    )
    assert nothing < min(plan, means) and max(plan, means) < both


def test_an_unplayed_season_is_left_as_it_is(season, run):
    before = every_file()
    assert "has not begun" in run("season", "next").stdout and every_file() == before


def test_the_dead_stay_dead(season, run):
    role, id = next(iter(data(season[1])["thread"]["cast"].items()))
    name = next(each["name"] for each in data(season[1])["extras"] if each["id"] == id)
    play(run, season[1], "lost", id)
    assert f"{name} did not survive" in run("season", "next").stdout
    for folder in list(season.values())[1:]:
        case = data(folder)
        assert name not in [each["name"] for each in case["people"] + case["extras"]]
    assert role in data(season[5])["thread"]["cast"] and "A successor" in brief(season[5])


@pytest.mark.parametrize("is_ended", [True, False])
def test_only_a_creature_that_got_away_returns(season, run, is_ended):
    play(run, season[1], *(("lost", "creature") if is_ended else ("tick",)))
    run("season", "next")
    returns = [
        each["threat"]["id"] for folder in season.values() for each in data(folder)["thread"].get("comebacks", ())
    ]
    assert returns == ([] if is_ended else [data(season[1])["threat"]["id"]])


@pytest.mark.parametrize("is_found", [True, False])
def test_only_a_missed_clue_moves_ahead(season, run, is_found):
    play(run, season[2], *(("found", "arc-who-1") if is_found else ("tick",)))
    run("season", "next")
    holders = [n for n, folder in season.items() if any(clue["id"] == "arc-who-1" for clue in data(folder)["clues"])]
    assert holders == ([2] if is_found else [2, 4])
    assert ("☑ **Knowing who" in brief(season[5])) == is_found
    assert not any(obvious.errors(data(folder)) for folder in season.values()) and run("check", ".").exit_code == 0


@pytest.mark.parametrize("name", ["case.yaml", "brief.md"])
def test_episodes_begun_or_edited_are_never_rewritten(season, run, name):
    play(run, season[1], "tick")
    with (season[2] / name).open("a", encoding="utf-8") as file:
        file.write("# Mine.\n")
    before = every_file()
    assert "Would rewrite: 3" in run("season", "next", "--dry-run").stderr and every_file() == before
    assert "you have edited: 2" in run("season", "next").stderr
    after = every_file()
    changed = {path.parent for path in after if after[path] != before[path]}
    assert season[3] in changed and not changed & {season[1], season[2]}
    assert "No episode needed" in run("season", "next").stderr and every_file() == after


def test_the_recap_tells_only_what_the_players_know(season, run):
    case = data(season[2])
    kind = case["threat"]["kind"].partition(",")[0]
    who = next(each["text"] for each in case["revelations"] if each["id"] == "arc-who")
    play(run, season[2], "tick")
    ignorant = run("season", "next").stdout
    play(run, season[2], "found", "what", "arc-who")
    informed = run("season", "next").stdout
    assert case["setting"]["town"] in ignorant
    assert all(secret in informed and secret not in ignorant for secret in (kind, who))


def test_a_missing_episode_is_named(season, run):
    shutil.rmtree(season[3])
    result = run("season", "next")
    assert (
        result.exit_code == 2 and season[3].name in "".join(result.stderr.split()) and "season.yaml:" in result.stderr
    )


@pytest.mark.parametrize("form", ["md", "html", "pdf", "svg", "mermaid", "obsidian", "foundry", "handouts"])
def test_every_format_holds_every_episode(season, run, form):
    assert run("render", ".", "--to", form, "--out", "out", "--system", "plain").exit_code == 0
    out = Path("out")
    if form == "pdf":
        text = "".join(page.extract_text() for page in PdfReader(out).pages)
    elif form == "foundry":
        text = json.dumps(json.loads((out / "journal.json").read_text(encoding="utf-8")), ensure_ascii=False)
    else:
        text = "".join(path.read_text(encoding="utf-8") for path in (out.rglob("*.md") if out.is_dir() else [out]))
    for case in map(data, season.values()):
        is_a_map = form in ("svg", "mermaid")
        wanted = case["title"] if is_a_map else case["handouts"][0]["text"]
        assert max(wanted.split(), key=lambda word: len(word) * word.isalpha()) in text


def test_a_season_can_be_printed_without_its_episodes(season, run):
    town = data(season[2])["setting"]["town"]
    assert "Showdown" in run("render", ".").stdout
    assert town in (overview := run("render", ".", "--without", "episodes").stdout) and "Showdown" not in overview
    assert "episode 2 of 5" not in run("render", season[2], "--without", "season").stdout


def test_a_hunt_after_others_repeats_none_of_them(season, run):
    earlier = list(map(data, season.values()))
    for seed in "abcd":
        assert run("new", "--after", ".", "--seed", seed, "--system", "plain", "--out", seed).exit_code == 0
        new = data(Path(seed))
        for key in (lambda case: case["plot"], lambda case: case["threat"]["id"], lambda case: case["incident"]):
            assert key(new) not in map(key, earlier)
        earlier.append(new)


def test_a_season_after_another_has_new_plots(season, run):
    assert (
        run(
            "season", "new", "--episodes", 4, "--after", ".", "--system", "plain", "--seed", "b", "--out", "b"
        ).exit_code
        == 0
    )
    earlier = {data(folder)["plot"] for folder in season.values()}
    later = {data(folder)["plot"] for folder in sorted(Path("b").glob("0*"))[:3]}
    assert len(later) == 3 and not earlier & later

import re
import shlex
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
import yaml
from obvious import still_learnable
from preview_twists import MOST_WORDS
from twist_sweep import random_game, status

from coldtrail import Case, Options, dump_case, generate_case, open_case, render_brief
from coldtrail.case.terms import Phase, TwistKind
from coldtrail.case.twists import Twist
from coldtrail.generate.library import built_in_tables
from coldtrail.play.records import Record
from coldtrail.play.state import Play
from coldtrail.play.twists.casting import Casting
from coldtrail.play.twists.draw import Wish, fitting_twists, twist_record
from coldtrail.play.twists.entry import has_own_plot

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
PLOTS = ["due", "homecoming", "kept", "larder", "leash", "reckoning"]


def all_that_fit(play, phase=None, at=""):
    return [fit.twist for fit in fitting_twists(Casting(built_in_tables(), play, at), Wish("s", phase=phase), ())]


def words(twist):
    return " ".join((twist.say, twist.text, twist.success, twist.failure, twist.effect))


def test_the_table_is_large_varied_and_short_winded():
    entries = [entry.data for entry in built_in_tables()["twist"]]
    general = Counter(entry.data["kind"] for entry in built_in_tables()["twist"] if not has_own_plot(entry))
    assert general.total() >= 150 and min(general[kind] for kind in get_args(TwistKind) if kind != "own") >= 12
    changing = [entry for entry in entries if {"removes", "moves", "guards", "reveals"} & entry.keys()]
    assert len(changing) >= len(entries) / 3
    assert [e["id"] for e in entries for key, most in MOST_WORDS.items() if len(e[key].split()) > most] == []


@pytest.mark.parametrize("plot", PLOTS)
def test_random_play_with_ten_twists_never_strands_a_goal(plot):
    play, faults = random_game(generate_case("play", Options(plot=plot, length="short")), plot)
    assert faults == [] and len(play.twists) == 10


@pytest.mark.parametrize("name", ["night-shift.case.yaml", "lighthouse.md"])
def test_a_gms_own_case_takes_twists_too(name):
    for seed in "abc":
        play, faults = random_game(open_case(EXAMPLES / name).case, seed)
        assert faults == [] and len(play.twists) == 10


def test_the_checker_notices_a_twist_without_its_new_clue(night_shift):
    play = Play(Case.model_validate(night_shift)).after(Record(do="lost", ids=["museum"]))
    record = twist_record(play, Twist(text="x", removes=["teo"], salvage="By post."))
    assert "oven" in still_learnable(status(play.after(record)), sure_only=True)
    bare = record.model_copy(update={"replacements": ()})
    assert "oven" not in still_learnable(status(play.after(bare)), sure_only=True)


def test_a_guard_lifts_once_they_get_past_it(night_shift):
    play = Play(Case.model_validate(night_shift))
    play = play.after(twist_record(play, Twist(text="x", guards="bakery", check="talk hard")))
    assert not play.clues["rota"].sure
    assert play.after(Record(do="found", ids=["dough"])).clues["rota"].sure


def test_the_printed_command_accepts_that_very_twist(table):
    table("found", "rota", "singing")
    for arguments in ((), ("--at", "ida"), ("--kind", "law"), ("--seed", "two words", "--phase", "showdown")):
        shown = table("twist", *arguments, "--json")
        assert shown["id"] not in table("status", "--json")["twists"]
        applied = table(*shlex.split(shown["accept"])[1:], "--json")
        assert applied["text"] == shown["text"] and table("status", "--json")["twists"][-1] == shown["id"]


def test_a_kind_runs_out_rather_than_repeat(table, run):
    while (result := run("twist", "--kind", "luck", "--apply", "--seed", 1)).exit_code == 0:
        pass
    played = table("status", "--json")["twists"]
    assert len(played) == len(set(played)) >= 3 and "No luck twist is left" in result.stderr
    assert "already been played" in run("twist", "--id", played[0]).stderr


def test_at_names_the_scene(table):
    for seed in range(8):
        assert "Ida Voss" in table("twist", "--at", "ida", "--seed", seed)
        assert "walk-in clinic" in table("twist", "--at", "clinic", "--seed", seed)


@pytest.mark.parametrize("kind", [kind for kind in get_args(TwistKind) if kind != "own"])
@pytest.mark.parametrize("phase", get_args(Phase))
def test_without_a_case_every_kind_is_self_contained(run, kind, phase):
    result = run("twist", "--kind", kind, "--phase", phase)
    assert result.exit_code == 0 and f"({kind})" in result.stdout and not re.search(r"[{}\[\]]", result.stdout)
    assert run("twist", "--apply").exit_code == 2 and not list(Path().iterdir())


def test_twists_keep_to_what_the_players_know(hunt):
    play = Play(hunt)
    twists = all_that_fit(play)
    assert len(twists) > 60
    for twist in twists:
        named = {source.id for source in hunt.sources if source.name in twist.say}
        assert named <= {*hunt.start, *twist.reveals}, twist.id
        assert hunt.threat.kind not in twist.say and hunt.threat.weakness.deed not in twist.say


@pytest.mark.parametrize("do", ["lost", "safe", "note"])
def test_twists_leave_out_anyone_whose_story_has_moved_on(hunt, do):
    play = Play(hunt).after(Record(do="found", ids=[clue.id for clue in hunt.clues[::2]]))
    who = max(
        hunt.people, key=lambda person: sum(person.name in words(twist) for twist in all_that_fit(play, "middle"))
    )
    assert any(who.name in words(twist) for twist in all_that_fit(play, "middle"))
    after = play.after(Record(do=do, text=f"{who.name} left town") if do == "note" else Record(do=do, ids=[who.id]))
    assert not any(re.search(rf"\b{who.aka[0]}\b", words(twist)) for twist in all_that_fit(after, "middle"))


def test_nobody_that_the_showdown_needs_is_taken_away():
    for plot in PLOTS:
        case = generate_case("needed", Options(plot=plot, length="long"))
        play = Play(case).after(Record(do="found", ids=[clue.id for clue in case.clues[::3]]))
        taken = {id for twist in all_that_fit(play, "middle") for id in twist.removes}
        assert taken and not taken & {person.id for person in case.people if person.part}
        assert not any(play.label(id) in case.showdown.where for id in taken)


def test_avoided_content_stays_out(hunt):
    tagged = {entry.id for entry in built_in_tables()["twist"] if "children" in entry.content}
    assert tagged & {twist.id for twist in all_that_fit(Play(hunt))}
    assert not tagged & {twist.id for twist in all_that_fit(Play(hunt.model_copy(update={"avoid": ("children",)})))}


def test_a_briefs_twists_are_from_the_table_and_can_be_applied(table, hunt):
    Path("case.yaml").write_text(dump_case(hunt), encoding="utf-8")
    assert [twist.phase for twist in hunt.twists] == list(get_args(Phase))
    assert {twist.id for twist in hunt.twists} <= {entry.id for entry in built_in_tables()["twist"]}
    for twist in hunt.twists:
        assert table("twist", "--id", twist.id, "--apply", "--json")["say"] == twist.say
    assert still_learnable(table("status", "--json"), sure_only=True) == set(hunt.goals)


def test_a_brief_prints_a_twists_repair_clue(night_shift):
    twist = "{id: blaze, say: Smoke!, text: Both burn., removes: [bakery, clinic], salvage: A fireman saw it first.}"
    brief = render_brief(Case.model_validate(night_shift | {"twists": yaml.safe_load(twist)}))
    card = brief[brief.index("### Twist cards") : brief.index("### Clue map")]
    assert "A fireman saw it first." in card and "`burns` → **The first baker" in card

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from obvious import still_learnable
from tangles import random_case
from twist_sweep import status

from coldtrail import Case, Options, dump_case, generate_case
from coldtrail.case.twists import Twist
from coldtrail.play.records import Record
from coldtrail.play.repair import repaired
from coldtrail.play.routes import fragile_goals, shortest_route
from coldtrail.play.state import Play

COUNTDOWN = """
countdown:
  - {text: Teo Marchetti chisels at the oven., actor: teo}
  - {text: Ida Voss goes back to work.}
  - {text: The ghost bakes Ida Voss., victim: ida, instead: The ghost comes for whoever has the key.}
  - {text: Ida Voss is buried.}
"""


def add_to_case(text):
    with Path("case.yaml").open("a", encoding="utf-8") as file:
        file.write(text)


def test_found_takes_clues_guesses_prefixes_and_names(table):
    assert "Learned The first baker's ghost" in table("found", "DOU")
    assert "New lead Ida Voss" in table("found", "Ida Voss")
    table("found", "oven,march")
    state = table("status", "--json")
    assert state["found"] == ["dough"] and state["phase"] == "showdown"
    assert set(state["known"]) == {"bakery", "clinic", "who", "ida", "oven", "teo"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("found", "dough", "b"), "could mean burns, bricks or bakery"),
        (("found", "duogh"), 'Did you mean "dough"'),
        (("found", ""), "is not a clue"),
        (("lost", "who"), "is not a clue, a place or a person"),
        (("lost", "anywhere"), "is not a clue, a place or a person"),
        (("note", " "), "empty"),
        (("undo",), "nothing to undo"),
        (("status", "--case", "nowhere.yaml"), "nowhere.yaml"),
    ],
)
def test_a_mistake_records_nothing(table, run, arguments, words):
    result = run(*arguments)
    assert result.exit_code == 2 and words in result.stderr and not Path("case.play.jsonl").exists()


def test_undo_goes_back_one_thing_at_a_time(table):
    states = []
    for command in (["found", "dough", "rota"], ["lost", "ida", "teo", "museum"], ["twist", "--apply"], ["tick"]):
        states.append(table("status", "--json"))
        table(*command)
    for state in reversed(states):
        table("undo")
        assert table("status", "--json") == state


def test_a_loss_that_strands_a_goal_says_so_and_brings_a_clue(table):
    assert "New clue" not in table("lost", "ida")
    assert "hangs on" in table("lost", "teo")
    said = table("lost", "museum")
    assert 'strands "His ashes' in said and "[will-2] The founder's will" in said
    assert "oven" in still_learnable(table("status", "--json"), sure_only=True)
    table("found", "will-2")
    assert "oven" in table("status", "--json")["known"]


def test_a_note_can_be_a_clue_now_or_later(table):
    table("note", "It", "is", "raining")
    table("note", "Ida's diary", "--at", "ida", "--points-to", "oven", "--hidden")
    assert "oven" not in table("status", "--json")["known"]
    assert "New lead The town museum" in table("note", "A ticket stub", "--points-to", "mus")
    table("found", "note")
    assert "oven" in table("status", "--json")["known"] and "It is raining" in table("status")


def test_the_countdown_runs_as_written_and_takes_its_victim(table):
    add_to_case(COUNTDOWN)
    said = [table("tick") for _ in range(5)]
    assert "1 of 4. Teo Marchetti chisels" in said[0] and "4 of 4. Ida Voss is buried" in said[3]
    assert "run out" in said[4]
    state = table("status", "--json")
    assert (state["clock"], state["lost"]) == (5, ["ida"])


def test_the_countdown_reacts_to_who_is_gone_or_safe(table):
    add_to_case(COUNTDOWN)
    table("lost", "teo")
    table("safe", "ida")
    said = " ".join(table("tick") for _ in range(4))
    assert "chisels" not in said and "back to work" not in said and "bakes" not in said
    assert "Ida Voss is safe, so instead: The ghost comes for" in said
    assert table("status", "--json")["lost"] == ["teo"]


@pytest.mark.parametrize("plot", ["due", "homecoming", "kept", "larder", "leash", "reckoning"])
def test_every_plot_has_another_way_for_its_strike_to_go(table, plot):
    case = generate_case("strike", Options(plot=plot, length="long"))
    Path("case.yaml").write_text(dump_case(case), encoding="utf-8")
    [strike] = [step for step in case.countdown if step.victim]
    table("safe", strike.victim)
    said = " ".join(table("tick") for _ in case.countdown)
    assert strike.instead in said and strike.text not in said


def test_status_fits_one_screen_however_much_has_happened(table, run, monkeypatch):
    case = generate_case("crowded", Options(length="long"))
    Path("case.yaml").write_text(dump_case(case), encoding="utf-8")
    monkeypatch.setenv("COLUMNS", "80")
    table("lost", *(source.id for source in case.sources[3:]))
    for number in range(12):
        table("note", f"A long thing that the GM made up, number {number}, " * 3)
    lines = run("status").stdout.splitlines()
    assert len(lines) <= 23 and max(map(len, lines)) <= 80
    assert {"Known", "Leads", "Goals", "Clock", "Fragile"} <= {line.split()[0] for line in lines}


def test_following_stuck_solves_a_case_and_records_nothing_itself(table, hunt):
    Path("case.yaml").write_text(dump_case(hunt), encoding="utf-8")
    for _ in hunt.clues:
        if "Cut to the showdown" in (push := table("stuck")):
            break
        table("found", push.rpartition("coldtrail found ")[2])
    state = table("status", "--json")
    assert state["goals_left"] == [] and len(state["found"]) < len(hunt.clues) / 2


def test_stuck_gives_a_goal_away_only_when_no_clue_leads_to_it(table):
    Path("case.yaml").write_text("start: a\ngoals: g\nplaces: {id: a, name: A}\nrevelations: {id: g, text: It is Bob.}")
    assert "stranded" in table("status") and "let them have it: It is Bob." in table("stuck")


@given(st.integers(0, 10**6).map(random_case), st.data())
def test_no_loss_or_hindrance_puts_a_goal_further_out_of_reach(data, draws):
    play = Play(Case.model_validate(data))
    for _ in range(4):
        source, other = (draws.draw(st.sampled_from(list(play.sources))) for _ in range(2))
        anything = draws.draw(st.sampled_from([*play.sources, *play.clues]))
        twists = ({"removes": source}, {"guards": source, "check": "talk"}, {"moves": source, "to": other})
        records = [Record(do=do, ids=[anything]) for do in ("found", "lost")]
        records += [Record(do="twist", twist=Twist(text="x", **effect)) for effect in twists]
        record = repaired(play, draws.draw(st.sampled_from(records)), lambda clue: "By post.")

        def keeps_goals(record, play=play):
            after = status(play.after(record))
            return all(still_learnable(status(play), sure) <= still_learnable(after, sure) for sure in (True, False))

        assert keeps_goals(record)
        for spared in record.replacements if not any(each.supersedes for each in record.replacements) else ():
            fewer = tuple(each for each in record.replacements if each is not spared)
            assert not keeps_goals(record.model_copy(update={"replacements": fewer}))
        play = play.after(record)


@given(st.integers(0, 10**6).map(random_case))
def test_fragile_goals_and_routes_agree_with_the_obvious_checker(data):
    play = Play(Case.model_validate(data))
    now, fragile = status(play), {each.goal: each for each in fragile_goals(play)}
    reachable = still_learnable(now, sure_only=False)
    assert {goal for goal in fragile if fragile[goal].stranded} == set(play.goals) - reachable
    for clue in play.clues:
        hanging = {goal for goal in fragile if clue in fragile[goal].hangs_on}
        assert hanging == reachable - still_learnable(now | {"lost": [clue]}, sure_only=False)
    route = shortest_route(play)
    assert bool(route) == bool(reachable - set(play.known))
    for clue in route[1] if route else ():
        assert clue in play.available
        play = play.after(Record(do="found", ids=[clue.id]))
    assert not route or route[0] in play.known

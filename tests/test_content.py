"""The built-in tables, and the lint that guards them."""

import shutil
from itertools import combinations

import pytest

from coldtrail import InputError, render_brief
from coldtrail.base.files import shipped
from coldtrail.generate.library import built_in_tables
from coldtrail.generate.lint import lint
from coldtrail.tables.load import load_tables


def test_there_is_enough_of_everything():
    tables = built_in_tables()
    families = {threat.data["family"] for threat in tables["threat"]}
    assert families >= {"ghost", "demon", "shapeshifter", "shtriga", "vampire", "wendigo", "zombie"}
    assert families.isdisjoint(threat.id for threat in tables["threat"]), "--threat must be able to tell them apart"
    for table, least in {"threat": 12, "plot": 5, "incident": 12, "hook": 10, "trouble": 10, "region": 6}.items():
        assert len(tables[table]) >= least, table


def test_tables_are_listed_and_checked(run):
    count = sum(map(len, built_in_tables().values()))
    assert f"{count:,} entries" in run("tables", "check").stdout
    assert ["threat", str(len(built_in_tables()["threat"]))] in map(
        str.split, run("tables", "list").stdout.splitlines()
    )


def test_a_brief_answers_what_players_ask_off_the_trail(hunt):
    box = render_brief(hunt).partition("## If they ask")[2].partition("##")[0]
    assert box.count("? |") == 7 and hunt.threat.weakness.material in box and hunt.answers.wants in box


def test_any_two_signs_name_one_threat_in_a_lineup():
    for one, other in combinations(built_in_tables()["threat"], 2):
        if one.data["opening"] == other.data["opening"]:
            assert len(set(one.data["signs"]) & set(other.data["signs"])) <= 2, (one.id, other.id)


def test_every_weakness_has_a_plot():
    tables = built_in_tables()
    for weakness in tables["weakness"]:
        (threat,) = filter(weakness.agrees_with, tables["threat"])
        assert any(plot.agrees_with(weakness) and plot.agrees_with(threat) for plot in tables["plot"]), weakness.id


@pytest.mark.parametrize(
    ("file", "right", "wrong", "message"),
    [
        ("plots/reckoning.yaml", "{finder.name}", "{findr.name}", 'Did you mean "finder"'),
        ("plots/reckoning.yaml", "{boss.his}", "{boss.their}", "names a field that does not exist"),
        ("plots/reckoning.yaml", "{day.second}", "{day.third}", "names no day"),
        ("plots/reckoning.yaml", "{incident.echo}", "{incident.miracle}", "names no field of the incident"),
        ("plots/reckoning.yaml", "to: [kin]", "to: [heir]", 'points to "heir" without naming it'),
        ("plots/reckoning.yaml", "to: [kin]", "to: [kim]", '"kim" is not a scene or revelation'),
        ("plots/reckoning.yaml", "must: yes", "musst: yes", 'Did you mean "must"'),
        ("plots/reckoning.yaml", "check: tech easy", "check: tech simple", '`difficulty` cannot be "simple"'),
        ("plots/reckoning.yaml", 'figure: "{incident.figure}"', 'figure: "{threat.look}"', "loop"),
        ("threats/gjenganger.yaml", "shows: [cold]", "shows: [sulfur]", 'is not a sign of "gjenganger"'),
        ("threats/gjenganger.yaml", "{examiner}", "{here.notes}", "names no field"),
        ("threats/gjenganger.yaml", "might: 3", "might: 9", "`might` cannot be used"),
    ],
)
def test_a_slip_in_the_content_is_caught_with_its_line(tmp_path, file, right, wrong, message):
    folder = shutil.copytree(shipped("tables"), tmp_path / "tables")
    text = (folder / file).read_text(encoding="utf-8")
    (folder / file).write_text(text.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(InputError, match=message) as caught:
        load_tables(folder, lint)
    if message != "loop":
        problem, line = caught.value.problems[0], text[: text.index(right)].count("\n") + 1
        assert problem.file == str(folder / file)
        assert line - 4 <= problem.line <= line

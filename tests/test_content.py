"""The built-in tables, and the lint that guards them."""

import shutil
from collections import Counter
from itertools import combinations

import pytest

from coldtrail import InputError, Options, render_brief
from coldtrail.base.files import shipped
from coldtrail.case.vocabulary import CARRIERS
from coldtrail.generate.hunt import generate_hunt
from coldtrail.generate.library import built_in_tables, open_library
from coldtrail.generate.lint import lint
from coldtrail.tables.load import load_tables


def test_there_is_enough_of_everything():
    tables = built_in_tables()
    families = Counter(threat.data["family"] for threat in tables["threat"])
    assert len(families) == 14
    assert all(
        families[name] >= 2 for name in ("ghost", "demon", "shapeshifter", "shtriga", "vampire", "wendigo", "zombie")
    )
    assert families.keys().isdisjoint(threat.id for threat in tables["threat"]), (
        "--threat must be able to tell them apart"
    )
    sizes = {"threat": 40, "plot": 16, "incident": 48, "place": 45, "occupation": 60, "trouble": 10, "region": 6}
    assert {table: len(tables[table]) for table, least in sizes.items() if len(tables[table]) < least} == {}
    assert len({tag for entry in tables["uncanny"] for tag in entry.data["tags"]}) >= 10
    for region in tables["region"]:
        assert len(region.data["weather"]) == 12 and any(map(region.agrees_with, tables["history"]))


@pytest.mark.parametrize("threat", built_in_tables()["threat"], ids=lambda threat: threat.id)
def test_a_creature_is_whole_and_suits_three_plots(threat):
    tables = built_in_tables()
    (ward,), endings = (list(filter(threat.agrees_with, tables[table])) for table in ("ward", "weakness"))
    plots = [plot for plot in tables["plot"] if plot.agrees_with(threat) and any(map(plot.agrees_with, endings))]
    assert len(endings) == 2 and len(plots) >= 3
    chains = [chain for chain in tables["chain"] if "plot" not in chain.suits]
    own = [chain for chain in chains if all(any(map(chain.accepts, each)) for each in ([threat], [ward], endings))]
    assert {clue["at"] for chain in own for clue in chain.data["clues"]} == {*CARRIERS, "anywhere"}
    rivals = [
        each for each in tables["threat"] if each is not threat and each.data["opening"] == threat.data["opening"]
    ]
    assert sum(len({*each.data["signs"]} & {*threat.data["signs"]}) == 2 for each in rivals) >= 2


def test_a_creature_and_a_plot_can_be_added_as_the_manual_says(tmp_path):
    wolf, plot = (shipped("tables") / name for name in ("threats/loup-garou.yaml", "plots/reckoning.yaml"))
    hare = wolf.read_text(encoding="utf-8").replace("loup-garou", "werehare").replace("garou-", "hare-")
    (tmp_path / "werehare.yaml").write_text(hare, encoding="utf-8")
    (tmp_path / "mine.yaml").write_text(plot.read_text(encoding="utf-8").replace("reckoning", "mine"), encoding="utf-8")
    tables = open_library([tmp_path]).tables
    assert generate_hunt(tables, "a", Options(threat="werehare", system="plain")).case.threat.id == "werehare"
    assert generate_hunt(tables, "a", Options(plot="mine", system="plain")).case.plot == "mine"


def test_tables_are_listed_and_checked(run):
    count = sum(map(len, built_in_tables().values()))
    assert f"{count:,} entries" in run("tables", "check").stdout
    assert ["threat", str(len(built_in_tables()["threat"]))] in map(
        str.split, run("tables", "list").stdout.splitlines()
    )


def test_a_brief_answers_what_players_ask_off_the_trail(hunt):
    box = render_brief(hunt).partition("## If they ask")[2].partition("##")[0]
    assert box.count("? |") == 7 and hunt.threat.weakness.name in box and hunt.answers.wants in box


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
        ("arcs/night-line-finale.yaml", "      mourner:", "      caller:", "already names a table or a slot"),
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


def test_the_tables_are_stamped_as_checked_and_an_edit_voids_that(tmp_path, monkeypatch):
    monkeypatch.setenv("COLDTRAIL_CACHE", str(tmp_path / "cache"))
    folder, linted = shutil.copytree(shipped("tables"), tmp_path / "tables"), []
    load_tables(folder, linted.append)
    assert not linted, "Run: python scripts/make_examples.py"
    (folder / "more.yaml").write_text("format: 1\nomen: [Fog]\n")
    load_tables(folder, linted.append)
    assert len(linted) == 1

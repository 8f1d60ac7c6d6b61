"""What every rule system must do. It runs on each registered one, and on the plug-in in examples/."""

import importlib
import re
import sys
import tomllib
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import get_args

import pytest
import yaml
from fights import every_foe

from coldtrail import InputError, dump_case, open_case, ready_party, render_brief, restated
from coldtrail.case.clues import Check, Scare
from coldtrail.case.terms import Approach, Build, Danger, Difficulty, Footing, Level, ScareKind, Term
from coldtrail.generate.library import built_in_tables
from coldtrail.play.lookup import catalog, looked_up
from coldtrail.rules.registry import rule_system, system_ids
from coldtrail.rules.tuning import fight_odds, measure, tuned_encounter

PLUGIN = Path(__file__).parent.parent.parent / "examples" / "plugin"
BUILT_IN = ["cortex", "facts", "heroic", "leverage", "might", "pbta", "plain"]
ROLLS = {
    "cortex": [("d8+d6", "7"), ("d12+d2+d4", "hard"), ("d8+d4", "2d6")],
    "facts": [("2d6+1", "7"), ("3d6+1", "2d6")],
    "heroic": [
        ("60", None), ("100/4 support 80 80 80", None), ("60 poz", "hard"), ("60", "parry 50"), ("60", "dodge 65"),
        ("63", "str 15"), ("90 smg 100ft long x2", None), ("san 60 1/1d8 int 14", None),
    ],
    "leverage": [("d10+d8+d8", "average"), ("d10+d8+d8", "d8+d6+kept d8"), ("d8+d4+hard d6", "9")],
    "might": [("+2", "hard"), ("int -1", "easy")],
    "pbta": [("+2", None), ("2d6-1", "hard"), ("1", "10")],
}  # fmt: skip


@pytest.fixture(scope="module", autouse=True)
def installed_plugin(tmp_path_factory):
    """As pip would leave it: its module on the path, and its entry point in a dist-info folder."""
    project = tomllib.loads((PLUGIN / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    info = tmp_path_factory.mktemp("site") / "plugin-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1.0\n")
    points = project["entry-points"]["coldtrail.rules"]
    (info / "entry_points.txt").write_text("[coldtrail.rules]\n" + "".join(f"{k} = {v}\n" for k, v in points.items()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [*sys.path, str(info.parent), str(PLUGIN)])
        importlib.invalidate_caches()
        yield
    rule_system.cache_clear()


@pytest.fixture(params=sorted({*system_ids(), "one-die"}))
def system(request):
    return rule_system(request.param)


@pytest.fixture
def fighting(system):
    if not system.has_numbers:
        with pytest.raises(InputError, match="no fights"):
            system.fight(None, None, None, "armed")
        pytest.skip("It has no fights, and says so.")
    return system


@pytest.fixture(scope="module")
def foes():
    return dict(every_foe())


def faults(system, sheet):
    return [*system.reading_faults(sheet), *system.sheet_faults(sheet)]


def test_the_plugin_uses_only_public_names():
    assert set(system_ids()) >= {*BUILT_IN, "one-die"}
    assert re.findall(r"(?m)^(?:from|import) coldtrail.*", (PLUGIN / "one_die.py").read_text()) == [
        "from coldtrail import plugin as ct"
    ]


def test_every_ready_party_is_legal_and_gets_better_with_its_level(system):
    skill = []
    for level in get_args(Level):
        for size in range(1, 7):
            party = system.default_party(size, level)
            assert len(party.hunters) == size and list(system.party_faults(party)) == []
        checks = [Check(approach=each, difficulty=how) for each in get_args(Approach) for how in get_args(Difficulty)]
        alone = [party.model_copy(update={"hunters": (hunter,)}) for hunter in party.hunters]
        skill.append(sum(system.check_odds(one, check).chance for one in alone for check in checks))
    assert skill[0] < skill[1] < skill[2]


def test_a_party_above_its_level_is_refused_with_the_rule_and_the_line(system, run):
    run("party", "new", "--system", system.id, "--level", "seasoned")
    assert run("party", "check").exit_code == 0
    path = Path("party.yaml")
    path.write_text(path.read_text().replace("level: seasoned", "level: rookie"))
    result = run("party", "check")
    assert result.exit_code == 1 and re.match(r"party.yaml:\d+: .*\d", result.stdout)


def test_a_mangled_sheet_is_a_fault_and_never_a_crash(system):
    sheet = system.default_party(1, "veteran").hunters[0]
    assert system.reading_faults(sheet | {"nmae": "x"})
    for key in sheet:
        for junk in ("junk", "-1", "999", [], ["junk"], {"junk": "junk"}, {}):
            party = system.default_party(1, "veteran").model_copy(update={"hunters": (sheet | {key: junk},)})
            assert all(fault.cause for fault in system.party_faults(party))


def test_harder_checks_are_never_likelier(system):
    party = system.default_party(3, "veteran")
    for approach in get_args(Approach):
        odds = [system.check_odds(party, Check(approach=approach, difficulty=each)) for each in get_args(Difficulty)]
        chances = [each.chance for each in odds]
        assert all(isinstance(each, Fraction) for each in chances) and len({each.label for each in odds}) == 4
        assert chances == sorted(chances, reverse=True) and 1 >= chances[0] > chances[-1] >= 0
    assert all(system.scare_label(Scare(kind=kind), party) for kind in get_args(ScareKind))
    assert set(system.terms) == set(get_args(Term))


@pytest.mark.parametrize(("id", "pool", "against"), [(id, *roll) for id, rolls in ROLLS.items() for roll in rolls])
def test_exact_odds_agree_with_the_systems_own_roller(id, pool, against):
    system, rng, count = rule_system(id), Random(1), 6000
    odds = system.pool_odds(pool, against)
    seen = Counter(outcome for _ in range(count) for outcome in system.roll(pool, against, rng).outcomes)
    for outcome, chance in {"success": odds.success, **odds.others}.items():
        assert abs(seen[outcome] / count - chance) <= 4 * (chance * (1 - chance) / count) ** 0.5, outcome


@pytest.mark.parametrize("typed", ["", "banana", "d7+", "9999999d6", "-", "1/0", "san 60 x/y"])
def test_a_roll_that_makes_no_sense_is_refused(system, typed):
    with pytest.raises(InputError):
        system.pool_odds(typed, None)


def test_everything_that_can_be_statted_is_legal_and_printed(system, foes):
    sheets = [
        system.person_sheet(build, good_at) for build in get_args(Build) for good_at in ((), get_args(Approach)[:2])
    ]
    for foe in foes.values():
        ladder = system.encounters(foe)
        for encounter in (system.plain_encounter(foe), *ladder[::13], ladder[-1]):
            sheets += filter(None, (encounter.threat, encounter.minion))
        block = system.threat_block(foe, ladder[-1].threat)
        assert block.ward and block.weakness and len(block.powers) == len(foe.profile.powers)
    for sheet in sheets:
        # As it would be after a trip through a case file, where every value is text.
        reread = yaml.load(yaml.safe_dump(sheet), yaml.BaseLoader)
        assert faults(system, reread) == [] and any(system.stat_lines(reread))


def test_stat_has_every_minion_animal_and_person(system, run):
    listed = catalog(built_in_tables())
    for name in (*listed["Minions"], *listed["Animals"]):
        assert faults(system, system.minion_sheet(looked_up(built_in_tables(), name)[0])) == [], name
    said = {name: run("stat", name, "--system", system.id).stdout for name in ("cat", "bear", "armed", "frail")}
    assert len({text.partition("\n")[2] for text in said.values()}) == 4


def test_the_investigation_matters_against_every_creature(fighting, foes):
    party, in_band = fighting.default_party(3, "veteran"), 0
    band = fighting.bands["standard"]
    for name, foe in foes.items():
        encounter = tuned_encounter(fighting, foe, party, "standard")
        unprepared, armed, ambush = (
            measure(fighting.fight(foe, encounter, party, footing), count, Random(name))
            for footing, count in zip(get_args(Footing), (100, 400, 200), strict=True)
        )
        if unprepared.health_lost - armed.health_lost < 0.05:  # too close to call from so few fights
            unprepared, armed, ambush = fight_odds(fighting, foe, encounter, party).values()
        in_band += band.holds(armed)
        assert unprepared.win <= 0.25 and unprepared.health_lost > armed.health_lost, name
        assert ambush.win >= armed.win - 0.1, name
    assert in_band >= 0.95 * len(foes)


@pytest.mark.parametrize("name", ["cairn", "molter-silver"])
def test_danger_and_party_size_move_the_stat_block_the_right_way(fighting, foes, name):
    def hardness(party, danger):
        encounter = tuned_encounter(fighting, foes[name], party, danger)
        odds = measure(fighting.fight(foes[name], encounter, usual, "armed"), 300, Random(1))
        return odds.health_lost - odds.win

    usual = fighting.default_party(3, "veteran")
    low, standard, deadly = (hardness(usual, danger) for danger in get_args(Danger))
    alone, crowd = (hardness(fighting.default_party(size, "veteran"), "standard") for size in (1, 6))
    assert low < standard < deadly and alone < standard < crowd


def test_telling_a_fight_does_not_change_it(fighting, foes):
    party = fighting.default_party(4, "veteran")
    for foe in foes.values():
        encounter = fighting.encounters(foe)[2 * len(fighting.encounters(foe)) // 3]
        for footing in get_args(Footing):
            story = []
            told = fighting.fight(foe, encounter, party, footing, story.append)(Random(1))
            assert told == fighting.fight(foe, encounter, party, footing)(Random(1)) and len(story) > 1


def test_one_story_in_any_system(system, hunt, run):
    case = restated(hunt, ready_party(system.id))
    numbers = {"system", "party", "stats"}
    assert case.model_dump(exclude=numbers) == hunt.model_dump(exclude=numbers)
    Path("cortex.yaml").write_text(dump_case(hunt), encoding="utf-8")
    Path("case.yaml").write_text(dump_case(case), encoding="utf-8")
    brief = run("render", "cortex.yaml", "--system", system.id).stdout
    assert brief == render_brief(case) == render_brief(open_case(".").case) and system.name in brief
    assert ("Plot Point" in brief) == (system.id == "cortex") and ("They end it" in brief) == system.has_numbers
    assert "illegal" not in (checked := run("check", ".")).stdout and checked.exit_code == 0
    run("sketch", "add", "Claws d8")
    for command in ("twist", "npc", "sketch name", "plan ."):
        assert run(*command.split()).exit_code == 0, command


def test_fight_prints_the_briefs_odds_and_tells_one(fighting, hunt, run):
    Path("case.yaml").write_text(dump_case(hunt), encoding="utf-8")
    said = run("fight", ".", "--system", fighting.id, "--show", "--seed", 1).stdout
    row = re.search(r"\| knowing the weakness \|(.*)", run("render", ".", "--system", fighting.id).stdout)[1]
    assert re.search(r"knowing the weakness +(\d.*)", said)[1].split() == row.replace("|", " ").split()
    assert "from the seed 1" in said and "of their health.\n" in said


def test_a_plain_brief_has_no_dice_or_odds(hunt):
    brief = render_brief(restated(hunt, ready_party("plain")))
    assert not re.search(r"\d%|\b\d*d\d+\b", re.sub(r"`[^`]*`", "", brief))

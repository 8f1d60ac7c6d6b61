"""--tables and the per-user folder."""

import json
import shutil
from pathlib import Path
from typing import get_args

import jsonschema
import pytest
import sweep
import yaml

from coldtrail import InputError, Options, generate_case, open_case, render_brief
from coldtrail.base.files import shipped
from coldtrail.case.terms import Story
from coldtrail.generate.library import open_library
from coldtrail.rules.registry import system_ids

ROOT = Path(__file__).parent.parent.parent
PACK = ROOT / "examples" / "pack"
CREATURE = "creature:\n- name: Hob\n  signs: [bitten, cold, rust, wax, knots]\n  ward: salt\n  weakness: a new coat\n"


@pytest.fixture
def pack(tmp_path):
    def write(**files):
        for name, text in files.items():
            path = tmp_path / "pack" / name.replace("__", "/").replace("_", ".")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return tmp_path / "pack"

    return write


def hunts(folder, count, **options):
    return [generate_case(seed, Options(tables=[folder], system="plain", **options)) for seed in range(count)]


def test_plain_lists_need_no_yaml():
    cases = hunts(PACK, 12)
    assert {(case.setting.town, case.setting.state) for case in cases} >= {("Gallia Ferry", "Ohio")}
    assert all(case.setting.town in (PACK / "towns.txt").read_text() for case in cases)
    people = [person for case in cases for person in (*case.people, *case.extras)]
    assert {person.pronouns for person in people if person.name == "Odell Tackett"} == {"he/him"}
    assert any("ham radio operator in" in case.opening.text for case in cases)
    assert any(twist.kind == "own" for case in cases for twist in case.twists)
    assert not any(case.threat.family == "hoax" for case in cases)


@pytest.mark.parametrize("system", system_ids())
def test_a_short_creature_gets_a_lineup_and_stats_in_every_system(system):
    case = generate_case("own", Options(tables=[PACK], threat="mothman", system=system, hard_part="research"))
    assert len(case.lineup.candidates) == 4 and case.stats.encounter.threat
    assert "luring the mothman into a bonfire" in render_brief(case)


@pytest.mark.parametrize("tag", get_args(Story))
def test_the_shortest_creature_can_carry_any_story(tmp_path_factory, tag):
    path = tmp_path_factory.getbasetemp() / "hob.yaml"
    tags, entry = get_args(Story), CREATURE.partition("\n")[2]
    path.write_text("creature:\n" + "".join(entry.replace("Hob", f"Hob {each}") + f"  tags: {each}\n" for each in tags))
    assert sweep.judge({"tables": [path], "threat": f"hob-{tag}", "system": "plain"}, len(tag)).faults == []


def test_entries_are_replaced_reweighted_and_banned(pack):
    folder = pack(
        a_yaml="replace: hook\nHooks: [Aunt May phones.]\nreweight: {plot: {leash: 1000}}\n"
        "ban: {regions: [midwest], threat: ghost}\nmorgue:\n- {id: funeral-home, word: m, name: X, look: Y, access: Z}"
    )
    cases = hunts(folder, 4)
    assert all(case.opening.text.startswith("Aunt May phones.") and case.plot == "leash" for case in cases)
    assert not any(case.threat.family == "ghost" or case.setting.region == "midwest" for case in cases)
    assert [each.data["name"] for each in open_library([folder]).tables["morgue"] if each.id == "funeral-home"] == ["X"]
    with pytest.raises(InputError, match="your tables ban every threat"):
        hunts(folder, 1, threat="ghost")


def test_the_per_user_folder_is_always_used_and_the_option_wins(pack, tmp_path, monkeypatch):
    monkeypatch.setenv("COLDTRAIL_TABLES", str(pack(towns_txt="Harlan")))
    assert generate_case("a", Options(system="plain")).setting.town == "Harlan"
    (tmp_path / "more.yaml").write_text("replace: town\ntown: [Corbin]")
    assert hunts(tmp_path / "more.yaml", 1)[0].setting.town == "Corbin"


def test_a_case_remembers_its_pack_in_play_and_outlives_it(run, pack):
    folder = pack(twists_txt="{1d1} {beasts} [sic] in {town}.", beasts_txt="eel")
    assert run("new", "--tables", folder, "--seed", 2, "--system", "plain", "--out", "h").exit_code == 0
    case = open_case("h").case
    assert case.tables == ("../pack",)
    said = run("twist", "--case", "h", "--id", "twists-1d1-beasts-sic-in-1", "--apply").stdout
    assert f"1 eel [sic] in {case.setting.town}." in said
    before = run("render", "h").stdout
    shutil.rmtree(folder)
    after = run("render", "h")
    assert after.stdout == before and "are gone" in after.stderr
    assert run("twist", "--case", "h").exit_code == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ban:\n  threat: [kelpy]", r'a.yaml:2: There is no threat "kelpy". Did you mean "kelpie"'),
        ("ban: [kelpie]", r"a.yaml:1: `ban` cannot be read"),
        ("reweight:\n  plot: {due: lots}", r'a.yaml:2: The weight "lots"'),
        ("replace: [hoook]", r'a.yaml:1: There is no table "hoook"'),
        ("witness: [Ada]", r'a.yaml:1: A table cannot be called "witness"'),
        (CREATURE.replace("rust", "rusty"), r'a.yaml:3: "rusty" is not a sign. Did you mean "rust"'),
        (CREATURE.replace("bitten, ", ""), r"a.yaml:3: These signs cannot make a lineup"),
        (CREATURE + "  profile: {might: 9}", r"a.yaml:6: `might` cannot be used"),
        (CREATURE + "  lok: Small.", r'a.yaml:6: .*Did you mean "look"'),
        ("twist:\n- fine\n- A {twon} burns", r'a.yaml:3: \{twon\} names nothing.*Did you mean "town"'),
    ],
)
def test_a_fault_in_a_pack_has_its_line(pack, text, message):
    with pytest.raises(InputError, match=message):
        open_library([pack(a_yaml=text)])


def test_a_mistyped_table_is_not_passed_over(pack, run):
    assert 'Did you mean "twist"' in run("tables", "check", pack(a_yaml="twsit: [Fog]")).stderr


def test_a_template_is_overridden_for_every_format(hunt, run):
    assert render_brief(hunt, [PACK]).endswith(
        "`fixture`\n\n*For the Thursday group. Do not leave this on the table.*\n"
    )
    assert (
        "For the Thursday group"
        in run("render", ROOT / "examples/lighthouse.md", "--to", "html", "--tables", PACK).stdout
    )


@pytest.mark.parametrize(
    "template",
    [
        "\n{% if %}",
        "\n{{ case.titel }}",
        "\n{{ case.__class__.__mro__ }}",
        "\n{% include '../../x' %}",
        "\n{{ 9 ** 9 ** 9 }}",
        "\n{{ 1 // 0 }}",
    ],
)
def test_a_gms_template_is_sandboxed_and_its_faults_have_a_line(hunt, pack, template):
    with pytest.raises(InputError, match=r"cast.md.j2:2: This template"):
        render_brief(hunt, [pack(templates__brief__cast_md_j2=template)])


def test_a_misnamed_template_gets_a_warning(run, pack):
    result = run("render", ROOT / "examples/lighthouse.md", "--tables", pack(templates__brief__cats_md_j2="x"))
    assert 'Did you mean "brief/cast.md.j2"' in result.stderr


def validator(kind):
    return jsonschema.Draft202012Validator(json.loads((ROOT / "schemas" / f"{kind}.schema.json").read_text()))


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))


@pytest.mark.parametrize(
    ("kind", "files", "slip"),
    [
        ("case", ["examples/night-shift.case.yaml", "examples/short-hunt/case.yaml"], ("points_to:", "point_to:")),
        ("party", ["examples/party.yaml"], ("traits:", "trait:")),
        (
            "tables",
            [
                "examples/pack/house-rules.yaml",
                "tables/plots/due.yaml",
                "tables/threats/mara.yaml",
                "tables/twists/law.yaml",
                "tables/openings.yaml",
            ],
            ("signs:", "sings:"),
        ),
    ],
)
def test_the_published_schemas_are_fresh_and_tell_right_from_wrong(run, kind, files, slip):
    assert run("schema", kind).stdout == (ROOT / "schemas" / f"{kind}.schema.json").read_text(), (
        "Run scripts/make_examples.py"
    )
    texts = [(shipped("tables").parent / file).read_text(encoding="utf-8") for file in files]
    for text in texts:
        validator(kind).validate(as_an_editor_reads(text))
    assert not validator(kind).is_valid(as_an_editor_reads(texts[0].replace(*slip)))


@pytest.mark.parametrize("system", system_ids())
def test_every_systems_party_fits_the_schema(run, system):
    run("party", "new", "--system", system, "--hunters", 6)
    assert [
        each.message for each in validator("party").iter_errors(as_an_editor_reads(Path("party.yaml").read_text()))
    ] == []

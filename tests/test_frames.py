"""Campaign frames, hunters' ties and marks, and the life of the town."""

import pytest

from coldtrail import InputError, Options, generate_case, read_party, render_brief
from coldtrail.case.bonds import bonds_of
from coldtrail.case.write import dump_party
from coldtrail.generate.hunt import generate_hunt
from coldtrail.generate.library import built_in_tables
from coldtrail.play.state import Play
from coldtrail.play.twists.casting import Casting
from coldtrail.play.twists.draw import Wish, fitting_twists
from coldtrail.rules.parties import ready_party

SYSTEMS = ["cortex", "facts", "heroic", "leverage", "might", "pbta", "plain"]


def party_with(tmp_path, system, lines):
    text = dump_party(ready_party(system))
    first = next(line for line in text.splitlines() if line.lstrip().startswith("- name:"))
    indent = " " * (first.index("-") + 2)
    (tmp_path / "party.yaml").write_text(text.replace(first, f"\n{indent}".join([first, *lines])), encoding="utf-8")
    return read_party(tmp_path / "party.yaml")


def twist_ids(case):
    casting = Casting(built_in_tables(), Play(case))
    return {fit.entry.id for fit in fitting_twists(casting, Wish("x"), ())}


def test_a_frame_changes_the_hook_and_the_contacts_but_not_the_mystery():
    road, home, hired = (generate_case("frames", Options(frame=each)) for each in ("road", "home", "professional"))
    assert len({case.origin.entries["hook"] for case in (road, home, hired)}) == 3
    assert [len(case.around_town.contacts) for case in (road, home, hired)] == [0, 3, 2]
    assert road.truth == home.truth == hired.truth
    client = hired.around_town.contacts[0]
    assert client.name in hired.opening.text and "$" in hired.opening.text
    assert f"**{client.name}**" in render_brief(hired)
    assert any(person.dead and person.name in home.opening.text.partition("\n")[0] for person in home.extras)


def test_the_frame_is_an_option_of_new(run, tmp_path):
    assert run("new", "--frame", "HOME", "--out", tmp_path / "a").exit_code == 0
    assert "frame: home" in (tmp_path / "a" / "case.yaml").read_text(encoding="utf-8")
    with pytest.raises(InputError, match='Did you mean "home"'):
        Options(frame="hme")


def test_hunters_at_home_get_no_twist_that_takes_them_for_strangers():
    road, home = (generate_case("frames", Options(frame=each)) for each in ("road", "home"))
    away = {entry.id for entry in built_in_tables()["twist"] if "not home" in entry.suits.get("frame", ())}
    assert away & twist_ids(road) and not away & twist_ids(home)


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_systems_sheet_takes_ties_and_a_mark(tmp_path, system):
    party = party_with(tmp_path, system, ["Ties: [my brother Sam., {Ada: an old flame}]", "mark: cold hands"])
    assert [bond.text for bond in bonds_of(party, "tie")] == ["my brother Sam", "Ada, an old flame"]
    assert [(bond.hunter, bond.text) for bond in bonds_of(party, "mark")] == [(party.name_of(0), "cold hands")]


def test_a_mistyped_tie_is_not_passed_over(tmp_path):
    with pytest.raises(InputError, match='Did you mean "ties"'):
        party_with(tmp_path, "cortex", ["tiess: my brother"])


def test_ties_and_marks_are_in_the_opening_and_the_twists_as_typed(tmp_path, hunt):
    party = party_with(tmp_path, "plain", ['tie: "Sam {town} *Jr*"', "mark: cold hands"])
    case = generate_case("bonds", Options(party=party))
    tie, mark = case.opening.pulls
    assert "(Sam {town} *Jr*)" in tie and "(cold hands)" in mark
    assert r"\*Jr\*" in render_brief(case)
    personal = {id for id in twist_ids(case) if id.startswith(("tie-", "mark-"))}
    assert {id.partition("-")[0] for id in personal} == {"tie", "mark"}
    assert not hunt.opening.pulls and not personal & twist_ids(hunt)


def test_an_uncanny_site_is_never_a_sign_of_anything_in_the_lineup():
    risky = 0
    for seed in range(20):
        case, used, _ = generate_hunt(built_in_tables(), f"uncanny-{seed}", Options(system="plain"))
        signs = {sign for each in case.lineup.candidates for sign in each.signs}
        for entry in (entry for entry in used if entry.table == "uncanny"):
            assert signs.isdisjoint(entry.data.get("resembles", ()))
            assert entry.data["text"] in render_brief(case)
            risky += "resembles" in entry.data
    assert risky

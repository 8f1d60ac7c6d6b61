import json
from collections import Counter
from pathlib import Path

import obvious
import pytest
import yaml
from tangles import random_case, small_case
from test_outline import OUTLINE

from coldtrail import Case, check_case, dump_case, open_case, propose_mend


def mended(data):
    case = Case.model_validate(data)
    proposal = propose_mend(case)
    return proposal, yaml.safe_load(dump_case(proposal.applied_to(case)))


def test_mend_clears_its_three_errors_and_makes_no_other():
    for seed in range(150):
        data = random_case(seed)
        assert obvious.errors(mended(data)[1]) <= obvious.errors(data) & {("unfair", None)}, seed


def test_mend_is_within_two_clues_of_the_fewest_possible():
    hard = 0
    for data in map(small_case, range(40)):
        proposal, _ = mended(data)
        assert not obvious.can_be_mended_with(data, len(proposal.clues) - 3)
        hard += len(proposal.clues) > 3
    assert hard > 8


def test_the_brute_force_search_finds_what_is_there(night_shift):
    del night_shift["lineup"], night_shift["clues"][-1]
    assert [obvious.can_be_mended_with(night_shift, count) for count in (0, 1)] == [False, True]


def bare_case(goals, places):
    return {
        "start": places[:1],
        "goals": goals,
        "places": [{"id": id, "name": f"The {id}"} for id in places],
        "revelations": [{"id": id, "text": f"It is {id}"} for id in goals],
    }


def test_answers_are_not_piled_into_the_opening():
    proposal, after = mended(bare_case(list("vwxyz"), ["diner", "mill", "crypt", "library"]))
    assert Counter(clue.at for clue in proposal.clues if clue.points_to[0] in "vwxyz")["diner"] <= 1
    assert obvious.errors(after) == set()


def test_a_scene_is_added_only_when_there_are_too_few():
    assert [len(mended(bare_case(["x"], places))[0].places) for places in (["diner"], ["diner", "mill", "crypt"])] == [
        1,
        0,
    ]


def test_drafts_suit_their_source_and_name_their_target(night_shift):
    night_shift["clues"] = []
    proposal, after = mended(night_shift)
    words = Case.model_validate(after).labels()
    assert obvious.errors(after) == set()
    assert len({clue.text for clue in proposal.clues}) == len(proposal.clues)
    for clue in proposal.clues:
        (target,) = clue.points_to
        assert clue.draft
        assert (clue.shows[0].replace("-", " ") if target == "who" else words[target][1:]) in clue.text
        assert clue.at not in ("ida", "teo") or words[clue.at] in clue.text


def without_will(text):
    return "".join(line for line in text.splitlines(keepends=True) if "id: will" not in line)


LAYOUTS = {
    "as written": lambda text: text,
    "comments": lambda text: text.replace("clues:", "# mine\nclues:  # too") + "\n# the end - really\nnotes: hi\n",
    "no last newline": str.rstrip,
    "capitals": lambda text: text.replace("clues:", "Clues:"),
    "unindented": lambda text: yaml.safe_dump(yaml.safe_load(text), sort_keys=False),
    "no clues": lambda text: text[: text.index("clues:")],
    "empty clues": lambda text: text[: text.index("clues:") + 7] + "# soon\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")])
def test_write_only_adds_to_a_case_file(run, night_shift_text, layout, encoding, ending):
    text = LAYOUTS[layout](without_will(night_shift_text).replace("Night Shift", "Café"))
    before = text.replace("\n", ending).encode(encoding)
    Path("case.yaml").write_bytes(before)
    assert (run("mend", ".").exit_code, Path("case.yaml").read_bytes()) == (0, before)
    assert run("mend", ".", "--write").exit_code == 0
    after = Path("case.yaml").read_bytes().decode(encoding)
    lines = iter(after.split(ending))
    assert all(any(new.startswith(old) for new in lines) for old in text.split("\n"))
    assert "draft: true" in after
    assert Path("case.yaml.bak").read_bytes() == before
    assert run("check", ".").exit_code == 0


@pytest.mark.parametrize("dump", [json.dumps, lambda data: yaml.safe_dump(data | {"clues": data["clues"][0]})])
def test_write_handles_json_and_a_single_clue(run, night_shift, dump):
    night_shift["clues"].pop()
    Path("case.yaml").write_text(dump(night_shift))
    assert [run(*command).exit_code for command in (["check", "."], ["mend", ".", "--write"], ["check", "."])] == [
        1,
        0,
        0,
    ]


@pytest.mark.parametrize(
    "text",
    [
        OUTLINE,
        OUTLINE.replace("\n- ", "\n1. "),
        "## The only room\nDark.\n## Revelations\n- It; *the* [end] -> of (it all)\n",
        "Start: B\n# Revelations\n- X\n# A\n- one -> X\n  - nested\n\nAfter.\n# B\n| a |\n|---|\n| b |",
    ],
    ids=["dashes", "numbers", "one room", "odd order"],
)
def test_write_only_adds_to_an_outline(run, text):
    Path("notes.md").write_text(text)
    before = open_case("notes.md").case
    assert run("mend", "notes.md", "--write").exit_code == 0
    lines, after = iter(Path("notes.md").read_text().split("\n")), open_case("notes.md")
    assert all(old in lines for old in text.split("\n"))
    assert check_case(after).sound
    assert tuple(clue for clue in after.case.clues if not clue.draft) == before.clues


def test_backups_never_replace_each_other(run, night_shift_text):
    Path("case.yaml.bak").write_text("older")
    Path("case.yaml").write_text(without_will(night_shift_text))
    run("mend", ".", "--write")
    assert (Path("case.yaml.bak").read_text(), Path("case.yaml.bak2").read_text()) == (
        "older",
        without_will(night_shift_text),
    )
    assert "nothing to mend" in run("mend", ".", "--write").stdout


def test_other_errors_are_left_to_the_gm(run, night_shift_text):
    mistyped = night_shift_text.replace("points_to: [museum]", "points_to: [musem]")
    Path("case.yaml").write_text(mistyped)
    result = run("mend", ".", "--write")
    assert (result.exit_code, Path("case.yaml").read_text()) == (1, mistyped)
    assert 'Did you mean "museum"' in result.stdout

    Path("case.yaml").write_text(without_will(night_shift_text).replace("shows: [old-voice]", "shows: []"))
    assert run("mend", ".", "--write").exit_code == 1
    assert {each.code for each in check_case(open_case(".")).findings if each.severity == "error"} == {"unfair"}

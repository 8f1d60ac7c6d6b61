import re
import shutil
from pathlib import Path

import obvious
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from samples import EXAMPLES
from test_generate import PLOTS

from coldtrail import InputError, Options, dump_case, generate_case, open_case, render_brief, reroll_case
from coldtrail.base.document import parse_document
from coldtrail.case.provenance import text_hash
from coldtrail.case.splice import spliced
from coldtrail.case.write import dump_block
from coldtrail.generate.standards import shortfalls


def has_word(word, case):
    return re.search(rf"\b({re.escape(word)}|{re.escape(word.upper())})\b", render_brief(case))


@pytest.mark.parametrize("plot", PLOTS)
def test_one_reroll_after_another_leaves_a_whole_sound_case(plot):
    case = generate_case("reroll", Options(plot=plot))
    steps = ["names", "town", "countdown", "twists", *range(3), *(f"clues:{n}" for n in range(len(case.sources))), 0]
    redrawn = 0
    for number, step in enumerate(steps):
        prefix, _, index = str(step).rpartition(":")
        part = f"{prefix and 'clues:'}{case.sources[int(index)].id}" if index.isdigit() else step
        try:
            changed = reroll_case(case, part, str(number))
        except InputError as error:
            assert ("no other clues" if prefix else "belongs to this story") in str(error)
            continue
        assert list(shortfalls(changed)) == [], part
        assert [fault for fault in obvious.text_faults(render_brief(changed)) if "slip" in fault] == [], part
        assert all(changed.provenance[f"clues.{c.id}.text"].startswith(text_hash(c.text)) for c in changed.clues), part
        case, redrawn = changed, redrawn + bool(prefix)
    assert redrawn >= 4


@pytest.mark.parametrize("plot", PLOTS)
def test_new_names_reach_every_mention_and_keep_families_together(plot):
    old = generate_case("names", Options(plot=plot, length="long"))
    new = reroll_case(old, "names", "1")
    pairs = list(zip((*old.people, *old.extras), (*new.people, *new.extras), strict=True))
    assert [word for before, _ in pairs for word in before.name.split() if has_word(word, new)] == []
    assert all((before.age, before.pronouns) == (after.age, after.pronouns) for before, after in pairs)
    surnames = {(before.name.split()[-1], after.name.split()[-1]) for before, after in pairs}
    assert len(surnames) == len(dict(surnames))
    assert set(new.stats.cast) <= {after.id for _, after in pairs}


def test_a_new_person_keeps_the_family_name_and_changes_nobody_else():
    old = generate_case("person", Options(plot="reckoning"))
    index = [person.id for person in old.people].index(old.origin.roles["kin"])
    new = reroll_case(old, old.people[index].name, "1")
    before, after = old.people[index], new.people[index]
    assert before.name.split()[1] == after.name.split()[1]
    assert not has_word(before.aka[0], new)
    assert before.job != after.job and before.manner != after.manner and before.about != after.about
    assert [each.name for each in new.people if each is not after] == [
        each.name for each in old.people if each is not before
    ]


def test_a_new_place_takes_its_details_with_it():
    old = generate_case("place", Options(plot="reckoning"))
    new = reroll_case(old, old.places[0].id, "1")
    found = re.search(r"was found (.+?),", old.opening.text)[1]
    assert new.places[0].look != old.places[0].look
    assert new.start[0] == new.places[0].id != old.places[0].id
    assert not has_word(old.places[0].name, new)
    assert found not in new.opening.text


def test_pinned_names_stay():
    case = generate_case("pinned", Options(pins={"victim": "Quill Zyl"}))
    assert "Quill Zyl" in reroll_case(case, "names", "1").opening.text


def test_the_command_keeps_the_gms_edits_and_comments(run):
    shutil.copytree(EXAMPLES / "standard-hunt", "hunt")
    path, old = Path("hunt/case.yaml"), open_case("hunt").case
    someone = old.people[0].aka[0]
    text = path.read_text(encoding="utf-8").replace("\ntwists:", "\n# my comment\ntwists:\n- text: My own twist.")
    text = text.replace("\nwrong_answer: >-\n", f"\nwrong_answer: >-\n  {someone} owes me $5.\n")
    text = text.replace("\nclues:\n", f"\nclues:\n- {{id: mine, at: {old.places[0].id}, text: Mine.}}  # keep\n")
    path.write_text(text, encoding="utf-8")
    assert "Nothing was changed" in run("reroll", "hunt", "names", "--dry-run").stdout
    assert path.read_text(encoding="utf-8") == text

    for part in (f"clues:{old.places[0].id}", "twists", "countdown", someone):
        assert run("reroll", "hunt", part, "--seed", 1).exit_code == 0
    new, after = open_case("hunt").case, path.read_text(encoding="utf-8")
    assert "# my comment" in after and "text: Mine.}  # keep" in after
    assert new.twists[0].text == "My own twist."
    assert not {twist.id for twist in new.twists} & {twist.id for twist in old.twists}
    assert new.countdown[0].text != old.countdown[0].text
    assert new.wrong_answer.startswith(f"{new.people[0].aka[0]} owes me $5.") and new.people[0].aka[0] != someone
    assert new.provenance["wrong_answer"].split()[0] == old.provenance["wrong_answer"].split()[0]
    assert Path("hunt/case.yaml.bak").read_text(encoding="utf-8") == text
    assert Path("hunt/brief.md").read_bytes() == (EXAMPLES / "standard-hunt" / "brief.md").read_bytes()


def test_an_untouched_brief_follows_the_case(run):
    shutil.copytree(EXAMPLES / "short-hunt", "hunt")
    run("reroll", "hunt", "names")
    assert Path("hunt/brief.md").read_bytes() == run("render", "hunt").stdout_bytes
    rewritten = dump_case(open_case("hunt").case)
    assert yaml.load(Path("hunt/case.yaml").read_bytes(), yaml.BaseLoader) == yaml.load(rewritten, yaml.BaseLoader)


def test_a_gms_own_case_can_have_new_names_and_nothing_else(run, night_shift_text):
    Path("case.yaml").write_text(night_shift_text)
    assert run("reroll", ".", "Ida Voss").exit_code == 0
    assert not re.search(r"(?i)\b(ida|voss)\b", Path("case.yaml").read_text())
    assert "Teo Marchetti" in Path("case.yaml").read_text()
    assert run("check", ".").exit_code == 0
    assert "not generated" in run("reroll", ".", "countdown").stderr
    assert 'Did you mean "twists"' in run("reroll", ".", "twsits").stderr
    assert "nothing to redraw" in run("reroll", EXAMPLES / "rough-notes.md", "names").stderr


TEXTS = st.sampled_from(["a", "b c", "no", "x: y # z", "it's", "long " * 30 + "end", "two\nlines", "é"])
VALUES = st.recursive(
    TEXTS,
    lambda inner: (
        st.lists(inner, min_size=1, max_size=3) | st.dictionaries(st.sampled_from(["id", "k", "m"]), inner, min_size=1)
    ),
    max_leaves=8,
)


@given(VALUES, VALUES)
def test_splicing_turns_any_value_into_any_other_and_keeps_the_rest(old, new):
    text = f"# top\n{dump_block({'value': old})}\n# between\nother:   'as typed'  # end\n"
    result = spliced(text, {"value": old, "other": "as typed"}, {"value": new, "other": "as typed"})
    assert parse_document(result, "case.yaml").data == {"value": new, "other": "as typed"}
    assert result.startswith("# top\n") and result.endswith("\n# between\nother:   'as typed'  # end\n")


def test_a_person_can_be_given_a_name_of_the_gms_own(hunt):
    for person in (*hunt.people, *hunt.extras, *hunt.around_town.contacts):
        first, last = person.name.split()[-2:]
        changed = reroll_case(hunt, person.name, "a", name="Zebedee Kowalski")
        assert has_word("Zebedee Kowalski", changed) and not list(shortfalls(changed))
        assert not has_word(first, changed) and not has_word(last, changed), person.name


def test_a_given_name_must_suit_the_text(hunt):
    person, other = hunt.people[:2]
    wrong = "he" if person.pronouns.startswith("she") else "she"
    for part, name, cause in (
        (person.id, f"Pat, {wrong}", "throughout"),
        (person.id, other.name.split()[-2], "already has"),
        (person.id, " ", "1 to 100"),
        ("town", "Pat", "not a person"),
    ):
        with pytest.raises(InputError, match=cause):
            reroll_case(hunt, part, "a", name=name)


def test_a_change_names_the_printouts_that_it_outdates(run):
    shutil.copytree(EXAMPLES / "short-hunt", "hunt")
    run("render", "hunt", "--out", "hunt/handouts.html")
    assert "The truth" not in Path("hunt/handouts.html").read_text(encoding="utf-8")
    assert "Now out of date: handouts.html." in run("reroll", "hunt", "names").stdout

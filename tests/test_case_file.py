from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from coldtrail import Case, InputError, check_case, dump_case, open_case, render_brief
from coldtrail.case.provenance import text_hash
from coldtrail.case.read import parse_case


def read(text):
    return parse_case(text, Path("case.yaml"))


def test_a_generated_case_is_complete_in_its_file(hunt):
    file = read(dump_case(hunt))
    assert render_brief(file.case) == render_brief(hunt)
    assert check_case(file).findings == tuple(
        replace(each, line=file.document.line(each.address)) for each in check_case(hunt).findings
    )


def test_any_yaml_reader_sees_the_same_case(hunt):
    assert Case.model_validate(yaml.safe_load(dump_case(hunt))) == hunt


@given(
    st.text(min_size=1)
    | st.sampled_from(["no", "null", "~", "007", "1e3", "2027-01-01", "a: b", "<<", "x" * 70 + " \n y"])
)
def test_any_text_survives_the_file(text):
    case = Case(title=text, seed=text * 70, start=("a",), goals=("a",))
    assert read(dump_case(case)).case == case
    assert yaml.safe_load(dump_case(case))["title"] == text


def test_each_text_has_its_hash_and_its_mentions(hunt):
    people = {person.id: person for person in (*hunt.people, *hunt.extras)}
    for clue in hunt.clues:
        digest, *mentions = hunt.provenance[f"clues.{clue.id}.text"].split()
        assert digest == text_hash(clue.text)
        assert {id for id, person in people.items() if person.name in clue.text} <= set(mentions)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_files_are_read_as_people_save_them(tmp_path, night_shift_text, encoding):
    text = night_shift_text.replace("Night Shift", "Café \u201cNuit\u201d").replace("\n", "\r\n")
    (tmp_path / "case.yaml").write_bytes(text.encode(encoding))
    assert open_case(tmp_path).case.title == "Café \u201cNuit\u201d"


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text.replace("    ", "\t\t").replace("\n  ", "\n\t"),
        lambda text: f"```yaml\n{text}```\n",
        lambda text: text.replace(": ", ":\u00a0"),
    ],
    ids=["tabs", "code fence", "no-break spaces"],
)
def test_pasted_yaml_reads_the_same(night_shift_text, mangle):
    assert read(mangle(night_shift_text)).case == read(night_shift_text).case


def test_keys_and_ids_may_be_in_any_case_or_be_names(night_shift_text):
    text = night_shift_text.replace("clues:", "Clues:").replace("points_to: [museum]", "Points To: The Town Museum")
    text = text.replace("at: ida", "At: \u201cIDA\u201d").replace("[cold]", "[Cold]").replace("goals:", "GOALS:")
    assert read(text).case == read(night_shift_text).case
    assert read(text).document.line(["clues", 2, "points_to"]) == read(night_shift_text).document.line(["clues", 2])


def test_curly_quotes_protect_a_colon():
    assert read("title: \u201cOne: two\u201d\nstart: a\ngoals: a").case.title == "One: two"


def test_one_value_will_do_for_a_list_and_no_is_a_word():
    text = "start: no\ngoals: on\nclues:\n- {id: 1, at: no, text: x, points_to: on, check: 'Search, Easy', miss: }"
    (clue,) = read(text).case.clues
    assert (clue.id, clue.at, clue.points_to, clue.check[0].difficulty) == ("1", "no", ("on",), "easy")


def test_an_unknown_key_gets_a_warning_with_a_suggestion(night_shift_text):
    text = night_shift_text.replace("needs:", "need:")
    (finding,) = check_case(read(text)).findings
    assert (finding.code, finding.severity, finding.line) == ("unknown-key", "warning", text.count("\n"))
    assert 'Did you mean "needs"' in finding.fix


BOMB = "a: &a [xxxxxxxxxx]\n" + "".join(
    f"{b}: &{b} [{f'*{a}, ' * 20}]\n" for a, b in zip("abcdef", "bcdefg", strict=True)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a case file"),
        ("- a\n- b", "case.yaml:1: This is not a case file"),
        ("format: 2", "case.yaml:1: .*format 2.*Upgrade"),
        ("format: one", 'case.yaml:1: "one" is not a format'),
        ("start: a\ngoal: b", "`goals` is missing. Is `goal` a misspelling"),
        ("start: a\ngoals: b\nstart: c", 'case.yaml:3: "start" is given twice, first on line 1'),
        ("start: a\ngoals: b\nlosses: 3", "case.yaml:3: `losses` cannot be used"),
        ("start: a\ngoals: [b\nplaces: []", "case.yaml:2: This is not valid YAML"),
        ("start: a\nplaces:\n  a:\n\tb: c", "case.yaml:4: The tabs here make the indentation unclear"),
        ("start: a\ngoals: b\n\x07", "case.yaml:3: There is a control character"),
        ("start: a\n---\ngoals: b", "case.yaml:3: A second YAML document"),
        ("start: *a", "refers to no earlier anchor"),
        (
            "start: a\ngoals: b\nclues:\n- id: c\n  at: a\n  text: t\n  chance: 60",
            "case.yaml:7: `chance` cannot be used",
        ),
        ("start: a\ngoals: b\nclues:\n- {id: c, at: a, text: t, check: serch}", 'case.yaml:4: .*Did you mean "search"'),
        ("start: " + "[" * 60 + "]" * 60, "limit of 50 levels"),
        (BOMB, "aliases expanded.*5 MB"),
        ("start: a\ngoals: b\nclues: [" + "x," * 2001 + "]", "limit is 2,000"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_names_the_line_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "case.yaml").write_bytes(b"#" * 5_000_001)
    with pytest.raises(InputError, match="limit of 5 MB"):
        open_case(tmp_path)

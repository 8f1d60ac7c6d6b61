from collections import Counter
from random import Random

import pytest

from coldtrail import InputError
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import fact
from coldtrail.tables.load import load_tables
from coldtrail.tables.references import reference_problems
from coldtrail.tables.writer import Plain, Subject, Writer, named


@pytest.fixture
def load(tmp_path):
    def load_text(text):
        (tmp_path / "omens.yaml").write_text(f"format: 1\n{text}", encoding="utf-8")
        return load_tables(tmp_path, lambda draft: reference_problems(draft, facts={"season": ["winter", "summer"]}))

    return load_text


def test_weights_set_the_odds(load):
    tables = load("omen:\n- {id: fog, weight: 3}\n- {id: bells}\n- {id: never, weight: 0}")
    rng = Random(1)
    drawn = Counter(Deck(tables).draw("omen", rng).id for _ in range(4000))
    assert set(drawn) == {"fog", "bells"}
    assert drawn["fog"] / 4000 == pytest.approx(0.75, abs=0.02)


def test_facts_filter_in_both_directions(load):
    tables = load(
        "omen:\n- {id: ice, suits: {season: winter}}\n- {id: crow, tags: [bird, black]}\n- {id: owl, tags: bird}"
    )

    def suiting(known):
        return [entry.id for entry in Deck(tables, [known]).suiting("omen")]

    assert suiting(fact("season", "winter")) == ["ice", "crow", "owl"]
    assert suiting(fact("season", "summer")) == ["crow", "owl"]
    assert suiting(fact("season", "winter", {"omen": ["bird+black", "ice"]})) == ["ice", "crow"]


def test_avoided_content_is_never_drawn(load):
    tables = load("omen:\n- {id: blood, content: gore}\n- {id: fog}")
    assert [entry.id for entry in Deck(tables, avoid=["gore"]).suiting("omen")] == ["fog"]


def test_no_entry_is_drawn_twice_and_running_out_says_so(load):
    writer = Writer(Deck(load("witness: [Ada, Bo]")), Random(0))
    assert sorted(writer.phrase("{witness} {witness}").split()) == ["Ada", "Bo"]
    with pytest.raises(InputError, match=r"omens.yaml:2.*needs 3 that suit it, and it has 2"):
        writer.phrase("{witness}")


def test_nested_draws_get_their_article_and_capital(load):
    writer = Writer(Deck(load("find: ['a {thing}']\nthing: [heirloom]\nbird: [owl]")), Random(0))
    assert writer.sentence('{find} lay there. "{bird|plural}," she said.') == 'An heirloom lay there. "Owls," she said.'


def test_a_phrase_keeps_its_small_letter():
    writer = Writer(Deck({}), Random(0), {"site": named("the mill")})
    assert (writer.phrase("{site}"), writer.sentence("{site} burned.")) == ("the mill", "The mill burned.")


def test_a_field_is_worded_once_but_in_turn_moves_on():
    fields = {"color": {"one_of": list("abcdefgh")}, "cry": {"in_turn": ["x", "y"]}, "says": "{ghost.cry}"}
    writer = Writer(Deck({}), Random(0), {"ghost": Subject(fields)})
    assert len(set(writer.phrase("{ghost.color}" * 9))) == 1
    assert writer.phrase("{ghost.says}{ghost.cry}{ghost.says}") == "xyx"


def test_text_remembers_whom_it_mentions_and_names_are_not_templates():
    names = {"jo": Subject({"": Plain("{Jo}")}, "jo"), "home": Subject({"name": "{jo}'s house"}, "house")}
    prose = Writer(Deck({}), Random(0), names).phrase("{{at}} {home}")
    assert (prose, prose.mentions) == ("{at} {Jo}'s house", ("house", "jo"))


def test_a_loop_that_can_end_is_legal(load):
    tables = load("omen: [Fog, '{omen} again']")
    assert {Writer(Deck(tables), Random(seed)).phrase("{omen}") for seed in range(20)} == {"Fog", "Fog again"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("omen: ['{sign}']\nsign: ['{omen}']", r"omens.yaml:2: .*loop.*omen -> sign -> omen"),
        (
            "surname: [Voss]\nname:\n- Ada\n- Bo {surnmae}",
            r'omens.yaml:5: \{surnmae\} names nothing. Did you mean "surname"',
        ),
        ("a:\n- {id: x, text: t, size: big}\nb:\n- 'a {a.szie}'", r'omens.yaml:5: .*no field.*Did you mean "size"'),
        ("a: ['x {a|shout}', y]", r'omens.yaml:2: There is no filter "shout"'),
        ("a:\n- fine\n- half {open", r"omens.yaml:4: .* is not a slot"),
        ("a:\n- {id: x}\n- {id: x}", r'omens.yaml:4: The id "x" is already used in a, at .*omens.yaml:3'),
        ("a:\n- id: x\n  weight: heavy", r'omens.yaml:4: The weight "heavy"'),
        ("a:\n- id: x\n  weight: nan", r"omens.yaml:4: The weight"),
        ("a:\n- text: no id", r"omens.yaml:3: This entry has no id"),
        (
            "a:\n- id: x\n  suits: {season: wintre}",
            r'omens.yaml:4: No season has the tag "wintre". Did you mean "winter"',
        ),
        ("a:\n- id: x\n  suits: winter", r"omens.yaml:4: `suits` cannot be read"),
        ("a:\n- id: x\n  text: {one_of: word}", r"omens.yaml:4: `one_of` cannot be read"),
    ],
)
def test_faults_are_caught_on_loading(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_the_cache_follows_the_content_and_survives_damage(load, tmp_path, monkeypatch):
    cache = tmp_path / "cache"
    monkeypatch.setenv("COLDTRAIL_CACHE", str(cache))
    assert load("omen: [Fog]")["omen"][0].id == "fog"
    assert load_tables(tmp_path, lambda draft: pytest.fail("A warm cache needs no lint"))["omen"][0].line == 2
    (stored,) = cache.rglob("*.json")
    stored.write_text(stored.read_text().replace("fog", "dog"))
    assert load("omen: [Fog]")["omen"][0].id == "fog"
    assert load("omen: [Bells]")["omen"][0].id == "bells"


def test_a_cache_that_cannot_be_written_is_done_without(load, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("COLDTRAIL_CACHE", str(tmp_path / "file" / "cache"))
    assert load("omen: [Fog]")["omen"][0].id == "fog"

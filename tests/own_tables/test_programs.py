"""Foundry, Tracery and Perchance."""

import json

import pytest

from coldtrail import InputError


def roll_table(results, formula="1d20"):
    return json.dumps({"_id": "Me", "name": "Omens", "formula": formula, "results": results}, indent=1)


def rolls(run, *arguments):
    return [
        each["text"]
        for each in json.loads(run("roll", *arguments, "--times", 200, "--seed", 1, "--json").stdout)["rolls"]
    ]


@pytest.mark.parametrize(
    "fog",
    [
        {"type": 0, "text": "Fog &amp; <b>mist</b>"},
        {"type": "text", "text": "@UUID[Item.x]{Fog} & mist"},
        {"type": "text", "name": "", "description": "<p>Fog &amp; mist</p>"},
        {"type": "document", "name": "Fog & mist", "documentUuid": "Actor.x"},
    ],
)
@pytest.mark.parametrize("formula", ["1d20", "d20", ""])
def test_foundrys_odds_come_from_ranges_and_not_weights(read, fog, formula):
    found = read(
        roll_table([fog | {"range": [1, 1], "weight": 1}, {"text": "Sun", "range": [2, 20], "weight": 1}], formula),
        "t.json",
    )
    assert (found.tables, found.warnings) == ({"Omens": "Fog & mist 1/20, Sun 19/20"}, [])


def test_foundry_gives_every_result_that_shares_a_roll(read, run):
    again = {"type": 1, "text": "Omens", "collection": "RollTable", "resultId": "Me", "range": [4, 4]}
    found = read(roll_table([{"text": "[[2d1]] crows", "range": [1, 3]}, again, again], "1d4"), "t.json")
    assert (found.only, found.warnings) == ("{2d1} crows 3/4, {omens} 1/4, {omens} 1/4", [])
    assert {"2 crows", "2 crows; 2 crows"} < set(rolls(run, "t.json"))


def test_a_formula_of_no_dice_always_gives_zero(read):
    assert read(roll_table([{"text": "Fog", "range": [0, 0]}], "0d2"), "t.json").tables == {"Omens": "Fog 1"}


def test_foundrys_curves_and_gaps(read):
    found = read(
        roll_table([{"text": "Fog", "range": [2, 5]}, {"text": "[[@level]]", "range": [7, 12]}], "2d6"), "t.json"
    )
    assert found.only == "Fog 5/18, [[@level]] 7/12"
    assert [each.split(":")[:2] for each in found.warnings] == [["13", " Unsupported"], ["13", " Gap"]]


def test_tracery_saves_pops_and_modifies(read, run):
    grammar = {
        "origin": "#[it:#beast#]line# [it:POP]#beast.s# \\#1 #verb.ed# #beast.replace(l,ls).capitalizeAll#",
        "line": "#it.a.capitalize# is #it.a#.",
        "beast": ["eel", "eel", "owl"],
        "verb": "cry",
    }
    found = read(json.dumps(grammar), "g.json")
    assert (found.tables["beast"], found.warnings) == ("eel 1/3, eel 1/3, owl 1/3", [])
    texts = rolls(run, "g.json")
    assert {text.partition(".")[0] for text in texts} == {"An eel is an eel", "An owl is an owl"}
    assert "An owl is an owl. eels #1 cried Owls" in texts


def test_tracery_names_what_it_cannot_do(read):
    found = read('{"origin": ["#nobody#",\n"#origin.beeSpeak#"]}', "g.json")
    assert found.warnings == ["1: This file has no table for ((nobody)).", '2: Unsupported: the modifier ".beeSpeak".']
    with pytest.raises(InputError, match=r'g.json:1: \(\(baest\)\) names nothing. Did you mean "beast"'):
        read('{"origin": "#baest#", "beast": "eel"}', "g.json")


def test_perchance_lists(read, run):
    found = read(
        "output\n  {A} [beast] with {1-2} {red|pale^3} eye{s} \\[sic\\], [size.big.titleCase] [mood]\n"
        "beast // the animals\n\teel ^2\n\towl^1/2 // rare\nsize\n  big\n    vast\n  small\n    wee\nmood = grim\n",
        "p.txt",
    )
    assert (found.tables["beast"], found.tables["size"], found.warnings) == (
        "eel 4/5, owl 1/5",
        "big 1/2, small 1/2",
        [],
    )
    texts = rolls(run, "p.txt")
    assert {"An eel with 1 pale eye [sic], Vast grim", "An owl with 2 pale eyes [sic], Vast grim"} < set(texts)
    assert 130 < sum("pale" in text for text in texts) < 170


def test_perchances_javascript_is_named_and_never_run(read, run):
    found = read("output\n  [1+1] {import:noun}\n  x ^[n > 1]\nf(a) =>\n  return a\n", "p.txt")
    assert found.only == "[1+1] {import:noun} 1/2, x 1/2"
    assert [each.split(": ")[:2] for each in found.warnings] == [[line, "Unsupported"] for line in "2234"]
    assert set(rolls(run, "p.txt")) == {"[1+1] {import:noun}", "x"}


def test_a_grammar_that_explodes_is_stopped(read, run):
    read(json.dumps({"origin": ["#origin#" * 9] * 9 + ["x"]}), "g.json")
    result = run("roll", "g.json", "--times", 20, "--seed", 1)
    assert result.exit_code == 2 and "limit of 50 levels" in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": [\n"x",]}', "t.json:2: This is not valid JSON"),
        ('{"pages": [{}]}', "neither a RollTable nor a grammar"),
        (roll_table([{"text": "Fog", "range": [1]}]), "t.json:8: This result has no usable `range`"),
        (roll_table([{"text": "Fog", "range": [1, 2]}], "1d6+@luck"), r't.json:4: "1d6\+@luck" is not dice'),
        ("[" * 100_000, "limit of 50 levels"),
    ],
    ids=range(5),
)
def test_bad_json_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text, "t.json")

from pathlib import Path
from random import Random

import pytest

from coldtrail.generate.library import built_in_tables
from coldtrail.play.bestiary import effects_of, matches, named_threat
from coldtrail.play.records import Trait
from coldtrail.rules.protocol import Foe
from coldtrail.rules.registry import rule_system


def fits(said):
    return set(said.partition("Fits ")[2].split(" To tell")[0].split(" If ")[0].split(", "))


def test_traits_narrow_the_field_and_doubt_does_not(table):
    clawed = fits(table("sketch", "add", "Fangs d8"))
    cold = fits(said := table("sketch", "add", "cold", "D6", "--maybe"))
    assert {"Wendigo", "Strigoi"} <= cold < clawed and "cold d6?" in said and "Strigoi: too little blood" in said
    assert fits(table("sketch", "add", "Sulfur???")) == cold
    assert "Nothing known" in table("sketch", "add", "Sulfur")
    assert fits(table("sketch", "drop", "sul")) == cold


def test_a_trait_is_refined_in_place_and_undone(table):
    table("sketch", "add", "Claws d8?")
    assert "Traits Claws d10 Fits" in table("sketch", "add", "claws".title(), "d10")
    assert "Traits Talons d10 Fits" in table("sketch", "add", "Talons", "--replace", "claws")
    table("undo")
    assert "Claws d10" in table("sketch", "show")
    assert "empty" in table("sketch", "drop", "--all")


def test_naming_it_gives_stats_and_a_weakness_without_a_case(table):
    Path("case.yaml").unlink()
    for trait in ("Talons d8", "Strong d12", "Sulfur ???", "Sings hymns d4"):
        table("sketch", "add", trait)
    said = table("sketch", "name", "Old", "Rattle", "--like", "wendigo", "--untuned")
    assert said.startswith("Old Rattle: a wendigo") and "Str d12" in said and "Talons d" in said.partition("Skills")[2]
    assert "Dropped Sulfur???" in said and "Sings hymns d4" in said and "Weakness " in said
    assert "Name Old Rattle" in table("sketch", "show")


@pytest.mark.parametrize(
    "arguments", [("add", "d8"), ("add", "Claws d7"), ("add", "Claws 2d6"), ("drop", "horns"), ("drop",), ("name",)]
)
def test_mistakes_are_refused(table, run, arguments):
    assert run("sketch", *arguments).exit_code == 2 and not Path("case.play.jsonl").exists()


def test_every_sign_has_words():
    tables = built_in_tables()
    meant = {
        sign
        for entry in tables["effect"]
        for each in effects_of(tables, Trait(name=entry.data["words"][0]))
        for sign in each.sign
    }
    assert meant == {sign.id for sign in tables["sign"]}


def test_any_creature_takes_any_trait_and_stays_legal():
    tables, system = built_in_tables(), rule_system("cortex")
    traits = [Trait(name=name, die=12) for name in ("Claws", "Fast", "Tough", "Vanishes", "Hypnotic")]
    for match in matches(tables, traits):
        foe = Foe.of(named_threat(tables, match, "X", traits, Random(1)))
        assert foe.profile.attack.name == "Claws" and {"blink", "command"} <= {each.kind for each in foe.profile.powers}
        assert list(system.sheet_faults(system.plain_encounter(foe).threat)) == []

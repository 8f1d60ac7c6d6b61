"""Derived values, and what makes a sheet legal."""

import pytest

from coldtrail.case.clues import Check
from coldtrail.case.stats import Party
from coldtrail.rules.cortex.ladder import show
from coldtrail.rules.cortex.legality import BUDGETS, asset_budget, character_faults, hunter_faults, skill_points
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.system import CortexClassic
from coldtrail.rules.cortex.traits import ATTRIBUTES


def character(dice="d8 d6 d8 d8 d6 d6", **fields):
    attributes = dict(zip(ATTRIBUTES, dice.split(), strict=True))
    return Character.model_validate({"attributes": attributes, "traits": {"Allure": "d4", "Shy": "d4"}} | fields)


def causes(who, level="rookie"):
    return " ".join(fault.cause for fault in hunter_faults(who, level))


def test_derived_values():
    assert character("d6 d6 d6 d6 d6 d6").resistance == (6, 6)
    assert character("d6 d6 d8 d6 d6 d10").life_points == 18
    assert character("d6 d6 d6 d6 d6 d8", traits={"Fragile": "d4"}).life_points == 12
    who = character("d10 d6 d12+d2 d8 d6 d6", traits={"Tough": "d8", "split-second timing": "d4"})
    assert (who.life_points, show(*who.initiative)) == (24, "d10+d8+d4")
    assert (show(*who.endurance), show(*who.resistance)) == ("d12+d2+d6", "d12+d2+d12+d2")


def test_a_ghost_has_no_body():
    sheet = {"template": "ghost", "attributes": {"Ale": "d10", "INT": "d6", "wil": "d8"}, "traits": {"Spirit": "d8"}}
    ghost = Character.model_validate(sheet)
    assert (show(*ghost.initiative), ghost.life_points, ghost.attribute("strength")) == ("d10+d8", None, 8)
    assert list(character_faults(ghost)) == []
    assert "Spirit" in next(character_faults(ghost.model_copy(update={"traits": {}}))).cause


def test_budgets():
    assert skill_points({"Guns": 6, "Guns/Shotguns": 10, "Guns/Pistols": 8, "Guns/Rifles": 12}) == 18
    assert asset_budget("veteran", {"Hooked": 4, "Hunted": 8}) == 16
    assert (sum(character().attributes.values()), causes(character())) == (42, "")


@pytest.mark.parametrize(
    ("who", "cause"),
    [
        (character("d12+d2 d6 d6 d6 d6 d4"), "over a rookie's cap of d12"),
        (character("d8 d8 d8 d8 d6 d6"), "Attributes come to 44"),
        (character("d2 d6 d6 d6 d6 d6"), "under d4"),
        (character(skills={"Guns": "d4", "Guns/Pistols": "d8"}), "needs Guns at d6"),
        (character(skills={"Guns": "d6", "Guns/Pistols": "d6"}), "under d8"),
        (character(skills={"Pistols": "d4"}), 'no Skill "Pistols"'),
        (
            character(skills={"Survival": 6, "Perception": 6, "Survival/Tracking": 8, "Perception/Tracking": 8}),
            "already under",
        ),
        (character(traits={"Allure": "d6", "Shy": "d4"}), "Assets come to 6"),
        (character(traits={"Shy": "d4"}), "at least one Asset"),
        (character(traits={"Tough": "d6", "Duty": "d8"}), "Tough cannot be d6"),
        (character(traits={"Tough": "d4", "Fragile": "d4"}), "contradict"),
        (character(traits={"Allure": 2, "Duty": 12, "Hunted": 12, "Illness": 8}), "Complications come to 32"),
        (character(hide=3), "cannot have a monster's"),
    ],
)
def test_illegal_hunters(who, cause):
    assert cause in causes(who)


def test_a_family_keeps_its_template():
    found = " ".join(
        fault.cause for fault in character_faults(character("d6 d12 d6 d6 d6 d6", template="shapeshifter"))
    )
    assert all(words in found for words in ("strength of d10 at most", "alertness of d10 or more", "Covert", "ESP"))


@pytest.mark.parametrize("level", BUDGETS)
def test_ready_hunters_are_legal_and_spend_every_point(level):
    party = CortexClassic().default_party(6, level)
    assert list(CortexClassic().party_faults(party)) == []
    for who in map(Character.model_validate, party.hunters):
        assert (sum(who.attributes.values()), skill_points(who.skills)) == BUDGETS[level][:2], who.name


@pytest.mark.parametrize("build", ["ordinary", "frail", "tough", "armed"])
def test_the_cast_is_legal_and_ordinary(build):
    sheet = CortexClassic().person_sheet(build, ["talk", "tech"])
    who = Character.model_validate(sheet)
    assert list(CortexClassic().sheet_faults(sheet)) == []
    assert 26 <= sum(who.attributes.values()) <= 42
    assert 14 <= skill_points(who.skills) <= 50


def test_the_best_suited_hunter_rolls():
    clumsy = character("d6 d6 d6 d6 d6 d6", name="A", skills={"Covert": "d6"})
    nimble = character("d8 d6 d6 d6 d12 d6", name="B", skills={"Covert": "d6", "Covert/Stealth": "d10"})
    party = Party(system="cortex", hunters=(clumsy.as_sheet(), nimble.as_sheet()))
    label, chance, hunter = CortexClassic().check_odds(party, Check(approach="sneak", difficulty="hard"))
    assert (label, str(chance), hunter) == ("Agility + Covert, Hard", "9/20", "B")
    assert CortexClassic().check_odds(party, Check(approach="medicine", difficulty="easy")).chance == 0

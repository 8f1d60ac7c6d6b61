"""Worked values for attacks and injury."""

import pytest

from coldtrail.rules.cortex.damage import (
    CALLED_SHOT,
    Armor,
    Limits,
    Weapon,
    dying_difficulty,
    resolve_attack,
    split_basic,
    through_immunity,
)
from coldtrail.rules.cortex.gear import ARMOR, WEAPONS, loaded
from coldtrail.rules.cortex.tactics import HELPLESS, MANEUVERS, Situation, hits_bystander, skill_for_action


def weapon(name):
    return WEAPONS[name][1]


def test_basic_damage_splits_and_immunity_comes_after():
    assert split_basic(5) == (3, 2)
    assert through_immunity(*split_basic(3), "ignores-stun") == (0, 1)


@pytest.mark.parametrize(
    ("attack", "defense", "name", "face", "extra", "damage"),
    [
        (12, 5, "fists", 0, {}, (7, 0)),
        (9, 3, "fists", 2, {"brawler": 6}, (4, 4)),
        (12, 5, "brass knuckles", 0, {}, (4, 3)),
        (12, 7, "medium pistol", 4, {}, (3, 6)),
        (7, 7, "medium pistol", 4, {}, (0, 4)),
        (12, 7, "heavy pistol", 6, {"armor": ARMOR["ballistic vest"]}, (7, 2)),
        (14, 7, "medium pistol", 3, {"armor": Armor(2)}, (4, 6)),
        (12, 7, "medium pistol", 4, {"immunity": "downgrade"}, (6, 0)),
        (12, 7, "contact stun gun", 4, {}, (7, 2)),
        (12, 3, "medium pistol", 4, {"aim": "limb"}, (7, 2)),
        (15, 3, "axe", 5, {"aim": "neck"}, (0, 9)),
        (16, 3, "fists", 2, {"aim": "head"}, (4, 3)),
    ],
)
def test_damage(attack, defense, name, face, extra, damage):
    hit = resolve_attack(attack, defense, weapon(name), lambda die: face, **extra)
    assert (hit.stun, hit.wound) == damage
    assert hit.extraordinary == (attack - defense >= 7 and "aim" not in extra)


def test_a_shot_to_the_head():
    hit = resolve_attack(20, HELPLESS, weapon("medium pistol"), lambda die: 5, aim="head")
    assert (hit.die, hit.stun, hit.wound, hit.bleeding) == (10, 0, 14, True)


@pytest.mark.parametrize("aim", ["head", "neck"])
def test_a_sleepers_head_takes_eleven(aim):
    assert HELPLESS + CALLED_SHOT[aim] == 11
    assert [bool(resolve_attack(total, HELPLESS, weapon("axe"), lambda die: 1, aim=aim)) for total in (10, 11)] == [
        False,
        True,
    ]


def test_injury_limits():
    assert Limits.of(14)[:4] == (7, 15, 14, 29)
    assert [dying_difficulty(passed) for passed in range(3)] == [3, 7, 11]


def test_each_further_action_costs_a_step():
    assert [skill_for_action(4, earlier) for earlier in range(3)] == [4, 2, None]
    assert [skill_for_action(0, earlier) for earlier in range(2)] == [0, None]


@pytest.mark.parametrize(
    ("name", "situation", "difficulty_skill_attribute_damage"),
    [
        ("medium pistol", {"distance": 200}, (6, 0, 0, 0)),
        ("medium pistol", {"distance": 50, "turns_aimed": 5}, (0, 3, 0, 0)),
        ("medium pistol", {"distance": 10, "light": "dark", "off_hand": True}, (0, 1, -2, 0)),
        ("medium pistol", {"distance": 30, "light": "black", "target_prone": True}, (8, 0, 0, 0)),
        ("thrown knife", {"distance": 10, "thrown": True}, (0, 0, 0, 0)),
        ("axe", {"target_prone": True, "attacker_prone": True}, (0, 2, -2, 0)),
        ("assault rifle", {"distance": 30, "mode": "spray", "cover": "medium", "light": "dark"}, (4, 0, 0, 2)),
        ("submachine gun", {"distance": 30, "mode": "autofire"}, (0, 0, 0, 4)),
    ],
)
def test_situations(name, situation, difficulty_skill_attribute_damage):
    assert Situation(**situation).modifiers(weapon(name)) == difficulty_skill_attribute_damage


def test_only_automatics_burst():
    with pytest.raises(ValueError, match="automatic"):
        Situation(mode="burst").modifiers(weapon("pump shotgun"))


def test_ammunition():
    gun, vest = Weapon(6, "W"), Armor(2, 4)
    assert loaded(gun, vest, "rock salt") == (Weapon(6, "S"), vest)
    assert loaded(gun, vest, "hollow-point") == (Weapon(10, "W"), Armor(4, 8))
    assert loaded(gun, vest, "piercing") == (Weapon(4, "W"), Armor(0, 3))
    assert loaded(gun, vest, "silver") == (gun, vest)


def test_maneuvers_and_crowds():
    assert (MANEUVERS["disarm at range"].skill_steps, MANEUVERS["disarm"].difficulty) == (-4, 11)
    assert [hits_bystander(faces) for faces in ([2, 1], [3, 1])] == [True, False]

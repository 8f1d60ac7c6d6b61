from fractions import Fraction

import pytest

from coldtrail.rules.facts.rolls import Crowd, holy_damage, horde_effect
from coldtrail.rules.facts.sheet import SKILLS, Character, hunter_faults
from coldtrail.rules.registry import rule_system


def hunter(dice, stamina, willpower, **others):
    return Character(**dict(zip(SKILLS, dice, strict=True)), stamina=stamina, willpower=willpower, **others)


@pytest.mark.parametrize(
    ("who", "broken"),
    [
        (hunter("12233", 10, 19), ""),
        (hunter("23312", 12, 11), ""),
        (hunter("32132", 15, 14), ""),
        (hunter("22223", 12, 14), ""),
        (hunter("22223", 12, 15), "Toughness 2 gives 6"),
        (hunter("22223", 9, 15), "both start at 10"),
        (hunter("42122", 12, 14), "from 1 to 3"),
        (hunter("33222", 12, 14), "add up to 12"),
        (hunter("22223", 12, 14, edges={"smarts": ["lore", "tech"]}), "one Edge"),
        (hunter("22223", 12, 14, darkness=2, powers=["a", "b"], conditions=["c", "d"]), ""),
        (hunter("22223", 12, 14, darkness=2, powers=["a", "b"], conditions=["c"]), "permanent Condition"),
    ],
)
def test_making_a_hunter(who, broken):
    causes = [fault.cause for fault in hunter_faults(who, "veteran")]
    assert len(causes) == bool(broken) and broken in "".join(causes)


def test_darkness_costs_hero_points():
    assert [hunter("22223", 12, 14, darkness=dice).hero_points for dice in range(4)] == [4, 2, 1, 0]


def test_hordes():
    assert Crowd(10).after(horde_effect(6, 4)).numbers == 8
    broken = Crowd(7).after(horde_effect(6, 4))
    assert (broken.members, broken.numbers, broken.after(9).members) == (5, 0, 4)
    assert [horde_effect(9, 4, leaders) for leaders in (8, 11, 20)] == [5, 3, 0]
    assert [each.numbers for each in Crowd(14).swayed(6)] == [8, 6]


def test_a_holy_attack_costs_at_least_one_of_each():
    assert [holy_damage(effect) for effect in (0, 1, 5)] == [(0, 0), (1, 1), (3, 2)]


def test_exact_odds():
    assert rule_system("facts").pool_odds("3d6+1", "2d6").success == Fraction(1099, 1296)
    assert rule_system("facts").pool_odds("2d6+1", "7").success == Fraction(13, 18)

from fractions import Fraction
from random import Random

import pytest

from coldtrail.generate.library import built_in_tables
from coldtrail.rules.heroic import checks, combat
from coldtrail.rules.heroic.amounts import Amount, damage_bonus, read_loss, ways_of
from coldtrail.rules.heroic.sheet import HUNTER_STATS, MONSTER_STATS, Character, character_faults, hunter_faults
from coldtrail.rules.heroic.skills import base_of
from coldtrail.rules.registry import rule_system

HEROIC = rule_system("heroic")
USUAL = (13, 13, 12, 14, 13, 14, 11, 12)


def hunter(stats=USUAL, **others):
    return Character(stats=dict(zip(HUNTER_STATS, stats, strict=True)), **others)


@pytest.mark.parametrize(
    ("who", "broken"),
    [
        (hunter(), ""),
        (hunter((11, *[10] * 7), pool=9), ""),
        (hunter((12, *[10] * 7), pool=9), "the pool is 9"),
        (hunter((19, 13, 12, 11, 13, 11, 11, 12)), "from 9 to 18"),
        (hunter(skills={"climb": "60%", "Basket Weaving": 80}), ""),
        (hunter(skills={"Climb": base_of("Climb") + 61}), "to 100"),
        (hunter(skills={f"Language/{n}": 100 for n in range(16)}), "cost 1584 points"),
        (hunter(skills={"Mythos": 5}), "Mythos is 0"),
        (hunter(skills={"Spot Hiden": 50}), "too like a listed skill"),
        (hunter(skills={"Parkour": 50}), "needs 60"),
        (hunter(hp=12), "which is 13"),
    ],
)
def test_making_a_hunter(who, broken):
    causes = [fault.cause for fault in hunter_faults(who, 1500)]
    assert len(causes) == bool(broken) and broken in "".join(causes)


def test_derived_values():
    assert list(hunter().derived.values()) == [13, 12, 65, 55, 70, 42, 42] and str(hunter().bonus) == "1d4"
    sums = (12, 13, 16, 17, 24, 25, 32, 33, 40, 41, 56, 57, 72, 73)
    assert (
        " ".join(str(damage_bonus(each)) for each in sums) == "-1d6 -1d4 -1d4 0 0 1d4 1d4 1d6 1d6 2d6 2d6 3d6 3d6 4d6"
    )
    monster = Character(stats=dict(zip(MONSTER_STATS, (26, 17, 22, 12, 8, 14), strict=True)), san_loss="1d8/1d4")
    assert (monster.hit_points, monster.derived["MP"], str(monster.bonus)) == (20, 14, "2d6")
    assert "cannot cost more" in next(character_faults(monster)).cause
    assert base_of("Climb") + 20 == 60 and checks.sanity_ceiling(30) == 69
    assert checks.loss_cap(Amount.read("3d10"), is_a_power=True) == 300
    assert [combat.hand_size(players) for players in (1, 2, 3, 6, 7, 9, 10)] == [8, 6, 4, 4, 3, 3, 2]


def test_criticals_and_fumbles():
    results = [checks.results_of(60)[roll - 1] for roll in (6, 7, 59, 60, 61, 95, 96, 100)]
    assert results == ["critical", *["success"] * 3, *["failure"] * 2, *["fumble"] * 2]
    targets = (-10, 0, 5, 19, 25, 61, 90, 91, 99, 100, 120)
    assert list(map(checks.critical_max, targets)) == [0, 0, 1, 1, 2, 6, 9, 9, 9, 10, 12]
    assert list(map(checks.fumble_min, targets)) == [90, 90, 91, 92, 93, 97, 99, 100, 100, 100, 100]
    counts = {target: [100 * each for each in checks.check_odds(target).values()] for target in (0, 25, 60, 100)}
    assert counts == {0: [0, 0, 89, 11], 25: [2, 23, 67, 8], 60: [6, 54, 35, 5], 100: [10, 89, 0, 1]}


def test_support_and_resistance():
    quarter = checks.target_of(100, 4)
    assert [checks.supported(quarter, each) for each in (["success"] * 3, ["fumble", "failure", "failure"])] == [40, 15]
    pairs = ((60, 40), (60, 75), (63, 40), (150, 60))
    assert [(checks.resistance(a, b), checks.resistance(b, a)) for a, b in pairs] == [
        (70, 30),
        (35, 65),
        (70, 30),
        (100, 0),
    ]


def test_melee():
    assert [combat.defense_target(combat.dodge_skill(13), earlier) for earlier in range(4)] == [65, 33, 17, None]
    table = [
        combat.exchange(attack, parry)
        for parry in ("failure", "success", "critical")
        for attack in ("critical", "success", "failure")
    ]
    assert table == [
        "defender x2",
        "defender x1",
        "nothing",
        "defender x1",
        *["nothing"] * 3,
        "attacker x1",
        "attacker x2",
    ]
    assert combat.exchange("failure", "critical", is_dodge=True) == "nothing"
    assert combat.blocked("failure", "success", "failure") == "defender x1"
    assert combat.two_weapon_target(90, 30) == 15
    assert str(combat.WEAPONS["bow"].with_bonus(Amount.read("+1d4"))) == "1d8+1d2"


@pytest.mark.parametrize(
    ("typed", "target", "bullets"),
    [
        ("90 pistol 20ft x3", 30, "1"), ("60 smg 30ft long x2", 40, "1d4"), ("80 smg 30ft magazine x4", 40, "1d4"),
        ("90 rifle 100ft", 90, "1"), ("90 rifle 200ft", 45, "1"), ("90 rifle 400ft", 23, "1"),
        ("90 rifle 800ft", 12, "1"),
        ("90 smg 100ft short", 23, "1d3"), ("90 smg 100ft short x2", 12, "1"), ("90 smg 100ft short x3", 8, "1"),
        ("90 smg 100ft long", 33, "1d10"), ("90 smg 100ft long x2", 22, "1d4"), ("90 smg 100ft long x3", 18, "1"),
        ("90 smg 100ft magazine", 43, "1d20"), ("90 smg 100ft magazine x2", 32, "1d10"),
        ("90 smg 100ft magazine x3", 28, "1d6"), ("70 smg 31ft long cover", 28, "1d10"),
    ],
)  # fmt: skip
def test_ranges_and_bursts(typed, target, bullets):
    odds = HEROIC.pool_odds(typed, None)
    assert odds.success == Fraction(target, 100) and odds.label.startswith(f"{target}%, for {bullets} x")


def test_damage_and_poz():
    assert [str(combat.WEAPONS["shotgun"].damage_at(feet)) for feet in (30, 60, 500)] == ["4d6", "2d6", "1d6"]
    assert combat.through_armor([7, 2, 9], 3, is_critical=True) == 17 and combat.split_stun(24) == (6, 18)
    assert [combat.state_at(hp) for hp in (3, 2, 1, 0)] == ["active", "unconscious", "unconscious", "dead"]
    assert [combat.state_at(hp, is_monster=True) for hp in (3, 1, 0)] == ["active", "active", "dead"]
    assert combat.after_poz([5] * 12) == 0 and combat.after_poz([6, 6, 4, 2, 1], {0: 3, 1: 2, 2: 2}) == 10


def test_exact_odds():
    assert HEROIC.pool_odds("100/4 support 80 80 80", None).success == Fraction(5120729, 20000000)
    assert HEROIC.pool_odds("60 poz", None).success == Fraction(21, 25)
    misses = [1 - checks.pass_chance(target) for target in (60, 30, 25)]
    assert 1 - misses[0] * misses[1] * misses[2] == Fraction(79, 100)
    assert " ".join(map(str, combat.exchange_odds(60, 50).values())) == "3/100 297/1000 313/500 27/1000 1/50"
    assert checks.sanity_odds(60, 70, read_loss("1/1d8")) == (Fraction(12, 5), Fraction(7, 50))
    pool = ways_of(Amount.read("9d6"))
    assert Fraction(sum(total * ways for total, ways in pool.items()), 6**9) == Fraction(63, 2)
    assert Fraction(sum(ways for total, ways in pool.items() if total > 30), 6**9) == Fraction(11947, 20736)


def test_damage_odds_are_exact_and_agree_with_rolling():
    pistol, chance = Amount.read("1d10"), Random(1).random
    odds = combat.damage_odds(60, pistol, 3)
    assert sum(dealt * share for dealt, share in odds.items()) == Fraction(999, 500)
    assert sum(share for dealt, share in odds.items() if dealt >= 10) == Fraction(3, 125)
    results = (checks.results_of(60)[checks.d100(chance) - 1] for _ in range(40_000))
    hits = [
        combat.through_armor([pistol.roll(chance)], 3, each == "critical") for each in results if each in checks.PASSES
    ]
    assert sum(hits) / 40_000 == pytest.approx(999 / 500, abs=0.05)
    assert (
        {Amount.read("1d2-1d2").roll(chance) for _ in range(99)} == set(ways_of(Amount.read("1d2-1d2"))) == {-1, 0, 1}
    )


def test_the_decks_have_their_counts_and_are_drawn_by_them(table):
    counts = {
        name: sum(entry.weight for entry in built_in_tables()[name])
        for name in ("action-deck", "fumble-deck", "psychic-power")
    }
    assert counts == {"action-deck": 555, "fumble-deck": 59, "psychic-power": 20}
    assert all(table("roll", name) for name in ("action", "fumble", "psychic"))
    cards = [each["text"] for each in table("roll", "action-deck", "--times", 1000, "--seed", 1, "--json")["rolls"]]
    assert sum(card.startswith("Add 5 to") for card in cards) == pytest.approx(1000 * 41 / 555, abs=25)

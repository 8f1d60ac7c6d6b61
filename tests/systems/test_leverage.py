from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from fights import every_foe

from coldtrail.case.clues import Scare
from coldtrail.rules.leverage.rolls import Pool, result_of, totals
from coldtrail.rules.leverage.sheet import ATTRIBUTES, WEAPONS, Character, hunter_faults
from coldtrail.rules.leverage.statuses import Track, grown, inflicted
from coldtrail.rules.registry import rule_system
from coldtrail.rules.tuning import measure, tuned_encounter

LEVERAGE = rule_system("leverage")


@pytest.mark.parametrize(
    ("pool", "faces", "total", "status"),
    [
        (Pool((6, 6, 6)), [4, 5, 2], 9, 6),
        (Pool((8, 6, 10, 8, 4)), [6, 6, 7, 8, 4], 15, 8),
        (Pool((8, 6, 12)), [5, 4, 1], 9, 4),
        (Pool((10, 6, 4)), [3, 3, 3], 6, 10),
        (Pool((6, 6), kept=(8,), hard_kept=(4,), hurt=(10,)), [2, 3, 7], 16, 10),
        (Pool((6, 6), hard=(8,)), [2, 3], 11, 6),
    ],
)
def test_totals_and_status_dice(pool, faces, total, status):
    assert result_of(pool, faces)[:2] == (total, status)


def test_counted_totals_are_those_of_every_way_that_the_dice_can_fall():
    pool = Pool((4, 6, 8), kept=(4,), hard=(6,), hard_kept=(4,))
    falls = product(*(range(1, die + 1) for die in (4, 6, 8, 4)))
    assert totals(pool) == Counter(result_of(pool, list(faces)).total for faces in falls)


@pytest.mark.parametrize(
    ("against", "chance"),
    [
        ("2d6", "19639/23040"),
        ("hard", "3579/5120"),
        ("d8+d6+d8", "49783/81920"),
        ("d8+d6+kept d8", "54539/122880"),
        ("d8 d6 hard d8", "9989/30720"),
        ("d8+d6, hard kept d8", "1783/10240"),
    ],
)
def test_exact_odds(against, chance):
    assert LEVERAGE.pool_odds("d10+d8+d8", against).success == Fraction(chance)


def test_statuses():
    assert Track().hit(6).hit(6).size == 8
    assert [Track((size,)).hit(8).size for size in (4, 8, 12)] == [8, 10, 14]
    assert Track((8,)).hit(6, as_boxes=True).hit(6, as_boxes=True).boxes == (6, 8, 10)
    assert [Track((size,)).against(8) for size in (6, 8, 10)] == ["below", "equal", "above"]
    assert [Track((size,)).rolled_against(8) for size in (6, 8)] == [(), (8,)]
    assert [Track((8,)).rolled_against(8, steps=steps) for steps in (1, -1)] == [(10,), (6,)]
    assert Track((4, 6)).rolled_against(8, as_boxes=True) == (4, 6) and Track((4, 6)).recovered().boxes == (4,)
    assert [inflicted(4, armor=1), inflicted(6, extra_hurt=1), inflicted(6, resistance=6)] == [0, 8, 0]
    assert [grown(die) for die in (0, 8, 12)] == [8, 10, 12]


@pytest.mark.parametrize(
    ("attributes", "weapons", "level", "is_legal"),
    [
        ((10, 8, 8, 6, 6, 6), (10, 8, 6, 6, 6, 4), "veteran", True),
        ((10, 10, 8, 6, 6, 4), (10, 8, 6, 6, 6, 4), "veteran", True),
        ((10, 8, 8, 8, 6, 4), (10, 8, 6, 6, 6, 4), "veteran", True),
        ((10, 10, 8, 6, 6, 6), (10, 8, 6, 6, 6, 4), "veteran", False),
        ((10, 8, 8, 6, 6, 6), (10, 8, 6, 6, 6, 4), "rookie", False),
        ((12, 8, 8, 6, 6, 6), (10, 10, 6, 6, 6, 4), "seasoned", True),
        ((12, 10, 8, 6, 6, 6), (10, 10, 6, 6, 6, 4), "seasoned", False),
    ],
)
def test_making_a_hunter(attributes, weapons, level, is_legal):
    dice = {
        "attributes": dict(zip(ATTRIBUTES, attributes, strict=True)),
        "weapons": dict(zip(WEAPONS, weapons, strict=True)),
    }
    assert (list(hunter_faults(Character(**dice, distinctions=["a", "b", "c"]), level)) == []) == is_legal


def test_each_option_changes_play():
    foe, party = dict(every_foe())["cairn"], LEVERAGE.default_party(3, "veteran")
    encounter = tuned_encounter(LEVERAGE, foe, party, "standard")

    def played(*options):
        table = party.model_copy(update={"options": options})
        assert list(LEVERAGE.party_faults(table)) == []
        return measure(LEVERAGE.fight(foe, encounter, table, "armed"), 300, Random(1)), LEVERAGE.scare_label(
            Scare(kind="shock"), table
        )

    assert len({played(), *map(played, LEVERAGE.options)}) == 1 + len(LEVERAGE.options)
    assert played("exploitation")[0].win < played("resilience")[0].win
    assert "Did you mean" in next(LEVERAGE.party_faults(party.model_copy(update={"options": ("sacrifise",)}))).fix


@pytest.mark.parametrize("grade", ["mild", "medium", "serious", "absolute"])
def test_every_grade_of_weakness_can_end_it(grade):
    foe = dict(every_foe())["molter-silver"]._replace(ending=grade, ward=grade)
    fight = LEVERAGE.fight(foe, LEVERAGE.plain_encounter(foe), LEVERAGE.default_party(3, "veteran"), "armed")
    assert 0 < measure(fight, 200, Random(1)).win < 1

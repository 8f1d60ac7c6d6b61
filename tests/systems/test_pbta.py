from fractions import Fraction
from random import Random

import pytest
from fights import every_foe

from coldtrail.rules.pbta.sheet import STATS, Character, hunter_faults
from coldtrail.rules.registry import rule_system
from coldtrail.rules.tuning import tuned_encounter

PBTA = rule_system("pbta")


def test_the_three_outcomes(table):
    odds = table("odds", "-1", "--system", "pbta", "--json")
    assert [Fraction(odds[key]) * 36 for key in ("success", "full success", "success at a cost", "miss")] == [
        15,
        3,
        12,
        21,
    ]


@pytest.mark.parametrize(
    ("stats", "broken"),
    [((3, 1, 1, 0, -1), ""), ((4, 1, 0, 0, -1), "from -1 to +3"), ((2, 2, 1, 0, 0), "add up to +5")],
)
def test_making_a_hunter(stats, broken):
    causes = [fault.cause for fault in hunter_faults(Character(stats=dict(zip(STATS, stats, strict=True))), "veteran")]
    assert len(causes) == bool(broken) and broken in "".join(causes)


def test_hunters_go_down_past_seven_harm_and_monsters_are_whole():
    foe, party, story = dict(every_foe())["wendigo-flare"], PBTA.default_party(3, "veteran"), []
    encounter = tuned_encounter(PBTA, foe, party, "standard")
    fight, rng = PBTA.fight(foe, encounter, party, "unprepared", story.append), Random(1)
    assert all(fight(rng).hunter_down for _ in range(20))
    totals = [
        (int(line.partition("making ")[2].rstrip(".").split(",")[0]), "down" in line)
        for line in story
        if "making" in line
    ]
    assert {total > 7 for total, is_down in totals if is_down} == {True} and (7, False) in totals
    monster = PBTA.read(encounter.threat)
    assert 8 <= monster.capacity <= 12 and monster.motive and len(monster.moves) == 3 and monster.attacks[0].tags

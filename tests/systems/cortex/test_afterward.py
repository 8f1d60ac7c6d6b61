from random import Random

import pytest

from coldtrail.rules.cortex.afterward import chased, escape_chance, recovery_from
from coldtrail.rules.cortex.checks import outcome


def test_the_chase_track_moves_by_the_difference_and_the_pace():
    assert chased("Far", "extraordinary", "failure") == "Caught"
    assert [chased("Far", "success", "success", paces) for paces in (-1, 0, 3)] == ["Close", "Far", "Escaped"]


@pytest.mark.parametrize("start", ["Close", "Far"])
def test_the_chance_of_escape_agrees_with_running_the_chase(start):
    rng, escapes = Random(1), 0
    for _ in range(5000):
        distance = start
        while distance not in ("Caught", "Escaped"):
            pursuer, quarry = (outcome([rng.randint(1, die) for die in pool], 7) for pool in ((8, 6), (10, 8)))
            distance = chased(distance, pursuer, quarry)
        escapes += distance == "Escaped"
    assert escapes / 5000 == pytest.approx(float(escape_chance((10, 8), (8, 6), "rough", start)), abs=0.025)


def test_recovery_figures():
    assert [recovery_from(wound)[:2] for wound in (2, 3, 8, 12, 13, 24)] == [
        (0, 0),
        (3, 15),
        (11, 55),
        (19, 95),
        (23, 115),
        (43, 215),
    ]
    assert recovery_from(4).days == 10

"""The simulation, and tuning by it."""

from random import Random

import pytest
from fights import every_foe

from coldtrail.rules.cortex.damage import Weapon
from coldtrail.rules.cortex.fighter import Blow, Fighter
from coldtrail.rules.cortex.odds import attack_odds
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.system import CortexClassic
from coldtrail.rules.cortex.traits import ATTRIBUTES
from coldtrail.rules.tuning import fight_odds, tuned_encounter

CORTEX = CortexClassic()
PARTY = CORTEX.default_party(3, "veteran")


@pytest.fixture(scope="module")
def foes():
    return dict(every_foe())


def test_simulated_attacks_have_the_exact_odds():
    who = Character(attributes=dict.fromkeys(ATTRIBUTES, 6) | {"strength": 8}, skills={"Guns": 6})
    attacker, target, chance = Fighter(who), Fighter(who), Random(1).random
    blow = Blow.of(who, "strength", "Guns", Weapon(6, "W"))
    hits = stun = wound = 0
    for _ in range(20_000):
        attacker.rise(), target.rise()
        if (margin := attacker.margin_against(blow.to_hit, target, chance)) >= 0:
            target.suffer(blow, margin, chance)
            hits, stun, wound = hits + 1, stun + target.stun, wound + target.wound
    exact = [float(each) for each in attack_odds((8, 6), (6,), Weapon(6, "W"))]
    assert [total / 20_000 for total in (hits, stun, wound)] == pytest.approx(exact, rel=0.015)


def test_every_rung_of_every_ladder_is_legal(foes):
    for name, foe in foes.items():
        for encounter in CORTEX.encounters(foe):
            for sheet in filter(None, (encounter.threat, encounter.minion)):
                assert [*CORTEX.reading_faults(sheet), *CORTEX.sheet_faults(sheet)] == [], name
            assert encounter.threat["template"] in (foe.family, "healing", "hardened", "ghost", "demon")


@pytest.mark.parametrize("name", ["cairn", "vampire-wire", "draugr-pyre"])
@pytest.mark.parametrize("danger", ["low", "deadly"])
def test_other_dangers_land_in_their_bands(foes, name, danger):
    encounter = tuned_encounter(CORTEX, foes[name], PARTY, danger)
    assert CORTEX.bands[danger].holds(fight_odds(CORTEX, foes[name], encounter, PARTY)["armed"])


def test_a_family_that_the_rules_lack_goes_by_its_resistance(foes):
    foe = foes["molter-silver"]._replace(family="werebeast")
    assert CORTEX.encounters(foe)[0].threat["template"] == "healing"

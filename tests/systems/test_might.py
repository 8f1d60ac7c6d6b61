from random import Random

import pytest
import yaml
from fights import every_foe

from coldtrail import Case, check_case
from coldtrail.case.clues import Check
from coldtrail.case.stats import Party
from coldtrail.rules.might.legality import cost, hunter_faults
from coldtrail.rules.might.lists import SPELLS
from coldtrail.rules.might.sheet import Character, exorcism, healed, health_lost
from coldtrail.rules.registry import rule_system
from coldtrail.rules.tuning import measure

MIGHT = rule_system("might")


def who(scores="", **others):
    return Character(scores=dict(each.split("=") for each in scores.split()), **others)


def test_point_costs():
    assert [cost(score) for score in range(-4, 5)] == [-10, -6, -3, -1, 0, 1, 3, 6, 10]


@pytest.mark.parametrize(
    ("hunter", "broken"),
    [
        (who("STR=+2 DEX=+2 INT=+1"), ""),
        (who("STR=+3 DEX=+2 CHA=\u22121"), "cost 8 points"),
        (who("STR=4 DEX=-2", size=1), ""),
        (who("STR=4 DEX=-2"), "runs from -3 to +3"),
        (who("STR=4 DEX=-2", virtues="Minor Mutation", mutation=["str", "cha"]), ""),
        (who(virtues=["saint"]), "paid for with one flaw"),
        (who(virtues=["saint", "mute", "premonitions", "berserk", "haunted"]), "one virtue"),
        (who(virtues=["saint", "mute", "premonitions", "berserk", "haunted", "unique"]), ""),
        (who(weapons=["knife", "knife"]), "one weapon"),
        (who(weapons=["knife", "knife"], virtues=["ambidextrous", "haunted"]), ""),
        (who(spells=["knit", "hush"]), "MM / 2 spells"),
        (who(spells=["knit", "hush"], size=-1), ""),
        (who(spells=["last words"], size=1), "needs MM 3"),
        (who(mm=4), "only a virtue raises it"),
        (who(virtues="focused", focus=["health", "dodge"]), "one score"),
    ],
)
def test_making_a_hunter(hunter, broken):
    causes = [fault.cause for fault in hunter_faults(hunter, "veteran")]
    assert len(causes) == bool(broken) and broken in "".join(causes)


def test_derived_values():
    usual = who("STR=2 DEX=2 INT=1")
    assert (usual.health, usual.initiative, usual.magicka) == (7, 3, 30)
    assert [who(f"WP={score}").sanity for score in (-1, 1, 3)] == [60, 60, 80]
    assert [who(size=size).might for size in (-1, 1)] == [4, 2]
    assert (who("INT=3").lore_known, who("INT=3").lore_readable) == (1, 3)
    assert [who("DEX=3 INT=2").actions(round) for round in (1, 2)] == [2, 3]
    assert [who("DEX=1", armor="melee").reduction(is_ranged) for is_ranged in (False, True)] == [2, 0]
    shielded = who("WP=1", ability="psychic shielding", virtues="emphatic disbelief")
    assert (shielded.magic_resistance, shielded.magicka) == (5, 10)


def test_wounds_healing_spells_and_exorcism():
    assert [health_lost(10, 2, 1), health_lost(4, -2, 0)] == [3, 4]
    assert healed(3, 1, 12) == (0, 2)
    assert [SPELLS["last words"].days_to_learn(tutor) for tutor in (False, True)] == [9, 6]
    assert [SPELLS["knit"].best_form(might, magicka) for might, magicka in ((3, 30), (4, 30), (4, 5))] == [
        SPELLS["knit"], SPELLS["knit"].overload, None
    ]  # fmt: skip
    assert [exorcism(might, 4) for might in (5, 4, 3)] == ["banished", "driven out", "failed"]


def test_a_clever_witness_is_harder_to_talk_to():
    party = Party(system="might", hunters=[{"scores": {"cha": 1}}])
    odds = [MIGHT.check_odds(party, Check(approach="talk"), {"scores": {"int": wits}}) for wits in (0, 1)]
    assert [(each.label, each.chance) for each in odds] == [("CHA +1", 1), ("CHA +2", 0)]


def test_a_case_is_checked_against_the_partys_actual_scores(night_shift):
    night_shift["clues"] = [
        clue | {"check": "lore hard"} if "oven" in clue["points_to"] else clue for clue in night_shift["clues"]
    ]
    reports = [
        check_case(Case.model_validate(night_shift), Party(system="might", hunters=[{"scores": {"int": n}}]))
        for n in (1, 2)
    ]
    assert [report.solve_chance for report in reports] == [0, 1]
    assert ["beyond-party" in [each.code for each in report.findings] for report in reports] == [True, False]


def test_a_saint_banishes_only_a_lesser_demon_and_flaws_bring_luck():
    foe = dict(every_foe())["rider-exorcism"]
    encounter = MIGHT.plain_encounter(foe)

    def odds(sheet, demons_might):
        lesser = encounter.model_copy(update={"threat": encounter.threat | {"mm": demons_might, "work": 40}})
        return measure(MIGHT.fight(foe, lesser, Party(system="might", hunters=[sheet] * 2), "ambush"), 100, Random(1))

    saint = yaml.safe_load("{scores: {str: 2, dex: 2}, virtues: [saint, haunted]}")
    assert [odds(saint, might).win for might in (2, 3)] == [1, 0]
    berserk = Party(system="might", hunters=[saint | {"virtues": ["berserk"]}] * 3)
    fight, rng = MIGHT.fight(foe, encounter, berserk, "armed"), Random(1)
    assert len({fight(rng) for _ in range(50)}) > 1

"""Chases, and getting better."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from coldtrail.rules.cortex.checks import DIFFICULTY, Outcome
from coldtrail.rules.cortex.ladder import Die
from coldtrail.rules.cortex.odds import check_odds

TRACK = ("Caught", "Close", "Far", "Distant", "Escaped")
TERRAIN = {"open": ("strength", "easy"), "rough": ("alertness", "average"), "ladders": ("agility", "hard")}
"""The Attribute that goes with Athletics, and the difficulty."""
_GRADES: dict[Outcome, int] = {"botch": 0, "failure": 0, "success": 1, "extraordinary": 2}
_WOUND_ROWS = (2, 4, 6, 8, 10, 12, 13, 15, 17, 19, 21, 24)
REST_DAYS = DAYS_A_WOUND = 2


def chased(distance: str, pursuer: Outcome, quarry: Outcome, paces_ahead: int = 0) -> str:
    """After one turn. `paces_ahead` is how many levels of pace the quarry has over the pursuer."""
    place = TRACK.index(distance) + _GRADES[quarry] - _GRADES[pursuer] + paces_ahead
    return TRACK[max(0, min(len(TRACK) - 1, place))]


def escape_chance(quarry: Sequence[Die], pursuer: Sequence[Die], terrain: str, start: str = "Far") -> Fraction:
    """Exact, at equal paces, however long it takes."""

    def outcomes(pool: Sequence[Die]) -> dict[Outcome, Fraction]:
        odds = check_odds(tuple(pool), DIFFICULTY[TERRAIN[terrain][1]])
        return {
            "failure": 1 - odds.success,
            "success": odds.success - odds.extraordinary,
            "extraordinary": odds.extraordinary,
        }

    moves = {distance: dict.fromkeys(TRACK, Fraction()) for distance in TRACK[1:-1]}
    for distance, row in moves.items():
        for theirs, their_chance in outcomes(pursuer).items():
            for ours, our_chance in outcomes(quarry).items():
                row[chased(distance, theirs, ours)] += their_chance * our_chance
    # Each distance in turn is taken out of the others' rows, which leaves only the two ends.
    for distance, row in moves.items():
        leaves = 1 - row.pop(distance)
        row.update({place: chance / (leaves or 1) for place, chance in row.items()})
        for other in moves.values():
            through = other.pop(distance, 0)
            other.update({place: chance + through * row[place] for place, chance in other.items() if place in row})
    return moves[start]["Escaped"]


class Recovery(NamedTuple):
    endurance: int
    """The Difficulty to start healing. 0 needs no roll."""
    surgery: int
    days: int


def recovery_from(wound: int) -> Recovery:
    row = next((index for index, most in enumerate(_WOUND_ROWS) if wound <= most), len(_WOUND_ROWS) - 1)
    return Recovery(row and 4 * row - 1, row and 20 * row - 5, REST_DAYS + DAYS_A_WOUND * wound)

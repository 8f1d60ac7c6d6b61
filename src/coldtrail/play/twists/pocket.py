"""The twists printed in a brief: one for each phase, all of which can be played in one game."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from coldtrail.case.model import Case
from coldtrail.case.terms import ANYWHERE, Phase
from coldtrail.case.twists import Twist
from coldtrail.play.records import Record
from coldtrail.play.state import Play
from coldtrail.play.twists.casting import Casting
from coldtrail.play.twists.draw import Wish, fitting_twists
from coldtrail.play.twists.wording import Fitted
from coldtrail.tables.entry import Tables

POCKET_PHASES: tuple[Phase, ...] = ("early", "middle", "showdown")
_PLOT_WEIGHT = 15
_MIDDLE_SHARE = 0.6


def pocket_twists(
    tables: Tables,
    case: Case,
    seed: str,
    phases: Sequence[Phase] = POCKET_PHASES,
    spent: Collection[Twist] = (),
    stale: Collection[str] = (),
) -> list[Fitted]:
    """They go with the twists that `case` has, and are none of `spent`. Those that other cases used come last."""
    chosen: list[Fitted] = []
    minion = case.threat.profile.minion if case.threat and case.threat.profile else None
    for phase in phases:
        held = (*case.twists, *(each.twist for each in chosen))
        play = _likely_play(case.model_copy(update={"twists": held}), phase)
        fits = fitting_twists(
            Casting(tables, play), Wish(f"{seed}/{phase}", phase=phase), (*held, *spent), _PLOT_WEIGHT, stale
        )
        fits = (fit for fit in fits if not (minion and fit.twist.beast and fit.twist.beast.kind == minion.kind))
        chosen += islice(_for_paper(fits, held, tuple(chosen)), 1)
    return chosen


def _for_paper(fits: Iterator[Fitted], held: Sequence[Twist], chosen: Sequence[Fitted]) -> Iterator[Fitted]:
    """Paper cannot know what has been found. With one hindrance at most, its replacement clues always suffice."""
    hindered = {id for twist in held for id in twist.hindered}
    mentioned = {id for each in chosen for id in each.about}
    for fit in fits:
        twist = fit.twist
        clashes = hindered.intersection(fit.about) or (twist.hindered and (hindered or mentioned & set(twist.hindered)))
        repeats = any(twist.kind == each.kind or set(twist.reveals) & set(each.reveals) for each in held)
        if not (twist.hands_over or twist.ticks or clashes or repeats):
            yield fit


def _likely_play(case: Case, phase: Phase) -> Play:
    """A game that has reached `phase` by visiting each lead in turn, and passing every roll."""
    play = Play(case)
    if phase == "early":
        return play.after(Record(do="found", ids=tuple(reversed(case.start))))
    enough = len(case.sources) * (_MIDDLE_SHARE if phase == "middle" else 1)
    while play.available and len(set(play.visited)) < enough:
        source = min((clue.at for clue in play.available), key=[*play.known, ANYWHERE].index)
        play = play.after(Record(do="found", ids=tuple(clue.id for clue in play.available if clue.at == source)))
    return play

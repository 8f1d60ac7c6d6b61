"""The countdown, as play has changed it."""

from collections.abc import Iterator
from typing import NamedTuple

from coldtrail.case.clues import Place
from coldtrail.case.story import Event
from coldtrail.case.terms import CREATURE
from coldtrail.play.scenes import in_a_sentence, is_named_in
from coldtrail.play.state import Play


class Turn(NamedTuple):
    step: Event
    text: str
    """What happens. Empty if the step is skipped."""
    because: str = ""
    """The id whose loss or safety skips or replaces it."""

    @property
    def victim(self) -> str:
        return "" if self.because else self.step.victim


def next_turn(play: Play) -> Turn | None:
    return next(turns_left(play), None)


def turns_left(play: Play) -> Iterator[Turn]:
    return (_turn(play, step) for step in play.case.countdown[play.clock :])


def _turn(play: Play, step: Event) -> Turn:
    threat = play.case.threat
    # The countdown's own victims are in its later steps on purpose.
    foreseen = {id for record in play.records if record.do == "tick" for id in record.ids}
    absent = [id for id in (*play.lost, *play.safe) if id not in foreseen]
    names_it = bool(threat and threat.name and in_a_sentence(threat.name).lower() in step.text.lower())
    if CREATURE in absent and (names_it or step.actor in ("", CREATURE)):
        return Turn(step, "", CREATURE)
    if step.actor in absent and step.actor != step.victim:
        return Turn(step, "", step.actor)

    def named_in(text: str) -> list[str]:
        people = (play.everyone[id] for id in absent if id in play.everyone)
        return [each.id for each in people if is_named_in(each, text) and not _is_a_place(play, each.id)]

    if step.victim in (*absent, *foreseen):
        # What happens instead may tell of the victim's rescue.
        rescued = {step.victim} - set(play.lost)
        return Turn(step, "" if set(named_in(step.instead)) - rescued else step.instead, step.victim)
    if named := named_in(step.text):
        return Turn(step, "" if step.victim or named_in(step.instead) else step.instead, named[0])
    return Turn(step, step.text)


def _is_a_place(play: Play, id: str) -> bool:
    """Things can still happen at a place that has burned. An outline may list its people as places."""
    return isinstance(play.everyone[id], Place) and bool(play.case.people)

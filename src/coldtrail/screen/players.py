"""What the players may see. Their template is given this and nothing else, so it has no secret to leak."""

from typing import NamedTuple

from coldtrail.case.clues import Clue, Person
from coldtrail.case.story import Handout
from coldtrail.play.state import Play
from coldtrail.render.handouts import Sheet, sheet_of


class Finding(NamedTuple):
    speaker: str
    text: str


class Revealed(NamedTuple):
    """Newest first."""

    sheets: list[Sheet]
    findings: list[Finding]


def revealed(play: Play) -> Revealed:
    # A twist with nothing to read aloud leaves a lead whose text is what is really going on.
    unspoken = {f"twist-{twist.id}" for twist in play.twists if not twist.say}
    clues = [play.clues[id] for id in reversed(play.found) if id not in unspoken]
    findings = dict.fromkeys(Finding(_speaker(play, clue), clue.text) for clue in clues)
    return Revealed([sheet_of(handout) for handout in reversed(shown_handouts(play))], list(findings))


def shown_handouts(play: Play) -> list[Handout]:
    """In the order that they were shown, or that their clues were found."""
    copies = {each.clue.id: each.copy_of for record in play.records for each in record.replacements}
    shown: list[Handout] = []
    for record in play.records:
        handed_over = [record.twist.hands_over] if record.twist else []
        found = {copies.get(id, id) for id in (*record.ids, *handed_over) if id in play.found}
        shown += [
            handout
            for handout in play.case.handouts
            if handout not in shown
            and (handout.clue in found or (record.do == "show" and record.text == handout_name(play, handout)))
        ]
    return shown


def handout_name(play: Play, handout: Handout) -> str:
    """For the log. Its title, numbered if an earlier handout has the same."""
    namesakes = [each for each in play.case.handouts if each.title == handout.title]
    number = namesakes.index(handout) + 1
    return handout.title if number == 1 else f"{handout.title} ({number})"


def _speaker(play: Play, clue: Clue) -> str:
    """Only in a generated case, since a GM's own name for someone may be "Marta, the killer"."""
    source = play.sources.get(clue.at)
    return source.name if isinstance(source, Person) and play.case.origin else ""

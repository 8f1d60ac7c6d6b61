"""A "previously" for the players. It holds only what the logs say that they know."""

from typing import NamedTuple

from coldtrail.case.clues import Person
from coldtrail.case.terms import CREATURE
from coldtrail.case.vocabulary import WHAT
from coldtrail.play.state import Play
from coldtrail.render.templates import Templates
from coldtrail.season.history import History


class Recalled(NamedTuple):
    town: str
    creature: str
    """Empty if they never learned what it was."""
    is_ended: bool
    dead: list[str]
    learned: list[str]
    """Of the arc."""


def recap_text(title: str, history: History, templates: Templates) -> str:
    told: set[str] = set()
    episodes = [_recalled(play, told) for _, play in history.begun]
    return templates.render("season/recap.md.j2", title=title, episodes=episodes).strip()


def _recalled(play: Play, told: set[str]) -> Recalled:
    case, known = play.case, play.known
    comebacks = [each.id for each in case.thread.comebacks] if case.thread else []
    people = [
        play.everyone[id] for id in play.lost if isinstance(play.everyone.get(id), Person) and id not in comebacks
    ]
    threat_name = case.threat.name if case.threat else ""
    arc = [each for each in case.revelations if each.id.startswith("arc-") and each.id in known and each.id not in told]
    told.update(each.id for each in arc if each.id != "arc-road")
    return Recalled(
        case.setting.town if case.setting else case.title,
        case.threat.kind.partition(",")[0] if case.threat and WHAT in known else "",
        CREATURE in play.lost,
        [each.name for each in people if each.name != threat_name],
        [each.text for each in arc if each.id != "arc-road"],
    )

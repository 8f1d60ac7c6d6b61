"""From what the GM says has happened to the record of it."""

from collections.abc import Sequence

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.clues import Clue
from coldtrail.case.naming import Ids
from coldtrail.case.terms import ANYWHERE, CREATURE
from coldtrail.play.countdown import next_turn
from coldtrail.play.matching import resolve
from coldtrail.play.records import Record
from coldtrail.play.repair import repaired
from coldtrail.play.salvage import framing_from
from coldtrail.play.state import Play
from coldtrail.tables.entry import Tables


def is_news(play: Play, record: Record) -> bool:
    """A repeat is not worth recording: undoing it would seem to take back the first."""
    if record.do not in ("found", "lost", "safe"):
        return True
    before, after = (
        [each.found, each.known, set(each.visited), each.lost, each.safe] for each in (play, play.after(record))
    )
    return before != after


def found(play: Play, typed: Sequence[str]) -> Record:
    ids = resolve(play, typed, [*play.clues, *play.sources, *play.requires], "a clue, a scene or a revelation")
    return Record(do="found", ids=tuple(play.superseded.get(id, id) for id in ids))


def lost(tables: Tables, play: Play, typed: Sequence[str]) -> Record:
    ids = resolve(play, typed, [*play.clues, *play.everyone, *play.foes, CREATURE], "a clue, a place or a person")
    threat = play.case.threat
    if threat and any(id in play.everyone and play.label(id) == threat.name for id in ids):
        ids.append(CREATURE)
    record = Record(do="lost", ids=tuple(dict.fromkeys(play.superseded.get(id, id) for id in ids)))
    return repaired(play, record, framing_from(tables, play))


def safe(play: Play, typed: Sequence[str]) -> Record:
    ids = resolve(play, typed, play.everyone, "a person or a place")
    if gone := [id for id in ids if id in play.lost]:
        raise InputError(
            Problem(f"{play.label(gone[0])} is recorded as lost.", "`coldtrail log` shows how to undo that.")
        )
    return Record(do="safe", ids=tuple(ids))


def note(play: Play, text: str, at: str | None, points_to: Sequence[str], is_hidden: bool) -> Record:
    """With a source or a target it is a clue, which the hunters have found unless it is hidden."""
    if not text.strip():
        raise InputError(Problem("The note is empty.", 'Say what is now true: coldtrail note "Ida has a key"'))
    if not (at or points_to or is_hidden):
        return Record(do="note", text=text)
    source = resolve(play, [at or ANYWHERE], [ANYWHERE, *play.sources], "a place or a person")[0]
    if is_hidden and source in play.lost:
        raise InputError(Problem(f"{play.label(source)} is lost, so no clue can wait there.", "Use another --at."))
    targets = resolve(play, points_to, [*play.sources, *play.requires], "a scene or a revelation")
    id = Ids([*play.clues, *play.everyone, *play.requires]).claim("note")
    clue = Clue(id=id, at=source, text=text, points_to=tuple(targets))
    return Record(do="note", text=text, clue=clue, ids=() if is_hidden else (id,))


def tick(tables: Tables, play: Play) -> Record:
    turn = next_turn(play)
    victims = (turn.victim,) if turn and turn.victim else ()
    return repaired(play, Record(do="tick", ids=victims, text=turn.text if turn else ""), framing_from(tables, play))

"""The state of a game, on one screen."""

from collections import Counter
from collections.abc import Sequence

from coldtrail.case.terms import ANYWHERE
from coldtrail.play.countdown import next_turn
from coldtrail.play.routes import fragile_goals
from coldtrail.play.state import Play
from coldtrail.render.play_text import fragility, turn_text
from coldtrail.render.terminal import column, labelled, wrapped
from coldtrail.trail.findings import shortened

SCREEN_LINES = 23
_MOST_SHOWN = 20
_PHASES = {"early": "early on", "middle": "mid-hunt", "showdown": "ready for the showdown"}


def status_text(play: Play) -> str:
    """Cuts its longest lists until it fits."""
    rows = {label: items for label, items in _rows(play).items() if items}
    shown = {label: min(len(items), _MOST_SHOWN) for label, items in rows.items()}
    title = shortened(play.case.title) or "The case"
    heading = wrapped(f"{title}: {_PHASES[play.phase]}, with {len(play.found)} of {len(play.clues)} clues found")
    while True:
        texts = {label: _row(label, items, shown[label]) for label, items in rows.items()}
        text = "\n".join([heading, *texts.values()])
        can_shrink = [label for label in rows if shown[label] > 1]
        if text.count("\n") < SCREEN_LINES or not can_shrink:
            return text
        shown[max(can_shrink, key=lambda label: len(texts[label]) / (2 if label in ("Goals", "Fragile") else 1))] -= 1


def _row(label: str, items: Sequence[str], count: int) -> str:
    kept = [*items[:count], *[f"and {len(items) - count} more"] * (len(items) > count)]
    if label in ("Goals", "Fragile", "Notes"):
        return "\n".join(column(label, kept))
    return labelled(label, "; ".join(kept))


def _rows(play: Play) -> dict[str, list[str]]:
    def name(id: str) -> str:
        return shortened(play.label(id))

    def brief(id: str) -> str:
        source = play.sources.get(id)
        return source.aka[0] if source and source.aka else name(id)

    def goal(id: str) -> str:
        sources = list(dict.fromkeys(brief(clue.at) for clue in play.unfound if id in clue.points_to))
        return f"{name(id)} (from {', '.join(sources[:4]) or 'nowhere'}{', ...' * (len(sources) > 4)})"

    leads = Counter(clue.at for clue in play.available if clue.at != ANYWHERE)
    moved = {twist.moves: f", now at {brief(twist.to)}" for twist in play.twists}
    guarded = dict.fromkeys(play.guarded, ", behind a roll")
    notes = [record.text for record in reversed(play.records) if record.do == "note"]
    return {
        "Known": [name(id) for id in play.known if id in play.requires or id in play.goals] or ["nothing yet"],
        "Leads": [f"{brief(id)} ({n}{moved.get(id, '')}{guarded.get(id, '')})" for id, n in leads.items()] or ["none"],
        "Anywhere": [clue.id for clue in play.available if clue.at == ANYWHERE],
        "Goals": list(map(goal, play.goals_left)) or ["none left"],
        "Clock": [_clock(play)],
        "Lost": list(map(brief, play.lost)),
        "Safe": list(map(brief, play.safe)),
        "Foes": [foe for id, foe in play.foes.items() if id not in play.lost],
        "Notes": list(map(shortened, notes)),
        "Fragile": [fragility(play, each) for each in fragile_goals(play)] or ["nothing"],
    }


def _clock(play: Play) -> str:
    steps, turn = len(play.case.countdown), next_turn(play)
    if turn is None:
        return f"{play.clock}. The countdown has run out." if steps else str(play.clock)
    coming = turn_text(play, turn)
    return f"{play.clock} of {steps}. Next: {coming if len(coming) < 200 else coming[:197] + '...'}"

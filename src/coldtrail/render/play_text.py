"""What the table commands and the screen say."""

from collections.abc import Iterable, Iterator, Sequence

from coldtrail.case.clues import Clue, Person
from coldtrail.case.terms import ANYWHERE, CREATURE
from coldtrail.play.countdown import Turn, next_turn, turns_left
from coldtrail.play.records import Record, Replacement
from coldtrail.play.routes import ANY_WAY, Fragile, fragile_goals, prospects
from coldtrail.play.scenes import in_a_sentence, is_named_in
from coldtrail.play.state import Play
from coldtrail.play.stuck import Push
from coldtrail.render.rows import Row, under
from coldtrail.tables.grammar import capitalized, listed
from coldtrail.trail.findings import shortened

_MAX_NAMED = 3


def names(play: Play, ids: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(shortened(play.label(id)) for id in ids))


def clue_rows(play: Play, label: str, clue: Clue, framing: str = "") -> list[Row]:
    arrow = f" -> {names(play, clue.points_to)}" if clue.points_to else ""
    needs = f"Once they know {names(play, clue.needs)}. " if not set(clue.needs) <= set(play.known) else ""
    lines = [f"{needs}{framing}".strip(), f"[{clue.id}] {clue.text}{arrow}"]
    return under(label, filter(None, lines))


def replacement_rows(play: Play, replacements: Sequence[Replacement]) -> list[Row]:
    clues = [each.clue for each in replacements]
    framings = ["", *(clue.note for clue in clues)]
    return [
        line
        for clue, previous in zip(clues, framings, strict=False)
        for line in clue_rows(play, "New clue", clue, clue.note if clue.note != previous else "")
    ]


def fragility(play: Play, fragile: Fragile) -> str:
    goal = shortened(play.label(fragile.goal))
    if fragile.stranded:
        return f'"{goal}" is stranded. `coldtrail stuck` gives a way out.'
    things = [shortened(play.label(id)) for id in fragile.hangs_on[:_MAX_NAMED]]
    faults = ["needs a roll"] * fragile.needs_a_roll + [f"hangs on {listed(things)}"] * bool(things)
    return f'"{goal}" {", and ".join(faults)}.'


def turn_text(play: Play, turn: Turn) -> str:
    when = f"{turn.step.when}: " if turn.step.when else ""
    if not turn.because:
        return f"{when}{turn.text}"
    reason = f"{in_a_sentence(play.label(turn.because))} is {'safe' if turn.because in play.safe else 'gone'}"
    return f"{when}{capitalized(reason)}, so instead: {turn.text}" if turn.text else f"{when}Skipped, since {reason}."


def record_text(play: Play, record: Record) -> str:
    """In a few words."""
    if record.twist:
        return f"the twist {record.twist.id}"
    if record.do == "tick":
        return "a tick of the clock"
    detail = record.trait or shortened(record.text) or names(play, (*record.ids, *record.dropped))
    return f"{record.do.replace('-', ' ')} {detail}"


def outcome_rows(before: Play, record: Record) -> list[Row]:
    """What a record changes, and any trouble that it brings."""
    after = before.after(record)
    lines = _happened(before, after, record)
    learned = [id for id in after.known if id not in before.known]
    texts = {each.id: each.text for each in after.case.revelations}
    lines += [Row("Learned", texts[id]) for id in learned if id in texts]
    if leads := [id for id in learned if id not in texts and id not in after.visited]:
        lines.append(Row("New lead", "; ".join(names(after, [id]) + " (lost)" * (id in after.lost) for id in leads)))
    if after.phase == "showdown" != before.phase:
        lines.append(Row("Goals", "All known. On to the showdown."))
    if record.do not in ("lost", "tick"):
        return lines

    if record.replacements:
        was, unmended = prospects(before), prospects(before.after(record.model_copy(update={"replacements": ()})))
        for goal in (goal for goal in was if unmended[goal] != was[goal]):
            harm = "leaves only a roll for" if unmended[goal] & ANY_WAY else "strands"
            lines.append(Row("Careful", f'That {harm} "{shortened(after.label(goal))}".'))
        lines += replacement_rows(after, record.replacements)
        ids = tuple(each.clue.id for each in record.replacements)
        lines.append(Row("", "Give it to them wherever they are, then:", ids))
    old = fragile_goals(before)
    lines += [Row("Fragile", fragility(after, each)) for each in fragile_goals(after) if each not in old]
    return lines


def _happened(before: Play, after: Play, record: Record) -> list[Row]:
    if record.do == "tick":
        return _ticked(before, after)
    if record.do == "note":
        if not (clue := record.clue):
            return [Row("Noted", record.text)]
        where = [Row("At", after.label(clue.at))] * (clue.at != ANYWHERE)
        return clue_rows(after, "Noted" if record.ids else "Hidden", clue) + where
    if record.do == "show":
        return [Row("Shown", record.text)]
    if record.do == "found":
        return [line for id in record.ids for line in _found(before, after, id)]
    lines = [Row(record.do.title(), names(after, record.ids))]
    remaining = {clue.id for clue in after.unfound}
    if taken := [clue.id for clue in before.unfound if clue.id not in remaining and clue.id not in record.ids]:
        lines.append(Row("With it", ", ".join(taken)))
    for place in after.case.places:
        if place.host in record.ids and record.do == "lost":
            lines.append(Row("", f"The clues at {in_a_sentence(place.name)} stay. Let someone else show them."))
    if (turn := next_turn(after)) and turn != next_turn(before):
        lines.append(Row("Clock", turn_text(after, turn)))
    return lines + (list(_upsets(before, after, record)) if record.do == "lost" else [])


def _upsets(before: Play, after: Play, record: Record) -> Iterator[Row]:
    """What a death does to the story, which no new clue can mend."""
    if CREATURE in after.lost:
        return
    showdown = after.case.showdown.model_dump_json() if after.case.showdown else ""
    for person in (after.everyone.get(id) for id in record.ids if id not in before.lost):
        if isinstance(person, Person) and is_named_in(person, showdown):
            cause = f"The showdown has a part for {person.name}."
            yield Row("Ending", f"{cause} Give it, and anything that they carried, to whoever was closest to them.")
    if any(turn.text for turn in turns_left(before)) and not any(turn.text for turn in turns_left(after)):
        yield Row("Ending", "No step of the countdown is left. Have the threat come for whoever knows most.")


def _found(before: Play, after: Play, id: str) -> list[Row]:
    clue = after.clues.get(id)
    if clue is None:
        is_visit = id in after.visited and id in before.known
        return [Row("Visited" if is_visit else "Known", names(after, [id]))] if id in before.known else []
    lines = [Row("Had" if id in before.found else "Found", f"[{id}] {clue.text}")]
    if id not in before.found and (id in before.lost or clue.at in before.lost):
        lines.append(Row("", "That was recorded as lost. It counts all the same."))
    if clue.planted_by:
        lines.append(Row("", f"Planted by {after.label(clue.planted_by)}, so it counts for nothing."))
    elif clue.misleads:
        lines.append(Row("", f"False lead: {clue.misleads}"))
    partly = [target for target in clue.points_to if target in after.requires and target not in after.known]
    if partly and not clue.planted_by:
        lines.append(Row("Toward", f"{names(after, partly)}, which takes more clues."))
    return lines


def _ticked(before: Play, after: Play) -> list[Row]:
    turn, coming, steps = next_turn(before), next_turn(after), len(before.case.countdown)
    if turn is None:
        why = "The countdown has run out." if steps else "This case has no `countdown`, so say what gets worse."
        return [Row("Clock", f"{after.clock}. {why}")]
    lines = [Row("Clock", f"{after.clock} of {steps}. {turn_text(before, turn)}")]
    if turn.victim:
        lines.append(Row("Lost", f"{names(after, [turn.victim])}. If they prevent it: undo, safe, then tick."))
    if (push := turn.step.stuck) and not turn.because and not set(push.points_to) & {*after.known, *after.lost}:
        lines.append(Row("If stuck", f"{push.text} -> {names(after, push.points_to)}"))
    return lines + ([Row("Next", turn_text(after, coming))] if coming else [])


def push_rows(play: Play, push: Push) -> list[list[Row]]:
    lines = [Row("Say", push.say)]
    goal, clue = shortened(play.label(push.goal)), push.clue
    if clue:
        where = "" if clue.at == ANYWHERE else f"It sends them to {in_a_sentence(play.label(clue.at))}. "
        roll = "" if clue.sure else " Waive its roll or its timing."
        lines += [Row("Why", f'{where}This clue is the next step toward "{goal}".{roll}')]
        lines += clue_rows(play, "", clue)
        more = [Row("Or else", f"If they still do not go, it comes to them. {push.otherwise}")]
        return [lines, [*more * bool(push.otherwise), Row("Record", "", (clue.id,))]]
    if push.goal:
        truth = next((each.text for each in play.case.revelations if each.id == push.goal), goal)
        lines += [Row("Why", f"No clue is left that leads to this, so let them have it: {truth}")]
        return [lines, [Row("Record", "", (push.goal,))]]
    showdown = play.case.showdown
    where = f": {', '.join(filter(None, (showdown.where, showdown.when)))}" if showdown else ""
    return [[*lines, Row("Why", f"They know all that they need. Cut to the showdown{where}.")]]

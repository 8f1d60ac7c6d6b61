"""A check's report, for the terminal."""

from collections.abc import Iterable

from coldtrail.case.model import Case
from coldtrail.case.read import CaseFile
from coldtrail.case.stats import Party
from coldtrail.render.terminal import sections, wrapped
from coldtrail.rules.parties import clue_odds, party_of
from coldtrail.rules.registry import rule_system
from coldtrail.rules.statting import restated
from coldtrail.tables.grammar import counted, percent
from coldtrail.trail.findings import Finding, shortened
from coldtrail.trail.report import Report
from coldtrail.trail.soundness import MENDABLE


def check_text(file: CaseFile, report: Report, party: Party | None) -> str:
    """`party` is the one that the GM asked about, if any. It adds the odds of each roll."""
    case = file.case
    counts = (counted(len(case.sources), "scene"), counted(len(case.goals), "goal"), counted(len(case.clues), "clue"))
    return sections(
        [wrapped(f"{case.title or file.path.name}: {', '.join(counts)}")],
        *(_reading(file) if file.outline else ()),
        *(finding_lines(file, finding) for finding in report.findings),
        _rolls(case, report, party) if party else [],
        _odds(case, report, party) if case.goals else [],
        [wrapped(_verdict(file, report))],
    )


def finding_lines(file: CaseFile, finding: Finding) -> list[str]:
    head = f"{file.document.file}:{finding.line}: {finding.severity} ({finding.code})"
    return [head, wrapped(f"{finding.message} {finding.fix}", "  ")]


def _numbered(title: str, remarks: Iterable[tuple[int | None, str]]) -> list[str]:
    lines = [wrapped(text, f"  line {line:<4}") for line, text in remarks]
    return [wrapped(title), *lines] if lines else []


def _reading(file: CaseFile) -> list[list[str]]:
    """What an outline was taken to say, so that a GM never has to guess."""
    case, line, outline = file.case, file.document.line, file.outline
    assert outline
    labels = case.labels()
    scenes = [
        (line(["places", index]), place.name + " (the start)" * (place.id in case.start))
        for index, place in enumerate(case.places)
    ]
    goals = [(line(["goals", index]), labels[goal]) for index, goal in enumerate(case.goals)]
    clues = [
        (line(["clues", index]), f"`{clue.id}` -> {'; '.join(labels.get(id, f'{id} (?)') for id in clue.points_to)}")
        for index, clue in enumerate(case.clues)
    ]
    return [
        _numbered("Read as scenes:", scenes),
        _numbered("Read as goals:", goals),
        _numbered("Read as clues:", clues),
        _numbered(
            "These look like clues, and lead nowhere. To count one, make it a bullet that ends in -> NAME:",
            ((number, shortened(text)) for number, text in outline.loose_lines),
        ),
        _numbered("These edits would let more be read:", outline.edits),
    ]


def _rolls(case: Case, report: Report, party: Party) -> list[str]:
    lines, checked = [], clue_odds(restated(case, party), party)
    for clue in case.clues:
        if clue.check or clue.chance is not None:
            odds = checked[clue.id] if clue.chance is None else None
            how = f"{odds.label}, by {odds.hunter if odds.chance else 'nobody'}" if odds else "as written"
            lines.append(wrapped(f"`{clue.id}`: {how}", f"  {percent(report.clue_chances[clue.id]):>4}  "))
    return [wrapped("This party's rolls (every other clue is certain):"), *lines] if lines else []


def _odds(case: Case, report: Report, party: Party | None) -> list[str]:
    hunters = party or party_of(case)
    who = "this party" if party or case.party else f"{len(hunters.hunters)} {hunters.level} hunters"
    method = "exact" if report.solve_chance_is_exact else "sampled, to within one point"
    lines = [f"Chance that {who} can solve it, trying every clue once: {percent(report.solve_chance)} ({method})."]
    if not rule_system(hunters.system).has_numbers:
        lines.append("That rests on assumed odds for each difficulty, since this system has no dice.")
    if report.key_clues:
        costs = ", ".join(f"{percent(chance)} without `{clue}`" for clue, chance in report.key_clues.items())
        lines.append(f"The clues that matter most: it is {costs}.")
    if report.fight:
        lines.append(f"Chance to end it: {', '.join(f'{percent(o.win)} {how}' for how, o in report.fight.items())}.")
    return [wrapped(line) for line in lines]


def _verdict(file: CaseFile, report: Report) -> str:
    errors = [finding for finding in report.findings if finding.severity == "error"]
    others = len(report.findings) - len(errors)
    warnings = f" {counted(others, 'warning')}." if others else ""
    if not errors:
        return f"Sound: it still solves after any {'two losses' if file.case.losses == 2 else 'one loss'}.{warnings}"
    can_mend = all(finding.code in MENDABLE for finding in errors)
    offer = " `coldtrail mend` can propose the clues." * can_mend
    return f"Not sound: {counted(len(errors), 'error')}.{warnings}{offer}"

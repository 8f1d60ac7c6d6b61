"""Each parser that we wrote, as a function that must return or raise a ColdtrailError, whatever the text.

tests/test_fuzz.py gives them a few seeded inputs, and scripts/fuzz.py millions.
"""

from contextlib import suppress
from pathlib import Path
from random import Random

from samples import EXAMPLES

from coldtrail import ColdtrailError, check_case, open_case, plan_case, read_party, render_brief
from coldtrail.base.document import Document
from coldtrail.dice.formula import looks_like_dice
from coldtrail.generate.packs.choosing import open_source
from coldtrail.play.log import read_log
from coldtrail.play.state import Play
from coldtrail.play.table_roll import roll_table, shown
from coldtrail.play.typed_dice import roll_check, roll_sum
from coldtrail.render.play_text import record_text
from coldtrail.render.status_text import status_text
from coldtrail.rules.registry import rule_system, system_ids
from coldtrail.screen.players import revealed
from coldtrail.tables.entry import Entry
from coldtrail.tables.load import read_draft
from coldtrail.tables.references import reference_problems

SYSTEMS = system_ids()
NIGHT_SHIFT = open_case(EXAMPLES / "night-shift.case.yaml").case
TABLE_SUFFIXES = (".md", ".txt", ".csv", ".json", ".perchance")


def dice(text, folder):
    typed, _, against = text.partition(" vs ")
    looks_like_dice(typed)
    with suppress(ColdtrailError):
        roll_sum(typed, Random(0))
    for system in SYSTEMS:
        with suppress(ColdtrailError):
            roll_check(typed, against or None, system, Random(0))
        with suppress(ColdtrailError):
            assert 0 <= rule_system(system).pool_odds(typed, against or None).success <= 1


def table_text(text, folder):
    first, _, second = text.partition("\n")
    draft = read_draft([Document("t.yaml", {"a": [{"id": "a", "text": first}], "b": [{"id": "b", "text": second}]})])
    if not reference_problems(draft, lambda spot, slot: None if slot.path[0] in draft.tables else ()):
        shown(Entry("a", {"id": "a", "text": first}), draft.tables, Random(0))


def importers(text, folder):
    reading, tables = open_source(str(_saved(text, folder / f"t{TABLE_SUFFIXES[len(text) % len(TABLE_SUFFIXES)]}")))
    for table in reading.shown:
        assert sum(table.chances()) > 0
        roll_table(tables, table.id, 2, Random(0))


def outline(text, folder):
    _use_case(_saved(text, folder / "notes.md"))


def case_file(text, folder):
    _use_case(_saved(text, folder / "case.yaml"))


def party(text, folder):
    check_case(NIGHT_SHIFT, read_party(_saved(text, folder / "party.yaml")))


def play_log(text, folder):
    play = Play(NIGHT_SHIFT, read_log(_saved(text, folder / "case.play.jsonl")).standing)
    status_text(play), play.trail(), revealed(play)
    for record in play.records:
        record_text(play, record)


def _use_case(path):
    file = open_case(path)
    check_case(file), render_brief(file.case), status_text(Play(file.case))
    plan_case(file.case)


def _saved(text, path):
    path.write_bytes(text.encode(errors="surrogateescape"))
    return path


def _examples(*names):
    return [(EXAMPLES / name).read_text(encoding="utf-8") for name in names]


_TABLES = [
    "# Omens\n\n| d6 | Omen | Where |\n|---|---|---|\n| 1-2 | [[#Birds]] | a |\n| 3\u20135 | 2d4 crows | b |\n"
    "| 6 | Roll twice | c |\n"
    "\n## Birds\n\n1. owl (x2)\n2. `dice: 1d4` wrens\n",
    'roll,result\n01-50,rain\n51-00,"fog, thick"\n',
    "d66\tName\n11-36\tAda\n41-66\tBo\n",
    '{"origin": ["[x:#bird#]#x.a.capitalize# and #bird.s#"], "bird": ["owl", "wren"]}',
    '{"name": "T", "formula": "1d2", "results": [{"type": "text", "text": "<b>a</b> [[1d4]]", '
    '"range": [1, 1], "weight": 1}, '
    '{"text": "b", "range": [2, 2]}]}',
    "output\n  {a} [bird.pluralForm] {1-3} {x|y^2}\nbird\n  owl^2\n  wren\n",
    "d8 Rumors\n1 It walks 2 It swims\n3-7. Nothing\n8) Reroll\n",
]
_LOG = [
    '{"format": 1, "n": 1, "do": "found", "ids": ["dough", "who"]}\n'
    '{"n": 2, "do": "lost", "ids": ["museum"], "replacements": '
    '[{"copy_of": "will", "supersedes": true, '
    '"clue": {"id": "w", "at": "anywhere", "text": "x", "points_to": ["oven"]}}]}\n'
    '{"n": 3, "do": "undo", "of": 1}\n',
    '{"n": 1, "do": "twist", "twist": {"id": "t", "text": "x", "removes": ["teo"], "guards": "ida", '
    '"check": "talk hard", '
    '"moves": "ida", "to": "museum", "reveals": ["teo"], "hands_over": "rota", "ticks": 1, '
    '"newcomers": [{"name": "N", "foe": true}]}}\n'
    '{"do": "note", "text": "x", "ids": ["n"], '
    '"clue": {"id": "n", "at": "ida", "text": "y", "needs": ["who"]}}\n{"do": "tick"}\n',
]
PARSERS = {
    dice: [
        "2d6+1",
        "d8+d6 vs hard",
        "4d6kh3*2 - d%",
        "d66",
        "d8 d6 d4 vs 2d6",
        "65 vs 40",
        "+2",
        "3 vs 2",
        "d12+d4 vs 11",
    ],
    table_text: ["{b|a|cap} {2d6} {(a)} owl{(s)} {{x}} {k=b}{k}{k=}\n{1-4} wren{(s)}", "{b.text|plural}\n{a}"],
    importers: [text + "\n" * count for text in _TABLES for count in range(len(TABLE_SUFFIXES))],
    outline: _examples("lighthouse.md", "rough-notes.md"),
    case_file: _examples("night-shift.case.yaml"),
    party: _examples("party.yaml"),
    play_log: _LOG,
}
"""Each with samples to mutate."""


def survive(parser, text, folder: Path):
    """Whether it gave a result."""
    try:
        parser(text, folder)
    except ColdtrailError as error:
        assert error.problems and all(problem.cause for problem in error.problems)
        return False
    return True

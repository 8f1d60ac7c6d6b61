import json
import subprocess
import sys
from pathlib import Path

import pytest

from coldtrail.play.log import locked_log, read_log
from coldtrail.play.records import Record

LOG = Path("case.play.jsonl")
WRITER = """
import sys
from pathlib import Path
from coldtrail.play.log import locked_log
from coldtrail.play.records import Record
for number in range(int(sys.argv[2])):
    with locked_log(Path("case.play.jsonl")) as log:
        log.append(Record(do="note", text=f"{sys.argv[1]} {number}"))
    print(sys.argv[1], number, flush=True)
"""


def writer(name, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, name, str(count)], stdout=subprocess.PIPE, text=True)


def test_the_log_only_grows_and_the_case_is_never_written(table, night_shift_text):
    before = b""
    for command in (["found", "dough"], ["lost", "ida"], ["tick"], ["undo"], ["twist", "--apply"], ["note", "x"]):
        table(*command)
        assert LOG.read_bytes().startswith(before) and len(LOG.read_bytes()) > len(before)
        before = LOG.read_bytes()
    assert Path("case.yaml").read_text(encoding="utf-8") == night_shift_text
    assert all(json.loads(line)["format"] == 1 for line in before.splitlines())


def test_looking_records_nothing(table):
    for command in ("status", "twist", "stuck", "npc"):
        table(command)
    assert [path.name for path in Path().iterdir()] == ["case.yaml"]


def test_writers_at_once_lose_nothing(table):
    writers = [writer(name, 25) for name in "abc"]
    said = [line for each in writers for line in each.communicate()[0].splitlines()]
    log = read_log(LOG)
    assert sorted(record.text for record in log.records) == sorted(said) and len(said) == 75
    assert [record.n for record in log.records] == list(range(1, 76)) and not log.warnings


def test_a_killed_writer_loses_nothing_that_it_reported_and_leaves_no_lock(table):
    said = []
    for round, lines in enumerate((1, 7, 20)):
        with writer(f"w{round}", 10**6) as process:
            said += [process.stdout.readline().strip() for _ in range(lines)]
            process.kill()
            said += process.stdout.read().split("\n")[:-1]
    table("note", "after")
    assert set(table("status", "--json")["notes"]) >= {*said, "after"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_line_torn_at_any_byte_is_reported_once_and_survived(table, encoding):
    table("found", "dough")
    first = LOG.read_text().replace("\n", "\r\n")
    table("found", "rota")
    whole = LOG.read_text().replace("\n", "\r\n").rstrip().encode(encoding)
    for end in range(len(first.encode(encoding)) + 1, len(whole) - 1):
        LOG.write_bytes(whole[:end])
        with locked_log(LOG) as log:
            assert [(each.line, "torn" in each.cause) for each in log.warnings] == [(2, True)]
            log.append(Record(do="found", ids=["plaque"]))
        log = read_log(LOG)
        assert [record.ids for record in log.records] == [("dough",), ("plaque",)] and not log.warnings


def test_commands_report_bad_lines_and_go_on(table, run):
    table("found", "dough")
    LOG.write_text('not json\n[1]\n{"do": "found", "ids": "rota"}\n' + LOG.read_text() + '{"do": "fou')
    result = run("status", "--json")
    status = json.loads(result.stdout)
    assert status["found"] == ["rota", "dough"] and [each["line"] for each in status["warnings"]] == [1, 2, 5]
    assert "case.play.jsonl:5: The last line is torn" in result.stderr
    table("undo")
    table("undo")
    assert table("status", "--json")["found"] == []


def test_a_whole_last_line_without_its_newline_counts(table):
    table("found", "dough")
    LOG.write_text(LOG.read_text().rstrip())
    table("found", "rota")
    assert table("status", "--json")["found"] == ["dough", "rota"]


def test_a_newer_log_is_refused_and_left_alone(table, run):
    LOG.write_text('{"format": 2, "do": "dance"}\n')
    result = run("found", "dough")
    assert result.exit_code == 2 and "Upgrade" in result.stderr and LOG.read_text().count("\n") == 1


def test_editing_the_case_keeps_the_log_usable(table, run, night_shift_text):
    table("found", "dough", "rota")
    table("note", "A flyer", "--at", "teo", "--points-to", "museum", "--hidden")
    Path("case.yaml").write_text(night_shift_text.replace("id: rota", "id: roster").replace("museum", "gallery"))
    result = run("status", "--json")
    assert json.loads(result.stdout)["found"] == ["dough"]
    assert "no longer has: rota, museum" in result.stderr
    for command in ("status", "stuck", "twist", "tick"):
        table(command)
    Path("case.yaml").write_text(night_shift_text)
    assert table("status", "--json")["found"] == ["dough", "rota"]


def test_each_case_has_its_own_log(table, night_shift_text):
    Path("other.case.yaml").write_text(night_shift_text)
    table("found", "dough", "--case", "other.case.yaml")
    assert Path("other.case.play.jsonl").exists() and table("status", "--json", "--case", ".")["found"] == []

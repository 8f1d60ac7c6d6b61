"""The play log: one JSON object to a line, only ever added to."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from coldtrail.base.document import FORMAT
from coldtrail.base.errors import InputError, Problem
from coldtrail.base.files import likely_encodings
from coldtrail.play.records import Record

_LOCK_SECONDS = 30


def log_path(case: Path) -> Path:
    return case.with_name(f"{case.stem}.play.jsonl")


@dataclass
class Log:
    path: Path
    records: list[Record] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    encoding: str = "utf-8"
    is_mid_line: bool = False
    is_torn: bool = False

    @property
    def standing(self) -> list[Record]:
        """The records that have not been undone."""
        undone = {record.of for record in self.records if record.do == "undo"}
        return [record for record in self.records if record.do != "undo" and record.n not in undone]

    def warnings_with(self, gone: Sequence[str]) -> list[Problem]:
        cause = f"The log names ids that the case no longer has: {', '.join(gone)}."
        fix = "They are passed over, and will count again if they come back."
        return self.warnings + [Problem(cause, fix, str(self.path))] * bool(gone)

    def undo(self, number: int | None = None) -> Record:
        """Returns the record that it takes back: by default, the last."""
        if not self.standing:
            raise InputError(Problem("There is nothing to undo.", "Check --case, if you expected a game here."))
        if not (chosen := [record for record in self.standing if number in (None, record.n)]):
            raise InputError(Problem(f"There is no record {number} to undo.", "`coldtrail log` lists them."))
        self.append(Record(do="undo", of=chosen[-1].n))
        return chosen[-1]

    def append(self, record: Record) -> Record:
        """Only inside `locked_log`. It is on the disk when this returns."""
        stamp = {
            "n": 1 + max((each.n for each in self.records), default=0),
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "after_torn": self.is_torn,
        }
        record = record.model_copy(update=stamp)
        line = json.dumps({"format": FORMAT} | record.model_dump(exclude_defaults=True))
        try:
            with self.path.open("ab") as file:
                unfinished_character = -file.tell() % len("\n".encode(self.encoding))
                file.write(bytes(unfinished_character) + ("\n" * self.is_mid_line + line + "\n").encode(self.encoding))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise _unwritable(self.path, error) from error
        self.records.append(record)
        self.is_mid_line = self.is_torn = False
        return record


def read_log(path: Path) -> Log:
    """A line that cannot be read is reported and passed over, so that one bad line never stops a game."""
    try:
        raw = path.read_bytes()
    except FileNotFoundError:
        return Log(path)
    except OSError as error:
        raise InputError(Problem(f"Cannot be read: {error.strerror}.", "Check the path.", str(path))) from error
    log = Log(path, encoding=likely_encodings(raw)[0])
    lines = raw.decode(log.encoding, "replace").replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    log.is_mid_line = bool(lines) and not lines.endswith("\n")
    unread: list[int] = []
    for number, line in enumerate(lines.split("\n"), 1):
        if not line.strip():
            continue
        record = _record_in(line, path, number)
        if record and record.after_torn and log.is_torn:
            unread.pop()
        log.is_torn = record is None
        if record:
            log.records.append(record)
        else:
            unread.append(number)
    for number in unread:
        if log.is_torn and number == unread[-1]:
            words = "The last line is torn, so it was left out.", "If a command was cut short, give it again."
        else:
            words = "This line cannot be read, so it was left out.", "Correct it or delete it."
        log.warnings.append(Problem(*words, str(path), number))
    return log


def _record_in(line: str, path: Path, number: int) -> Record | None:
    try:
        data = json.loads(line)
        if isinstance(data, dict) and isinstance(stated := data.get("format"), int) and stated > FORMAT:
            cause = f"This play log is in format {stated}, and this version of coldtrail reads up to {FORMAT}."
            raise InputError(Problem(cause, "Upgrade coldtrail.", str(path), number))
        record = Record.model_validate(data)
    except (ValueError, RecursionError):
        return None
    # A line typed by hand has no number, and an undo must be able to name it.
    return record if record.n else record.model_copy(update={"n": -number})


@contextmanager
def locked_log(path: Path) -> Iterator[Log]:
    """Other commands wait, so that what is added was worked out from all that came before it."""
    from filelock import FileLock, Timeout

    lock = FileLock(path.with_name(f".{path.name}.lock"))
    try:
        lock.acquire(timeout=_LOCK_SECONDS)
    except Timeout as error:
        cause = f"Another command has held this log for {_LOCK_SECONDS} seconds."
        raise InputError(Problem(cause, "Stop that one, and try again.", str(path))) from error
    except OSError as error:
        raise _unwritable(path, error) from error
    try:
        yield read_log(path)
    finally:
        lock.release()


def _unwritable(path: Path, error: OSError) -> InputError:
    fix = "Keep the case in a folder that you can write to, with room on its disk."
    return InputError(Problem(f"Cannot be written: {error.strerror}.", fix, str(path)))

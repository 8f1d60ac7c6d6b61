"""Reading text as people save it, and writing it so that nothing is lost."""

import codecs
import os
import re
import unicodedata
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from coldtrail.base.errors import InputError, Problem

MAX_BYTES = 5_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


def shipped(folder: str) -> Path:
    """The built-in `tables` or `templates`: inside the package when installed, beside `src` in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "data" / folder
    return installed if installed.is_dir() else package.parent.parent / folder


def slug(text: str) -> str:
    plain = "".join(char for char in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(char))
    return "-".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", plain)))


def read_text(path: Path) -> str:
    return _read(path)[1].replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")


def rewrite_file(path: Path, text: str) -> Path:
    """Keeps the file's encoding and line endings. Returns a backup of it, which never replaces an earlier one."""
    raw, old, encoding = _read(path)
    ending = next((ending for ending in ("\r\n", "\r") if ending in old), "\n")
    text = "\ufeff" * old.startswith("\ufeff") + text.replace("\n", ending)
    try:
        new = text.encode(encoding)
    except UnicodeEncodeError:
        new = text.encode()
    names = (path.with_name(f"{path.name}.bak{number if number > 1 else ''}") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    write_files({backup: raw, path.resolve(): new})
    return backup


def _read(path: Path) -> tuple[bytes, str, str]:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(Problem(f"Cannot be read: {error.strerror}.", "Check the path.", str(path))) from error
    if len(raw) > MAX_BYTES:
        raise InputError(Problem("The file is over the limit of 5 MB.", "Split it, or cut it down.", str(path)))
    for encoding in likely_encodings(raw):
        try:
            return raw, raw.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
    raise InputError(Problem("This is not a text file that coldtrail can decode.", "Save it as UTF-8.", str(path)))


def likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    if 0 in raw[:2]:
        return ("utf-16-be" if raw[0] == 0 else "utf-16-le",)
    return ("utf-8", "cp1252")


def refuse_to_overwrite(*paths: Path) -> None:
    for path in paths:
        if os.path.lexists(path):
            raise InputError(Problem("It already exists.", "Choose another --out, or add --force.", str(path)))


def write_files(texts: Mapping[Path, str | bytes]) -> None:
    """Write every file in full before replacing any, so that a full disk leaves the old ones whole."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.tmp") for path in texts}
    path = Path()
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            text = texts[path]
            draft.write_bytes(text if isinstance(text, bytes) else text.encode(errors="backslashreplace"))
            if path.is_file():
                draft.chmod(path.stat().st_mode)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        fix = "Choose a folder that you can write to, with room on its disk."
        raise InputError(Problem(f"Cannot be written: {error.strerror}.", fix, str(path))) from error
    finally:
        for draft in filter(os.path.exists, drafts.values()):
            draft.unlink()

"""An optional cache of JSON, keyed by content. Any fault in it only costs time."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from coldtrail.base.errors import InputError
from coldtrail.base.files import write_files
from coldtrail.base.version import __version__

is_writable = ContextVar("is_writable", default=True)
"""The screen turns this off, since it writes only inside its own folder."""


def cache_folder() -> Path:
    if chosen := os.environ.get("COLDTRAIL_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("coldtrail", appauthor=False)


def digest(parts: Iterable[bytes]) -> str:
    hasher = hashlib.sha256(__version__.encode())
    for part in parts:
        hasher.update(len(part).to_bytes(8, "big"))
        hasher.update(part)
    return hasher.hexdigest()[:32]


def cached(kind: str, key: str, compute: Callable[[], Any]) -> Any:
    """What `compute` returns, as JSON data. A checksum on the first line guards against a damaged file."""
    path = cache_folder() / kind / f"{key}.json"
    with suppress(OSError):
        checksum, _, body = path.read_bytes().partition(b"\n")
        if checksum == digest([body]).encode():
            return json.loads(body)
    text = json.dumps(compute(), separators=(",", ":"))
    if is_writable.get():
        with suppress(InputError):
            write_files({path: f"{digest([text.encode()])}\n{text}"})
    return json.loads(text)

"""A record of each generated text, so that a later change can tell a GM's edits from ours."""

import hashlib
from collections.abc import Iterator
from typing import Any

from coldtrail.tables.writer import Prose


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def provenance_of(data: dict[str, Any]) -> dict[str, str]:
    """`clues.letter.text` -> its hash as generated, then the ids that it mentions."""
    return {path: " ".join([text_hash(prose), *prose.mentions]) for path, prose in _texts(data, "")}


def mentions_in(data: dict[str, Any]) -> set[str]:
    return {id for _, prose in _texts(data, "") for id in prose.mentions}


def _texts(value: Any, path: str) -> Iterator[tuple[str, Prose]]:
    if isinstance(value, Prose):
        if value:
            yield path[1:], value
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _texts(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _texts(inner, f"{path}.{inner.get('id', index) if isinstance(inner, dict) else index}")

"""A record of each generated text, so that a later change can tell a GM's edits from ours."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any

from coldtrail.tables.writer import Prose


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:8]


def provenance_of(data: dict[str, Any]) -> dict[str, str]:
    """`clues.letter.text` -> its hash as generated, then the ids that it mentions."""
    return {path: " ".join([prose.edited_from or text_hash(prose), *prose.mentions]) for path, prose in _prose_in(data)}


def mentions_in(data: dict[str, Any]) -> set[str]:
    return {id for _, prose in _prose_in(data) for id in prose.mentions}


def with_provenance(data: dict[str, Any], provenance: Mapping[str, str]) -> Any:
    """`data` with each recorded text as Prose again. One that the GM has only moved is still known by its hash."""
    by_hash = {record.partition(" ")[0]: record for record in provenance.values()}

    def restore(path: str, text: str) -> str:
        digest, record = text_hash(text), provenance.get(path, "")
        if not record.startswith(digest) and len(text.split()) > 3:
            record = by_hash.get(digest, record)
        if not record.strip():
            return text
        prose, (original, *mentions) = Prose(text), record.split()
        prose.mentions, prose.edited_from = tuple(mentions), "" if original == digest else original
        return prose

    return _mapped(data, "", restore)


def is_unedited(text: str) -> bool:
    return isinstance(text, Prose) and not text.edited_from


def _prose_in(data: dict[str, Any]) -> list[tuple[str, Prose]]:
    found: list[tuple[str, Prose]] = []
    _mapped(data, "", lambda path, text: found.append((path, text)) if isinstance(text, Prose) and text else None)
    return found


def _mapped(value: Any, path: str, change: Callable[[str, str], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _mapped(inner, f"{path}.{key}", change) for key, inner in value.items()}
    if isinstance(value, list):
        keys = (inner.get("id", index) if isinstance(inner, dict) else index for index, inner in enumerate(value))
        return [_mapped(inner, f"{path}.{key}", change) for key, inner in zip(keys, value, strict=True)]
    return change(path[1:], value) if isinstance(value, str) else value

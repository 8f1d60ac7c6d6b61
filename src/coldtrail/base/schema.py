"""Pydantic models for what people type, and their faults in plain words."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from coldtrail.base.document import Address, Document
from coldtrail.base.errors import InputError, closest, suggest
from coldtrail.base.files import slug

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


class Model(BaseModel):
    # Deferred, so that a command pays only for the models that it uses.
    model_config = ConfigDict(frozen=True, defer_build=True)


def listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def any_case(value: Any) -> Any:
    return value.strip(" .\u201c\u201d\u2018\u2019").lower() if isinstance(value, str) else value


Many = Annotated[tuple[T, ...], BeforeValidator(listed)]
"""A list, for which a single value will do."""

_EXPECTED = {
    "string_type": "plain text. Put quotes around it if it holds `: ` or starts with a bracket",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number, such as 0.5",
    "float_type": "a number, such as 0.5",
    "bool_parsing": "yes or no",
    "too_short": "a list with more in it",
    "dict_type": "`key: value` pairs",
    "model_type": "`key: value` pairs",
}


def validate(model: type[M], data: Any, document: Document, at: Address = ()) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = map(_plain, error.errors())
        raise InputError(*(document.problem((*at, *address), *words) for address, *words in faults)) from error


def faults_in(model: type[BaseModel], data: Any) -> list[tuple[Address, str, str]]:
    """The address, cause and next move for each value that does not fit the model."""
    try:
        model.model_validate(data)
    except ValidationError as error:
        return list(map(_plain, error.errors()))
    return []


def _plain(error: ErrorDetails) -> tuple[Address, str, str]:
    address, given, kind = error["loc"], error["input"], error["type"]
    name = next((part for part in reversed(address) if isinstance(part, str) and part != "[key]"), "this")
    if kind == "missing":
        typo = closest(name, given) if isinstance(given, dict) else None
        return address, f"`{name}` is missing.", f"Is `{typo}` a misspelling of it?" if typo else "Add it."
    if kind == "literal_error":
        choices = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return address, f'`{name}` cannot be "{given}".', suggest(str(given), choices)
    if kind in _EXPECTED:
        return address, f"`{name}` cannot be read.", f"It should be {_EXPECTED[kind]}."
    reason = error["msg"].removeprefix("Value error, ").replace("Input should", "It should").rstrip(".")
    return address, f"`{name}` cannot be used.", f"{reason}."


def tidy_keys(model: type[BaseModel], document: Document) -> None:
    """Respells keys such as `Points to` as the model's own, where that clashes with nothing."""
    count = -1
    while count != len(document.respelled):  # what is under a respelled key is seen on the next pass
        count = len(document.respelled)
        for (*at, key), known in list(unknown_keys(model, document.data)):
            holder = reduce(getitem, at, document.data)
            if (proper := slug(str(key)).replace("-", "_")) in known and proper not in holder and key in holder:
                holder[proper] = holder.pop(key)
                document.respelled[(*at, proper)] = str(key)


def unknown_keys(annotation: Any, data: Any, at: Address = ()) -> Iterator[tuple[Address, list[str]]]:
    """The address of each key that its model does not have, with the keys that it does have."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        yield from unknown_keys(arguments[0], data, at)
    elif origin is tuple and isinstance(data, list):
        for index, item in enumerate(data):
            if not isinstance(item, str):
                yield from unknown_keys(arguments[0], item, (*at, index))
    elif origin is tuple:
        yield from unknown_keys(arguments[0], data, at)
    elif origin is dict and isinstance(data, dict):
        for key, item in data.items():
            yield from unknown_keys(arguments[1], item, (*at, key))
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel) and isinstance(data, dict):
        fields = annotation.model_fields
        for key, item in data.items():
            if key in fields:
                if not isinstance(item, str):
                    yield from unknown_keys(fields[key].annotation, item, (*at, key))
            elif annotation.model_config.get("extra") != "allow":
                yield (*at, key), list(fields)

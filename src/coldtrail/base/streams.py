"""Seeded randomness. Nothing in coldtrail draws from the global generator or from a set."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: str, stage: str) -> Random:
    """Each stage has its own stream, so that rewording a witness never moves a clue."""
    return Random(f"{seed}/{stage}".encode(errors="backslashreplace"))


def weighted_order(items: Iterable[T], weight: Callable[[T], float], rng: Random) -> list[T]:
    """The order in which repeated weighted draws, without replacement, would give the items."""
    keyed = [(rng.expovariate(chance), item) for item in items if (chance := weight(item)) > 0]
    return [item for _, item in sorted(keyed, key=lambda pair: pair[0])]

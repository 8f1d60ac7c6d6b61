"""A monster built from its effects: the traits noted so far."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.case.naming import loose
from coldtrail.play.records import Record, Trait

_DICE = (2, 4, 6, 8, 10, 12)
_DIE = re.compile(r"(?i)(?<![\w+])(\d*)d(\d+)(?![\w+])")


class Sketch(NamedTuple):
    traits: list[Trait]
    name: str


def sketch_in(records: Sequence[Record]) -> Sketch:
    traits: dict[str, Trait] = {}
    name = ""
    for record in records:
        if record.do in ("sketch-add", "sketch-drop"):
            traits = {key: trait for key, trait in traits.items() if key not in map(loose, record.dropped)}
            traits |= {loose(record.trait.name): record.trait} if record.trait else {}
            name = name if traits else ""
        elif record.do == "sketch-name":
            name = record.text
    return Sketch(list(traits.values()), name)


def add_trait(sketch: Sketch, typed: str, doubt: str = "", replaces: str | None = None) -> Record:
    """A trait of the same name is refined, and keeps its die unless it is given another."""
    dice, marks = _DIE.findall(typed), typed.count("?") + typed.count("\uff1f")
    name = " ".join(re.sub("[?\uff1f]", "", _DIE.sub("", typed)).split()).strip(' ,:()"\u201c\u201d')
    if not any(char.isalpha() for char in name):
        raise InputError(Problem(f'"{typed}" names no trait.', 'Write it like "Claws d8", with ? or ??? for doubt.'))
    if dice[1:] or any(count not in ("", "1") or sides not in map(str, _DICE) for count, sides in dice):
        raise InputError(Problem(f'"{typed}" needs one die at most.', "Use d2, d4, d6, d8, d10 or d12."))
    same = (trait for trait in sketch.traits if loose(trait.name) == loose(name))
    old = _trait(sketch, replaces) if replaces else next(same, None)
    die = int(dice[0][1]) if dice else old and old.die
    trait = Trait.model_validate({"name": name, "die": die, "doubt": doubt or ("", "?", "???")[min(marks, 2)]})
    return Record(do="sketch-add", trait=trait, dropped=(old.name,) if old and replaces else ())


def drop_traits(sketch: Sketch, typed: str | None) -> Record:
    """All of them, without `typed`."""
    traits = sketch.traits if typed is None else [_trait(sketch, typed)]
    return Record(do="sketch-drop", dropped=tuple(trait.name for trait in traits))


def _trait(sketch: Sketch, typed: str) -> Trait:
    wanted = loose(_DIE.sub("", typed))
    exact = [trait for trait in sketch.traits if loose(trait.name) == wanted]
    found = exact or [trait for trait in sketch.traits if wanted and loose(trait.name).startswith(wanted)]
    if len(found) == 1:
        return found[0]
    names = [trait.name for trait in found or sketch.traits]
    fix = suggest(typed, names) if names else 'Start one with: coldtrail sketch add "Claws d8"'
    raise InputError(Problem(f'"{typed}" is not one trait of the sketch.', fix))

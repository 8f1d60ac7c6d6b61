"""The fields of an entry in the `twist` table. docs/twists.md explains them."""

import re
from collections.abc import Collection, Iterator
from typing import Any, get_args

from pydantic import Field

from coldtrail.base.document import Address
from coldtrail.base.errors import suggest
from coldtrail.base.schema import Many, Model
from coldtrail.case.clues import Check, Scare
from coldtrail.case.terms import Approach, Build, Phase, Term, TwistKind
from coldtrail.case.twists import Beast
from coldtrail.case.vocabulary import BONDS
from coldtrail.tables.entry import OWN, Entry, satisfies
from coldtrail.tables.references import walk
from coldtrail.tables.slots import slots_in

PEOPLE = ("speaker", "met", "contact", "unmet")
PLACES = ("here", "lead", "unseen")
UNKNOWN = ("unmet", "unseen")
PARTS = {"culprit": "culprit", "intended": "next"}
NEWCOMERS = ("stranger", "lawman")
THINGS = ("creature", "means", "charm", "suspect")
AWAY = "away"
TERM = re.compile(r"\[([a-z ]+)\]")
TEXTS = ("say", "text", "success", "failure", "effect", "salvage")
_SECRET = ("creature", "suspect")


class NewcomerText(Model):
    job: str
    age: tuple[int, int] = (25, 60)
    build: Build = "ordinary"
    good_at: Many[Approach] = ()
    foe: bool = False


class TwistText(Model):
    id: str
    weight: float = 1
    tags: Many[str] = ()
    suits: dict[str, Many[str]] = Field(default_factory=dict)
    content: Many[str] = ()
    kind: TwistKind
    theme: str = ""
    phase: Many[Phase] = ("early", "middle")
    where: Many[str] = ()
    needs: Many[str] = ()
    until: Many[str] = ()
    say: str = ""
    text: str
    scare: Scare | None = None
    check: Many[Check] = ()
    success: str = ""
    failure: str = ""
    effect: str = ""
    newcomer: NewcomerText | None = None
    beast: Beast | None = None
    removes: Many[str] = ()
    moves: str = ""
    to: str = ""
    guards: str = ""
    reveals: Many[str] = ()
    hands_over: str = ""
    ticks: int = Field(0, ge=0, le=1)
    salvage: str = ""


def has_own_plot(twist: Entry) -> bool:
    """One that only rules some plots out is still a general twist."""
    return "plot" in twist.suits and not satisfies((), twist.suits["plot"])


def slot_names(value: Any) -> list[str]:
    texts = (text for _, text in walk([value]) if isinstance(text, str))
    return list(dict.fromkeys(slot.path[0] for text in texts for slot in slots_in(text)))


def twist_faults(
    twist: TwistText, plot_names: Collection[str], revelations: Collection[str], scene_tags: Collection[str]
) -> Iterator[tuple[Address, str, str]]:
    """`plot_names` are the roles and scenes of its plot, if it has just one."""
    used, said = slot_names([getattr(twist, key) for key in TEXTS]), slot_names(twist.say)
    sources = [name for name in used if name in (*PEOPLE, *PLACES, *PARTS, *plot_names)]
    allowed: dict[str, Collection[str]] = {
        **dict.fromkeys(("removes", "moves", "to", "guards", "reveals", "hands_over"), sources),
        **dict.fromkeys(("needs", "until"), (*revelations, *plot_names)),
        "where": (AWAY, *scene_tags),
    }
    for field, known in allowed.items():
        value = getattr(twist, field)
        for word in filter(None, [value] if isinstance(value, str) else value):
            if word not in known:
                yield (field,), f'`{field}` cannot be "{word}" here.', suggest(word, known, "Name a slot that it uses.")
    for field in ("success", "failure", "effect"):
        for word in TERM.findall(getattr(twist, field)):
            if word not in get_args(Term):
                yield (field,), f"[{word}] is not a term.", suggest(word, get_args(Term))
    has_rules = twist.check or twist.scare or twist.effect or twist.kind == OWN
    rules = (
        (bool(twist.moves) == bool(twist.to), "Give `moves` and `to` together."),
        (not twist.guards or twist.check, "Give `guards` a `check`."),
        (bool(twist.check) == bool(twist.success) == bool(twist.failure), "Give check, success and failure together."),
        (not twist.removes or twist.salvage, "Give `removes` a `salvage`."),
        (("stranger" in used) == bool(twist.newcomer), "Give {stranger} and `newcomer` together."),
        (not set(said) & set(_SECRET), "Keep {creature} and {suspect} out of `say`."),
        (not any(f"{{{kind}}}" in twist.say for kind in BONDS), "Keep a player's own words for a bond out of `say`."),
        (set(said) & set(UNKNOWN) <= set(twist.reveals), "Add `reveals` for an {unmet} or {unseen} in `say`."),
        (twist.say or twist.kind == OWN, "Give `say`, or leave out `kind` as well."),
        (twist.kind == OWN or not TERM.search(twist.say + twist.text), "Keep [terms] out of `say` and `text`."),
        ("here" in used or set(twist.where) <= {AWAY}, "Use {here}, or drop `where`."),
        (has_rules, "Give a `check`, a `scare` or an `effect`."),
    )
    yield from (((), "This twist cannot be used.", fix) for holds, fix in rules if not holds)

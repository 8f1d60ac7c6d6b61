"""What a GM may ask of a new hunt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from coldtrail.base.document import Document
from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.files import slug
from coldtrail.case.model import Case
from coldtrail.case.stats import Party
from coldtrail.case.terms import Danger, Frame, HardPart, Length, Level
from coldtrail.generate.pins import checked_pins
from coldtrail.rules.parties import broken_rules_of, ready_party
from coldtrail.tables.entry import as_list

_CHOICES = {"frame": Frame, "hard_part": HardPart, "length": Length, "danger": Danger, "level": Level}


@dataclass(frozen=True, kw_only=True)
class Options:
    """Anything left at None is drawn, or takes its default."""

    threat: str | None = None
    """A threat's id, or a family."""
    plot: str | None = None
    region: str | None = None
    frame: Frame = "road"
    hard_part: HardPart | None = None
    length: Length = "standard"
    danger: Danger = "standard"
    avoid: tuple[str, ...] = ()
    system: str | None = None
    party: Party | None = None
    hunters: int | None = None
    level: Level | None = None
    after: Sequence[Case] = field(default=(), repr=False)
    """Earlier hunts, whose plots, creatures, incidents and towns to avoid for as long as there are others."""
    tables: Sequence[Path | str] = ()
    """Files or folders of the GM's own tables. A later one wins."""
    pins: Mapping[str, str] = field(default_factory=dict)
    """The GM's own facts, such as `town` and `victim`."""

    def __post_init__(self) -> None:
        """Takes names in any letter case, and refuses a word that is not one of its choices."""
        for name in ("threat", "plot", "region", "frame", "hard_part", "length", "danger", "level"):
            if (given := getattr(self, name)) is not None:
                word, choices = slug(given), get_args(_CHOICES.get(name))
                if choices and word not in choices:
                    raise InputError(Problem(f'`{name}` cannot be "{given}".', suggest(word, choices)))
                object.__setattr__(self, name, word)
        object.__setattr__(self, "tables", tuple(as_list(self.tables)))
        object.__setattr__(self, "pins", checked_pins(self.pins))
        object.__setattr__(self, "avoid", tuple(map(slug, as_list(self.avoid))))


def party_for(options: Options) -> Party:
    if options.party is None:
        return ready_party(options.system, options.hunters, options.level)
    if options.hunters is not None or options.level is not None:
        raise InputError(Problem("A party file already says who the hunters are.", "Drop --hunters and --level."))
    if broken_rules := broken_rules_of(options.party, options.system, Document("")):
        raise InputError(*broken_rules)
    return options.party

"""The common part of a system whose sheets are one pydantic model."""

import json
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BeforeValidator

from coldtrail.base.errors import suggest
from coldtrail.base.files import slug
from coldtrail.base.schema import Model, faults_in, unknown_keys
from coldtrail.case.bonds import BOND_KINDS
from coldtrail.case.clues import Check
from coldtrail.case.stats import Party, Sheet
from coldtrail.case.terms import Level
from coldtrail.rules.protocol import CheckOdds, Fault, RuleSystem

S = TypeVar("S", bound=Model)


def _as_number(value: Any) -> Any:
    return value.replace("\u2212", "-").replace("\u2013", "-").strip(" %") if isinstance(value, str) else value


Number = Annotated[int, BeforeValidator(_as_number)]
"""A whole number, as it is written on a sheet: +2, 60%, or with a typographer's minus."""


def as_sheet(who: Model) -> Sheet:
    return who.model_dump(mode="json", exclude_defaults=True)


def tidy_names(values: Any) -> Any:
    """Keys in lower case, with `_` between words."""
    if not isinstance(values, Mapping):
        return values
    tidied = {slug(str(key)).replace("-", "_"): value for key, value in values.items()}
    return tidied if len(tidied) == len(values) else values


def unknown_names(address: tuple[str, ...], names: Iterable[str], known: Iterable[str], kind: str) -> Iterator[Fault]:
    choices = list(known)
    for name in names:
        if name not in choices:
            yield Fault(address, f'"{name}" is not {kind}.', suggest(name, choices))


class SheetSystem(RuleSystem, Generic[S]):
    model: type[S]

    @abstractmethod
    def ready_hunters(self, level: Level) -> Sequence[S]:
        """Six. Any first few make a party."""

    @abstractmethod
    def hunter_faults(self, who: S, party: Party) -> Iterable[Fault]: ...

    @abstractmethod
    def hunter_odds(self, who: S, check: Check, against: S | None) -> tuple[str, Fraction]:
        """What to call the roll, and its chance."""

    def unknown_parts(self, who: S) -> Iterable[Fault]:
        """Names on a sheet that the system cannot look up."""
        return ()

    def read(self, sheet: Sheet) -> S:
        who: S = _parsed(self.model, json.dumps(sheet))
        return who

    def hunters(self, party: Party) -> list[S]:
        """Each has a name."""
        return [self.read(tidy_names(sheet) | {"name": party.name_of(n)}) for n, sheet in enumerate(party.hunters)]

    def default_party(self, size: int, level: Level) -> Party:
        return Party(system=self.id, level=level, hunters=tuple(map(as_sheet, self.ready_hunters(level)[:size])))

    def reading_faults(self, sheet: Sheet) -> list[Fault]:
        tidied = _rules_only(self.model, sheet)
        faults = [
            Fault(
                address, f"`{address[-1]}` is not a field of a sheet.", suggest(str(address[-1]), [*known, *BOND_KINDS])
            )
            for address, known in unknown_keys(self.model, tidied)
        ]
        faults += map(Fault._make, faults_in(self.model, tidied))
        return faults or list(self.unknown_parts(self.read(sheet)))

    def party_faults(self, party: Party) -> Iterator[Fault]:
        for option in (option for option in party.options if option not in self.options):
            fix = suggest(option, self.options) if self.options else "Remove it."
            yield Fault(("options",), f'"{option}" is not an option of {self.name}.', fix)
        for index, sheet in enumerate(party.hunters):
            for fault in self.reading_faults(sheet) or self.hunter_faults(self.read(sheet), party):
                yield Fault(("hunters", index, *fault.address), f"{party.name_of(index)}: {fault.cause}", fault.fix)

    def check_odds(self, party: Party, check: Check, against: Sheet | None = None) -> CheckOdds:
        other = self.read(against) if against else None
        odds = (
            CheckOdds(*self.hunter_odds(self.read(sheet), check, other), party.name_of(index))
            for index, sheet in enumerate(party.hunters)
        )
        return max(odds, key=lambda each: each.chance)


@lru_cache(maxsize=256)
def _parsed(model: type[Model], sheet: str) -> Any:
    return model.model_validate(_rules_only(model, json.loads(sheet)))


def _rules_only(model: type[Model], sheet: Sheet) -> Sheet:
    """Without the ties and marks that this system has no rules for."""
    return {
        key: value for key, value in tidy_names(sheet).items() if key in model.model_fields or key not in BOND_KINDS
    }

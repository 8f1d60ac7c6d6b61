"""Numbers in one rule system's terms. Only that system looks inside a sheet."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from coldtrail.base.schema import Many, Model, any_case
from coldtrail.case.terms import Footing, Level

Sheet = dict[str, Any]
Share = Annotated[float, Field(ge=0, le=1)]


class Party(Model):
    format: int = 1
    system: Annotated[str, BeforeValidator(any_case)]
    level: Annotated[Level, BeforeValidator(any_case)] = "veteran"
    hunters: Many[Sheet] = Field(min_length=1)
    options: Many[Annotated[str, BeforeValidator(any_case)]] = ()
    """Optional rules that this table plays with."""

    def name_of(self, index: int) -> str:
        names = (str(value) for key, value in self.hunters[index].items() if key.lower() == "name")
        return next(names, f"Hunter {index + 1}")


class Encounter(Model):
    """What the hunters face at the showdown."""

    threat: Sheet
    minion: Sheet | None = None
    minions: int = Field(0, ge=0)


class FightOdds(Model):
    win: Share
    hunter_down: Share
    health_lost: Share


class Stats(Model):
    encounter: Encounter
    fights: int = 0
    """How many simulated fights each row of `fight` comes from."""
    fight: dict[Footing, FightOdds] = Field(default_factory=dict)
    measured_for: str = ""
    """A hash of the foe, sheets and party behind `fight`. When it no longer matches, the fights are run again."""
    cast: dict[str, Sheet] = Field(default_factory=dict)

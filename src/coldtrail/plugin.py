"""What a package needs in order to add a rule system. These names are public. See docs/systems.md."""

from coldtrail.base.schema import Model
from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Level
from coldtrail.case.threat import Minion, Profile
from coldtrail.rules.protocol import (
    Band,
    CheckOdds,
    Fault,
    Fight,
    FightResult,
    Foe,
    Narrator,
    PoolOdds,
    Rolled,
    RuleSystem,
    StatLine,
    ThreatBlock,
)
from coldtrail.rules.sheets import SheetSystem

__all__ = [
    "Approach", "Band", "Build", "Check", "CheckOdds", "Encounter", "Fault", "Fight", "FightResult", "Foe", "Footing",
    "Level", "Minion", "Model", "Narrator", "Party", "PoolOdds", "Profile", "Rolled", "RuleSystem", "Scare", "Sheet",
    "SheetSystem", "StatLine", "ThreatBlock",
]  # fmt: skip

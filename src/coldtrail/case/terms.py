"""The closed vocabularies of a case. This module imports nothing heavy, so that the CLI can use it."""

from typing import Literal

ANYWHERE = "anywhere"
CREATURE = "creature"
"""Stands for the threat wherever play needs an id for it."""
MAX_CLUES = 2000

Approach = Literal["search", "talk", "research", "lore", "medicine", "science", "tech", "sneak", "track", "force"]
Difficulty = Literal["easy", "average", "hard", "formidable"]
ScareKind = Literal["shock", "creep", "riddle"]
HardPart = Literal["research", "acquire", "apply"]
Length = Literal["short", "standard", "long"]
Danger = Literal["low", "standard", "deadly"]
Frame = Literal["road", "home", "professional"]
Level = Literal["rookie", "veteran", "seasoned"]
Footing = Literal["unprepared", "armed", "ambush"]
Part = Literal["culprit", "next", "carrier"]
Build = Literal["ordinary", "frail", "tough", "armed"]
Grade = Literal["mild", "medium", "serious", "absolute"]
TwistKind = Literal[
    "creature", "identity", "law", "rival", "betrayal", "innocent", "weakness", "personal", "place", "luck", "own"
]
Story = Literal["returned", "dealer", "changed", "impostor", "predator", "turned", "mortal"]
HandoutKind = Literal["clipping", "letter", "form", "transcript", "journal", "note"]
Section = Literal[
    "overview",
    "opening",
    "countdown",
    "scenes",
    "questions",
    "showdown",
    "aftermath",
    "twists",
    "notes",
    "cast",
    "town",
    "map",
    "handouts",
    "stats",
    "season",
    "episodes",
]
Term = Literal["light harm", "heavy harm", "edge", "hindrance", "reward"]
Phase = Literal["early", "middle", "showdown"]
Method = Literal["rite", "weapon", "fire", "behead", "heart"]

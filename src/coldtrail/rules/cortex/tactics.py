"""What range, cover, light, fire modes and maneuvers do to an attack."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from coldtrail.rules.cortex.damage import Weapon
from coldtrail.rules.cortex.ladder import Die, step

HELPLESS = 3
"""The defense of someone unaware and still, bound, grappled or prone."""

_COVER = {"none": 0, "light": 2, "medium": 4, "heavy": 6, "total": 8}
_DARKNESS = {"lit": 0, "dim": 2, "dark": 4}
_FIRE_MODES = {"single": 0, "burst": 1, "spray": 2, "autofire": 4}


class Modifiers(NamedTuple):
    difficulty: int
    skill_steps: int
    attribute_steps: int
    damage_steps: int


@dataclass(frozen=True)
class Situation:
    distance: int = 0
    cover: Literal["none", "light", "medium", "heavy", "total"] = "none"
    light: Literal["lit", "dim", "dark", "black"] = "lit"
    turns_aimed: int = 0
    mode: Literal["single", "burst", "spray", "autofire"] = "single"
    thrown: bool = False
    target_prone: bool = False
    attacker_prone: bool = False
    off_hand: bool = False

    def modifiers(self, weapon: Weapon) -> Modifiers:
        if self.mode != "single" and (not weapon.automatic or self.turns_aimed):
            raise ValueError(f"A {self.mode} needs an automatic weapon, and cannot be aimed")
        ranged = weapon.increment > 0
        cover = max(_COVER[self.cover], _COVER["light"] if ranged and self.target_prone else 0)
        darkness = _DARKNESS.get(self.light, 0) if self.distance > 10 else 0
        if self.light == "black":
            darkness = 6 if ranged else 4
        if self.mode == "spray":
            cover, darkness = cover // 2, max(0, darkness - 2)
        if ranged:
            reach = 2 * (max(0, self.distance - 1) // weapon.increment)
            skill = min(self.turns_aimed, 3) + (self.distance <= (5 if self.thrown else 15))
        else:
            reach, skill = 0, 2 * self.target_prone
        attribute = -2 * (self.off_hand + (self.attacker_prone and not ranged))
        return Modifiers(reach + cover + darkness, skill, attribute, _FIRE_MODES[self.mode])


def skill_for_action(skill: Die, earlier_actions: int) -> Die | None:
    """The Skill die for a later action in a turn, or None if it is barred."""
    return (step(skill, -earlier_actions) or None) if earlier_actions else skill


class Maneuver(NamedTuple):
    """Each side's Attributes to choose from, and Skill. An empty Skill is that of the weapon in hand."""

    attributes: tuple[str, ...]
    skill: str
    against_attributes: tuple[str, ...]
    against_skill: str
    skill_steps: int = 0
    difficulty: int | None = None
    """What the victim rolls against, if the roll is not opposed."""


_UNARMED = "Unarmed Combat/Wrestling"
MANEUVERS = {
    "grapple": Maneuver(("agility",), _UNARMED, ("agility",), _UNARMED),
    "grapple by strength": Maneuver(("strength",), _UNARMED, ("agility",), _UNARMED, skill_steps=-2),
    "crush": Maneuver(("strength",), _UNARMED, ("vitality",), _UNARMED),
    "escape": Maneuver(("strength", "agility"), "Athletics", ("strength", "agility"), _UNARMED),
    "disarm": Maneuver(("strength", "agility"), "", ("agility",), "", skill_steps=-2, difficulty=11),
    "disarm at range": Maneuver(("agility", "alertness"), "", ("agility",), "", skill_steps=-4, difficulty=11),
    "feint": Maneuver(("intelligence",), "", ("alertness",), ""),
}


def hits_bystander(faces: list[int]) -> bool:
    """For a shot into a crowd or a melee."""
    return max(faces) <= 2

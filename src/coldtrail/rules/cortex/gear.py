"""Weapons, ammunition and armor, each with the specialty that uses it."""

from typing import Literal

from coldtrail.rules.cortex.damage import Armor, Weapon
from coldtrail.rules.cortex.ladder import step

Ammunition = Literal["normal", "silver", "rock salt", "rubber", "hollow-point", "piercing"]

_BY_SKILL = {
    "Unarmed Combat/Brawling": {"fists": Weapon(0, "unarmed"), "brass knuckles": Weapon(0, "B")},
    "Melee Weapons/Knives": {"knife": Weapon(2, "W"), "bayonet": Weapon(4, "W")},
    "Melee Weapons/Swords": {
        "dueling sword": Weapon(4, "W"),
        "sword": Weapon(6, "W"),
        "two-handed sword": Weapon(8, "W"),
        "greatsword": Weapon(8, "W"),
    },
    "Melee Weapons/Axes": {"hatchet": Weapon(6, "W"), "axe": Weapon(8, "W")},
    "Melee Weapons/Clubs": {
        "chain": Weapon(4, "B"),
        "nightstick": Weapon(4, "B"),
        "bat": Weapon(6, "B"),
        "staff": Weapon(6, "B"),
    },
    "Melee Weapons": {"chainsaw": Weapon(10, "W"), "contact stun gun": Weapon(6, "S")},
    "Guns/Pistols": {
        "antique pistol": Weapon(6, "W", 15, 1),
        "light pistol": Weapon(4, "W", 40, 6),
        "medium pistol": Weapon(6, "W", 50, 8),
        "heavy pistol": Weapon(8, "W", 60, 10),
        "stun gun": Weapon(6, "S", 3, 1),
    },
    "Guns/Rifles": {
        "antique rifle": Weapon(8, "W", 25, 1),
        "hunting rifle": Weapon(8, "W", 300, 20),
        "sniper rifle": Weapon(10, "W", 450, 10),
    },
    "Guns/Assault Rifles": {
        "assault rifle": Weapon(8, "W", 200, 30, automatic=True),
        "submachine gun": Weapon(6, "W", 50, 30, automatic=True),
    },
    "Guns/Shotguns": {
        "break shotgun": Weapon(10, "W", 30, 2),
        "pump shotgun": Weapon(10, "W", 30, 8),
        "sawed-off shotgun": Weapon(10, "W", 15, 2),
    },
    "Ranged Weapons/Bows": {"bow": Weapon(6, "W", 100)},
    "Ranged Weapons/Crossbows": {"crossbow": Weapon(6, "W", 120)},
    "Ranged Weapons/Throwing Knives": {"thrown knife": Weapon(2, "W", 10), "thrown hatchet": Weapon(4, "W", 15)},
    "Ranged Weapons": {"pepper spray": Weapon(4, "S", 3)},
}
WEAPONS = {name: (skill, weapon) for skill, weapons in _BY_SKILL.items() for name, weapon in weapons.items()}

ARMOR = {"ballistic vest": Armor(2, 4), "tactical vest": Armor(2, 2), "undercover vest": Armor(2, 2)}
HELMET = Armor(4)


def loaded(weapon: Weapon, armor: Armor, ammunition: Ammunition) -> tuple[Weapon, Armor]:
    """The weapon, and the armor that it meets, with that ammunition."""
    if ammunition in ("rock salt", "rubber"):
        return weapon._replace(kind="S"), armor
    if ammunition == "hollow-point":
        return weapon._replace(die=step(weapon.die, 2)), Armor(2 * armor.wound, 2 * armor.converts)
    if ammunition == "piercing":
        left_over = max(0, 3 - armor.wound)
        pierced = Armor(max(0, armor.wound - 3), max(0, armor.converts - left_over))
        return weapon._replace(die=step(weapon.die, -1)), pierced
    return weapon, armor

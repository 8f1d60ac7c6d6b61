"""One character's numbers, and what derives from them."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from coldtrail.base.schema import Many, Model, any_case
from coldtrail.case.stats import Sheet
from coldtrail.case.terms import Approach
from coldtrail.rules.cortex.damage import Armor, Weapon
from coldtrail.rules.cortex.gear import ARMOR, WEAPONS
from coldtrail.rules.cortex.ladder import Die, read_die, show
from coldtrail.rules.cortex.traits import APPROACHES, ASSETS, ATTRIBUTES, COMPLICATIONS, POWERS, SKILLS, TRAINED_ONLY

Template = Literal[
    "ghost",
    "demon",
    "shapeshifter",
    "vampire",
    "wendigo",
    "shtriga",
    "zombie",
    "swarm",
    "healing",
    "hardened",
]
_STANDS_IN = {"agility": "alertness", "strength": "willpower", "vitality": "intelligence"}


def _dice_by(names: Iterable[str], abbreviations: bool = False) -> BeforeValidator:
    """Accepts a name in any letter case. One that is not known is kept, for the rules check to report."""
    proper = {name.lower(): name for name in names}
    proper |= {name[:3]: name for name in proper} if abbreviations else {}

    def tidy(name: str) -> str:
        general, *specialty = (part.strip() for part in name.split("/"))
        return "/".join([proper.get(general.lower(), general), *(part.title() for part in specialty)])

    def tidy_all(dice: Any) -> Any:
        if not isinstance(dice, dict):
            return dice
        tidied = {tidy(name): die for name, die in dice.items()}
        if len(tidied) < len(dice):
            raise ValueError("One of its names is given twice")
        return tidied

    return BeforeValidator(tidy_all)


def _is_damage(text: str) -> str:
    Weapon.read(text)
    return text


Dice = dict[str, Annotated[Die, BeforeValidator(read_die), PlainSerializer(lambda die: show(die))]]


class NaturalAttack(Model):
    name: str
    skill: str = "Unarmed Combat"
    damage: Annotated[str, AfterValidator(_is_damage)] = "d0 B"
    per_turn: int = Field(1, ge=1, le=3)


class Character(Model):
    name: str = ""
    template: Template | None = None
    attributes: Annotated[Dice, _dice_by(ATTRIBUTES, abbreviations=True)]
    skills: Annotated[Dice, _dice_by(SKILLS)] = Field(default_factory=dict)
    """A specialty is written under its parent, as `Guns/Shotguns`."""
    traits: Annotated[Dice, _dice_by([*ASSETS, *COMPLICATIONS, *POWERS])] = Field(default_factory=dict)
    weapons: Many[Annotated[str, BeforeValidator(any_case)]] = ()
    armor: Annotated[str, BeforeValidator(any_case)] = ""
    attack: NaturalAttack | None = None
    hide: int = Field(0, ge=0)
    """Natural armor, against Wound."""
    threshold: int = Field(0, ge=0)
    """Of the complex action that ends it."""

    def as_sheet(self) -> Sheet:
        return self.model_dump(mode="json", exclude_defaults=True)

    @property
    def spirit(self) -> Die:
        return self.traits.get("Spirit", 0)

    def attribute(self, name: str) -> Die:
        return self.attributes.get(_STANDS_IN.get(name, name) if self.template == "ghost" else name, 0)

    def skill(self, name: str) -> Die:
        """The specialty if there is one, or else its general Skill."""
        return self.skills.get(name) or self.skills.get(name.partition("/")[0], 0)

    def pool(self, attribute: str, skill: str) -> tuple[Die, ...]:
        """No dice at all, for a trained-only Skill that the character lacks."""
        if not self.skill(skill) and skill.partition("/")[0] in TRAINED_ONLY:
            return ()
        return (self.attribute(attribute), self.skill(skill))

    def approach_pool(self, approach: Approach) -> tuple[Die, ...]:
        attribute, skill, assets = APPROACHES[approach]
        pool = self.pool(attribute, skill)
        return pool and (*pool, max((self.traits.get(asset, 0) for asset in assets), default=0))

    @property
    def initiative(self) -> tuple[Die, ...]:
        if self.template == "ghost":
            return (self.attribute("alertness"), self.spirit)
        return (self.attribute("agility"), self.attribute("alertness"), self.traits.get("Split-Second Timing", 0))

    @property
    def endurance(self) -> tuple[Die, ...]:
        return () if self.template == "ghost" else (self.attribute("vitality"), self.attribute("willpower"))

    @property
    def resistance(self) -> tuple[Die, ...]:
        return () if self.template == "ghost" else (self.attribute("vitality"),) * 2

    @property
    def life_points(self) -> int | None:
        if self.template == "ghost":
            return None
        return sum(self.endurance) + (self.traits.get("Tough", 0) - self.traits.get("Fragile", 0)) // 2

    @property
    def protection(self) -> Armor:
        return ARMOR.get(self.armor, Armor(self.hide))

    @property
    def attack_attribute(self) -> str:
        """A creature strikes with the better of Strength and Agility. A ghost always uses its Strength."""
        is_quick = self.template != "ghost" and self.attribute("agility") > self.attribute("strength")
        return "agility" if is_quick else "strength"

    def attacks(self) -> list[tuple[str, str, str, Weapon]]:
        """The name, Attribute, Skill and weapon of each way to attack. Fists, if there is no other."""
        found = []
        if self.attack:
            found.append((self.attack.name, self.attack_attribute, self.attack.skill, Weapon.read(self.attack.damage)))
        for name in self.weapons or (() if self.attack else ("fists",)):
            skill, weapon = WEAPONS[name]
            if weapon.kind == "unarmed" and "Brawler" in self.traits:
                weapon = Weapon(self.traits["Brawler"], "B")
            found.append((name.capitalize(), "agility" if weapon.increment else "strength", skill, weapon))
        return found

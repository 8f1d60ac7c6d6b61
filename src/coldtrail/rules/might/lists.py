"""Virtues, flaws, weapons, spells and abilities. The original has no weapon table or spell list, so those are ours."""

from typing import NamedTuple


class Quirk(NamedTuple):
    kind: int
    """+1 for a virtue, -1 for a flaw, and 0 for a neutral trait."""
    text: str


QUIRKS = {
    "emphatic disbelief": Quirk(0, "MM -1, and WP counts 2 higher against magic."),
    "flawed immortality": Quirk(0, "Comes back a day after dying, with 1 less Health, or 2 one time in four."),
    "focused": Quirk(0, "Of two values from one score, one counts it +1 and the other -1."),
    "minor mutation": Quirk(0, "One score's range moves up by 1, and another's down."),
    "studied hunter": Quirk(0, "+1 damage to one family of creatures, and -1 to the rest."),
    "unique": Quirk(0, "Two more flaws buy one more virtue."),
    "werewolf": Quirk(0, "Turns at the full moon, or for 30 Magicka, and cannot choose whom to attack."),
    "altoviti man": Quirk(1, "STR +1. Only a silver or gold bullet can kill him."),
    "ambidextrous": Quirk(1, "Wields two weapons of one type."),
    "magick tainted": Quirk(1, "MM +1."),
    "premonitions": Quirk(1, "Once in a campaign, learns whether a plan will end well."),
    "prophecy of doom": Quirk(1, "Can die only as foretold."),
    "saint": Quirk(1, "Is housed by churches, and can exorcise."),
    "monster sensing": Quirk(1, "Senses one family within 25 feet, and can always track it."),
    "vampire hunter": Quirk(1, "Always has a stake, and knows a vampire after an hour's talk."),
    "alcoholic": Quirk(-1, "Each dry day brings -1 to every score on the next."),
    "berserk": Quirk(-1, "Has a 10% chance each round of attacking whoever is nearest."),
    "crippled legs": Quirk(-1, "Half Initiative, and three-quarter speed."),
    "haunted": Quirk(-1, "A spirit makes trouble, short of harm."),
    "mute": Quirk(-1, "Spoken spells fail 20% of the time, and social attempts nearly always."),
    "obsessed": Quirk(-1, "Has a 25% chance of repeating the last round."),
    "poor eyesight": Quirk(-1, "Half dodge, and attacks miss 10% of the time."),
}


class Weapon(NamedTuple):
    damage: int
    is_ranged: bool


WEAPONS = {
    "fists": Weapon(0, False),
    **dict.fromkeys(("knife", "bat", "stake", "light weapon"), Weapon(1, False)),
    **dict.fromkeys(("axe", "sword", "sledgehammer", "heavy weapon"), Weapon(2, False)),
    **dict.fromkeys(("handgun", "pistol"), Weapon(1, True)),
    **dict.fromkeys(("shotgun", "rifle", "long gun"), Weapon(2, True)),
}


class Spell(NamedTuple):
    level: int
    actions: int
    cost: int
    text: str
    heals: int = 0
    wounds: int = 0
    overload: "Spell | None" = None

    def days_to_learn(self, has_tutor: bool) -> int:
        return 2 * self.level if has_tutor else self.level**2

    def best_form(self, might: int, magicka: int) -> "Spell | None":
        forms = (form for form in (self.overload, self) if form and form.level <= might and form.cost <= magicka)
        return next(forms, None)


SPELLS = {
    "knit": Spell(1, 1, 10, "Heals 1.", heals=1, overload=Spell(4, 1, 20, "Heals 3.", heals=3)),
    "witchfire": Spell(2, 1, 10, "4 ranged wounds.", wounds=4, overload=Spell(4, 1, 20, "9 ranged wounds.", wounds=9)),
    "unlatch": Spell(1, 2, 5, "Opens one ordinary lock."),
    "dowse": Spell(2, 2, 10, "Points toward the owner of a thing held."),
    "last words": Spell(3, 2, 20, "A corpse repeats the last thing that it said."),
    "hush": Spell(2, 1, 10, "No sound leaves one room for a minute."),
}


class Ability(NamedTuple):
    cost: int
    is_sustained: bool
    """Its cost comes off the pool for as long as it lasts."""
    text: str
    reduction: int = 0
    resistance: int = 0


ABILITIES = {
    "shadow": Ability(10, True, "Blurs into any shadow: DR +1.", reduction=1),
    "light": Ability(5, True, "Sheds daylight for 30 feet."),
    "sight": Ability(10, False, "Sees one thing as it really is."),
    "smoke": Ability(15, False, "Passes through a crack, as smoke."),
    "machines": Ability(10, False, "Starts or stops one machine at a touch."),
    "psychic shielding": Ability(10, True, "Magic resistance +2.", resistance=2),
}

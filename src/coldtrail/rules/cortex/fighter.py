"""One combatant in a simulated fight: dice worked out in advance, and the injuries taken so far."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from coldtrail.dice.odds import every_roll
from coldtrail.rules.cortex.checks import DIFFICULTY, EXTRAORDINARY, STARTING_PLOT_POINTS, plot_die, soak
from coldtrail.rules.cortex.damage import (
    WOUND_PENALTY,
    Kind,
    Limits,
    Weapon,
    blackout_difficulty,
    strike,
    through_armor,
    through_immunity,
)
from coldtrail.rules.cortex.ladder import Die, show, sides, step
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.tactics import skill_for_action
from coldtrail.rules.cortex.templates import BLINK_SPIRIT, MORTAL, SWARM_SCATTERS_PAST, TEMPLATES
from coldtrail.rules.protocol import Narrator

Chance = Callable[[], float]
Totals = tuple[int, ...]
"""Every way that some dice can fall. `totals[int(chance() * len(totals))]` rolls them, and is inlined for speed."""
Action = tuple[list[Totals | None], list[Totals | None]]
"""Totals when fit and when wounded, by how many actions came before in the turn. None is barred."""

_MAX_ACTIONS = 3
_NEVER = 10_000
_AVERAGE = DIFFICULTY["average"]


_NAMES: dict[Totals, str] = {}


@cache
def totals(*dice: Die) -> Totals:
    _NAMES[rolls := every_roll(sides(*dice))] = show(*dice)
    return rolls


@cache
def check_totals(*dice: Die) -> Totals:
    """With the botch as 0, so that it fails against anything."""
    _NAMES[rolls := (0, *totals(*dice)[1:])] = show(*dice)
    return rolls


def told(dice: Totals, total: int) -> str:
    return f"{total or 'a botch'} on {_NAMES[dice]}"


def roll(dice: Totals, chance: Chance) -> int:
    return dice[int(chance() * len(dice))]


def action(attribute: Die, skill: Die, extra: Die = 0, can_botch: bool = True) -> Action:
    table = check_totals if can_botch else totals
    skills = [*(skill_for_action(skill, earlier) for earlier in range(_MAX_ACTIONS)), None]
    fit, wounded = (
        [None if die is None else table(step(attribute, steps), die, extra) for die in skills]
        for steps in (0, WOUND_PENALTY)
    )
    return fit, wounded


class Blow(NamedTuple):
    to_hit: Action
    damage: Totals
    kind: Kind

    @classmethod
    def of(cls, who: Character, attribute: str, skill: str, weapon: Weapon, skill_steps: int = 0) -> "Blow":
        die = who.skill(skill) and step(who.skill(skill), skill_steps)
        return cls(action(who.attribute(attribute), die, who.spirit), totals(weapon.die), weapon.kind)

    @property
    def promise(self) -> float:
        """A rough worth, for choosing among weapons and hunters."""
        return sum(sum(dice) / len(dice) for dice in (self.to_hit[0][0] or (0,), self.damage))


class Fighter:
    __slots__ = (
        "actions",
        "armor",
        "blackouts",
        "bleeding",
        "blow",
        "dodge",
        "down",
        "endurance",
        "falls_at",
        "family",
        "initiative",
        "innate",
        "is_hunter",
        "is_swarm",
        "life",
        "name",
        "penalty_at",
        "per_turn",
        "points",
        "say",
        "stun",
        "who",
        "wind",
        "wound",
        "wounded",
    )  # fmt: skip

    def __init__(self, who: Character, is_hunter: bool = False, name: str = "", say: Narrator | None = None) -> None:
        self.who, self.is_hunter, self.name, self.say = who, is_hunter, name or who.name, say
        self.family = TEMPLATES[who.template] if who.template else MORTAL
        self.is_swarm = who.template == "swarm"
        self.life = SWARM_SCATTERS_PAST if self.is_swarm else who.life_points or _NEVER
        limits = Limits.of(self.life)
        self.penalty_at = _NEVER if self.family.painless else limits.penalty_wound
        self.falls_at = 2 * self.life if self.family.painless else limits.dead_wound
        self.armor = who.protection if any(who.protection) else None
        self.initiative = totals(*who.initiative)
        self.endurance = check_totals(*who.endurance, who.traits.get("Tough", 0))
        self.innate = totals(who.attribute("agility"))
        self.per_turn = who.attack.per_turn if who.attack else 1
        self.dodge = action(who.attribute("agility"), who.skill("Athletics/Dodge"), who.spirit, can_botch=False)
        if who.spirit >= BLINK_SPIRIT:
            self.innate = totals(who.attribute("alertness"), who.spirit)
        # Guns are fired from within 15 feet, which is worth a step.
        blows = [Blow.of(who, by, skill, weapon, weapon.increment > 0) for _, by, skill, weapon in who.attacks()]
        self.blow = max(blows, key=lambda blow: blow.promise)
        self.rise()

    def rise(self) -> None:
        self.stun = self.wound = self.blackouts = self.actions = 0
        self.down = self.wounded = self.bleeding = False
        self.wind = self.is_hunter
        self.points = STARTING_PLOT_POINTS if self.is_hunter else 0

    def margin_against(self, to_hit: Action, target: "Fighter", chance: Chance, defense: int = 0) -> int:
        """Spends an action on an attack, which misses below 0. A hunter dodges if it leaves an action to spare.

        A monster would rather attack, so it dodges only once it has.
        """
        dice = to_hit[self.wounded][self.actions]
        if dice is None:
            return -1
        self.actions += 1
        guard = None
        if not defense:
            guard = target.innate
            will_dodge = target.actions < 2 if target.is_hunter else target.actions
            if will_dodge and not self.is_swarm and (dodge := target.dodge[target.wounded][target.actions]):
                target.actions += 1
                guard = dodge
            defense = guard[int(chance() * len(guard))]
        attack = dice[int(chance() * len(dice))]
        if self.say:
            kind = "defense" if guard is target.innate else "dodge"
            against = f"a {kind} of {told(guard, defense)}" if guard else f"a helpless {defense}"
            verdict = f"a hit by {attack - defense}" if attack and attack >= defense else "a miss"
            self.say(f"{self.name} attacks {target.name} with {told(dice, attack)}, against {against}: {verdict}.")
        return attack - defense if attack else -1

    def suffer(self, blow: Blow, margin: int, chance: Chance, resisted: bool = True) -> None:
        stun, wound = strike(margin, rolled := blow.damage[int(chance() * len(blow.damage))], blow.kind)
        if self.say:
            self.say(
                f"The damage die adds {rolled} {blow.kind}, for {stun} Stun and {wound} Wound before any protection."
            )
        if self.armor and margin < EXTRAORDINARY:
            stun, wound = through_armor(stun, wound, self.armor)
        if resisted and self.family.immunity != "none":
            stun, wound = through_immunity(stun, wound, self.family.immunity)
        if self.points and self.stun + self.wound + stun + wound > self.life:
            stun, wound = soak(stun, wound, self.points, roll(totals(plot_die(self.points)), chance))
            if self.say:
                self.say(f"{self.name} spends {self.points} Plot Points, cutting it to {stun} Stun and {wound} Wound.")
            self.points = 0
        if margin >= EXTRAORDINARY and (stun or wound) and not self._endures(_AVERAGE, "an extraordinary hit", chance):
            if blow.kind == "W":
                self.bleeding = not self.family.painless and wound > 0
            elif blow.kind == "B":
                self.wounded = True
            elif self.family.immunity == "none":
                self.down = True
        self.take(stun, wound, chance)

    def take(self, stun: int, wound: int, chance: Chance) -> None:
        self.stun += stun
        self.wound += wound
        if self.say:
            self.say(f"{self.name} now has {self.stun} Stun and {self.wound} Wound, against {self.life} Life Points.")
        if self.wound >= self.penalty_at:
            self.wounded = True
        if self.wound >= self.falls_at:
            self.down = True
        elif not self.blackouts and self.stun + self.wound > self.life:
            self._stay_conscious(chance)

    def begin_turn(self, chance: Chance) -> None:
        """Healing, bleeding and blacking out, for anyone who has been hurt."""
        if self.wind and self.stun and 2 * (self.stun + self.wound) > self.life:
            self.wind = False
            best = max(self.who.attribute("vitality"), self.who.attribute("willpower"))
            self.stun = max(0, self.stun - roll(totals(best), chance))
            if self.say:
                self.say(f"{self.name} takes a second wind, and has {self.stun} Stun.")
        if self.family.stun_healed and self.stun:
            self.stun -= self.family.stun_healed
        if self.blackouts and self.stun + self.wound > self.life:
            self._stay_conscious(chance)
        if self.bleeding:
            self.take(1, chance() < 0.5, chance)  # d2 Basic

    def _endures(self, difficulty: int, what: str, chance: Chance) -> bool:
        total = roll(self.endurance, chance)
        if self.say:
            self.say(
                f"{self.name} rolls Endurance against {what}: {told(self.endurance, total)}, needing {difficulty}."
            )
        return total >= difficulty

    def _stay_conscious(self, chance: Chance) -> None:
        if self.family.immunity != "ignores-stun":
            if self.is_swarm or not self._endures(blackout_difficulty(self.blackouts), "blacking out", chance):
                self.down = True
            self.blackouts += 1

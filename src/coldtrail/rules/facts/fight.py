"""Plays a showdown, action by action. docs/facts.md says what is modeled and what is not."""

from collections.abc import Sequence
from random import Random

from coldtrail.case.terms import Footing
from coldtrail.rules.facts.rolls import (
    CONDITION_AT,
    DIFFICULTY,
    GRADE_BONUS,
    Crowd,
    faces_of,
    holy_damage,
    horde_effect,
)
from coldtrail.rules.facts.sheet import Character, Pool
from coldtrail.rules.protocol import FightResult, Foe, Narrator

ACTIONS = 2
MAX_TURNS = 20
HOPELESS_AFTER = 8
HEALS = 2
"""Stamina that a fast healer gets back each turn."""


class _Fighter:
    def __init__(self, who: Character, name: str = "") -> None:
        self.who, self.name = who, name or who.name
        self.attack, self.dodge = who.pool("fighting"), who.pool("agility", "dodg")
        self.resolve, self.smarts = who.pool("toughness", "mind"), who.pool("smarts", "lore")
        self.presence, self.nerve = who.pool("charisma"), who.pool("toughness")
        self.rise()

    def rise(self) -> None:
        self.stamina, self.willpower, self.points = self.who.stamina, self.who.willpower, self.who.hero_points
        self.shaken = 0
        """1 while it has a Condition."""

    @property
    def is_out(self) -> bool:
        return self.stamina <= 0 or self.willpower <= 0


class Showdown:
    """Call it to play the fight once."""

    def __init__(
        self,
        foe: Foe,
        monster: Character,
        minions: Sequence[Character],
        party: Sequence[Character],
        footing: Footing,
        say: Narrator | None,
    ) -> None:
        self.foe, self.footing, self.say, self.armed = foe, footing, say, footing != "unprepared"
        self.monster = _Fighter(monster, "The creature")
        self.minion, self.minions = _Fighter(minions[0], "A minion") if minions else self.monster, len(minions)
        self.is_rite, self.can_hold = foe.method == "rite", foe.can_hold
        # Whoever is first in this order, and standing, does the deed.
        self.party = sorted(map(_Fighter, party), key=lambda f: f.smarts if self.is_rite else f.attack, reverse=True)
        self.order = sorted([*self.party, self.monster], key=lambda each: -each.who.agility)
        if minions:
            self.order = sorted([*self.order, self.minion], key=lambda each: -each.who.agility)

    def __call__(self, rng: Random) -> FightResult:
        self.chance = rng.random
        for each in self.order:
            each.rise()
        self.standing, self.crowd = list(self.party), Crowd(self.minions)
        self.work, self.ended, self.is_down = self.monster.who.work, False, False
        self._play()
        shares = (max(1 - f.stamina / f.who.stamina, 1 - f.willpower / f.who.willpower) for f in self.party)
        lost = sum(min(1, share) for share in shares) / len(self.party)
        return FightResult(self.ended, len(self.standing) < len(self.party), lost)

    def _play(self) -> None:
        for turn in range(self.footing != "ambush", 1 + (MAX_TURNS if self.armed else HOPELESS_AFTER)):
            if self.say:
                self.say(f"Turn {turn}" if turn else "The ambush: one action each")
            for fighter in self.order if turn else self.party:
                if fighter is self.monster:
                    self._monster_acts()
                elif fighter is self.minion:
                    for _ in range(ACTIONS * (1 if self.crowd.numbers else self.crowd.members)):
                        self._strike(fighter, Pool(fighter.attack.dice, fighter.attack.bonus + self.crowd.numbers))
                else:
                    for _ in range(ACTIONS if turn else 1):
                        if not (fighter.is_out or self.ended):
                            self._hunter_acts(fighter)
                if self.ended or not self.standing:
                    return
            if not self.armed and 2 * len(self.standing) < len(self.party):
                return

    def _roll(self, who: _Fighter, pool: Pool, what: str, bonus: int = 0) -> int:
        chance, bonus = self.chance, pool[1] + bonus - who.shaken
        if self.say:
            faces = faces_of(pool.dice, chance)
            self.say(f"{who.name} rolls {what} {Pool(pool.dice, bonus)}: {faces} makes {sum(faces) + bonus}.")
            return sum(faces) + bonus
        for _ in range(pool[0]):
            bonus += 1 + int(6 * chance())
        return bonus

    def _monster_acts(self) -> None:
        monster = self.monster
        if self.is_down:
            self.is_down, monster.stamina, monster.willpower = False, monster.who.stamina // 2, monster.who.willpower
            if self.say:
                self.say(f"The creature spends its turn coming back, with Stamina {monster.stamina}.")
            return
        if self.foe.profile.resistance == "fast-healing":
            monster.stamina = min(monster.who.stamina, monster.stamina + HEALS)
        self._strike(monster, monster.attack)
        self._strike(monster, monster.presence if self.can_hold else monster.attack, self.can_hold)
        monster.shaken = 0

    def _strike(self, attacker: _Fighter, pool: Pool, is_mental: bool = False) -> None:
        if not (standing := self.standing):
            return
        # Half the time it goes for whoever is doing the deed.
        target = standing[0 if self.chance() < 0.5 else int(self.chance() * len(standing))]
        attack = self._roll(attacker, pool, "Charisma" if is_mental else "Fighting")
        guard, left = (target.resolve, target.willpower) if is_mental else (target.dodge, target.stamina)
        effect = attack - self._roll(target, guard, "Toughness" if is_mental else "Agility")
        if effect >= left and target.points:
            target.points -= 1
            effect = attack - self._roll(target, guard, "again, for a Hero point,")
        if effect <= 0:
            return
        if is_mental:
            target.willpower -= effect
        else:
            target.stamina -= effect
        if target.is_out:
            standing.remove(target)
        self._tell_effect(target, effect)

    def _tell_effect(self, target: _Fighter, effect: int) -> None:
        if self.say:
            state = "is out" if target.is_out else f"has Stamina {target.stamina} and Willpower {target.willpower}"
            self.say(f"Effect {effect}. {target.name} {state}.")

    def _hunter_acts(self, hunter: _Fighter) -> None:
        is_doer = self.armed and hunter is self.standing[0]
        if is_doer and self.work > 0:
            self._work(hunter)
        elif self.crowd.members:
            self._thin_the_crowd(hunter)
        elif is_doer:
            self._attack(hunter, has_means=True)
        elif self.is_down:
            return
        elif self.armed and hunter is self.standing[-1]:
            self._show_the_ward(hunter)
        else:
            self._attack(hunter, has_means=False)

    def _work(self, hunter: _Fighter) -> None:
        pool, what = (hunter.smarts, "Smarts") if self.is_rite else (hunter.attack, "Fighting")
        effect = max(0, self._roll(hunter, pool, what, GRADE_BONUS[self.foe.ending]) - DIFFICULTY["average"])
        self.work -= effect
        self.ended = self.is_rite and self.work <= 0
        if self.say:
            self.say(f"Effect {effect} against {DIFFICULTY['average']}. The work has {max(0, self.work)} to go.")

    def _thin_the_crowd(self, hunter: _Fighter) -> None:
        attack, defense = (
            self._roll(hunter, hunter.attack, "Fighting"),
            self._roll(self.minion, self.minion.dodge, "Agility"),
        )
        is_led = self.crowd.numbers and not self.is_down
        leaders = self._roll(self.monster, self.monster.dodge, "Agility, as leader,") if is_led else None
        self.crowd = self.crowd.after(effect := horde_effect(attack, defense, leaders))
        if self.say:
            self.say(f"Effect {effect}. Minions left: {self.crowd.members}.")

    def _show_the_ward(self, hunter: _Fighter) -> None:
        monster = self.monster
        attack = self._roll(hunter, Pool(monster.who.darkness, GRADE_BONUS[self.foe.ward]), "its own Darkness")
        effect = attack - self._roll(monster, monster.nerve, "Toughness")
        if effect >= CONDITION_AT and not monster.shaken:
            monster.shaken = 1
            if self.say:
                self.say(f"Effect {effect} buys a Condition. The creature is at -1 through its next turn.")
        elif effect > 0:
            self._wound(effect, *holy_damage(effect))

    def _attack(self, hunter: _Fighter, has_means: bool) -> None:
        monster = self.monster
        attack = self._roll(hunter, hunter.attack, "Fighting", GRADE_BONUS[self.foe.ending] * has_means)
        effect = attack - (0 if self.is_down else self._roll(monster, monster.dodge, "Agility"))
        if has_means and effect >= (CONDITION_AT if self.foe.ending == "absolute" else max(1, monster.stamina)):
            self.ended = True
        elif effect > 0:
            halved = not has_means and self.foe.profile.resistance != "fast-healing"
            self._wound(effect, effect // 2 if halved else effect, 0)

    def _wound(self, effect: int, stamina: int, willpower: int) -> None:
        self.monster.stamina -= stamina
        self.monster.willpower -= willpower
        self.is_down = self.monster.is_out
        self._tell_effect(self.monster, effect)

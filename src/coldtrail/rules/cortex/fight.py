"""Plays a showdown, turn by turn. docs/cortex.md says what is modeled and what is not."""

from collections.abc import Sequence
from random import Random

from coldtrail.case.terms import Footing, Grade, Method
from coldtrail.rules.cortex.checks import DIFFICULTY, EXTRAORDINARY, Progress
from coldtrail.rules.cortex.damage import CALLED_SHOT, Weapon
from coldtrail.rules.cortex.fighter import Blow, Chance, Fighter, action, check_totals, roll, told, totals
from coldtrail.rules.cortex.sheet import Character
from coldtrail.rules.cortex.tactics import HELPLESS
from coldtrail.rules.cortex.templates import HEART_WOUND
from coldtrail.rules.protocol import FightResult, Foe, Narrator

MAX_TURNS = 30
HOPELESS_AFTER = 20
DOWN_FOR = 2
"""Turns before a monster that is beaten, but not ended, gets up."""
MEANS: dict[Method, Weapon] = {
    "weapon": Weapon(4, "W"),
    "fire": Weapon(4, "B"),
    "behead": Weapon(6, "W"),
    "heart": Weapon(4, "W"),
}
BURNING = 6
WARD_RESISTED_ON: dict[Grade, int] = {"mild": 3, "medium": 7, "serious": 11, "absolute": 15}


def will_pool(monster: Character) -> tuple[int, int]:
    """What a monster rolls to shrug off its ward, or to hold someone."""
    return monster.attribute("willpower"), monster.spirit or monster.skill("Discipline")


class _Hunter(Fighter):
    __slots__ = ("means", "resolve", "ward", "work")

    def __init__(self, who: Character, method: Method, say: Narrator | None) -> None:
        super().__init__(who, is_hunter=True, say=say)
        quickest = max(("strength", "agility"), key=who.attribute)
        melee = max(("Melee Weapons/Axes", "Melee Weapons/Swords", "Melee Weapons/Knives"), key=who.skill)
        self.ward = Blow.of(who, quickest, "Melee Weapons", Weapon(0, "unarmed"))
        self.means = Blow.of(who, quickest, melee, MEANS.get(method, Weapon(0, "B")))
        self.work = action(who.attribute("willpower"), max(who.skill("Lore"), who.skill("Knowledge")))
        self.resolve = totals(*who.pool("willpower", "Discipline/Resistance"), who.traits.get("Unbreakable Will", 0))


class Showdown:
    """Call it to play the fight once."""

    def __init__(
        self,
        foe: Foe,
        monster: Character,
        minions: Sequence[Character],
        party: Sequence[Character],
        footing: Footing,
        say: Narrator | None = None,
    ) -> None:
        self.method, self.footing, self.say = foe.method, footing, say
        self.armed = footing != "unprepared"
        self.monster = Fighter(monster, name="The creature", say=say)
        self.minions = [Fighter(minion, name=f"Minion {number}", say=say) for number, minion in enumerate(minions, 1)]
        self.is_ghost = monster.template == "ghost"
        self.must_be_feeding = monster.template == "shtriga" and foe.method == "weapon"
        self.will = check_totals(*will_pool(monster))
        self.ward_resisted_on = DIFFICULTY["hard"] if self.is_ghost else WARD_RESISTED_ON[foe.ward]
        self.can_hold = foe.can_hold
        # Whoever is first in this order, and able, does the deed.
        self.party = sorted((_Hunter(who, foe.method, say) for who in party), key=self._fitness, reverse=True)
        self.everyone: list[Fighter] = [*self.party, self.monster, *self.minions]

    def _fitness(self, hunter: _Hunter) -> float:
        return Blow(hunter.work, (0,), "B").promise if self.method == "rite" else hunter.means.promise

    def __call__(self, rng: Random) -> FightResult:
        chance = self.chance = rng.random
        for fighter in self.everyone:
            fighter.rise()
        self.standing = list(self.party)
        self.guards = list(self.minions)
        self.progress = Progress(self.monster.who.threshold)
        self.held: _Hunter | None = None
        self.ended = self.burning = self.feeding = self.has_held = False
        self.ends_on = self.back_on = self.turn = 0
        self.lost_actions = 0
        self._play(chance)
        lost = sum(1 if each.down else min(1, (each.stun + each.wound) / each.life) for each in self.party)
        standing = len(self.standing)
        return FightResult(self.ended and standing > 0, standing < len(self.party), lost / len(self.party))

    def _play(self, chance: Chance) -> None:
        monster, standing = self.monster, self.standing
        if self.footing == "ambush":
            self._tell("The ambush: one action each")
            for hunter in self.party:
                self._hunter_acts(hunter, HELPLESS)
        # The sort is stable and hunters come first, so they win ties.
        order = sorted(self.everyone, key=lambda each: -each.initiative[int(chance() * len(each.initiative))])
        if self.say:
            self.say(f"Initiative: {', '.join(each.name for each in order)}.")
        give_up_at = 0 if self.armed else (len(self.party) - 1) // 2
        for turn in range(1, 1 + (MAX_TURNS if self.armed else HOPELESS_AFTER)):
            self.turn = turn
            if self.say:
                self.say(f"Turn {turn}")
            if turn == self.ends_on:
                self.ended = True
            for fighter in order:
                fighter.actions = 0
            for fighter in order:
                if self.ended or not standing:
                    return
                if (fighter.stun or fighter.wound) and not fighter.down:
                    fighter.begin_turn(chance)
                    if fighter.down:
                        self._fell(fighter)
                if fighter is monster:
                    self._monster_acts()
                elif fighter.down:
                    continue
                elif isinstance(fighter, _Hunter):
                    self._hunter_acts(fighter)
                else:
                    self._attack(fighter, fighter.blow, standing[int(chance() * len(standing))])
            if len(standing) <= give_up_at:
                return

    def _tell(self, text: str) -> None:
        if self.say:
            self.say(text)

    def _contest(self, hunter: _Hunter) -> int:
        """By how much the hunter's will beats the monster's."""
        will, resolve = roll(self.will, self.chance), roll(hunter.resolve, self.chance)
        if self.say:
            self.say(
                f"Its power rolls {told(self.will, will)}, and {hunter.name} resists with "
                f"{told(hunter.resolve, resolve)}."
            )
        return resolve - will

    def _fell(self, fighter: Fighter) -> None:
        self._tell(f"{fighter.name} is down.")
        if isinstance(fighter, _Hunter):
            self.standing.remove(fighter)
        elif fighter is self.monster:
            self.back_on, self.held = self.turn + 1 + DOWN_FOR, None
        else:
            self.guards.remove(fighter)

    def _attack(self, attacker: Fighter, blow: Blow, target: Fighter, defense: int = 0) -> bool:
        margin = attacker.margin_against(blow.to_hit, target, self.chance, HELPLESS if target is self.held else defense)
        if margin >= 0:
            target.suffer(blow, margin, self.chance)
            if target.down:
                self._fell(target)
        return margin >= 0

    def _monster_acts(self) -> None:
        monster, chance, standing = self.monster, self.chance, self.standing
        if self.burning:
            was_down = monster.down
            monster.take(0, roll(totals(BURNING), chance), chance)
            self.ended = monster.wound >= (monster.falls_at if monster.family.painless else monster.life)
            if monster.down and not was_down:
                self._fell(monster)
        if self.ended or self.turn < self.back_on:
            return
        if monster.down:
            self._get_up()
        self.feeding = False
        if self.lost_actions:
            self.lost_actions = 0
            return
        if self.can_hold and not self.has_held:
            self.has_held, monster.actions = True, 1
            victim = standing[int(chance() * len(standing))]
            if self._contest(victim) < 0:
                self.held = victim
        for _ in range(monster.per_turn):
            if standing:
                # Half the time it goes for whoever is doing the deed.
                target = standing[0 if chance() < 0.5 else int(chance() * len(standing))]
                self.feeding |= self._attack(monster, monster.blow, target)

    def _get_up(self) -> None:
        monster = self.monster
        wound = min(monster.wound, monster.life // 2)
        monster.rise()
        self._tell("The creature gets up.")
        monster.take(0, wound, self.chance)

    def _hunter_acts(self, hunter: _Hunter, defense: int = 0) -> None:
        monster = self.monster
        if hunter is self.held:
            if self._contest(hunter) <= 0:
                return
            self.held = None
        able = [each for each in self.standing if each is not self.held] if self.held else self.standing
        present = self.turn >= self.back_on and not monster.down
        if self.armed and hunter is able[0] and not self.ends_on:
            self._do_the_deed(hunter, HELPLESS if monster.down else defense)
        elif self.guards and (self.armed or self.guards[0].who.template != "ghost"):
            self._fight_guard(hunter, self.guards[0], defense)
        elif not present or self.ended:
            return
        elif self.armed and (self.is_ghost or (hunter is able[-1] and not self.lost_actions)):
            self._ward_off(hunter, defense)
        elif not self.is_ghost:
            self._attack(hunter, hunter.blow, monster, defense)

    def _fight_guard(self, hunter: _Hunter, guard: Fighter, defense: int) -> None:
        if guard.who.template != "ghost":
            self._attack(hunter, hunter.ward if guard.is_swarm else hunter.blow, guard, defense)
        elif hunter.margin_against(hunter.ward.to_hit, guard, self.chance, defense) >= 0:
            guard.down = True
            self._fell(guard)

    def _ward_off(self, hunter: _Hunter, defense: int) -> None:
        chance = self.chance
        if hunter.margin_against(hunter.ward.to_hit, self.monster, chance, defense) < 0:
            return
        resisted = (will := roll(self.will, chance)) >= self.ward_resisted_on
        if self.say:
            self.say(f"That was the ward. It resists with {told(self.will, will)}, needing {self.ward_resisted_on}.")
        if self.is_ghost:
            self.back_on, self.held = self.turn + (1 if resisted else roll(totals(6), chance)), None
            self._tell(f"It scatters until turn {self.back_on}.")
        elif not resisted:
            self.lost_actions, self.held = 1, None

    def _do_the_deed(self, hunter: _Hunter, defense: int) -> None:
        if self.method == "rite":
            self._work_the_rite(hunter)
            return
        monster, chance = self.monster, self.chance
        if self.must_be_feeding and not (self.feeding or defense):
            return
        margin = hunter.margin_against(hunter.means.to_hit, monster, chance, defense)
        if margin < 0:
            return
        was_down = monster.down
        if self.method == "behead" and margin >= CALLED_SHOT["neck"]:
            monster.take(0, margin - CALLED_SHOT["neck"] + roll(totals(MEANS["behead"].die + 2), chance), chance)
            self.ended = monster.wound > monster.life
        elif self.method == "heart" and margin >= EXTRAORDINARY:
            self.ended = margin // 2 + roll(hunter.means.damage, chance) >= HEART_WOUND
        else:
            monster.suffer(hunter.means, margin, chance, resisted=self.method in ("behead", "heart"))
            self.burning = self.method == "fire"
            self.ended = self.method == "weapon" and (was_down or monster.wound >= monster.life)
        if monster.down and not was_down:
            self._fell(monster)

    def _work_the_rite(self, hunter: _Hunter) -> None:
        if dice := hunter.work[hunter.wounded][hunter.actions]:
            hunter.actions += 1
            self.progress = self.progress.after(total := roll(dice, self.chance))
            if self.say:
                self.say(
                    f"{hunter.name} works the rite with {told(dice, total)}: {self.progress.total} of "
                    f"{self.progress.threshold}."
                )
            if self.progress.ruined:
                self.progress = Progress(self.monster.who.threshold)
            elif self.progress.done and self.is_ghost:
                self.ends_on = self.turn + roll(totals(2), self.chance)
            elif self.progress.done:
                self.ended = True

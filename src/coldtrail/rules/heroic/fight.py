"""Plays a showdown, round by round. docs/heroic.md says what is modeled and what is not."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from coldtrail.case.terms import Footing, Grade, Method
from coldtrail.rules.heroic import combat
from coldtrail.rules.heroic.amounts import Amount, read_loss
from coldtrail.rules.heroic.checks import PASSES, SUPPORT, Result, resistance, results_of, sanity_roll
from coldtrail.rules.heroic.combat import MARTIAL_ARTS, UNCONSCIOUS_AT, WEAPONS, Weapon
from coldtrail.rules.heroic.sheet import STARTING_POZ, Character
from coldtrail.rules.protocol import FightResult, Foe, Narrator

MAX_ROUNDS = 25
HOPELESS_AFTER = 16
POZ_FOR_THE_FIGHT = 3
"""What a mission pays back."""
HEALS = 2
FEET = 20
MEANS: dict[Method, Weapon] = {
    "weapon": WEAPONS["big knife"],
    "heart": WEAPONS["big knife"],
    "behead": Weapon("Knife", Amount((8,), 1)),
    "fire": Weapon("Club", Amount((8,))),
}
MEANS_MULTIPLIER: dict[Grade, int] = {"mild": 1, "medium": 1, "serious": 1, "absolute": 2}
WARD_POWER: dict[Grade, int] = {"mild": 10, "medium": 13, "serious": 16, "absolute": 20}
_EXCHANGES = {attack: {parry: combat.exchange(attack, parry) for parry in SUPPORT} for attack in SUPPORT}


class _Blow(NamedTuple):
    name: str
    target: int
    damage: Amount
    is_melee: bool = True
    bullets: Amount = Amount((), 1)
    martial_arts: int = 0

    @classmethod
    def of(cls, who: Character, name: str, weapon: Weapon) -> "_Blow":
        skill = who.skill(weapon.skill)
        if not weapon.range:
            art = who.skills.get(f"Martial Arts/{weapon.skill.rpartition('/')[2]}", 0)
            return cls(name, skill, weapon.with_bonus(who.bonus), martial_arts=art)
        mode: combat.Mode = "short" if weapon.is_automatic else "single"
        damage = weapon.with_bonus(who.bonus) if weapon.is_missile else weapon.damage_at(FEET)
        return cls(name, combat.gun_target(skill, weapon.range, FEET, mode), damage, False, combat.bullets(mode))


class _Fighter:
    def __init__(self, who: Character, name: str = "") -> None:
        self.who, self.name, self.is_hunter = who, name or who.name, not name
        self.most, self.armor, self.falls_at = who.hit_points, who.armor, 0 if name else UNCONSCIOUS_AT
        blows = [_Blow.of(who, each, WEAPONS[each]) for each in (*who.weapons, "fist")]
        natural = [_Blow(each.name, each.chance, Amount.read(each.damage).plus(who.bonus)) for each in who.attacks]
        self.blow = max(natural or blows, key=lambda blow: blow.target * blow.damage.most * blow.bullets.most)
        self.close = max((b for b in natural or blows if b.is_melee), key=lambda blow: blow.target * blow.damage.most)
        self.per_round = who.attacks[natural.index(self.blow)].per_round if natural else 1
        parry = who.skills.get("Parry", 0 if name else self.close.target * (self.close.name != "fist"))
        self.parries = [combat.defense_target(parry, earlier) for earlier in range(4)] if parry else [None]
        owned = (STARTING_POZ if self.is_hunter else 0) if who.poz is None else who.poz
        self.budget = min(owned, POZ_FOR_THE_FIGHT) if self.is_hunter else owned
        self.occult, self.derived = who.skill("Occult"), who.derived

    def rise(self) -> None:
        self.hp, self.poz, self.parried, self.loses = self.most, self.budget, 0, 0
        self.is_shooting = not self.blow.is_melee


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
        self.foe, self.footing, self.say = foe, footing, say
        self.armed, self.is_rite, self.resistance = (
            footing != "unprepared",
            foe.method == "rite",
            foe.profile.resistance,
        )
        self.monster = _Fighter(monster, "The creature")
        self.minions = [_Fighter(each, f"Minion {number}") for number, each in enumerate(minions, 1)]
        hunters = list(map(_Fighter, party))
        self.means = {each: _Blow.of(each.who, "the means", MEANS.get(foe.method, WEAPONS["fist"])) for each in hunters}
        # Whoever is first in this order, and able, does the deed.
        self.party = sorted(hunters, key=lambda f: -(f.occult if self.is_rite else self.means[f].target + f.most))
        self.loss = read_loss(monster.san_loss) if monster.san_loss else None
        self.villains_first = 0.4 if monster.fight == "standard" else 0.6
        self.ward_chance = resistance(5 * WARD_POWER[foe.ward], 5 * monster.stat("WIL"))

    def __call__(self, rng: Random) -> FightResult:
        self.chance = rng.random
        for each in (*self.party, self.monster, *self.minions):
            each.rise()
        self.standing, self.guards = list(self.party), list(self.minions)
        self.work, self.support, self.ended, self.has_held = self.monster.who.work, 0, False, not self.foe.can_hold
        self.party[0].is_shooting &= not self.armed
        self._behold()
        self._play()
        lost = sum(min(1, (each.most - each.hp) / max(1, each.most - UNCONSCIOUS_AT)) for each in self.party)
        return FightResult(
            self.ended and bool(self.standing), len(self.standing) < len(self.party), lost / len(self.party)
        )

    def _behold(self) -> None:
        for hunter in self.party if self.loss else ():
            assert self.loss
            roll, lost, hunter.loses = sanity_roll(
                hunter.derived["SAN"], hunter.derived["Idea"], self.loss, self.chance
            )
            if self.say:
                madness = f", passes an Idea roll, and is no use for {hunter.loses} rounds" * bool(hunter.loses)
                self.say(f"{hunter.name} rolls {roll} against SAN {hunter.derived['SAN']}, loses {lost}{madness}.")

    def _play(self) -> None:
        if self.footing == "ambush":
            if self.say:
                self.say("The ambush: a free round")
            self._heroes_act()
        for round in range(1, 1 + (MAX_ROUNDS if self.armed else HOPELESS_AFTER)):
            is_villains = self.chance() < self.villains_first
            if self.say and not self.ended:
                self.say(f"Round {round}: {'villains' if is_villains else 'heroes'} first")
            self.monster.parried = 0
            for each in self.standing:
                each.parried = 0
            for side in (self._villains_act, self._heroes_act)[:: 1 if is_villains else -1]:
                if self.ended or not self.standing:
                    return
                side()
            if not self.armed and 2 * len(self.standing) < len(self.party):
                return

    def _check(self, who: _Fighter, target: int, what: str) -> Result:
        roll = int(100 * self.chance())
        result = results_of(target)[roll]
        if self.say:
            self.say(f"{who.name} rolls {roll + 1} against {target} for {what}: {result}.")
        return result

    def _villains_act(self) -> None:
        monster, standing, chance = self.monster, self.standing, self.chance
        if self.resistance == "fast-healing" and not (self.armed and not self.is_rite):
            monster.hp = min(monster.most, monster.hp + HEALS)
        if monster.loses:
            monster.loses = 0
            if self.say:
                self.say("The creature loses its round.")
        elif not self.has_held:
            self.has_held, victim = True, standing[int(chance() * len(standing))]
            odds = resistance(5 * victim.who.stat("WIL"), 5 * monster.who.stat("WIL"))
            if (roll := 1 + int(100 * chance())) > odds:
                victim.loses = max(victim.loses, 2)
            if self.say:
                self.say(f"{victim.name} rolls {roll} against {odds} to resist its power, or lose 2 rounds.")
        else:
            for _ in range(monster.per_round):
                if standing:
                    # Half the time it goes for whoever is doing the deed.
                    self._attack(
                        monster, monster.blow, standing[0 if chance() < 0.5 else int(chance() * len(standing))]
                    )
        for minion in tuple(self.guards):
            if standing:
                self._attack(minion, minion.blow, standing[int(chance() * len(standing))])

    def _heroes_act(self) -> None:
        able = []
        for hunter in self.standing:
            hunter.is_shooting = False
            if hunter.loses:
                hunter.loses -= 1
            else:
                able.append(hunter)
        # The doer goes last, so that support counts.
        for hunter in reversed(able):
            if self.ended or hunter.hp <= UNCONSCIOUS_AT:
                continue
            if self.armed and hunter is able[0]:
                self._do_the_deed(hunter)
            elif self.guards:
                self._attack(hunter, hunter.blow, self.guards[0])
            elif self.armed and hunter is able[-1]:
                self._ward_off(hunter)
            elif self.armed and self.is_rite:
                self.support += SUPPORT[self._check(hunter, hunter.occult, "Occult, in support")]
            elif self.resistance != "dispersible":
                self._attack(hunter, hunter.blow, self.monster)

    def _do_the_deed(self, hunter: _Fighter) -> None:
        if not self.is_rite:
            self._attack(hunter, self.means[hunter], self.monster, has_means=True)
            return
        result = self._check(hunter, hunter.occult + self.support, "Occult")
        self.work -= {"critical": 2, "success": 1, "failure": 0, "fumble": -1}[result]
        self.support, self.ended = 0, self.work <= 0
        if self.say:
            self.say(f"The rite needs {max(0, self.work)} more.")

    def _ward_off(self, hunter: _Fighter) -> None:
        if self._check(hunter, hunter.who.skill("Throw"), "Throw, with the ward") in PASSES:
            roll = 1 + int(100 * self.chance())
            self.monster.loses |= roll <= self.ward_chance
            if self.say:
                self.say(f"The ward rolls {roll} against {self.ward_chance} on the resistance table.")

    def _attack(self, attacker: _Fighter, blow: _Blow, target: _Fighter, has_means: bool = False) -> None:
        # Most of a fight's time is spent here, so its checks are made in line.
        name, skill, _, is_melee, _, _ = blow
        attacker.is_shooting = not is_melee
        attack = self._check(attacker, skill, name) if self.say else results_of(skill)[int(100 * self.chance())]
        parry: Result = "failure"
        if is_melee and not (target.is_shooting or target.loses) and (guard := target.parries[target.parried]):
            target.parried += 1
            parry = self._check(target, guard, "a parry") if self.say else results_of(guard)[int(100 * self.chance())]
        if (outcome := _EXCHANGES[attack][parry]) == "nothing":
            return
        if outcome[0] == "d":
            self._hurt(attacker, blow, target, outcome[-1] == "2", has_means)
        else:
            self._hurt(target, target.close, attacker, outcome[-1] == "2", False)

    def _hurt(self, attacker: _Fighter, blow: _Blow, target: _Fighter, is_critical: bool, has_means: bool) -> None:
        chance = self.chance
        rolls = [blow.damage.roll(chance)]
        if blow.bullets.dice:
            rolls += [blow.damage.roll(chance) for _ in range(blow.bullets.roll(chance) - 1)]
        if blow.martial_arts and self._check(attacker, blow.martial_arts, "Martial Arts") in PASSES:
            rolls[0] += MARTIAL_ARTS.roll(chance)
        ignores_armor = has_means and self.foe.ending != "mild"
        damage = combat.through_armor(rolls, 0 if ignores_armor else target.armor, is_critical)
        if has_means:
            damage *= MEANS_MULTIPLIER[self.foe.ending]
        elif target is self.monster and self.resistance != "fast-healing":
            damage = min(damage, self.resistance == "invulnerable", target.hp - 1)
        elif target is self.monster:
            damage = min(damage, target.hp - 1)
        if damage and target.poz and target.hp - damage <= target.falls_at:
            target.poz -= 1
            if self.say:
                self.say(f"{target.name} spends 1 POZ to cancel {damage} damage, and has {target.poz} left to spend.")
            return
        target.hp -= damage
        if self.say:
            state = combat.state_at(target.hp, not target.is_hunter).replace("dead", "down")
            self.say(f"{blow.damage} does {damage}. {target.name} has {max(0, target.hp)} HP, and is {state}.")
        if target.hp <= target.falls_at:
            if target is self.monster:
                self.ended = True
            else:
                (self.standing if target.is_hunter else self.guards).remove(target)

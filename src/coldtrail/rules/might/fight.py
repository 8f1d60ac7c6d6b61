"""Plays a showdown, round by round. docs/might.md says what is modeled and what is not."""

from collections.abc import Sequence
from random import Random

from coldtrail.case.terms import Footing, Grade
from coldtrail.rules.might.lists import SPELLS, Spell, Weapon
from coldtrail.rules.might.sheet import Character, exorcism, healed, health_lost
from coldtrail.rules.protocol import FightResult, Foe, Narrator

MAX_ROUNDS = 25
HOPELESS_AFTER = 12
POWER_COST = 10
MEANS = Weapon(2, False)
WARD_REDUCTION: dict[Grade, int] = {"mild": 1, "medium": 1, "serious": 2, "absolute": 3}
_BERSERK, _OBSESSED, _BAD_AIM, _MUTE = 0.1, 0.25, 0.1, 0.2
_LUCKY_FLAWS = ("berserk", "obsessed", "poor eyesight", "mute")
_HEAL_WHEN_MISSING = 2


class _Fighter:
    def __init__(self, who: Character, name: str, family: str = "", leadership: int = 0) -> None:
        self.who, self.name, self.most, self.strength = who, name, who.health, who.score("str")
        self.dodge = who.dodge + (who.dodge < leadership)
        self.reduction = [who.reduction(is_ranged, self.dodge) for is_ranged in (False, True)]
        self.weapon = max((weapon for _, weapon in who.attacks()), key=who.damage)
        self.studied = (1 if who.studies == family else -1) if who.studies else 0
        self.damage = max(1, who.damage(self.weapon) + self.studied) * max(1, len(who.weapons))
        self.actions = who.actions(1), who.actions(2)
        self.spells, self.pool = [SPELLS[name] for name in who.spells], who.magicka

    def rise(self) -> None:
        self.health, self.magicka, self.wounds = self.most, self.pool, [0, 0]
        self.loses_turn = self.lost_turn = False


class Showdown:
    """Call it to play the fight once. Only a hunter's flaws bring luck into it."""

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
        self.armed, self.is_rite = footing != "unprepared", foe.method == "rite"
        self.monster = _Fighter(monster, "The creature")
        self.minions = [_Fighter(each, f"Minion {number}") for number, each in enumerate(minions, 1)]
        leader = max(party, key=lambda who: who.score("cha"))
        hunters = [_Fighter(who, who.name, foe.family, 0 if who is leader else leader.score("cha")) for who in party]
        # Whoever is first in this order, and standing, does the deed.
        self.party = sorted(hunters, key=lambda each: -each.who.score("int" if self.is_rite else "str"))
        self.order = sorted([*self.party, self.monster, *self.minions], key=lambda each: -each.who.initiative)
        self.has_luck = any(flaw in who.virtues for who in party for flaw in _LUCKY_FLAWS)
        self.result: FightResult | None = None

    def __call__(self, rng: Random) -> FightResult:
        if self.result is None or self.has_luck or self.say:
            self.result = self._fight(rng)
        return self.result

    def _fight(self, rng: Random) -> FightResult:
        self.chance = rng.random
        for each in self.order:
            each.rise()
        self.standing, self.guards = list(self.party), list(self.minions)
        self.work, self.aim, self.warded = self.monster.who.work, 0, 0
        self.ended = self.is_struck = self.has_held = False
        self._play()
        lost = sum(1 - max(0, each.health) / each.most for each in self.party) / len(self.party)
        return FightResult(self.ended and bool(self.standing), len(self.standing) < len(self.party), lost)

    def _play(self) -> None:
        if self.footing == "ambush":
            if self.say:
                self.say("The ambush: one action each")
            for hunter in self.party:
                self._hunter_acts(hunter)
        for round in range(1, 1 + (MAX_ROUNDS if self.armed else HOPELESS_AFTER)):
            if self.say:
                self.say(f"Round {round}")
            for fighter in self.order:
                if self.ended or not self.standing:
                    return
                if fighter.health > 0 or fighter is self.monster:
                    self._take_turn(fighter, fighter.actions[round > 1])
                    self._settle_wounds(fighter)
            if not self.armed and 2 * len(self.standing) < len(self.party):
                return

    def _take_turn(self, fighter: _Fighter, actions: int) -> None:
        fighter.lost_turn, fighter.loses_turn = fighter.loses_turn, False
        if fighter.health <= 0 or fighter.lost_turn:
            fighter.health = fighter.health if fighter.health > 0 else fighter.most // 2
            if self.say:
                self.say(f"{fighter.name} loses its turn, and has Health {fighter.health}.")
        elif fighter is self.monster or fighter in self.guards:
            self._foe_acts(fighter, actions)
        else:
            self._hunter_takes_turn(fighter, actions)

    def _wound(self, attacker: _Fighter, target: _Fighter, wounds: int, is_ranged: bool) -> None:
        target.wounds[is_ranged] += wounds
        if self.say:
            self.say(f"{attacker.name} puts {wounds} wounds in the pool of {target.name}, making {sum(target.wounds)}.")

    def _settle_wounds(self, fighter: _Fighter) -> None:
        if not any(fighter.wounds):
            return
        is_monster = fighter is self.monster
        ward = self.warded if fighter in self.party else 0
        pools = zip(fighter.wounds, fighter.reduction, strict=True)
        lost = sum(health_lost(wounds, fighter.strength, reduction + ward) for wounds, reduction in pools)
        fighter.health -= lost
        if self.say:
            divisors = " and ".join(
                f"{wounds} / {max(1, fighter.strength + reduction + ward)}"
                for wounds, reduction in zip(fighter.wounds, fighter.reduction, strict=True)
                if wounds
            )
            self.say(
                f"{fighter.name} empties the pool: {divisors} costs {lost} Health, leaving {max(0, fighter.health)}."
            )
        fighter.wounds = [0, 0]
        if is_monster:
            self.ended |= self.is_struck and (lost > 0 if self.foe.ending == "absolute" else fighter.health <= 0)
            if (
                self.foe.profile.resistance == "fast-healing"
                and not self.is_struck
                and 0 < fighter.health < fighter.most
            ):
                fighter.health += 1
        elif fighter.health <= 0:
            (self.guards if fighter in self.guards else self.standing).remove(fighter)

    def _foe_acts(self, foe: _Fighter, actions: int) -> None:
        """Each foe gives its whole turn to one hunter, and the next foe takes the next."""
        target = self.standing[self.aim % len(self.standing)]
        self.aim += 1
        if foe is self.monster and self.foe.can_hold and not self.has_held and foe.magicka >= POWER_COST:
            self.has_held, foe.magicka, actions = True, foe.magicka - POWER_COST, actions - 1
            target.loses_turn = foe.who.might > target.who.magic_resistance
            if self.say:
                result = "costs a turn" if target.loses_turn else "fails"
                self.say(
                    f"Its power {result}: MM {foe.who.might} against {target.name}'s {target.who.magic_resistance}."
                )
        self._wound(foe, target, actions * foe.damage, foe.weapon.is_ranged)

    def _hunter_takes_turn(self, hunter: _Fighter, actions: int) -> None:
        virtues = hunter.who.virtues
        if hunter is self.standing[-1]:
            self.warded = 0
        if "berserk" in virtues and len(self.standing) > 1 and self.chance() < _BERSERK:
            nearest = self.standing[self.standing.index(hunter) - 1]
            self._wound(hunter, nearest, actions * hunter.damage, hunter.weapon.is_ranged)
        elif "obsessed" in virtues and self.chance() < _OBSESSED:
            for _ in range(actions):
                self._attack(hunter, self.guards[0] if self.guards else self.monster)
        else:
            for _ in range(actions):
                self._hunter_acts(hunter)

    def _hunter_acts(self, hunter: _Fighter) -> None:
        monster, is_doer = self.monster, self.armed and hunter is self.standing[0]
        if self.ended:
            return
        if self.armed and "saint" in hunter.who.virtues and self.foe.profile.body == "host":
            self.ended = exorcism(hunter.who.might, monster.who.might) == "banished"
        if self.ended:
            if self.say:
                self.say(f"{hunter.name} banishes it: MM {hunter.who.might} against {monster.who.might}.")
        elif is_doer and self.work:
            self.work -= 1
            self.ended = self.is_rite and not self.work
            if self.say:
                self.say(f"{hunter.name} works. Actions still needed: {self.work}.")
        elif is_doer and not self.guards:
            self._strike_with_means(hunter)
        elif self.armed and not is_doer and hunter is self.standing[-1] and not self.warded:
            self.warded = WARD_REDUCTION[self.foe.ward]
            if self.say:
                self.say(f"{hunter.name} holds up the ward. Every hunter has DR +{self.warded}.")
        elif not self._heal(hunter):
            self._attack(hunter, self.guards[0] if self.guards else monster)

    def _cast(self, hunter: _Fighter, use: str) -> Spell | None:
        for spell in hunter.spells:
            if getattr(spell, use) and (form := spell.best_form(hunter.who.casting_might, hunter.magicka)):
                hunter.magicka -= form.cost
                fails = "mute" in hunter.who.virtues and self.chance() < _MUTE
                return form._replace(heals=0, wounds=0) if fails else form
        return None

    def _heal(self, hunter: _Fighter) -> bool:
        if not hunter.spells:
            return False
        patient = min(self.standing, key=lambda each: each.health - each.most)
        if patient.most - patient.health < _HEAL_WHEN_MISSING or not (spell := self._cast(hunter, "heals")):
            return False
        missing, patient.wounds[0] = healed(spell.heals, patient.most - patient.health, patient.wounds[0])
        patient.health = patient.most - missing
        if self.say:
            self.say(f"{hunter.name} heals {patient.name} to {patient.health}, and has {hunter.magicka} Magicka left.")
        return True

    def _misses(self, hunter: _Fighter) -> bool:
        return "poor eyesight" in hunter.who.virtues and self.chance() < _BAD_AIM

    def _attack(self, hunter: _Fighter, target: _Fighter) -> None:
        if target.health <= 0 or self._misses(hunter):
            return
        if spell := self._cast(hunter, "wounds"):
            self._wound(hunter, target, spell.wounds, True)
        else:
            is_resisted = target is self.monster and self.foe.profile.resistance != "fast-healing"
            self._wound(hunter, target, hunter.damage // 2 if is_resisted else hunter.damage, hunter.weapon.is_ranged)

    def _strike_with_means(self, hunter: _Fighter) -> None:
        monster, grade = self.monster, self.foe.ending
        if self._misses(hunter):
            return
        self.is_struck = True
        self.ended = monster.health <= 0
        monster.loses_turn |= grade == "serious" and not monster.lost_turn
        self._wound(
            hunter, monster, max(1, hunter.who.damage(MEANS) + hunter.studied) * (1 + (grade == "medium")), False
        )

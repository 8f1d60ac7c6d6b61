"""Plays a showdown, move by move. docs/pbta.md says what is modeled and what is not."""

from collections.abc import Sequence
from random import Random

from coldtrail.case.terms import Footing, Grade
from coldtrail.rules.pbta.rolls import VERDICTS, grade
from coldtrail.rules.pbta.sheet import Character, Stat
from coldtrail.rules.protocol import FightResult, Foe, Narrator

MAX_ROUNDS = 20
HOPELESS_AFTER = 8
MEANS_HARM: dict[Grade, int] = {"mild": 2, "medium": 3, "serious": 4, "absolute": 5}
WARD_BONUS: dict[Grade, int] = {"mild": -1, "medium": 0, "serious": 1, "absolute": 2}
HEALS = 2
_MISS, _COSTLY, _FULL = range(3)


class Showdown:
    """Call it to play the fight once. Hunters are kept by their place in `party`."""

    def __init__(
        self,
        foe: Foe,
        monster: Character,
        minions: Sequence[Character],
        party: Sequence[Character],
        footing: Footing,
        say: Narrator | None,
    ) -> None:
        self.foe, self.monster, self.minions, self.footing, self.say = foe, monster, minions, footing, say
        self.armed, self.is_rite = footing != "unprepared", foe.method == "rite"
        self.monster_harm, self.minion_harm = monster.harm, minions[0].harm if minions else 0
        # Whoever is first in this order, and standing, does the deed.
        self.party = sorted(party, key=lambda who: -who.stats.get("weird" if self.is_rite else "tough", 0))

    def __call__(self, rng: Random) -> FightResult:
        self.chance = rng.random
        self.harm, self.standing = [0] * len(self.party), list(range(len(self.party)))
        self.guards = [each.capacity for each in self.minions]
        self.taken, self.work, self.ended = 0, self.monster.work, False
        self._play()
        lost = sum(min(1, harm / (who.capacity + 1)) for who, harm in zip(self.party, self.harm, strict=True))
        return FightResult(
            self.ended and bool(self.standing), len(self.standing) < len(self.party), lost / len(self.party)
        )

    def _play(self) -> None:
        for round in range(1, 1 + (MAX_ROUNDS if self.armed else HOPELESS_AFTER)):
            self.is_surprised, self.is_warded, self.bonus = round == 1 and self.footing == "ambush", False, 0
            if self.say:
                self.say(f"Round {round}" + ": the ambush, so it cannot strike back" * self.is_surprised)
            # The doer goes last, to use any opening that the others make.
            for hunter in self.standing[::-1]:
                self._hunter_acts(hunter)
                if self.ended:
                    return
            attacks = [self.monster_harm] * (self.monster.hard_moves - self.is_warded) + [self.minion_harm] * len(
                self.guards
            )
            for harm in attacks * (not self.is_surprised):
                if self.standing:
                    target = self.standing[0 if self.chance() < 0.5 else int(self.chance() * len(self.standing))]
                    self._suffer(target, (harm, harm - 1, 0)[self._roll(target, "cool", "to get clear")])
            if self.foe.profile.resistance == "fast-healing" and not self.armed:
                self.taken = max(0, self.taken - HEALS)
            if not self.standing or (not self.armed and 2 * len(self.standing) < len(self.party)):
                return

    def _roll(self, hunter: int, stat: Stat, why: str, bonus: int = 0) -> int:
        who, chance = self.party[hunter], self.chance
        first, second, bonus = 1 + int(6 * chance()), 1 + int(6 * chance()), bonus + who.stats.get(stat, 0)
        result = grade(first + second + bonus)
        if self.say:
            self.say(f"{who.name} rolls +{stat.title()} {why}: {first} + {second} {bonus:+} is a {VERDICTS[result]}.")
        return result

    def _suffer(self, hunter: int, harm: int) -> None:
        who = self.party[hunter]
        if harm <= 0 or self.is_surprised:
            return
        self.harm[hunter] += (harm := max(1, harm - who.armor))
        if self.harm[hunter] > who.capacity:
            self.standing.remove(hunter)
        if self.say:
            down = ", and is down" * (self.harm[hunter] > who.capacity)
            self.say(f"{who.name} takes {harm} harm, making {self.harm[hunter]}{down}.")

    def _hunter_acts(self, hunter: int) -> None:
        is_doer, harm = self.armed and hunter == self.standing[0], self.monster_harm - self.is_warded
        if is_doer and self.work > 0:
            result = self._roll(hunter, "weird" if self.is_rite else "tough", "to do the deed", self.bonus)
            self.work, self.bonus = self.work - result, 0
            self.ended = self.is_rite and self.work <= 0
            if self.say:
                self.say(f"The work needs {max(0, self.work)} more hold.")
            self._suffer(hunter, (harm, 1, 0)[result])
        elif self.guards:
            if self._trade(hunter, self.minion_harm, "against a minion"):
                self.guards[0] -= max(0, self.party[hunter].harm - self.minions[0].armor)
                self.guards = [left for left in self.guards if left >= 0]
                if self.say:
                    self.say(f"Minions left: {len(self.guards)}.")
        elif is_doer:
            if self._trade(hunter, harm, "with the means"):
                self._wound(MEANS_HARM[self.foe.ending])
                self.ended = self.taken > self.monster.capacity
        elif self.armed and hunter == self.standing[-1]:
            result = self._roll(hunter, "cool", "with the ward", WARD_BONUS[self.foe.ward])
            self.is_warded = result > _MISS
            self._suffer(hunter, (harm, 1, 0)[result])
        elif self.armed:
            result = self._roll(hunter, "cool", "to help")
            self.bonus = max(self.bonus, result > _MISS)
            self._suffer(hunter, (harm, 1, 0)[result])
        elif self._trade(hunter, harm, "to fight") and self.foe.profile.resistance == "fast-healing":
            self._wound(self.party[hunter].harm)

    def _trade(self, hunter: int, harm: int, why: str) -> int:
        result = self._roll(hunter, "tough", why, self.bonus * (hunter == self.standing[0]))
        self._suffer(hunter, harm - (result == _FULL))
        return result

    def _wound(self, harm: int) -> None:
        self.taken += max(0, harm - self.monster.armor)
        if self.say:
            self.say(f"The creature has taken {self.taken} harm, and goes down past {self.monster.capacity}.")

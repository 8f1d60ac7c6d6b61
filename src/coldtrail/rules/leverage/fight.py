"""Plays a showdown, exchange by exchange. docs/leverage.md says what is modeled and what is not."""

from collections.abc import Collection, Sequence
from random import Random

from coldtrail.case.terms import Footing
from coldtrail.rules.leverage.rolls import OBSTACLE, Pool, Result, rolled
from coldtrail.rules.leverage.sheet import DEFAULT_DIE, Character
from coldtrail.rules.leverage.statuses import LARGEST, SMALLEST, STEP, Track, grown, inflicted
from coldtrail.rules.protocol import FightResult, Foe, Narrator

MAX_ROUNDS = 20
HOPELESS_AFTER = 6
BREATH = 2
"""Exchanges that a creature must win in a row to make the fight fair again."""
SACRIFICE = 6
OPTIONS = ("broken-and-bloody", "called-shots", "exploitation", "resilience", "sacrifice", "upset-and-uncertain")
_UNATTENDED = Pool((OBSTACLE["average"],) * 2)


class _Hunter:
    def __init__(self, who: Character) -> None:
        self.who, self.tough, self.hurt = who, who.attributes.get("tough", DEFAULT_DIE), Track()
        ways = (("strong", "fists"), ("quick", "guns"), ("quick", "tools"))
        self.attack = max((who.pool(*way, "fight") for way in ways), key=lambda pool: sum(pool.dice))
        self.rite = who.pool("smart", "books", "lore")


class Showdown:
    """Call it to play the fight once."""

    def __init__(
        self,
        foe: Foe,
        creature: Character,
        minions: Sequence[Character],
        party: Sequence[Character],
        footing: Footing,
        options: Collection[str],
        say: Narrator | None,
    ) -> None:
        self.foe, self.creature, self.minions, self.footing, self.say = foe, creature, minions, footing, say
        self.armed, self.is_rite, self.options = footing != "unprepared", foe.method == "rite", options
        self.as_boxes = "broken-and-bloody" in options
        self.exploited = ("exploitation" in options) - ("resilience" in options)
        self.pools = creature.fighting_pool, creature.fighting_pool.unfair
        self.minion_pool = minions[0].fighting_pool if minions else _UNATTENDED
        # Whoever is first in this order, and standing, does the deed.
        self.party = sorted(
            map(_Hunter, party), key=lambda each: -sum((each.rite if self.is_rite else each.attack).dice)
        )

    def __call__(self, rng: Random) -> FightResult:
        self.chance = rng.random
        for hunter in self.party:
            hunter.hurt = Track()
        self.standing, self.guards = list(self.party), [Track()] * len(self.minions)
        self.status, self.work, self.scene, self.streak = Track(), self.creature.work, 0, 0
        self.is_unfair, self.is_stopped, self.ended = self.footing == "ambush", False, False
        self._play()
        lost = sum(min(1, max(0, each.hurt.size - STEP) / LARGEST) for each in self.party) / len(self.party)
        return FightResult(self.ended, len(self.standing) < len(self.party), lost)

    def _play(self) -> None:
        for round in range(1, 1 + (MAX_ROUNDS if self.armed else HOPELESS_AFTER)):
            if self.say:
                self.say(f"Round {round}: the fight is {'unfair' if self.is_unfair else 'fair'}")
            self.is_stopped = False
            # The doer goes last, to use any opening that the others make.
            for hunter in self.standing[::-1]:
                self._hunter_acts(hunter)
                if self.ended:
                    return
            if self.standing and not self.is_stopped and not (round == 1 and self.footing == "ambush"):
                target = self.standing[0 if self.chance() < 0.5 else int(self.chance() * len(self.standing))]
                self._face_creature(target, target.attack, "fends it off")
            for _ in self.guards:
                if self.standing:
                    target = self.standing[int(self.chance() * len(self.standing))]
                    self._exchange(target, target.attack, self.minion_pool, "fends off a minion")
            if not self.standing or (not self.armed and 2 * len(self.standing) < len(self.party)):
                return

    def _exchange(self, hunter: _Hunter, pool: Pool, opposition: Pool, what: str) -> int:
        """The hunter's status die if they win, 0 on a tie, and -1 if they lose."""
        called = 0
        if "called-shots" in self.options and len(pool.dice) > 2:
            called, *rest = sorted(pool.dice, reverse=True)
            pool = Pool(tuple(rest))
        sacrifices = "sacrifice" in self.options and hunter is self.standing[0] and not hunter.hurt.size
        if hunter.hurt.size or sacrifices:
            pool = pool.plus(SACRIFICE if sacrifices else SMALLEST)
            opposition = opposition.plus(*hunter.hurt.rolled_against(hunter.tough, self.as_boxes, self.exploited))
        if self.scene:
            opposition = opposition.plus(self.scene)
        mine, theirs = rolled(pool, self.chance), rolled(opposition, self.chance)
        if self.say:
            self.say(f"{hunter.who.name} {what}: {pool} makes {mine}, and {opposition} makes {theirs}.")
        if 1 in mine.faces:
            self._complicate(mine)
        if sacrifices:
            self._hurt(hunter, SACRIFICE)
        if mine.total < theirs.total:
            self._hurt(hunter, inflicted(theirs.status, hunter.who.armor))
            return -1
        return (called or mine.status) * (mine.total > theirs.total)

    def _complicate(self, result: Result) -> None:
        before = self.scene
        for _ in range(result.faces.count(1)):
            self.scene = grown(self.scene)
        if self.say and self.scene != before:
            self.say(f"The GM spends the complication on the scene, which is now d{self.scene}.")

    def _hurt(self, hunter: _Hunter, die: int) -> None:
        hunter.hurt = hunter.hurt.hit(die, self.as_boxes)
        if hunter.hurt.size > LARGEST:
            self.standing.remove(hunter)
        if self.say:
            paying = ", above Tough, and stays in on a plot point" * (hunter.hurt.against(hunter.tough) == "above")
            state = "taken out" if hunter.hurt.size > LARGEST else f"Hurt d{hunter.hurt.size}{paying}"
            self.say(f"{hunter.who.name} is {state}.")

    def _face_creature(self, hunter: _Hunter, pool: Pool, what: str) -> int:
        if self.is_stopped:
            return max(0, self._exchange(hunter, pool, _UNATTENDED, f"{what}, while it is stopped"))
        opposition = self.pools[self.is_unfair]
        status = self._exchange(hunter, pool, opposition.plus(SMALLEST) if self.status.size else opposition, what)
        if self.foe.profile.resistance == "fast-healing" and not self.armed:
            self.status = Track()
        self.streak = self.streak + 1 if status < 0 else 0
        if self.streak == BREATH and self.is_unfair:
            self.is_unfair = False
            if self.say:
                self.say("The creature has its breath back, and the fight is fair.")
        return max(0, status)

    def _hunter_acts(self, hunter: _Hunter) -> None:
        is_doer = self.armed and hunter is self.standing[0]
        if is_doer and self.work:
            pool, what = (hunter.rite, "works the rite") if self.is_rite else (hunter.attack, "sets up the blow")
            self.work -= bool(self._face_creature(hunter, pool, what))
            self.ended = self.is_rite and not self.work
            if self.say:
                self.say(f"The work needs {self.work} more.")
        elif self.guards:
            self._fight_guard(hunter)
        elif is_doer:
            self._strike_with_means(hunter)
        elif self.is_stopped:
            return
        elif self.armed and hunter is self.standing[-1]:
            self._ward_off(hunter)
        elif self.armed and not self.is_unfair:
            self.is_unfair = bool(self._face_creature(hunter, hunter.attack, "goads it"))
        elif not self.armed:
            self._strike_without_means(hunter)

    def _fight_guard(self, hunter: _Hunter) -> None:
        minion, track = self.minions[0], self.guards[0]
        opposition = self.minion_pool.plus(SMALLEST) if track.size else self.minion_pool
        if (status := self._exchange(hunter, hunter.attack, opposition, "attacks a minion")) > 0:
            self.guards[0] = track.hit(inflicted(status, minion.armor, 0, minion.resistance or 0))
            if self.guards[0].size >= minion.falls_at:
                self.guards.pop(0)
            if self.say:
                self.say(f"That inflicts d{status}. Minions left: {len(self.guards)}.")

    def _ward_off(self, hunter: _Hunter) -> None:
        if self.foe.ward in ("mild", "medium"):
            self.is_unfair = True
            self.is_stopped = self._is_beaten(
                self._face_creature(hunter, hunter.attack, "uses the ward"), self.foe.ward
            )
        else:
            self.is_stopped = bool(self._face_creature(hunter, hunter.attack, "uses the ward"))
        if self.is_stopped:
            self.status = Track()
            if self.say:
                self.say("The creature is stopped for this round.")

    def _strike_with_means(self, hunter: _Hunter) -> None:
        grade = self.foe.ending
        self.is_unfair |= grade in ("mild", "medium")
        status = self._face_creature(hunter, hunter.attack, "strikes with the means")
        self.is_stopped |= bool(status) and grade == "serious"
        self.ended = bool(status) and (grade == "absolute" or self._is_beaten(status, grade))

    def _strike_without_means(self, hunter: _Hunter) -> None:
        status = self._face_creature(hunter, hunter.attack, "attacks")
        if self.foe.profile.resistance != "invulnerable" and self._is_beaten(status, "mild"):
            self.is_stopped, self.status = True, Track()

    def _is_beaten(self, status: int, grade: str) -> bool:
        creature = self.creature
        if status:
            self.status = self.status.hit(
                inflicted(status, creature.armor, grade == "medium", creature.resistance or 0)
            )
            if self.say:
                self.say(f"The creature's status is d{self.status.size}, and it goes down at d{creature.falls_at}.")
        return self.status.size >= creature.falls_at

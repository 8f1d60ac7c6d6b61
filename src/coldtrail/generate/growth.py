"""Grows a trail backward: first the clues to each goal, then the leads that get the hunters to those clues."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random

from coldtrail.base.streams import weighted_order
from coldtrail.case.vocabulary import KEY, WHAT
from coldtrail.generate.lean import draw_lean
from coldtrail.generate.pool import Offer, Pool
from coldtrail.generate.standards import MAX_GOALS_AT_A_SOURCE
from coldtrail.trail.reach import Reach, Web, loss_grid
from coldtrail.trail.shape import ShapeName
from coldtrail.trail.visits import Visits

_LOSSES = 2
_HARD_VISITS = 3
_ROLL_SHARE = 0.25
_SPECIALTIES = (("track", "force"), ("research", "lore", "medicine", "science"), ("search", "talk", "sneak"))
"""Each of these kinds of hunter should get a roll."""
_CROWDED = 5
"""Clues at one scene, past which more are unlikely."""


class DeadEnd(Exception):
    """This try cannot be finished. Its message says at which step."""


def grow_trail(pool: Pool, aim: ShapeName, rng: Random) -> list[Offer]:
    return _Growth(pool, aim, rng).grow()


def _rolling(offers: Iterable[Offer], approaches: Sequence[str]) -> list[Offer]:
    return [offer for offer in offers if any(check.approach in approaches for check in offer.clue.check)]


class _Growth:
    def __init__(self, pool: Pool, aim: ShapeName, rng: Random) -> None:
        self.pool, self.rng = pool, rng
        self.start = pool.start
        self.scenes = [scene.id for scene in pool.scenes]
        self.later = [scene for scene in self.scenes if scene not in self.start]
        self.chosen: list[Offer] = []
        self.refused: set[Offer] = set()
        self.visits = Visits(self.scenes)
        self.key_is_hard = KEY in pool.requires
        self.lean = draw_lean(pool, aim, rng)

        # A row of trials for each first loss, and a last row that loses one thing and fails every roll.
        things = [*(offer.link.id for offer in pool.offers), *self.later]
        rows = len(things) + 1
        self.trials = (1 << rows * len(things)) - 1
        self.missing = loss_grid([*things, things[0]], things)
        last_row = ((1 << len(things)) - 1) << (rows - 1) * len(things)
        self.missing[things[0]] ^= last_row ^ (last_row & -last_row)
        for offer in pool.offers:
            if not offer.sure:
                self.missing[offer.link.id] |= last_row

    def grow(self) -> list[Offer]:
        for offer in self.pool.offers:
            if offer.clue.must:
                self._add_one([offer])
        for goal in sorted(self.pool.goals, key=lambda goal: len({offer.link.at for offer in self._to(goal)})):
            self._place_goal(goal)
        self._make_robust()
        self._connect_scenes()
        if self.key_is_hard:
            self._ease_other_goals()
        for name in self.pool.optional:
            self._add_one(self._to(name), lambda offer: 4 if offer.sure else 1)
        for approaches in _SPECIALTIES:
            if not _rolling(self.chosen, approaches):
                self._add_one(_rolling(self.pool.offers, approaches))
        self._trim()
        self._fill()
        return [offer for offer in self.pool.offers if offer in self.chosen]

    def _to(self, target: str, offers: Iterable[Offer] | None = None) -> list[Offer]:
        return [offer for offer in (self.pool.offers if offers is None else offers) if target in offer.link.points_to]

    def _web(self, offers: Sequence[Offer]) -> Web:
        return Web([offer.link for offer in offers], self.start, self.pool.requires)

    def _add_one(self, offers: Iterable[Offer], weight: Callable[[Offer], float] = lambda offer: 1) -> bool:
        load = Counter(offer.link.at for offer in self.chosen)
        placed = {offer.entry for offer in self.chosen}
        open_offers = (offer for offer in offers if offer.entry not in placed and offer not in self.refused)

        def full_weight(offer: Offer) -> float:
            crowding = 0.1 if load[offer.link.at] >= _CROWDED else 1
            return offer.entry.weight * weight(offer) * self.lean[offer] * crowding

        for offer in weighted_order(open_offers, full_weight, self.rng):
            if self._gives_too_much(offer):
                self.refused.add(offer)
            else:
                self.chosen.append(offer)
                return True
        return False

    def _gives_too_much(self, offer: Offer) -> bool:
        """Whether the clue would make the case too easy, or its lineup unfair."""
        offers = [*self.chosen, offer]
        here = {target for each in offers if each.link.at == offer.link.at for target in each.link.points_to}
        if len(here.intersection(self.pool.goals)) > MAX_GOALS_AT_A_SOURCE:
            return True
        for goal in offer.link.points_to:
            if goal in self.pool.goals and sum(each.link.at == offer.link.at for each in self._to(goal, offers)) > 1:
                return True
        if WHAT in offer.link.points_to:
            shown = [each.clue.shows for each in self._to(WHAT, offers)]
            vague = (sum(map(signs.issuperset, shown)) for signs in self.pool.rival_signs)
            if max(vague) >= self.pool.requires.get(WHAT, 1):
                return True
        reach = self.visits.spread(self._web(offers))
        if self.key_is_hard and self.visits.fewest(reach, [KEY]) < _HARD_VISITS:
            return True
        return self.visits.fewest(reach, self.pool.goals) < self.pool.size.fewest_visits

    def _place_goal(self, goal: str) -> None:
        required = self.pool.requires.get(goal, 1)
        # Keep a scene's two goals free for the goals that have nowhere else to go.
        demand = Counter(at for at, _ in {(o.link.at, t) for t in self.pool.goals for o in self._to(t) if t != goal})

        def weight(offer: Offer) -> float:
            is_a_puzzle = any(signs.issuperset(offer.clue.shows) for signs in self.pool.rival_signs)
            return (200 if goal == WHAT and is_a_puzzle else 1) / (1 + demand[offer.link.at])

        while len(placed := self._to(goal, self.chosen)) < required + _LOSSES:
            may_roll = all(offer.sure for offer in placed)
            if not self._add_one((offer for offer in self._to(goal) if offer.sure or may_roll), weight):
                raise DeadEnd(f"too few places for clues to `{goal}`")

    def _stress(self, offers: Sequence[Offer]) -> tuple[Reach, int]:
        """What is known in each trial, and the trials that strand a goal."""
        reach = self._web(offers).spread(self.trials, self.missing)
        return reach, self.trials ^ reach.all_of(self.pool.goals, self.trials)

    def _make_robust(self) -> None:
        while True:
            reach, failing = self._stress(self.chosen)
            if not failing:
                return
            gains = self._gains(reach, failing)
            if not self._add_one(gains, gains.__getitem__):
                stranded = [goal for goal in self.pool.goals if reach.known[goal] != self.trials]
                raise DeadEnd(f"too few separate routes to `{stranded[0]}`")

    def _gains(self, reach: Reach, failing: int) -> dict[Offer, float]:
        """How much each unused clue would help in the failing trials."""
        unknown = {id: failing & ~reach.known[id] for id in (*self.later, *self.pool.goals)}
        # Trials in which getting to a scene would put a missing goal's clue in reach.
        decisive = {goal: unknown[goal] for goal in self.pool.goals}
        for offer in self.chosen:
            for goal in offer.link.points_to:
                if goal in self.pool.goals and (at := offer.link.at) in unknown:
                    mended = unknown[goal] & unknown[at] & ~(self.missing[offer.link.id] | self.missing[at])
                    decisive[at] = decisive.get(at, 0) | mended
        gains: dict[Offer, float] = {}
        for offer in self.pool.offers:
            link = offer.link
            usable = reach.all_of(link.after, failing) & ~(self.missing[link.id] | self.missing.get(link.at, 0))
            gain = sum(
                (usable & decisive.get(target, 0)).bit_count() + 0.05 * (usable & unknown.get(target, 0)).bit_count()
                for target in link.points_to
            )
            if gain:
                gains[offer] = gain**2
        return gains

    def _surely_known(self, offers: Sequence[Offer]) -> set[str]:
        known = self._web([offer for offer in offers if offer.sure]).spread().known
        return {id for id, trials in known.items() if trials}

    def _connect_scenes(self) -> None:
        """Every scene is reached without a roll, and has a clue to give."""
        while not (known := self._surely_known(self.chosen)).issuperset(self.scenes):
            leads = (offer for scene in self.scenes if scene not in known for offer in self._to(scene))
            if not self._add_one(offer for offer in leads if offer.sure and known.issuperset(offer.link.after)):
                raise DeadEnd(f"no sure lead to `{next(scene for scene in self.scenes if scene not in known)}`")
        for scene in self.scenes:
            if not self._has_clue(scene, self.chosen) and not self._add_one(self._at(scene, sure=True)):
                raise DeadEnd(f"no sure clue at `{scene}`")

    def _at(self, scene: str, sure: bool) -> list[Offer]:
        return [offer for offer in self.pool.offers if offer.link.at == scene and (offer.sure or not sure)]

    @staticmethod
    def _has_clue(scene: str, offers: Sequence[Offer]) -> bool:
        return any(offer.link.at == scene and offer.sure for offer in offers)

    def _as_hard_as_key(self, offers: Sequence[Offer]) -> list[str]:
        reach = self.visits.spread(self._web(offers))
        hardest = self.visits.fewest(reach, [KEY])
        return [goal for goal in self.pool.goals if goal != KEY and self.visits.fewest(reach, [goal]) >= hardest]

    def _ease_other_goals(self) -> None:
        while hard := self._as_hard_as_key(self.chosen):
            targets = {hard[0], *(offer.link.at for offer in self._to(hard[0], self.chosen))}
            near = [offer for offer in self.pool.offers if not targets.isdisjoint(offer.link.points_to)]
            if not self._add_one(o for o in near if len(self._as_hard_as_key([*self.chosen, o])) < len(hard)):
                raise DeadEnd(f"`{hard[0]}` is as far off as `{KEY}`")

    def _trim(self) -> None:
        """Drop leads that later ones made needless, until the hunt is short enough."""
        size = self.pool.size
        leads = [o for o in self.chosen if not o.clue.must and set(o.link.points_to) <= set(self.scenes)]
        moments = [rolls[0] for approaches in _SPECIALTIES if (rolls := _rolling(self.chosen, approaches))]
        extras = [offer for offer in leads if offer in moments]
        leads = [offer for offer in leads if offer not in moments]
        extras += [o for o in reversed(self.chosen) if not o.clue.must and o.link.points_to[0] in self.pool.optional]
        self.rng.shuffle(leads)
        for offer in [*leads, *extras]:
            if len(self.chosen) <= (size.usual_clues if offer in leads else size.clues[-1]):
                return
            rest = [each for each in self.chosen if each is not offer]
            if (
                self._has_clue(offer.link.at, rest)
                and self._surely_known(rest).issuperset(self.scenes)
                and not self._stress(rest)[1]
                and not (self.key_is_hard and self._as_hard_as_key(rest))
            ):
                self.chosen = rest
        if len(self.chosen) > size.clues[-1]:
            raise DeadEnd("too many clues")

    def _fill(self) -> None:
        """Spend what room is left on bare scenes, second routes and rolls, without easing the hard part."""
        clues = self.pool.size.clues
        room = self.pool.size.usual_clues
        wishes = [
            *(self._to(name) for name in self.pool.optional if len(self._to(name, self.chosen)) < 2),
            *(self._at(s, sure=False) for s in self.scenes if sum(o.link.at == s for o in self.chosen) < 2),
            *(self._to(scene) for scene in self.later if len(self._to(scene, self.chosen)) < 2),
        ]
        rolls = [offer for offer in self.pool.offers if offer.clue.check]
        wishes += [rolls] * (round(room * _ROLL_SHARE) - sum(bool(offer.clue.check) for offer in self.chosen))
        for offers in wishes:
            if len(self.chosen) < room:
                self._add_one(offers, self._freshness)
        while len(self.chosen) < clues[0]:
            if not self._add_one(self.pool.offers, self._freshness):
                raise DeadEnd("too few clues")
        if self.key_is_hard and self._as_hard_as_key(self.chosen):
            raise DeadEnd(f"`{KEY}` ended up too near")

    def _freshness(self, offer: Offer) -> float:
        """Favors rolls of an approach that the trail lacks, so that every hunter gets a moment."""
        used = {check.approach for each in self.chosen for check in each.clue.check}
        return 1 + 4 * sum(check.approach not in used for check in offer.clue.check)

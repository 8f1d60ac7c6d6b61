"""Words what a hunt has besides its plot: the hunters' contacts and ties, and the town's own life."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from coldtrail.base.streams import stream
from coldtrail.case.bonds import bonds_of
from coldtrail.case.stats import Party
from coldtrail.case.vocabulary import AGE_BANDS, BONDS
from coldtrail.generate.trail_text import Data
from coldtrail.generate.world import World
from coldtrail.play.people import Stranger, draw_stranger
from coldtrail.tables.entry import Entry, as_list, fact

_BYSTANDERS = 2
_WORKING_AGES = (AGE_BANDS["adult"], AGE_BANDS["old"] - 1)


class Town:
    def __init__(self, world: World, taken: Sequence[str]) -> None:
        self.world, self.deck, self.writer = world, world.truth.deck, world.writer
        self.rng = stream(world.seed, "town")
        self.taken = [*taken, world.setting.town, *(f"{each.first} {each.last}" for each in world.cast.values())]

    def around_town(self) -> Data:
        """Comes before the opening is worded, since a hook may name its caller."""
        entries = self.world.truth.entries
        caller, frame = entries["hook"].data.get("caller"), entries["frame"].data
        others = self.deck.draw_several("ally", int(frame["contacts"]) - bool(caller), self.rng)
        rows = [*filter(None, [caller]), *(each.data for each in others)]
        return {
            "standing": self.writer.sentence(frame["standing"]),
            "contacts": [self._contact(row, is_caller=row is caller) for row in rows],
            "history": self.writer.sentence(self.deck.draw("history", self.rng).data["text"]),
            "bystanders": [self._bystander() for _ in range(_BYSTANDERS)],
        }

    def _stranger(self, ages: Sequence[Any]) -> Stranger:
        who = draw_stranger(self.deck.tables, self.rng, (int(ages[0]), int(ages[1])), self.taken)
        self.taken.append(f"{who.first} {who.last}")
        return who

    def _local(self, who: Stranger, job: str, about: str, says: str) -> Data:
        facts = who.newcomer(job, "ordinary", ()).model_dump(include={"name", "pronouns", "age", "job"})
        return facts | {"about": self.writer.sentence(about), "says": self.writer.sentence(says)}

    def _contact(self, row: Mapping[str, Any], is_caller: bool) -> Data:
        who = self._stranger(row["age"])
        if is_caller:
            self.writer.names["caller"] = who.subject(row["job"])
        return self._local(who, row["job"], row["offers"], row["says"])

    def _bystander(self) -> Data:
        jobs = {member.role.job for member in self.world.cast.values() if isinstance(member.role.job, str)}
        trades = self.deck.shuffled("occupation", self.rng, [fact("age", "adult")])
        trade = next(each for each in trades if each.data["name"] not in jobs)
        self.deck.drawn.append(trade)
        about = f"Found {trade.data['where']}. Wants {trade.data['want']}"
        return self._local(self._stranger(_WORKING_AGES), trade.data["name"], about, trade.data["says"])

    def pulls(self, party: Party) -> Iterator[str]:
        """How one tie and one mark draw their hunters in. They are different hunters' if they can be."""
        pulled = ""
        for kind in BONDS:
            if bonds := bonds_of(party, kind):
                bond = self.rng.choice([each for each in bonds if each.hunter != pulled] or bonds)
                pull = self.deck.draw("pull", self.rng, [fact("bond", kind)])
                yield self.writer.sentence(pull.data["text"], **{kind: bond.subject()})
                pulled = bond.hunter

    def uncanny(self, candidates: Collection[Entry]) -> str:
        """One that could not be taken for a sign of anything in the lineup."""
        signs = {sign for each in candidates for sign in each.data["signs"]}
        for entry in self.deck.shuffled("uncanny", self.rng):
            if signs.isdisjoint(as_list(entry.data.get("resembles", ()))):
                self.deck.drawn.append(entry)
                return self.writer.sentence(entry.data["text"])
        return ""

"""The 2d6 game, as the rest of coldtrail sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import ClassVar

from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.ladder import Ladder
from coldtrail.rules.pbta import cast, rolls
from coldtrail.rules.pbta.fight import HEALS, HOPELESS_AFTER, MEANS_HARM, WARD_BONUS, Showdown
from coldtrail.rules.pbta.rolls import DIFFICULTY, PARTIAL
from coldtrail.rules.pbta.sheet import Character, Stat, character_faults, hunter_faults
from coldtrail.rules.protocol import Fault, Fight, Foe, Narrator, PoolOdds, Rolled, StatLine, ThreatBlock
from coldtrail.rules.sheets import SheetSystem, as_sheet

_OTHER_STATS: dict[Approach, Stat] = {
    "talk": "charm",
    "lore": "weird",
    "sneak": "cool",
    "medicine": "cool",
    "force": "tough",
}
_RESISTANCES = {
    "dispersible": "Ordinary weapons do nothing.",
    "fast-healing": f"It heals {HEALS} ordinary harm a round, and cannot die of it.",
    "invulnerable": "Ordinary weapons do nothing.",
}
_POWERS = {
    **dict.fromkeys(
        ("paralysis", "command", "possession"), "Roll +Cool. On 7-9, lose one action; on a miss, be held until helped."
    ),
    **dict.fromkeys(("mimicry", "disguise"), "+Sharp sees through it. On 7-9, it knows that you know."),
    "telekinesis": "2 harm, far, forceful.",
    "drain": "1 harm, intimate, ignoring armor.",
}


def _modified(stat: Stat, bonus: int) -> str:
    return f"+{stat.title()}" + f", at {bonus:+}" * bool(bonus)


class TwoDice(SheetSystem[Character]):
    id = "pbta"
    name = "2d6"
    model = Character
    terms: ClassVar = {
        "light harm": "1 harm",
        "heavy harm": "3 harm",
        "edge": "+1",
        "hindrance": "-1",
        "reward": "1 experience",
    }
    checks_note = (
        "Odds are for 7 or more. On 7-9 they get the clue, and it costs them time, notice or a favor. On "
        "a failed scare, "
        "a hunter takes -1 on the next roll."
    )
    fight_policy = (
        "The best-suited hunter does the deed, one uses the ward, and the rest fight minions or help. "
        "Nobody spends luck. "
        f"Unprepared hunters run when most of them are down, or after {HOPELESS_AFTER} rounds."
    )

    def ready_hunters(self, level: Level) -> Sequence[Character]:
        return cast.ready_hunters(level)

    def hunter_faults(self, who: Character, party: Party) -> Iterator[Fault]:
        return hunter_faults(who, party.level)

    def sheet_faults(self, sheet: Sheet) -> Iterator[Fault]:
        return character_faults(self.read(sheet))

    def hunter_odds(self, who: Character, check: Check, against: Character | None) -> tuple[str, Fraction]:
        stat, bonus = _OTHER_STATS.get(check.approach, "sharp"), DIFFICULTY[check.difficulty]
        return f"Roll {_modified(stat, bonus)}", rolls.chance_of(PARTIAL, who.stats.get(stat, 0) + bonus)

    def scare_label(self, scare: Scare, party: Party) -> str:
        return f"Scare: roll {_modified('cool', DIFFICULTY[scare.difficulty])}"

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        return rolls.typed_odds(pool, against)

    def roll(self, pool: str, against: str | None, rng: Random) -> Rolled:
        return rolls.typed_roll(pool, against, rng)

    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet:
        return as_sheet(cast.person(build, good_at))

    def minion_sheet(self, minion: Minion) -> Sheet:
        return as_sheet(cast.minion(minion))

    def plain_encounter(self, foe: Foe) -> Encounter:
        return Encounter(threat=as_sheet(cast.monster(foe, {})))

    def encounters(self, foe: Foe) -> Sequence[Encounter]:
        lesser = foe.profile.minion
        minion = (lambda count: self.minion_sheet(lesser)) if lesser else None
        return Ladder(cast.SETTINGS, lambda levers: as_sheet(cast.monster(foe, levers)), minion)

    def fight(
        self, foe: Foe, encounter: Encounter, party: Party, footing: Footing, say: Narrator | None = None
    ) -> Fight:
        minions = [self.read(encounter.minion)] * encounter.minions if encounter.minion else []
        return Showdown(foe, self.read(encounter.threat), minions, self.hunters(party), footing, say)

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]:
        who = self.read(sheet)
        top = [
            ("Harm capacity", str(who.capacity)),
            ("Armor", str(who.armor)),
            *((a.name, str(a)) for a in who.attacks),
        ]
        return [top, [pair for pair in (("Motive", who.motive), ("Moves", "; ".join(who.moves))) if pair[1]]]

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock:
        who = self.read(sheet)
        times = {1: "Once", 2: "Twice"}.get(who.hard_moves, f"{who.hard_moves} times")
        pressure = f"{times} a round, besides trading harm." if who.hard_moves else "Only in trade, or on a miss."
        pressure += " Roll +Cool to get clear: 10+ takes nothing, and 7-9 takes 1 less." * bool(who.hard_moves)
        work = f"for {who.work} hold: 10+ gains 2, 7-9 gains 1 and takes 1 harm, and a miss takes its attack"
        if foe.method == "rite":
            weakness = f"One hunter rolls +Weird {work}."
        else:
            setting_up = f"Setting it up is +Tough {work}. " * bool(who.work)
            weakness = (
                f"{setting_up}With no minion in the way, trade harm with +Tough: this does "
                f"{MEANS_HARM[foe.ending]} harm."
            )
        return ThreatBlock(
            [*self.stat_lines(sheet), [("Attacks", pressure), ("Resistance", _RESISTANCES[foe.profile.resistance])]],
            [_POWERS.get(power.kind, "") for power in foe.profile.powers],
            f"Roll {_modified('cool', WARD_BONUS[foe.ward])}. On 7+, it loses one attack this round, and "
            f"the rest of what "
            "it deals in trade is 1 less. On 7-9, take 1 harm.",
            weakness,
            "",
        )

    def closing_notes(self, threat: Sheet | None, party: Party) -> StatLine:
        return [
            ("Recovery", "Up to 3 harm heals with a night's rest. More than that needs a doctor, and heals 1 a day."),
            ("Experience", "Each hunter marks 1 for ending it, and 1 more if the next victim lived."),
        ]

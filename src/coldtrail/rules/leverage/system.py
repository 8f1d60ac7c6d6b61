"""The Leverage hack, as the rest of coldtrail sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import ClassVar

from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Grade, Level
from coldtrail.case.threat import Minion
from coldtrail.dice.odds import lead_chance
from coldtrail.rules.ladder import Ladder
from coldtrail.rules.leverage import cast, rolls
from coldtrail.rules.leverage.fight import BREATH, HOPELESS_AFTER, OPTIONS, Showdown
from coldtrail.rules.leverage.rolls import OBSTACLE, Pool
from coldtrail.rules.leverage.sheet import Character, character_faults, hunter_faults, unknown_parts
from coldtrail.rules.leverage.statuses import LARGEST, NEW_DESCRIPTOR, OTHER_TRACKS, TRACKS, Track, track_for
from coldtrail.rules.protocol import Fault, Fight, Foe, Narrator, PoolOdds, Rolled, StatLine, ThreatBlock
from coldtrail.rules.sheets import SheetSystem, as_sheet
from coldtrail.tables.grammar import counted

APPROACHES: dict[Approach, tuple[str, str]] = {
    "search": ("sharp", "cunning"),
    "talk": ("stubborn", "charm"),
    "research": ("smart", "books"),
    "lore": ("smart", "books"),
    "medicine": ("smart", "tools"),
    "science": ("smart", "books"),
    "tech": ("smart", "tools"),
    "sneak": ("quick", "cunning"),
    "track": ("sharp", "cunning"),
    "force": ("strong", "fists"),
}
_RESISTANCES = {
    "dispersible": "Dispersible. Beaten without the right tool, it is gone for a scene, or here, for a round.",
    "fast-healing": "Fast healer. Without the right tool, a status lasts for the next roll only.",
    "invulnerable": "Invulnerable. Without the right tool, it takes no status.",
}
_GRADES: dict[Grade, str] = {
    "mild": "its resistance is bypassed, and the fight is unfair",
    "medium": "its resistance is bypassed, the fight is unfair, and statuses are a step larger",
    "serious": "any hit stops it for the round",
    "absolute": "any hit ends it for good",
}
_POWERS = {
    **dict.fromkeys(("paralysis", "command", "possession"), "Against Stubborn. It inflicts Scared."),
    **dict.fromkeys(("mimicry", "disguise"), "Against Sharp. It inflicts Confused."),
    "drain": "Against Tough. It inflicts Tired.",
    "telekinesis": "Against Quick. It inflicts Hurt.",
}


class LeverageHack(SheetSystem[Character]):
    id = "leverage"
    name = "Hunters, the Leverage hack"
    model = Character
    options = OPTIONS
    terms: ClassVar = {
        "light harm": "Hurt d4",
        "heavy harm": "Hurt d8",
        "edge": "an extra d8",
        "hindrance": "a d8 complication",
        "reward": "a plot point",
    }
    checks_note = (
        f"Beat the GM's total. Each 1 that a player rolls buys you a d{NEW_DESCRIPTOR} descriptor on a person or the "
        "scene, or raises one a step."
    )
    fight_policy = (
        "The best-suited hunter does the deed, one uses the ward, and the rest fight minions or goad the "
        "creature into an "
        "unfair fight. Each spends one plot point, to stay in once Hurt passes Tough. The GM spends complications on "
        f"one scene die. Unprepared hunters run when most of them are down, or after {HOPELESS_AFTER} rounds."
    )

    def ready_hunters(self, level: Level) -> Sequence[Character]:
        return cast.ready_hunters(level)

    def unknown_parts(self, who: Character) -> Iterator[Fault]:
        return unknown_parts(who)

    def hunter_faults(self, who: Character, party: Party) -> Iterator[Fault]:
        return hunter_faults(who, party.level)

    def sheet_faults(self, sheet: Sheet) -> Iterator[Fault]:
        return character_faults(self.read(sheet))

    def hunter_odds(self, who: Character, check: Check, against: Character | None) -> tuple[str, Fraction]:
        (attribute, weapon), die = APPROACHES[check.approach], OBSTACLE[check.difficulty]
        ours, theirs = rolls.totals(who.pool(attribute, weapon, check.approach)), rolls.totals(Pool((die, die)))
        return f"{attribute.title()} + {weapon.title()} against 2d{die}", lead_chance(1, ours, theirs)

    def scare_label(self, scare: Scare, party: Party) -> str:
        status, stat = track_for(scare.kind, OTHER_TRACKS if "upset-and-uncertain" in party.options else TRACKS)
        return f"{stat.title()} + Cunning against 2d{OBSTACLE[scare.difficulty]}, or take {status}"

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        return rolls.typed_odds(pool, against)

    def roll(self, pool: str, against: str | None, rng: Random) -> Rolled:
        return rolls.typed_roll(pool, against, rng)

    def person_sheet(self, build: Build, good_at: Sequence[Approach]) -> Sheet:
        return as_sheet(cast.person(build, good_at))

    def minion_sheet(self, minion: Minion) -> Sheet:
        return as_sheet(cast.minion(minion))

    def plain_encounter(self, foe: Foe) -> Encounter:
        return Encounter(threat=as_sheet(cast.creature(foe, {})))

    def encounters(self, foe: Foe) -> Sequence[Encounter]:
        lesser = foe.profile.minion
        minion = (lambda count: self.minion_sheet(lesser)) if lesser else None
        return Ladder(cast.SETTINGS, lambda levers: as_sheet(cast.creature(foe, levers)), minion)

    def fight(
        self, foe: Foe, encounter: Encounter, party: Party, footing: Footing, say: Narrator | None = None
    ) -> Fight:
        minions = [self.read(encounter.minion)] * encounter.minions if encounter.minion else []
        return Showdown(foe, self.read(encounter.threat), minions, self.hunters(party), footing, party.options, say)

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]:
        who = self.read(sheet)
        pool, traits = who.fighting_pool, ", ".join(map(str, who.traits))
        falls = f"d{who.falls_at}" if who.falls_at <= LARGEST else f"past d{LARGEST}"
        parts = [
            ("Rolls", str(pool)),
            ("In an unfair fight", str(pool.unfair) * (pool != pool.unfair)),
            ("Down at", falls),
        ]
        parts += [("Armor", str(who.armor or "")), ("Resistance", f"d{who.resistance}" * bool(who.resistance))]
        return [[("Core", str(who.core)), *[("Traits", traits)] * bool(traits)], [pair for pair in parts if pair[1]]]

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock:
        wins, ward = counted(self.read(sheet).work, "exchange"), "serious" if foe.ward == "absolute" else foe.ward
        if foe.method == "rite":
            weakness = (
                f"One hunter must win {wins} against it, with Smart + Books. While it is stopped, it rolls only 2d6."
            )
        else:
            setting_up = f"Setting it up takes winning {wins}. " * bool(self.read(sheet).work)
            weakness = f"{setting_up}Then, with no minion in the way, {_GRADES[foe.ending]}."
            weakness += " Taking it out with this ends it." * (foe.ending != "absolute")
        fairness = f"An ambush or a won trick makes the fight unfair, until it wins {BREATH} exchanges in a row."
        return ThreatBlock(
            [*self.stat_lines(sheet), [("Resistance", _RESISTANCES[foe.profile.resistance]), ("Fairness", fairness)]],
            [_POWERS.get(power.kind, "") for power in foe.profile.powers],
            f"A {ward} weakness: {_GRADES[ward]}." + " Beating it so stops it for a round." * (ward != "serious"),
            f"{foe.ending.title()} weakness. {weakness}",
            "",
        )

    def closing_notes(self, threat: Sheet | None, party: Party) -> StatLine:
        track, scenes = Track((LARGEST,)), 0
        while track.size:
            track, scenes = track.recovered(), scenes + 1
        recovery = (
            f"One scene of care clears a status below its stat. Any other drops a step with each scene of downtime, so "
            f"d{LARGEST} takes {scenes}, or becomes a lasting d4 injury."
        )
        marked = [who.name for who in self.hunters(party) if who.mark]
        return [("Recovery", recovery), *(("Mark", f"Aim the loose end at {name}.") for name in marked)]

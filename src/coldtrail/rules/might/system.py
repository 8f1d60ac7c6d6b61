"""Magic Might, as the rest of coldtrail sees it."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import ClassVar

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.clues import Check, Scare
from coldtrail.case.stats import Encounter, Party, Sheet
from coldtrail.case.terms import Approach, Build, Footing, Grade, Level
from coldtrail.case.threat import Minion
from coldtrail.rules.ladder import Ladder
from coldtrail.rules.might import cast, legality
from coldtrail.rules.might.fight import HOPELESS_AFTER, MEANS, POWER_COST, WARD_REDUCTION, Showdown
from coldtrail.rules.might.lists import ABILITIES, QUIRKS, SPELLS
from coldtrail.rules.might.sheet import SCORES, Character
from coldtrail.rules.protocol import Band, Fault, Fight, Foe, Narrator, PoolOdds, Rolled, StatLine, ThreatBlock
from coldtrail.rules.sheets import SheetSystem, as_sheet
from coldtrail.rules.typed import not_a_difficulty, tidied
from coldtrail.tables.grammar import counted

DIFFICULTY = {"easy": 0, "average": 1, "hard": 2, "formidable": 3}
HORROR = {"easy": 5, "average": 5, "hard": 10, "formidable": 20}
_GRADES: dict[Grade, str] = {
    "mild": "It can be ended at 0 Health.",
    "medium": "That damage is doubled, and ends it at 0 Health.",
    "serious": "A hit costs it its next turn, though never two running. It ends at 0 Health.",
    "absolute": "It ends when it next loses Health.",
}
_SCORE = re.compile(r"(?:(?:str|dex|wp|int|cha|mm) ?)?([+-]?\d{1,2})")


class MagicMight(SheetSystem[Character]):
    id = "might"
    name = "Magic Might"
    model = Character
    bands: ClassVar = {
        "low": Band(0, 0.25, "health_lost"),
        "standard": Band(0.2, 0.6, "health_lost"),
        "deadly": Band(0.5, 0.9, "health_lost"),
    }
    terms: ClassVar = {
        "light harm": "1 Health of harm",
        "heavy harm": "3 Health of harm",
        "edge": "+1",
        "hindrance": "-1",
        "reward": "10 Sanity back",
    }
    checks_note = (
        "Nothing is rolled: a check works if a hunter has that score. INT / 2 knows a Lore Level without a book. For a "
        "step of the showdown that is beyond them, each extra turn lowers the score needed by 1."
    )
    fight_policy = (
        "Only flaws bring luck into a fight. The best-suited hunter does the deed, one holds up the ward, and the rest "
        "heal or fight, minions first. The leader picks dodge. Each foe gives its turn to one hunter, taking them in "
        f"rotation. Unprepared hunters run when most of them are down, or after {HOPELESS_AFTER} rounds."
    )

    def ready_hunters(self, level: Level) -> Sequence[Character]:
        return cast.ready_hunters(level)

    def unknown_parts(self, who: Character) -> Iterator[Fault]:
        return legality.unknown_parts(who)

    def hunter_faults(self, who: Character, party: Party) -> Iterator[Fault]:
        return legality.hunter_faults(who, party.level)

    def sheet_faults(self, sheet: Sheet) -> Iterator[Fault]:
        return legality.character_faults(self.read(sheet))

    def hunter_odds(self, who: Character, check: Check, against: Character | None) -> tuple[str, Fraction]:
        needed, score = DIFFICULTY[check.difficulty], cast.score_for(check.approach)
        if check.approach == "lore":
            return f"Lore Level {needed}", Fraction(who.lore_readable >= needed)
        if check.approach == "talk":
            needed += against.score("int") if against else 0
        is_able = who.score(score) >= needed and not (check.approach == "talk" and "mute" in who.virtues)
        return f"{score.upper()} {needed:+}", Fraction(is_able)

    def scare_label(self, scare: Scare, party: Party) -> str:
        return f"Lose {HORROR[scare.difficulty]} Sanity"

    def pool_odds(self, pool: str, against: str | None) -> PoolOdds:
        ours, word = _SCORE.fullmatch(tidied(pool)), tidied(against or "average")
        if not ours:
            raise InputError(Problem(f'"{pool}" is not a score, and Magic Might has no dice.', "Give one such as +2."))
        theirs = _SCORE.fullmatch(word)
        if not theirs and word not in DIFFICULTY:
            raise not_a_difficulty(word, DIFFICULTY, "a number (for talk, add the target's INT)")
        needed = int(theirs[1]) if theirs else DIFFICULTY[word]
        return PoolOdds(f"{int(ours[1]):+} against {needed:+}", Fraction(int(ours[1]) >= needed), {})

    def roll(self, pool: str, against: str | None, rng: Random) -> Rolled:
        label, success, _ = self.pool_odds(pool, against)
        verdict = "success" if success else "failure"
        return Rolled(f"{label}: {verdict}", frozenset([verdict]))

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
        top = [(name.upper(), f"{who.score(name):+}") for name in SCORES] + [("Size", f"{who.size:+}")] * bool(who.size)
        top += [("MM", str(who.might))] + [("Magicka", str(who.magicka))] * bool(who.might)
        reductions = dict.fromkeys(who.reduction(is_ranged) for is_ranged in (False, True))
        derived = {
            "Health": who.health,
            "Fatigue": who.fatigue,
            "Initiative": who.initiative,
            "DR": " melee, ".join(map(str, reductions)) + " ranged" * (len(reductions) > 1),
            "Wounds per Health": " or ".join(str(max(1, who.score("str") + each)) for each in reductions),
            "Magic resistance": who.magic_resistance,
            **({} if who.attack else {"Sanity": who.sanity, "Appearance": f"{who.appearance:+}"}),
        }
        actions = "2 actions" if who.actions(2) == 2 else "2 actions, then 3 from round two"
        attacks = [(name, f"{counted(who.damage(weapon), 'wound')}, {actions}") for name, weapon in who.attacks()]
        gifts = [(name.title(), QUIRKS[name].text) for name in who.virtues]
        gifts += [(name.title(), f"{SPELLS[name].cost} Magicka. {SPELLS[name].text}") for name in who.spells]
        gifts += [(name.title(), f"{ABILITIES[name].cost} Magicka. {ABILITIES[name].text}") for name in who.ability]
        return [top, [(label, str(value)) for label, value in derived.items()], attacks, gifts]

    def threat_block(self, foe: Foe, sheet: Sheet) -> ThreatBlock:
        who = self.read(sheet)
        hostile = f"{POWER_COST} Magicka. It works on anyone whose magic resistance is under {who.might}"
        powers = {
            **dict.fromkeys(("paralysis", "command", "possession"), f"{hostile}, who loses a turn."),
            **dict.fromkeys(("drain", "telekinesis"), f"{hostile}."),
            **dict.fromkeys(("mimicry", "disguise"), f"INT {max(1, who.score('int') + 1):+} sees through it."),
            "blink": f"{POWER_COST} Magicka, and an action.",
        }
        heals = foe.profile.resistance == "fast-healing"
        notes = [
            ("Resistance", "It regains 1 Health a round." if heals else "Ordinary attacks do half their wounds."),
            ("Horror", f"Seeing it costs {HORROR['hard']} Sanity."),
        ]
        if foe.profile.body == "host":
            notes.append(
                ("Exorcism", f"A Saint with MM {who.might} drives it from its host, and one with more banishes it.")
            )
        work = counted(who.work, "action")
        if foe.method == "rite":
            weakness = f"It takes one hunter {work}."
        else:
            setting_up = f"Setting it up takes one hunter {work}. " * bool(who.work)
            weakness = f"{setting_up}With no minion in the way, it does {MEANS.damage} + STR. {_GRADES[foe.ending]}"
        return ThreatBlock(
            [*self.stat_lines(sheet), notes],
            [powers.get(power.kind, "") for power in foe.profile.powers],
            f"Holding it up takes an action, and gives every hunter DR +{WARD_REDUCTION[foe.ward]} for a round.",
            weakness,
            "Put out any other way, it loses a turn, and comes back with half its Health.",
        )

    def closing_notes(self, threat: Sheet | None, party: Party) -> StatLine:
        hunters = self.hunters(party)
        spells = sorted(SPELLS.items(), key=lambda pair: -pair[1].level)
        name, spell = next((pair for pair in spells if all(pair[0] not in who.spells for who in hunters)), spells[0])
        recovery = (
            "Eight hours of sleep restore all Health. Each chase or sleepless night costs 1 Fatigue, and "
            "at 0 every score "
            f"counts 1 lower. The first hunter gets there after {min(who.fatigue for who in hunters)}."
        )
        study = (
            f"If they keep a book from this case, it teaches {name.title()} (level {spell.level}, "
            f"{spell.cost} Magicka) in "
            f"{spell.days_to_learn(False)} days, or {spell.days_to_learn(True)} with a tutor. {spell.text}"
        )
        return [("Recovery", recovery), ("Study", study)]

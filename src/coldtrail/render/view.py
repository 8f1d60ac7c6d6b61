"""What a brief shows that the case does not state outright: odds, labels, and the verdict of the check."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import get_args

from coldtrail.case.clues import Check, Clue, Person, Place, Revelation, Scare, Source
from coldtrail.case.model import Case
from coldtrail.case.seasons import Comeback
from coldtrail.case.stats import FightOdds, Party, Sheet
from coldtrail.case.terms import ANYWHERE, Approach, Difficulty, Footing
from coldtrail.play.state import Play
from coldtrail.play.twists.draw import twist_record
from coldtrail.render.clue_map import ClueMap, clue_map
from coldtrail.render.escape import Markdown, inline
from coldtrail.render.fight_text import FOOTINGS
from coldtrail.render.mermaid import to_mermaid
from coldtrail.render.season_stats import Weakened, comeback_block, weakened
from coldtrail.render.twist_card import Card, roll_text, twist_card
from coldtrail.rules.parties import best_odds, clue_odds, party_of
from coldtrail.rules.protocol import CheckOdds, Foe, RuleSystem, StatLine, ThreatBlock
from coldtrail.rules.registry import rule_system
from coldtrail.rules.statting import current_odds
from coldtrail.tables.dates import MONTHS
from coldtrail.tables.grammar import percent
from coldtrail.trail.cuts import solves_on_sure_clues
from coldtrail.trail.findings import Finding
from coldtrail.trail.graph import Trail, build_trail
from coldtrail.trail.plan import plan_case
from coldtrail.trail.shape import Shape, shape_of
from coldtrail.trail.soundness import errors_in

_NAMED_CHECK = re.compile(
    rf"\b({'|'.join(get_args(Difficulty))}) ({'|'.join(get_args(Approach))})(?= (?:or \w+ )?(?:check|roll))"
)
_QUESTIONS = {
    "happened": "What happened here?",
    "what": "What is it?",
    "does": "What can it do?",
    "hurts": "What hurts it?",
    "went": "Where did it go?",
    "wants": "What does it want?",
    "hidden": "What is being hidden?",
}


@dataclass
class View:
    case: Case
    linker: Callable[[str, str], str] | None = None
    """Makes a link in Markdown from an id and its label."""
    footings = FOOTINGS

    @cached_property
    def trail(self) -> Trail:
        return build_trail(self.case)

    @cached_property
    def party(self) -> Party:
        return party_of(self.case)

    @property
    def system(self) -> RuleSystem:
        return rule_system(self.case.system_id)

    @cached_property
    def errors(self) -> list[Finding]:
        return errors_in(self.case, self.trail)

    @property
    def needs_no_rolls(self) -> bool:
        """Of a case that has some. A roll that a GM wrote in words of their own is not known to be one."""
        return not all(clue.sure for clue in self.case.clues) and solves_on_sure_clues(self.case, self.trail)

    @property
    def uses_rules(self) -> bool:
        case = self.case
        return bool(case.system or case.party or case.threat or any(clue.check for clue in case.clues))

    @property
    def month(self) -> str:
        written = self.case.setting.date if self.case.setting else ""
        with suppress(ValueError):
            day = date.fromisoformat(written)
            return f"{MONTHS[day.month - 1]} {day.year}"
        return written

    @property
    def scenes(self) -> list[Source]:
        sources = {source.id: source for source in reversed(self.case.sources)}
        if self.case.season or not self.case.seed:
            return list(self.case.sources)
        return [sources[id] for id in self.trail.sources_by_depth()]

    @property
    def cast(self) -> list[Person]:
        return sorted((*self.case.people, *self.case.extras), key=lambda person: (person.dead, self.called(person)))

    @staticmethod
    def called(source: Source) -> str:
        return source.aka[0] if source.aka else source.name

    def host(self, place: Place) -> Person | None:
        return next((person for person in self.cast if person.id == place.host), None)

    def is_introduced(self, person: Person) -> bool:
        return person in self.case.people or any(place.host == person.id for place in self.case.places)

    @cached_property
    def _labels(self) -> dict[str, str]:
        return {ANYWHERE: ANYWHERE} | self.case.labels() | {each.id: self.called(each) for each in self.case.sources}

    def label(self, id: str) -> str:
        return self._labels.get(id, id)

    def labels(self, ids: Sequence[str]) -> list[str]:
        return [self.label(id) for id in ids]

    def names(self, ids: Sequence[str]) -> list[str]:
        in_full = self.case.labels()
        return [in_full.get(id, id) for id in ids]

    def link(self, id: str, label: str) -> Markdown:
        return Markdown(self.linker(id, label)) if self.linker else inline(label)

    def aims(self, targets: Sequence[str]) -> list[tuple[str, bool]]:
        """Each target, and whether it is a revelation. Those come first."""
        revelations = {each.id for each in self.case.revelations}
        return sorted(((id, id in revelations) for id in targets), key=lambda aim: not aim[1])

    def conditions(self, ids: Sequence[str]) -> list[str]:
        """People and places go by their full names, so that none reads as a piece of a revelation's label."""
        return [self.label(id) if is_revelation else self.names([id])[0] for id, is_revelation in self.aims(ids)]

    def clues_at(self, source: str) -> list[Clue]:
        return [clue for clue in self.case.clues if clue.at == source]

    @property
    def stray_clues(self) -> list[Clue]:
        """Those at `anywhere`, and those whose source does not exist, which must not vanish from the page."""
        sources = {source.id for source in self.case.sources} - {ANYWHERE}
        return [clue for clue in self.case.clues if clue.at not in sources]

    @property
    def checklist(self) -> list[Revelation]:
        revelations = {each.id: each for each in self.case.revelations}
        goals = [
            revelations.get(id)
            or Revelation(id=id, text=f"The way to {self.label(id)}." if self.case.season else self.label(id))
            for id in self.case.goals
        ]
        return goals + [each for each in self.case.revelations if each.id not in self.case.goals]

    def taught_at(self, id: str) -> list[str]:
        return list(dict.fromkeys(source for source, _, target in self.trail.arrows() if target == id))

    @cached_property
    def _clue_odds(self) -> dict[str, CheckOdds]:
        return clue_odds(self.case, self.party)

    def clue_roll(self, clue: Clue) -> str:
        if not clue.check:
            return percent(clue.chance) if clue.chance is not None else ""
        return roll_text(self.system, self._clue_odds[clue.id], clue.chance)

    def roll(self, checks: Sequence[Check]) -> str:
        return roll_text(self.system, best_odds(self.party, checks))

    @property
    def named_checks(self) -> dict[str, str]:
        """The rolls for checks that the prose names in general words, such as "a hard talk check"."""
        has_minion = self.case.stats and self.case.stats.encounter.minion
        unprinted = {} if has_minion else {"threat": {"profile": {"minion"}}}
        printed = {"rulings", "if_they", "showdown", "threat", "countdown"}
        prose = self.case.model_dump_json(include=printed, exclude=unprinted)
        named = sorted(_NAMED_CHECK.findall(prose.lower())) if self.system.has_numbers else ()
        return {f"{level} {way}": self.roll([Check(approach=way, difficulty=level)]) for level, way in named}

    @property
    def answers(self) -> list[tuple[str, str]]:
        given = self.case.answers
        return [
            (question, getattr(given, key)) for key, question in _QUESTIONS.items() if given and getattr(given, key)
        ]

    @property
    def closing_notes(self) -> StatLine:
        stats = self.case.stats
        return self.system.closing_notes(stats.encounter.threat, self.party) if stats else ()

    @property
    def twist_cards(self) -> list[Card]:
        """As if nothing had been found, so that their replacement clues are enough whatever has been."""
        play = Play(self.case)
        return [twist_card(play, twist, twist_record(play, twist), self.party) for twist in self.case.twists]

    def scare(self, scare: Scare) -> str:
        return self.system.scare_label(scare, self.party)

    def signs(self, ids: Sequence[str]) -> list[str]:
        names = self.case.lineup.sign_names if self.case.lineup else {}
        return [names.get(id, id) for id in ids]

    def asides(self, clue: Clue) -> str:
        """What only the GM is told of a clue."""
        asides = (
            clue.planted_by and f"Planted by {self.label(clue.planted_by)}.",
            clue.misleads and f"False lead: {clue.misleads}",
            clue.note,
            "Draft." * clue.draft,
            clue.miss and f"On a miss: {clue.miss}",
            *(f"Handout {n}." for n, handout in enumerate(self.case.handouts, start=1) if handout.clue == clue.id),
        )
        return " ".join(filter(None, asides))

    @property
    def opening_handouts(self) -> list[str]:
        return [str(number) for number, handout in enumerate(self.case.handouts, start=1) if not handout.clue]

    def stat_lines(self, sheet: Sheet) -> Sequence[StatLine]:
        return self.system.stat_lines(sheet)

    @cached_property
    def threat_block(self) -> ThreatBlock | None:
        foe, stats = Foe.of(self.case.threat), self.case.stats
        if not (foe and stats):
            return None
        block, names = self.system.threat_block(foe, stats.encounter.threat), [each.name for each in foe.profile.powers]
        firsts = [block.powers.index(rule) if rule else index for index, rule in enumerate(block.powers)]
        rules = [block.powers[n] if n == first else f"Rules as for {names[first]}." for n, first in enumerate(firsts)]
        return block._replace(powers=rules)

    @property
    def ending_rules(self) -> str:
        block, threat, showdown = self.threat_block, self.case.threat, self.case.showdown
        if not (block and threat and threat.weakness):
            return ""
        is_staged = bool(showdown and showdown.stages)
        is_a_chore = threat.family == "hoax" and threat.weakness.method == "rite" and not is_staged
        rules = ["Use the steps above." if is_staged else block.weakness]
        rules += ["There is no magic in it, so any practical skill can stand in."] * (
            is_a_chore and self.system.has_numbers
        )
        return " ".join([*rules, "The killer survives." if threat.weakness.spares else block.otherwise])

    def comeback_block(self, comeback: Comeback) -> ThreatBlock | None:
        return comeback_block(comeback, self.party)

    @cached_property
    def weakened(self) -> Weakened | None:
        return weakened(self.case, self.party, self.fight) if self.fight else None

    @cached_property
    def fight(self) -> dict[Footing, FightOdds] | None:
        return current_odds(self.case, self.party)

    @property
    def missed_band(self) -> str:
        """The band that was asked for, if the fight is outside it."""
        fight, danger = self.fight, self.case.danger
        if fight and danger and "armed" in fight and not self.system.bands[danger].holds(fight["armed"]):
            return str(self.system.bands[danger])
        return ""

    @property
    def drawing(self) -> ClueMap:
        return clue_map(self.case, self.trail, self.errors)

    @property
    def shape(self) -> Shape:
        return shape_of(self.trail)

    @property
    def mermaid(self) -> str:
        return to_mermaid(self.drawing)

    @cached_property
    def running_time(self) -> str:
        """The median to the nearest half hour, or nothing if the trail cannot be finished."""
        if self.case.season:
            return ""
        plan = plan_case(self.case, self.party)
        return f"{max(1, round(2 * plan.hours.median)) / 2:g}" if plan.finished and self.trail.goals else ""

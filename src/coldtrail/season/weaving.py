"""Weaves an arc through ordinary hunts, and takes it out again."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.streams import stream
from coldtrail.case.clues import Clue, Person, Revelation
from coldtrail.case.model import Case
from coldtrail.case.naming import Ids
from coldtrail.case.seasons import Comeback, Happening, Stakes, Thread
from coldtrail.case.vocabulary import ALIASES, RECURRING
from coldtrail.generate.arc_units import Arc, ArcClue, Interlude
from coldtrail.generate.units import Plot
from coldtrail.play.state import Play
from coldtrail.play.twists.casting import Casting, person_subject
from coldtrail.season.history import History, comeback_id
from coldtrail.season.schedule import GOALS, GoalClue, Schedule
from coldtrail.tables.dates import MONTHS, month_day, weekday
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Tables, as_list
from coldtrail.tables.grammar import listed
from coldtrail.tables.writer import Plain, Prose, Subject, Writer, named
from coldtrail.trail.findings import addresses

ROAD = "arc-road"
_ECHO = 2
"""Episodes until a loose end comes back."""


def recurring_cast(finale: Case) -> dict[str, Person]:
    people = {person.id: person for person in (*finale.people, *finale.extras)}
    roles = finale.origin.roles if finale.origin else {}
    if missing := [role for role in RECURRING if roles.get(role) not in people]:
        raise InputError(
            Problem(f"The finale has no {missing[0]}.", "Put that person back in its case, or in its plot's truth.")
        )
    return {role: people[roles[role]] for role in RECURRING}


def unwoven(case: Case) -> Case:
    added = case.thread.added if case.thread else ()
    kept = {
        key: tuple(each for each in getattr(case, key) if each.id not in added)
        for key in ("clues", "revelations", "extras")
    }
    return case.model_copy(update=kept | {"thread": None})


def town_of(case: Case) -> str:
    return f"{case.setting.town}, {case.setting.state}" if case.setting else case.title


def opening_day(case: Case) -> date:
    try:
        return date.fromisoformat(case.setting.date if case.setting else "")
    except ValueError as error:
        raise InputError(Problem(f'The date of "{case.title}" cannot be read.', "Write it as 2027-08-13.")) from error


class Loom:
    """`hunts` have no thread in them yet."""

    def __init__(self, tables: Tables, arc: Arc, hunts: Sequence[Case], history: History | None = None) -> None:
        self.tables, self.arc, self.hunts = tables, arc, hunts
        self.history = history or History([Play(hunt) for hunt in hunts])
        self.schedule, self.words = Schedule(len(hunts)), tables["season-wording"][0].data
        self.castings = [Casting(tables, Play(hunt)) for hunt in hunts]
        self.cast = recurring_cast(hunts[-1])
        self.names = {role: person_subject(tables, who, role) for role, who in self.cast.items()}
        self.names["finale"] = self._finale()

    def _finale(self) -> Subject:
        finale, story = self.hunts[-1], self.castings[-1].story
        plot = Plot.model_validate(self.castings[-1].facts["plot"].data)
        day = date.fromordinal(opening_day(finale).toordinal() + plot.days.get(plot.showdown.day, 0))
        facts = {
            "": town_of(finale),
            "town": story["town"].fields[""],
            "where": finale.showdown.where if finale.showdown else "",
            "date": f"{weekday(day)}, {month_day(day)}",
            "month": MONTHS[day.month - 1],
            "incident": story["incident"].fields["name"],
            "year": story["year"].fields[""],
        }
        return Subject({key: Plain(value) for key, value in facts.items()})

    def say(self, text: Any, number: int = 1, **more: Subject) -> Prose:
        """With the people and places of that episode."""
        casting = self.castings[number - 1]
        victim = next(
            scene["victim"]
            for scene in casting.facts["plot"].data["scenes"]
            if "scene" in as_list(scene.get("carries", ()))
        )
        names = casting.story | {"victim": casting.story[victim]} | self.names | more
        return Writer(
            Deck(self.tables, casting.facts.values()), stream(self.hunts[0].seed, "arc"), names, ALIASES
        ).sentence(text)

    def revelation(self, goal: str) -> Revelation:
        words = getattr(self.arc.goals, goal)
        return Revelation(id=f"arc-{goal}", name=self.phrase(words.name), text=self.say(words.text))

    def phrase(self, text: str) -> str:
        return Writer(Deck(self.tables), stream("", "arc"), self.names).phrase(text)

    def interlude(self, number: int) -> Interlude | None:
        if number in (self.schedule.turn, len(self.hunts)):
            return self.arc.turn if number < len(self.hunts) else None
        return self.schedule.either_side(self.arc.before, self.arc.after, number)

    def first_met(self, role: str) -> int:
        """All four are met by the turn, one at a time if there is room."""
        due = min(RECURRING[::-1].index(role) + 1, self.schedule.turn)
        seen = (number for number in range(1, due) if role in getattr(self.interlude(number), "who", ()))
        return next(seen, due)

    def episode(
        self, number: int, moved: Sequence[GoalClue] = (), loose: Sequence[int] = (), is_next: bool = False
    ) -> Case:
        """`moved` are clues that were missed before, and `loose` the episodes whose creatures come back in this one."""
        hunt, is_finale = self.hunts[number - 1], number == len(self.hunts)
        goal_clues = [*self.schedule.goal_clues(number), *moved]
        clues = list(self._clues(number, goal_clues))
        revelations = [self.revelation(goal) for goal in GOALS if any(each.goal == goal for each in goal_clues)]
        if ahead := sorted({later for _, each in self.schedule.leads(number) for later in each}):
            road = self.words["road"]
            revelations.append(
                Revelation(id=ROAD, name=road["name"], text=self.say(road["text"], ahead=self._ahead(ahead)))
            )
        happenings = list(self._happenings(number, is_next))
        comebacks = [self._comeback(number, earlier) for earlier in loose]

        ids = Ids([*addresses(hunt), *(each.id for each in (*hunt.extras, *hunt.elsewhere))])
        texts = [text for each in happenings for text in (each.say, each.text)] + [clue.text for clue in clues]
        present = [
            role for role, who in self.cast.items() if any(who.aka[0] in text or who.name in text for text in texts)
        ]
        guests = {} if is_finale else {role: self._guest(role, ids) for role in present}
        beasts = [Person(id=each.id, name=each.threat.name, line=self.words["comeback_line"]) for each in comebacks]
        thread = Thread(
            season=self.say(self.arc.title),
            number=number,
            of=len(self.hunts),
            travel=self._travel(number),
            happenings=tuple(happenings),
            comebacks=tuple(comebacks),
            stakes=self._stakes() if is_finale else None,
            cast={role: who.id for role, who in (self.cast if is_finale else guests).items()},
            added=tuple(each.id for group in (clues, revelations, guests.values(), beasts) for each in group),
        )
        more: dict[str, Sequence[Any]] = {
            "clues": clues,
            "revelations": revelations,
            "extras": [*guests.values(), *beasts],
        }
        return hunt.model_copy(
            update={key: (*getattr(hunt, key), *each) for key, each in more.items()} | {"thread": thread}
        )

    def _guest(self, role: str, ids: Ids) -> Person:
        who = self.cast[role]
        line = self.say(getattr(self.arc.people, role).line)
        return who.model_copy(update={"id": ids.claim(who.aka[0]), "line": line, "about": "", "part": None})

    def _ahead(self, numbers: Sequence[int]) -> Subject:
        story = self.castings[numbers[0] - 1].story
        towns = [str(self.castings[number - 1].story["town"].fields[""]) for number in numbers]
        facts = {"": listed(towns), "first": town_of(self.hunts[numbers[0] - 1])}
        facts |= {"incident": story["incident"].fields["name"], "year": story["year"].fields[""]}
        return Subject({key: Plain(value) for key, value in facts.items()})

    def _clues(self, number: int, goal_clues: Sequence[GoalClue]) -> Iterator[Clue]:
        casting = self.castings[number - 1]
        wanted: list[tuple[str, str, ArcClue, Mapping[str, Subject]]] = [
            (each.id, f"arc-{each.goal}", getattr(self.arc.goals, each.goal).clues[each.step], {})
            for each in goal_clues
        ]
        wanted += [
            (f"arc-lead-{index + 1}", ROAD, self.arc.leads[index], {"ahead": self._ahead(ahead)})
            for index, ahead in self.schedule.leads(number)
        ]
        rng, case = stream(casting.case.seed, "arc"), casting.case
        recurring = {who.id for who in self.cast.values()} if number == len(self.hunts) else set()
        people = [each.id for each in case.people if casting.is_bystander(each.id) and each.id not in recurring]
        people = people or [each.id for each in case.people if each.id != casting.creature_id]
        holders = {"someone": people, "somewhere": [each.id for each in case.places]}
        holders = {kind: rng.sample(ids, len(ids)) for kind, ids in holders.items()}
        for id, target, words, more in wanted:
            at = holders[words.at].pop()
            holders[words.at].insert(0, at)
            yield Clue(
                id=id, at=at, text=self.say(words.text, number, here=casting.subject(at), **more), points_to=(target,)
            )

    def _happenings(self, number: int, is_next: bool) -> Iterator[Happening]:
        labels, history, is_finale = self.words["labels"], self.history, number == len(self.hunts)
        if is_next and history.reached and not any(ROAD in play.known for _, play in history.begun[-1:]):
            yield Happening(label=labels["no_lead"], text=self.say(self.words["no_lead"], number))
        for role, name, earlier in history.deaths:
            if is_finale or (is_next and not history.has_met(self.cast[role].name)):
                gone, text = named(name), getattr(self.arc.people, role).successor
                note = self.say(self.words["successor"], earlier, gone=gone, heir=self.names[role])
                yield Happening(label=labels["successor"], text=f"{self.say(text, number, gone=gone)} {note}")
        if not is_finale:
            yield Happening(
                label=labels["countdown"], text=self.say(self.schedule.step(self.arc.countdown, number), number)
            )
        for role in RECURRING[::-1]:
            if self.first_met(role) == number and all(death.role != role for death in history.deaths):
                yield Happening(label=labels["meet"], say=self.say(getattr(self.arc.people, role).meet, number))
        if interlude := self.interlude(number):
            label = labels["turn" if number == self.schedule.turn else "interlude"]
            yield Happening(label=label, say=self.say(interlude.say, number), text=self.say(interlude.text, number))
        if number > _ECHO and (sequel := self._sequel(number - _ECHO)):
            yield Happening(label=labels["sequel"], text=sequel)

    def _sequel(self, earlier: int) -> str:
        casting, history = self.castings[earlier - 1], self.history
        text = casting.facts["plot"].data.get("sequel") or casting.facts["incident"].data.get("sequel")
        callers = [each for each in history.survivors(earlier) if casting.is_bystander(each.id)]
        if not text or (earlier < history.reached and earlier not in dict(history.begun)):
            return ""
        opening = self.words["sequel" if callers else "sequel_in_the_news"]
        return self.say([opening, text], earlier, caller=casting.subject(callers[0].id) if callers else named(""))

    def _comeback(self, number: int, earlier: int) -> Comeback:
        threat = self.hunts[earlier - 1].threat
        assert threat
        texts = self.words["comebacks"]
        there = named(self.castings[earlier - 1].story["town"].fields[""])
        text = self.say(
            texts[earlier % len(texts)], number, loose=named(threat.name.replace("The ", "the ", 1)), there=there
        )
        return Comeback(id=comeback_id(earlier), text=text, threat=threat)

    def _travel(self, number: int) -> str:
        if number == 1:
            return ""
        before, now = self.hunts[number - 2], self.hunts[number - 1]
        regions = [self.castings[index].facts["region"] for index in (number - 2, number - 1)]
        distance = (
            "near"
            if regions[0] is regions[1]
            else "next"
            if regions[0].id in as_list(regions[1].data.get("neighbors", ()))
            else "far"
        )
        days = (opening_day(now) - opening_day(before)).days
        return self.say(self.words["travel"][distance], number, there=named(town_of(before)), days=named(days))

    def _stakes(self) -> Stakes:
        worth = {goal: self.say(getattr(self.arc.goals, goal).worth, len(self.hunts)) for goal in GOALS}
        without = self.say(self.arc.without_relic, len(self.hunts))
        return Stakes(**worth, without_relic=without, won=tuple(self.history.won))

"""Who and what each of a twist's slots may stand for, at this point in a game."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property

from coldtrail.base.streams import stream
from coldtrail.case.clues import Person, Place
from coldtrail.case.terms import CREATURE
from coldtrail.case.vocabulary import HOW, NEXT, THING_PRONOUNS, TOWN, WARD, WHAT
from coldtrail.play.people import Stranger, draw_stranger
from coldtrail.play.scenes import in_a_sentence, is_named_in, scene_kind
from coldtrail.play.state import Play
from coldtrail.play.twists.entry import PARTS
from coldtrail.tables.dates import calendar
from coldtrail.tables.entry import Entry, Tables
from coldtrail.tables.writer import Plain, Subject, named

_LAW = re.compile(r"(?i)\b(sheriff|deputy|detective|officer|trooper|constable)\b")


def person_subject(tables: Tables, who: Person, id: str, has_a_short_name: bool = True) -> Subject:
    name = in_a_sentence(who.name)
    first, _, last = name.partition(" ")
    facts = {"": who.aka[0] if who.aka and has_a_short_name else name, "name": name}
    facts |= {"first": first, "last": last, "age": str(who.age or ""), "job": who.job}
    sexes = (sex.data for sex in tables["sex"] if sex.data["he"] == who.pronouns.partition("/")[0].lower())
    return Subject({**next(sexes, {}), **{key: Plain(value) for key, value in facts.items() if value}}, id)


class Casting:
    """`at` is the source that the hunters are with, if the GM has said."""

    def __init__(self, tables: Tables, play: Play, at: str = "") -> None:
        self.tables, self.play, self.case, self.at = tables, play, play.case, at
        self.kinds = {id: scene_kind(each, tables) for id, each in play.everyone.items()}
        self.known = {*play.known, at}
        self.visited = [*play.visited, at] if at else play.visited
        self.roles = self.case.origin.roles if self.case.origin else {}
        drawn_from = self.case.origin.entries if self.case.origin else {}
        self.facts: dict[str, Entry] = {
            table: entry for table, id in drawn_from.items() for entry in tables.get(table, ()) if entry.id == id
        }
        creature_is = self.facts["plot"].data.get("creature_is", "") if "plot" in self.facts else ""
        roles = self.facts["plot"].data["roles"] if "plot" in self.facts else {}
        self._off_stage = {self.roles.get(name) for name, role in roles.items() if role.get("off_stage") == "yes"}
        self.creature_id = self.roles.get(creature_is, "")

    def is_person(self, id: str) -> bool:
        return "someone" in self.kinds[id].tags

    def has_learned(self, name: str) -> bool | None:
        """Of one of the plot's roles or revelations. None if this case does not say, and it might be so."""
        id = self.roles.get(name, name)
        if self.play.is_knowable(id):
            return id in self.known
        if self.case.origin:
            return name in (HOW, WARD) or id in self.play.everyone  # the journal gives what is not on the trail
        return {"early": False, "middle": None, "showdown": True}[self.play.phase]

    @cached_property
    def spoken_for(self) -> set[str]:
        """Those whose story has moved on from the case's, so that a twist might get it wrong."""
        play = self.play
        notes = " ".join(record.text for record in play.records if record.do == "note")
        ids = {*play.lost, *play.safe, *(id for id, each in play.everyone.items() if is_named_in(each, notes))}
        for record in play.records:
            if twist := record.twist:
                ids.update(twist.hindered, record.ids if twist.kind == "betrayal" else ())
        return ids | ({self.creature_id} if CREATURE in ids else set())

    @cached_property
    def essential(self) -> set[str]:
        """Those whom the rest of the story needs where they are."""
        case, play = self.case, self.play
        texts = [each.text for each in case.revelations if each.id in case.goals]
        texts += [f"{step.text} {step.instead}" for step in case.countdown[play.clock :]]
        texts += [case.showdown.model_dump_json()] if case.showdown else []
        story = " ".join(texts)
        return {
            *play.goals,
            self.creature_id,
            *(id for step in case.countdown[play.clock :] for id in (step.actor, step.victim)),
            *(twist.to for twist in play.twists),
            *(id for id, each in play.sources.items() if getattr(each, "part", None) or is_named_in(each, story)),
        }

    @property
    def _at_hand(self) -> list[str]:
        """Whoever the hunters were last with, who would hardly phone them."""
        last = self.visited[-1:]
        return [*last, *(getattr(self.play.sources[id], "host", "") for id in last)]

    def _can_speak(self, id: str) -> bool:
        who, threat = self.play.everyone[id], self.case.threat
        is_the_threat = id == self.creature_id or (threat and who.name == threat.name)
        is_unfit = getattr(who, "dead", False) or _LAW.search(f"{who.name} {getattr(who, 'job', '')}")
        return self.is_person(id) and not (is_the_threat or is_unfit or id in self._off_stage)

    def is_bystander(self, id: str) -> bool:
        return self._can_speak(id) and not getattr(self.play.everyone[id], "part", None) and id not in self.play.goals

    @cached_property
    def here(self) -> list[str]:
        opening = [id for id in reversed(self.case.start) if id in self.play.sources]
        if self.at or self.visited:
            return [id for id in self.visited[-1:] if not self.is_person(id)]
        return [id for id in opening if not self.is_person(id) and id not in self.spoken_for][-1:]

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        """For each slot that stands for someone or somewhere in the case, the ids that it could be."""
        play, known, visited = self.play, self.known, set(self.visited)
        people = list(filter(self.is_bystander, play.sources))
        places = [id for id in play.sources if not self.is_person(id)]
        hosts = [
            place.host
            for place in map(play.sources.get, self.visited)
            if isinstance(place, Place) and place.host in play.everyone and self.is_bystander(place.host)
        ]
        with_a_part = [each for each in self.case.people if not each.dead and each.id != self.creature_id]
        heard = " ".join(
            [self.case.opening.text if self.case.opening else "", *(play.clues[id].text for id in play.found)]
        )
        unheard = [
            id for id, each in play.sources.items() if id not in (*known, *play.goals) and not is_named_in(each, heard)
        ]
        choices = {
            "speaker": [id for id in self.visited[-1:] if self._can_speak(id)],
            "met": [id for id in (*filter(visited.__contains__, people), *hosts) if id not in self._at_hand],
            "contact": [id for id in people if id in known and id not in visited],
            "unmet": [id for id in people if id in unheard],
            "here": self.here,
            "lead": [id for id in places if id in known and id not in visited and id not in self.here],
            "unseen": [id for id in places if id in unheard],
            **{slot: [each.id for each in with_a_part if each.part == part] for slot, part in PARTS.items()},
            **{role: [id] for role, id in self.roles.items() if id in play.everyone},
        }
        if not self.has_learned(NEXT):
            choices["intended"] = []
        return {slot: [id for id in dict.fromkeys(ids) if id not in self.spoken_for] for slot, ids in choices.items()}

    def subject(self, id: str) -> Subject:
        source = self.play.everyone[id]
        name = in_a_sentence(source.name)
        if not isinstance(source, Person):
            return Subject({"": Plain(name), "name": Plain(name)}, id)
        return person_subject(self.tables, source, id, has_a_short_name=bool(self.case.origin))

    @cached_property
    def deputy(self) -> Stranger:
        """The same one all through a case."""
        names = [each.name for each in self.play.everyone.values()]
        return draw_stranger(self.tables, stream(self.case.seed or self.case.title, "deputy"), (26, 55), names)

    @cached_property
    def sheriff(self) -> Subject | None:
        for id, who in self.play.everyone.items():
            is_free = id not in self.spoken_for and (id in self.known or id not in self.play.sources)
            if isinstance(who, Person) and is_free and not (who.dead or who.part) and (law := _LAW.fullmatch(who.job)):
                fields, title = self.subject(id).fields, law[1].title()
                name = who.name.removeprefix(f"{title} ")
                titled = {"": Plain(f"{title} {name.split()[-1]}"), "name": Plain(f"{title} {name}")}
                return Subject({**fields, **titled}, id)
        return None

    @cached_property
    def suspects(self) -> list[str]:
        """Wrong answers that fit every sign so far."""
        lineup = self.case.lineup
        if not lineup or self.has_learned(WHAT) or lineup.reveals in self.known:
            return []
        seen = {*lineup.opening, *(sign for id in self.play.found for sign in self.play.clues[id].shows)}
        return [each.name.lower() for each in lineup.candidates if each.id != lineup.answer and seen <= set(each.signs)]

    @cached_property
    def story(self) -> dict[str, Subject]:
        """The names that mean the same in every twist."""
        case, threat = self.case, self.case.threat
        names = {"town": named(case.setting.town, TOWN) if case.setting and case.setting.town else named("town")}
        names |= {table: Subject(entry.data) for table, entry in self.facts.items()}
        names |= {role: self.subject(id) for role, id in self.roles.items() if id in self.play.everyone}
        if CREATURE not in self.spoken_for and self.creature_id not in self.spoken_for - {""}:
            handle = Plain(in_a_sentence(threat.name) if threat and threat.name else "the creature")
            own = self.play.everyone.get(self.creature_id)
            is_a_person = own and threat and own.name == threat.name
            names["it"] = self.subject(self.creature_id) if is_a_person else Subject({"": handle, **THING_PRONOUNS})
            # General twists call it "it", and a bare first name would read as a bystander's.
            kind = self.facts["threat"].data["handle"] if "threat" in self.facts else "the creature"
            names["creature"] = named(kind) if is_a_person else names["it"]
        if threat and threat.weakness and threat.weakness.material and self.has_learned(HOW):
            names["means"] = named(threat.weakness.material)
        if threat and threat.ward and threat.ward.thing and self.has_learned(WARD):
            names["charm"] = named(threat.ward.thing)
        if case.origin and case.setting and "plot" in self.facts:
            with suppress(ValueError, OverflowError):
                opening, offsets = date.fromisoformat(case.setting.date), self.facts["plot"].data["days"]
                days = {name: opening + timedelta(int(offset)) for name, offset in {"opening": 0, **offsets}.items()}
                names |= {"day": calendar(days), "year": named(opening.year - case.origin.years_ago)}
            names["years"] = named(case.origin.years_ago)
        return names

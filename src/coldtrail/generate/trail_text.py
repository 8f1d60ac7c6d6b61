"""Words the trail: its scenes, revelations, clues, lineup and handouts."""

from collections.abc import Iterable, Sequence
from typing import Any

from coldtrail.case.terms import ANYWHERE
from coldtrail.case.vocabulary import HOW, REVELATIONS, WARD, WHAT
from coldtrail.generate.pool import Offer, Pool
from coldtrail.generate.units import Scene
from coldtrail.generate.world import World, as_a_thing
from coldtrail.tables.entry import Entry
from coldtrail.tables.writer import Subject

Data = dict[str, Any]


def word_trail(
    world: World, pool: Pool, offers: Sequence[Offer], rivals: Sequence[Entry]
) -> tuple[Data, dict[str, str]]:
    """The trail's fields, and the table entry behind each clue."""
    pointed_to = {target for offer in offers for target in offer.link.points_to}
    clues = [word_clue(world, offer) for offer in offers]
    order = [*(world.id_of(scene.id) for scene in pool.scenes), ANYWHERE]
    candidates = sorted([world.truth.entries["threat"], *rivals], key=lambda threat: threat.data["name"])
    made_from = {clue["id"]: offer.entry.id for offer, clue in zip(offers, clues, strict=True)}
    return {
        "start": [world.id_of(scene) for scene in pool.start],
        "goals": list(pool.goals),
        "places": [word_place(world, scene) for scene in pool.scenes if scene.id not in world.cast],
        "people": [word_person(world, scene.id, scene) for scene in pool.scenes if scene.id in world.cast],
        "revelations": [_revelation(world, name, pool) for name in REVELATIONS if name in pointed_to],
        "lineup": _lineup(world, candidates),
        "clues": sorted(clues, key=lambda clue: (order.index(clue["at"]), bool(clue["check"]))),
        "handouts": _handouts(world, pool, candidates, zip(offers, clues, strict=True)),
    }, made_from


def word_place(world: World, scene: Scene, absent: bool = False) -> Data:
    writer, name = world.writer, scene.id
    place = {"id": world.id_of(name), "name": writer.phrase(f"{{{name}}}")}
    if absent:
        return place | {"about": writer.sentence(scene.absent)}
    return place | {
        "aka": [world.id_of(name)],
        "look": writer.sentence(f"{{{name}.look}}"),
        "access": writer.sentence(f"{{{name}.access}}"),
        "about": writer.sentence(scene.about),
        "host": world.id_of(scene.host) if scene.host else "",
    }


def word_person(world: World, role: str, scene: Scene | None = None) -> Data:
    writer, member = world.writer, world.cast[role]
    return {
        "id": world.id_of(role),
        "name": writer.phrase(f"{{{role}.name}}"),
        "aka": [member.called],
        "age": member.age_then if role == "lost" and member.role.dead else member.age,
        "pronouns": f"{member.sex.data['he']}/{member.sex.data['him']}",
        "job": writer.phrase(f"{{{role}.job}}"),
        "dead": member.role.dead,
        "part": member.role.part,
        "line": writer.sentence(member.role.line),
        "manner": writer.sentence(member.manner),
        "about": writer.sentence(scene.about if scene else ""),
        "build": member.role.build,
        "good_at": member.role.good_at,
    }


def _revelation(world: World, name: str, pool: Pool) -> Data:
    own = world.truth.plot.revelations.get(name)
    words = dict(own) if own else world.truth.entries["wording"].data["revelations"][name]
    return {
        "id": name,
        "name": world.writer.phrase(words["name"]),
        "text": world.writer.sentence(words["text"]),
        "requires": pool.requires.get(name, 1),
    }


def _at(world: World, offer: Offer) -> dict[str, Subject]:
    scene = next((scene for scene in world.truth.plot.scenes if scene.id == offer.link.at), None)
    bound = {"here": scene.id, "victim": scene.victim} if scene else {}
    return {slot: world.writer.names[name] for slot, name in bound.items() if name}


def word_clue(world: World, offer: Offer) -> Data:
    clue, local, writer = offer.clue, _at(world, offer), world.writer
    world.truth.deck.drawn.append(offer.entry)
    return {
        "id": world.ids.claim(clue.id),
        "at": world.id_of(offer.link.at),
        "points_to": [world.id_of(target) for target in offer.link.points_to],
        "needs": [world.id_of(needed) for needed in clue.needs],
        "check": clue.check,
        "shows": clue.shows,
        "scare": clue.scare,
        "refuted_by": world.truth.plot.refuted_by if clue.misleads else (),
        **{key: writer.sentence(getattr(clue, key), **local) for key in ("text", "miss", "when", "misleads", "note")},
    }


def _sign(world: World, id: str) -> Entry:
    return next(sign for sign in world.truth.deck.tables["sign"] if sign.id == id)


def _lineup(world: World, candidates: Sequence[Entry]) -> Data:
    threat = world.truth.entries["threat"]
    return {
        "reveals": WHAT,
        "answer": threat.id,
        "opening": [threat.data["opening"]],
        "candidates": [{"id": each.id, "name": each.data["name"], "signs": each.data["signs"]} for each in candidates],
        "sign_names": {id: _sign(world, id).data["name"] for each in candidates for id in each.data["signs"]},
    }


def _handouts(
    world: World, pool: Pool, candidates: Sequence[Entry], placed: Iterable[tuple[Offer, Data]]
) -> list[Data]:
    writer, entries = world.writer, world.truth.entries
    wording = entries["wording"].data
    opening_sign = Subject(_sign(world, entries["threat"].data["opening"]).data)
    pages = "\n\n".join(_journal_entry(world, pool, candidate) for candidate in candidates)
    handouts: list[Data] = [
        {
            "title": writer.sentence(wording["news"]),
            "text": writer.sentence(world.truth.plot.news.text),
            "kind": "clipping",
        },
        {
            "title": writer.sentence(wording["journal"]["title"], sign=opening_sign),
            "text": writer.sentence(pages, it=as_a_thing("it")),
            "kind": "journal",
        },
    ]
    for offer, clue in placed:
        if offer.clue.handout:
            handouts.append(word_handout(world, offer, clue["id"]))
    return handouts


def word_handout(world: World, offer: Offer, clue_id: str) -> Data:
    words = {key: world.writer.sentence(text, **_at(world, offer)) for key, text in offer.clue.handout or ()}
    return words | {"clue": clue_id}


def _journal_entry(world: World, pool: Pool, threat: Entry) -> str:
    """What the hunt does not ask the hunters to find out, their journal tells them, for every candidate alike."""
    entries, deck = world.truth.entries, world.truth.deck
    labels = entries["wording"].data["journal"]
    signs = sorted(_sign(world, id).data["text"] for id in threat.data["signs"] if id != threat.data["opening"])
    parts = [f"{threat.data['name'].upper()}.", threat.data["lore"], labels["signs"], "; ".join(signs) + "."]
    for goal, table in ((WARD, "ward"), (HOW, "weakness")):
        if goal not in pool.goals:
            known = [entries[table], *filter(entries["plot"].accepts, deck.tables[table]), *deck.tables[table]]
            usable = (each for each in known if each.accepts(threat) and not each.content & deck.avoid)
            if remedy := next(usable, None):
                parts += [labels[table], remedy.data["text"]]
    return " ".join(parts)

"""A new place for an old scene, or a new name for the town."""

from dataclasses import replace

from coldtrail.base.errors import InputError, Problem
from coldtrail.base.streams import stream
from coldtrail.case.model import Case
from coldtrail.case.vocabulary import TOWN
from coldtrail.generate.reroll.working import Swap, Working
from coldtrail.generate.setting import own_towns
from coldtrail.generate.trail_text import word_place
from coldtrail.generate.units import Scene
from coldtrail.generate.world import World, draw_place
from coldtrail.tables.entry import Entry

_DETAILS = ("found", "surface", "hiding", "device")
_SWAPPABLE_PART = "incident.records"
"""Any town's old papers could be kept in any such place. The incident's site is the story itself."""


def replace_place(case: Case, world: World, id: str) -> Working:
    scene = next((each for each in world.truth.plot.scenes if world.known_ids.get(each.id) == id), None)
    if not scene or not (scene.draw or scene.like == _SWAPPABLE_PART):
        cause = f'"{case.labels().get(id, id)}" belongs to this story, and no table has another for it.'
        raise InputError(Problem(cause, f"Edit it by hand, or reroll its clues with clues:{id}."))
    entry = _another(world, scene)
    other_ids = {name: world.id_of(name) for name in world.writer.names if name != scene.id}
    moved = replace(world, places=world.places | {scene.id: entry}, known_ids=other_ids)

    def words(fields: tuple[str, ...]) -> dict[str, str]:
        slots = [f"{{{scene.id}.{key}}}" for key in fields if key in world.writer.names[scene.id].fields]
        return {world.writer.phrase(slot): moved.writer.phrase(slot) for slot in slots}

    working = Working(case)
    working.swap([Swap(id, words(("name",)), words(_DETAILS))])
    working.rename({id: moved.id_of(scene.id)})
    if any(place.id == id for place in case.places):
        fresh = word_place(moved, scene)
        working.find(fresh["id"]).update({key: fresh[key] for key in ("name", "aka", "look", "access")})
    working.data["origin"].setdefault("drawn", {})[scene.id] = entry.id
    return working


def _another(world: World, scene: Scene) -> Entry:
    rng, deck = stream(world.seed, "place"), world.truth.deck
    if scene.draw:
        return draw_place(world.truth, scene, rng)
    others = [each for each in deck.tables["incident"] if each is not world.places[scene.id]]
    return rng.choice([each for each in others if each.accepts(world.truth.entries["region"])] or others)


def rename_town(case: Case, world: World) -> Working:
    own = [town.partition(", ")[0] for town in own_towns(world.truth.deck, stream(world.seed, "town"))]
    choices = (own, world.truth.entries["region"].data["towns"])
    towns = next(filter(None, ([town for town in each if town != world.setting.town] for each in choices)))
    working = Working(case)
    working.swap([Swap(TOWN, {world.setting.town: stream(world.seed, "town").choice(towns)}, {})])
    return working

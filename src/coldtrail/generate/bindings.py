"""What each slot can stand for, across every hunt that its entry suits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.case.vocabulary import (
    ALIASES,
    BONDS,
    DAY_FIELDS,
    DRAFT_NAMES,
    PERSON_FIELDS,
    RECURRING,
    SETTING_NAMES,
    THING_PRONOUNS,
    TRUTH_TABLES,
)
from coldtrail.generate.packs.reserved import reserved_names
from coldtrail.play.twists.entry import NEWCOMERS, PARTS, PEOPLE, PLACES, THINGS
from coldtrail.tables.entry import OWN, Entry, Tables, as_list, fact
from coldtrail.tables.references import Spot, follow
from coldtrail.tables.slots import Slot

_STORY_TABLES = TRUTH_TABLES[:5]
_STRANGER_FIELDS = ("name", "first", "last", "age", "job")
_ARC_NAMES: dict[str, Sequence[str]] = {
    **dict.fromkeys(("town", "year", "gone"), ()),
    "here": ("name",),
    "incident": ("name", "site", "residue", "sound"),
    "keepsake": ("full",),
    "ahead": ("first", "incident", "year"),
    "finale": ("town", "where", "date", "month", "incident", "year"),
}
World = Mapping[str, Sequence[Entry]]


def _fault(slot: Slot, cause: str, word: str, known: Sequence[str]) -> InputError:
    return InputError(Problem(f"{slot} {cause}.", suggest(word, known, "Use another slot, or narrow `suits`.")))


class Bindings:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.person_fields = [*PERSON_FIELDS, *tables["sex"][0].data]
        self._drawn_by_us = {table for table, entries in tables.items() if OWN not in entries[0].tags}
        self._reserved = reserved_names(tables)
        self._story = [entry for table in _STORY_TABLES for entry in tables[table]]
        self._bit = {entry: 1 << index for index, entry in enumerate(self._story)}
        self._all = {table: sum(map(self._bit.__getitem__, tables[table])) for table in _STORY_TABLES}
        self._choosy = cache(lambda table: [entry for entry in self._story if table in entry.suits])
        self._partners = cache(self._find_partners)
        self._narrowed = cache(self._narrow)
        self._targets = cache(lambda entry, slot, at: list(self._resolve(entry, slot, at)))
        self._field = cache(lambda entry, path, slot: follow(Spot(entry, ()), path, slot))
        self._within = cache(lambda plot, slot, root, rest, at: list(self._in_plot(plot, slot, root, list(rest), at)))

    def world(self, entry: Entry) -> World:
        """The plots, threats and so on that could share a hunt with `entry`."""
        return self._narrowed(self._partners(entry))

    def _find_partners(self, entry: Entry) -> int:
        """A bit for each story entry that it does not rule out by itself."""
        asked = (each for table in entry.suits if table in self._all for each in self.tables[table])
        refused = {each for each in (*asked, *self._choosy(entry.table)) if not entry.agrees_with(each)}
        bits = sum(self._all.values()) - sum(map(self._bit.__getitem__, refused))
        return bits & ~self._all[entry.table] | self._bit[entry] if entry in self._bit else bits

    def _narrow(self, bits: int) -> World:
        """Drops whatever has no partner left in some table, until all have."""
        left = [entry for entry in self._story if bits & self._bit[entry]]
        kept = [entry for entry in left if all(map((bits & self._partners(entry)).__and__, self._all.values()))]
        if len(kept) < len(left):
            return self._narrowed(sum(map(self._bit.__getitem__, kept)))
        return {table: [entry for entry in kept if entry.table == table] for table in _STORY_TABLES}

    def __call__(self, spot: Spot, slot: Slot) -> Sequence[Spot] | None:
        entry, root = spot.entry, slot.path[0]
        if entry.table in ("stock", "season-wording"):
            return ()
        if entry.table == "arc":
            return self._in_arc(slot)
        if root in self.tables and root not in (*TRUTH_TABLES, "sign"):
            return None
        at = entry.data["clues"][spot.address[1]]["at"] if entry.table == "chain" and root in ("here", "victim") else ""
        return self._targets(entry, slot, at)

    def _in_arc(self, slot: Slot) -> Sequence[Spot]:
        """An arc's text is worded from a finished case, which keeps fewer details."""
        root, *rest = slot.path
        people = dict.fromkeys((*RECURRING, "victim"), (*_STRANGER_FIELDS, *self.tables["sex"][0].data))
        if root not in (fields := {**_ARC_NAMES, **people}):
            raise _fault(slot, "means nothing in an arc", root, list(fields))
        self._require(slot, rest, fields[root])
        return ()

    def _resolve(self, entry: Entry, slot: Slot, at: str) -> Iterator[Spot]:
        root, *rest = (*ALIASES.get(slot.path[0], slot.path[:1]), *slot.path[1:])
        world = self.world(entry)
        if root in self.tables:
            path = tuple(rest)
            yield from (self._field(each, path, slot) for each in world.get(root, self.tables[root]))
        elif entry.table not in self._drawn_by_us and root in self._reserved:
            return  # it is only ever rolled, which leaves a blank
        elif root in SETTING_NAMES:
            self._require(slot, rest, [])
        elif entry.table == "draft":
            if root not in DRAFT_NAMES or rest:
                raise _fault(slot, "means nothing in a draft", root, DRAFT_NAMES)
        elif entry.table in ("salvage", "push"):
            if slot.path != ("source",):
                raise _fault(slot, f"means nothing in a {entry.table}", root, ["source"])
        elif entry.table == "twist" and root in (*PEOPLE, *PARTS, *NEWCOMERS):
            self._require(slot, rest, self.person_fields)
        elif entry.table == "twist" and root in (*PLACES, *THINGS):
            self._require(slot, rest, ["name"] * (root in PLACES))
        elif root == "it":
            self._require(slot, rest, list(THING_PRONOUNS))
        elif root == "victim" and entry.table in ("place", "morgue", "hook", "ally", "pull"):
            self._require(slot, rest, self.person_fields)
        elif root == "caller" and "caller" in entry.data:
            self._require(slot, rest, [*_STRANGER_FIELDS, *self.tables["sex"][0].data])
        elif root in BONDS and (entry.table == "twist" or root in entry.suits.get("bond", ())):
            self._require(slot, rest, ["hunter"])
        else:
            for plot in world["plot"]:
                yield from self._within(plot, slot, root, tuple(rest), at)

    def _in_plot(self, plot: Entry, slot: Slot, root: str, rest: list[str], at: str) -> Iterator[Spot]:
        scenes = plot.data["scenes"]
        if root == "day":
            days = ["opening", *plot.data["days"]]
            if not rest or rest[0] not in days:
                raise _fault(slot, f'names no day of the plot "{plot.id}"', "".join(rest[:1]), days)
            self._require(slot, rest[1:], DAY_FIELDS)
        elif at:
            holders = [scene for scene in scenes if at in (scene["id"], *as_list(scene.get("carries", ())))]
            if at == "anywhere" or (root == "victim" and not all("victim" in scene for scene in holders)):
                raise _fault(slot, f'has no meaning at "{at}" in the plot "{plot.id}"', root, [])
            for scene in holders:
                yield from self._member(plot, slot, scene["id" if root == "here" else "victim"], rest)
        else:
            yield from self._member(plot, slot, root, rest)

    def _member(self, plot: Entry, slot: Slot, name: str, rest: list[str]) -> Iterator[Spot]:
        """A role or a scene. The plot's own fields come first, then those of a person or of the place that it uses."""
        roles, scenes = plot.data["roles"], {scene["id"]: index for index, scene in enumerate(plot.data["scenes"])}
        if name not in roles and name not in scenes:
            known = [*roles, *scenes, *self.tables, *ALIASES, *SETTING_NAMES]
            raise _fault(slot, f'names nothing in the plot "{plot.id}"', name, known)
        scene = plot.data["scenes"][scenes[name]] if name in scenes else {}
        field = rest[0] if rest else "name"
        if field in scene and field not in PERSON_FIELDS[1:]:
            yield follow(Spot(plot, ("scenes", scenes[name])), rest, slot)
        elif name in roles:
            if field == "where" and "job" in roles[name]:
                raise _fault(slot, "needs a drawn occupation, and this role has a `job`", field, [])
            if field in roles[name] and field not in ("age", "age_then"):
                yield follow(Spot(plot, ("roles", name)), rest, slot)
            else:
                self._require(slot, rest, self.person_fields)
        elif "like" in scene:
            table, *path = scene["like"].split(".")
            yield from (follow(Spot(each, ()), [*path, *rest], slot) for each in self.world(plot)[table])
        elif "draw" in scene:
            wanted = fact("scene", name, {table: as_list(tags) for table, tags in scene.get("suits", {}).items()})
            yield from (
                follow(Spot(each, ()), rest, slot) for each in filter(wanted.accepts, self.tables[scene["draw"]])
            )
        else:
            raise _fault(slot, f'names no field of the scene "{name}"', field, list(scene))

    @staticmethod
    def _require(slot: Slot, rest: Sequence[str], fields: Sequence[str]) -> None:
        if len(rest) > 1 or (rest and rest[0] not in fields):
            raise _fault(slot, "names a field that does not exist", rest[-1], fields)

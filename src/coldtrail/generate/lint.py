"""Checks that the tables can make hunts, when they are loaded."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, get_args

from coldtrail.base.document import Address
from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.schema import Model, unknown_keys, validate
from coldtrail.case.terms import ANYWHERE, HardPart, Length
from coldtrail.case.vocabulary import (
    AGE_BANDS,
    BONDS,
    CARRIERS,
    CONTENT_TAGS,
    HOW,
    KEY,
    NEXT,
    RECURRING,
    REVELATIONS,
    TRUTH_TABLES,
    VISITS,
    WARD,
    WHAT,
)
from coldtrail.generate.arc_units import Arc
from coldtrail.generate.bindings import Bindings
from coldtrail.generate.units import SHAPES, Beat, Chain, Plot, Step, ThreatText
from coldtrail.play.bestiary import Effect
from coldtrail.play.twists.entry import TwistText, has_own_plot, twist_faults
from coldtrail.tables.entry import Entry, as_list
from coldtrail.tables.load import Draft
from coldtrail.tables.references import reference_problems, walk
from coldtrail.tables.slots import slots_in

Fault = tuple[Address, str, str]
_NEEDED = (
    *TRUTH_TABLES,
    "chain",
    "stock",
    "trace",
    "season-wording",
    "sign",
    "sex",
    "cohort",
    "unusable",
    "seed",
    "draft",
    "scene-kind",
    "spare-scene",
    "manner",
    "occupation",
    "twist",
    "salvage",
    "push",
    "surname",
    "look",
    "want",
    "effect",
    "animal",
    "ally",
    "history",
    "uncanny",
    "pull",
)
ALL_SHAPES: dict[str, type[Model]] = {**SHAPES, "arc": Arc}
_FACTS = {
    "length": get_args(Length),
    "hard_part": get_args(HardPart),
    "age": tuple(AGE_BANDS),
    "visit": VISITS,
    "bond": BONDS,
}


def lint(draft: Draft) -> list[Problem]:
    """Faults of form come first, since the later checks rely on it."""
    if missing := [table for table in _NEEDED if table not in draft.tables]:
        return [Problem(f"These tables are missing: {', '.join(missing)}.", "Reinstall coldtrail.")]
    problems: list[Problem] = []
    shaped: dict[Entry, Any] = {}
    for entry, (document, at) in draft.origins.items():
        if shape := ALL_SHAPES.get(entry.table):
            for address, known in unknown_keys(shape, entry.data):
                key = str(address[-1])
                problems.append(draft.problem(entry, address, f"`{key}` is not a field here.", suggest(key, known)))
            try:
                shaped[entry] = validate(shape, entry.data, document, at)
            except InputError as error:
                problems += error.problems
    for entry, unit in shaped.items():
        if isinstance(unit, Plot):
            problems += [draft.problem(entry, *fault) for fault in _plot_faults(unit, draft.tables)]
    if problems:
        return problems

    bindings = Bindings(draft.tables)
    if problems := reference_problems(draft, bindings, _FACTS):
        return problems
    signs = [sign.id for sign in draft.tables["sign"]]
    for entry in draft.origins:
        unit = shaped.get(entry)
        faults = list(_unknown(("content",), sorted(entry.content), CONTENT_TAGS, "content tag"))
        if isinstance(unit, Chain):
            world = bindings.world(entry)
            faults += _chain_faults(unit, [shaped[each] for each in world["plot"]], world["threat"])
        elif isinstance(unit, Beat):
            faults += (
                fault for plot in bindings.world(entry)["plot"] for fault in _step_faults((), unit, shaped[plot])
            )
        elif isinstance(unit, TwistText):
            plots = [shaped[plot] for plot in bindings.world(entry)["plot"]] if has_own_plot(entry) else []
            plot_names = [name for plot in plots for name in (*plot.roles, *(scene.id for scene in plot.scenes))]
            scene_tags = {tag for kind in draft.tables["scene-kind"] for tag in kind.tags}
            faults += twist_faults(unit, plot_names, REVELATIONS, sorted(scene_tags))
        elif isinstance(unit, Arc):
            finales = [shaped[plot] for plot in draft.tables["plot"] if entry.id in plot.suits.get("arc", ())]
            if not finales or not all(set(RECURRING) <= set(plot.roles) for plot in finales):
                fix = f"Add a plot that has `suits: {{arc: [{entry.id}]}}` and the roles {', '.join(RECURRING)}."
                faults.append(((), "This arc has no finale.", fix))
        elif entry.table == "uncanny":
            faults += _unknown(("resembles",), as_list(entry.data.get("resembles", ())), signs, "sign")
        elif isinstance(unit, Effect):
            faults += _unknown(("sign",), unit.sign, signs, "sign")
        elif isinstance(unit, ThreatText):
            faults += _unknown(("signs",), unit.signs, signs, "sign")
            faults += _unknown(("opening",), [unit.opening], unit.signs, "sign of this threat")
        problems += [draft.problem(entry, *fault) for fault in faults]
    return list(dict.fromkeys(problems))


def _unknown(address: Address, words: Sequence[str], known: Collection[str], kind: str) -> Iterator[Fault]:
    for word in words:
        if word and word not in known:
            yield address, f'"{word}" is not a {kind}.', suggest(word, known)


def _plot_faults(plot: Plot, tables: Collection[str]) -> Iterator[Fault]:
    earlier: list[str] = []
    always = [scene.id for scene in plot.scenes if scene.length == "short" and not scene.spare]
    for name, role in plot.roles.items():
        yield from _unknown(
            ("roles", name), [role.family, role.partner, *role.older_than], earlier, "role listed above this one"
        )
        if role.part and name not in always:
            yield ("roles", name), f"The {role.part} has no scene in a short hunt.", "Give this role one."
        if role.family and "last" in (role.called, getattr(plot.roles.get(role.family), "called", "")):
            yield ("roles", name), "Two people share this surname, and one is called by it.", "Drop `called: last`."
        if name in (*tables, "caller"):
            yield ("roles", name), f'"{name}" already names a table or a slot.', "Rename the role."
        earlier.append(name)
    yield from _unknown(("creature_is",), [plot.creature_is], plot.roles, "role")
    for index, scene in enumerate(plot.scenes):
        here = ("scenes", index)
        yield from _unknown(here, [scene.victim, scene.host], plot.roles, "role")
        yield from _unknown(here, scene.carries, CARRIERS, "carrier")
        yield from _unknown(here, [scene.draw], tables, "table")
        yield from _unknown(here, scene.like.split(".")[:1], ["incident"], "table that has places")
        is_sole_carrier = [each for each in plot.scenes if scene.id in each.carries] == [scene]
        if scene.id in (*CARRIERS, *REVELATIONS) and not is_sole_carrier:
            yield here, f'"{scene.id}" is also the name of a carrier or a revelation.', "Rename the scene."
        if scene.id in plot.roles:
            continue
        if not (scene.draw or scene.like or {"word", "name", "look", "access"} <= set(scene.model_extra or ())):
            yield here, "This scene is no role and no place.", "Give `draw`, `like`, or word, name, look and access."
        if scene.draw and not scene.victim:
            yield here, "A drawn place needs a `victim`.", "Name the role who was found there."
        if scene.id not in always and not scene.absent:
            yield here, "Some hunts leave this place out, and it has no `absent`.", "Say what a visit finds then."
    if not plot.victims or not all(plot.victims):
        yield (
            ("scenes",),
            "No scene shows a killing.",
            "Give each scene that `carries: [scene]` a `victim`, and have one.",
        )
    if not any(role.part == "next" for role in plot.roles.values()):
        yield ("roles",), "Nobody is next.", "Give one role `part: next`."
    for name in REVELATIONS:
        if name not in (WHAT, HOW, WARD, *plot.revelations):
            yield ("revelations",), f"The revelation `{name}` is missing.", "Add it."
    yield from _unknown(("refuted_by",), plot.refuted_by, (WHAT, NEXT, KEY), "goal of every hunt")
    for section, steps in (("timeline", plot.timeline), ("countdown", plot.countdown)):
        for index, step in enumerate(steps):
            yield from _step_faults((section, index), step, plot)
    yield from _unknown(("showdown", "day"), [plot.showdown.day], ["opening", *plot.days], "day of this plot")


def _step_faults(here: Address, step: Step, plot: Plot) -> Iterator[Fault]:
    always = [scene.id for scene in plot.scenes if scene.length == "short" and not scene.spare]
    yield from _unknown((*here, "day"), [step.day], ["opening", *plot.days], "day of this plot")
    yield from _unknown(
        here, [step.actor, step.victim], [id for id in always if id in plot.roles], "person in every hunt"
    )
    yield from _unknown(here, step.stuck.to if step.stuck else (), [*always, *REVELATIONS], "part of every hunt")


def _chain_faults(chain: Chain, plots: Sequence[Plot], threats: Sequence[Entry]) -> Iterator[Fault]:
    scene_lists = [[scene.id for scene in plot.scenes] for plot in plots]
    seen: set[str] = set()
    for index, clue in enumerate(chain.clues):
        here = ("clues", index)
        if clue.id in seen:
            yield here, f'The id "{clue.id}" is used twice in this chain.', "Rename one."
        seen.add(clue.id)
        yield from _unknown(here, clue.content, CONTENT_TAGS, "content tag")
        for threat in threats if clue.shows else ():
            yield from _unknown(here, clue.shows, threat.data["signs"], f'sign of "{threat.id}"')
        for scenes in scene_lists:
            yield from _unknown(here, [clue.at], [*scenes, *CARRIERS, ANYWHERE], "scene or carrier")
            yield from _unknown(here, [*clue.to, *clue.needs], [*scenes, *REVELATIONS], "scene or revelation")
        texts = [text for _, text in walk([clue.text]) if isinstance(text, str)]
        for target in clue.to:
            named = [any(slot.path[0] == target for slot in slots_in(text)) for text in texts]
            if target not in REVELATIONS and not (named and all(named)):
                yield here, f'This clue points to "{target}" without naming it.', f"Put {{{target}}} in its text."

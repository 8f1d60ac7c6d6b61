"""Draws what really happened: a plot, a threat, an incident, a region and a month that all agree."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import get_args

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.streams import stream
from coldtrail.case.model import Case
from coldtrail.case.terms import HardPart
from coldtrail.case.vocabulary import CONTENT_TAGS, TRUTH_TABLES
from coldtrail.generate.lineup import possible_rivals, rivals_wanted
from coldtrail.generate.options import Options
from coldtrail.generate.precedent import NEVER_TWICE, Booking, stale_entries
from coldtrail.generate.states import REGION_OF
from coldtrail.generate.units import Plot
from coldtrail.tables.deck import Deck
from coldtrail.tables.entry import Entry, Tables, as_list, fact
from coldtrail.tables.grammar import listed


@dataclass(frozen=True)
class Truth:
    entries: Mapping[str, Entry]
    hard_part: HardPart
    deck: Deck
    """Holds these entries as its facts."""

    @property
    def plot(self) -> Plot:
        return _plot_of(self.entries["plot"])


@cache
def _plot_of(entry: Entry) -> Plot:
    return Plot.model_validate(entry.data)


def draw_truth(tables: Tables, options: Options, seed: str, booking: Booking | None = None) -> Truth:
    _refuse_unknown_names(tables, options)
    fresh = _search(tables, options, seed, booking, options.after) if options.after else None
    if truth := fresh or _search(tables, options, seed, booking, booking.others if booking else ()):
        return truth
    raise InputError(_why_impossible(tables, options))


def has_truth(tables: Tables, options: Options, booking: Booking) -> bool:
    _refuse_unknown_names(tables, options)
    return _search(tables, options, "", booking, booking.others) is not None


def _search(
    tables: Tables, options: Options, seed: str, booking: Booking | None = None, unlike: Iterable[Case] = ()
) -> Truth | None:
    """No plot, threat or incident is one that a case in `unlike` used."""
    stale = stale_entries(options.after)
    barred = {name for name in stale_entries(unlike) if name.partition(" ")[0] in NEVER_TWICE}
    if booking and booking.others:  # the finale's people turn up in every episode, with their manners
        stale.update({name: len(options.after) for name in stale_entries(booking.others[-1:]) if "manner " in name})
    arc = booking.arc if booking else ""
    facts = [fact("length", options.length), fact("arc", arc)]
    hard_parts: list[HardPart] = [options.hard_part] if options.hard_part else list(get_args(HardPart))
    stream(seed, "hard part").shuffle(hard_parts)
    for hard_part in hard_parts:
        deck = Deck(tables, [*facts, fact("hard_part", hard_part)], options.avoid)
        deck.stale = stale
        if _extend(deck, TRUTH_TABLES, _wanted(deck, options, hard_part, booking, barred), stream(seed, "truth")):
            return Truth({entry.table: entry for entry in deck.facts}, hard_part, deck)
    return None


def _wanted(
    deck: Deck, options: Options, hard_part: HardPart, booking: Booking | None, barred: set[str]
) -> Callable[[Entry], bool]:
    asked = {"plot": options.plot, "region": options.region, "frame": options.frame, "month": booking and booking.month}
    known = [each for table in ("region", "month") for each in deck.tables[table] if each.id == asked[table]]
    state = options.pins.get("state", "").title()
    homes = [each for each in deck.tables["region"] if state in each.data["states"] or each.id == REGION_OF.get(state)]

    def is_wanted(entry: Entry) -> bool:
        if f"{entry.table} {entry.id}" in barred or not all(map(entry.agrees_with, known)):
            return False
        if entry.table == "plot" and booking and bool(booking.arc) != ("arc" in entry.suits):
            return False
        if entry.table == "threat":
            has_lineup = len(possible_rivals(deck, entry)) >= rivals_wanted(hard_part)
            return has_lineup and options.threat in (None, entry.id, entry.data["family"])
        if entry.table == "incident" and state in as_list(entry.data.get("not_in", ())):
            return False
        if entry.table == "region" and homes and not options.region:
            return entry in homes
        return asked.get(entry.table) in (None, entry.id)

    return is_wanted


def _extend(deck: Deck, tables: tuple[str, ...], is_wanted: Callable[[Entry], bool], rng: Random) -> bool:
    """Draw from each table in turn, and back up when a later one has nothing that suits."""
    if not tables:
        return True
    for entry in filter(is_wanted, deck.shuffled(tables[0], rng)):
        deck.facts.append(entry)
        if _extend(deck, tables[1:], is_wanted, rng):
            return True
        deck.facts.pop()
    return False


def _refuse_unknown_names(tables: Tables, options: Options) -> None:
    threats = [name for threat in tables["threat"] for name in (threat.id, threat.data["family"])]
    asked = [
        ("threat or family", options.threat, threats),
        ("plot", options.plot, [plot.id for plot in tables["plot"] if "arc" not in plot.suits]),
        ("region", options.region, [region.id for region in tables["region"]]),
        *(("content tag", tag, list(CONTENT_TAGS)) for tag in options.avoid),
    ]
    for kind, name, known in asked:
        if name is not None and name not in known:
            raise InputError(Problem(f'There is no {kind} "{name}".', suggest(name, known)))


def _why_impossible(tables: Tables, options: Options) -> Problem:
    """Drops every option that is not to blame, and explains what is left."""
    for name in ("hard_part", "region", "plot", "threat"):
        if not _search(tables, fewer := replace(options, **{name: None}), ""):  # type: ignore[arg-type]
            options = fewer
    for tag in options.avoid:
        if not _search(tables, fewer := replace(options, avoid=tuple(t for t in options.avoid if t != tag)), ""):
            options = fewer
    asked = {"threat": options.threat, "plot": options.plot, "region": options.region, "hard-part": options.hard_part}
    flags = [f"--{name} {value}" for name, value in asked.items() if value]
    flags += [f"--avoid {tag}" for tag in options.avoid]
    cause = f"No hunt has {listed(flags) or 'all its parts'}: {_reason(tables, options)}."

    for name in ("plot", "region", "threat"):
        if asked[name]:
            trials = {entry.id: replace(options, **{name: entry.id}) for entry in tables[name]}  # type: ignore[arg-type]
            if works := [id for id, trial in trials.items() if _search(tables, trial, "")]:
                return Problem(cause, f"Drop one of them, or use --{name} {listed(works, 'or')}.")
    return Problem(cause, "Drop one of them.")


def _reason(tables: Tables, options: Options) -> str:
    threats = [each for each in tables["threat"] if options.threat in (each.id, each.data["family"])]
    plots = [each for each in tables["plot"] if each.id == options.plot]
    for group in (threats, plots, *(tables[table] for table in TRUTH_TABLES)):
        if group and not any(each.weight for each in group):
            return f"your tables ban every {group[0].table} that would do"
        if group and all(each.content.intersection(options.avoid) for each in group):
            return f"that {group[0].table} cannot be told without it"
    if threats and plots and not any(map(plots[0].agrees_with, threats)):
        kinds = listed(list(plots[0].suits.get("threat", ())), "or")
        return f'the plot "{plots[0].data.get("name", options.plot)}" needs a threat tagged {kinds}'
    deck = Deck(tables, avoid=options.avoid)
    wanted = rivals_wanted(options.hard_part or "apply")
    if threats and all(len(possible_rivals(deck, threat)) < wanted for threat in threats):
        return "too few creatures are left to make a lineup"
    return "no incident or weakness in the tables suits all of that"

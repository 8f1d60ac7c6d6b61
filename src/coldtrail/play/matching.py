"""From what a GM types in a hurry to an id."""

from collections.abc import Iterable, Iterator

from coldtrail.base.errors import InputError, Problem, suggest
from coldtrail.base.files import slug
from coldtrail.case.clues import Person
from coldtrail.case.links import names_by_kind
from coldtrail.case.naming import Names
from coldtrail.case.terms import CREATURE
from coldtrail.play.scenes import in_a_sentence
from coldtrail.play.state import Play
from coldtrail.tables.grammar import listed

_MAX_LISTED = 8
_LONGEST_NAME = 8


def resolve(play: Play, typed: Iterable[str], among: Iterable[str], what: str) -> list[str]:
    """By id, then name, then the start of an id, then the start of a word in a name. All of them, or an error."""
    named = _names(play)
    jobs = {id: (each.job,) for id, each in play.everyone.items() if isinstance(each, Person) and each.job}
    choices = {id: (*named.get(id, ()), *jobs.get(id, ())) for id in among}
    everything = Names(named.items())
    ids, problems = [], []
    for each in _as_phrases(play, list(typed), everything, choices):
        # An exact match of the wrong kind must not be taken as the start of something else.
        exact = everything.matches(each.strip())
        found = [id for id in exact if id in choices] if exact else _by_start(slug(each), choices)
        parts = [part for part in each.split(",") if part.strip()]
        if len(found) == 1:
            ids += found
        elif not found and not exact and "," in each and parts:
            ids += resolve(play, parts, choices, what)
        elif found:
            options = listed([*found[:_MAX_LISTED], *["others"] * (len(found) > _MAX_LISTED)], "or")
            problems.append(Problem(f'"{each}" could mean {options}.', "Type more of it."))
        else:
            known = [*choices, *(name for names in choices.values() for name in names)]
            fix = suggest(each, known, "`coldtrail status` and the brief list the ids.")
            problems.append(Problem(f'"{each}" is not {what} in this case.', fix))
    if problems:
        raise InputError(*problems)
    return list(dict.fromkeys(ids))


def _as_phrases(play: Play, words: list[str], everything: Names, choices: dict[str, tuple[str, ...]]) -> Iterator[str]:
    """A name typed without quotes comes as several words. The longest run that names one thing is taken as one."""
    if all(word in choices for word in words):
        yield from words
        return

    def names_one_thing(run: str) -> bool:
        return "," not in run.rstrip(",") and len(everything.matches(run) or _by_start(slug(run), choices)) == 1

    while words:
        lengths = range(min(len(words), _LONGEST_NAME), 1, -1)
        count = next((count for count in lengths if names_one_thing(" ".join(words[:count]))), 1)
        if count == 1 and len(words) > 1:
            _refuse_a_wrong_owner(play, words[0], words[1], everything)
        yield " ".join(words[:count])
        words = words[count:]


def _refuse_a_wrong_owner(play: Play, owner: str, thing: str, everything: Names) -> None:
    """`Wanda house` must not be taken as Wanda, and somebody else's house."""
    people = [id for id in everything.matches(owner.removesuffix("'s")) if isinstance(play.everyone.get(id), Person)]
    places = [id for id in everything.matches(thing) if id in play.everyone and "'s " in play.label(id)]
    if people and places and "," not in owner:
        cause = f'This case has no "{owner} {thing}". `{places[0]}` is {play.label(places[0])}.'
        raise InputError(Problem(cause, "If you mean both, put a comma between them. Otherwise use `coldtrail note`."))


def _names(play: Play) -> dict[str, tuple[str, ...]]:
    named: dict[str, tuple[str, ...]] = dict.fromkeys(play.clues, ())
    named |= {id: (each.name, *each.aka) for id, each in play.everyone.items()}
    named |= names_by_kind(play.case)["knowable"]
    named |= {id: (name,) for id, name in play.foes.items()}
    threat = in_a_sentence(play.case.threat.name) if play.case.threat else ""
    if CREATURE not in named:
        named[CREATURE] = (threat,) if threat and not any(threat in names for names in named.values()) else ()
    return named


def _by_start(start: str, choices: dict[str, tuple[str, ...]]) -> list[str]:
    if not (start := start.removeprefix("the-")):
        return []
    by_id = [id for id in choices if slug(id).startswith(start)]
    by_name = [id for id, names in choices.items() if any(slug(name).startswith(start) for name in names)]
    by_word = [id for id, names in choices.items() if any(f"-{start}" in f"-{slug(name)}" for name in names)]
    words = set(start.split("-"))
    by_words = [id for id, names in choices.items() if words <= set(slug(" ".join(names)).split("-"))]
    return by_id or by_name or by_word or by_words

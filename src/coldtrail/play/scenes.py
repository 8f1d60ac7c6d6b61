"""What can be told about a scene from its name, since a GM's own case may give nothing more."""

import re

from coldtrail.case.clues import Person, Source
from coldtrail.case.naming import without_number
from coldtrail.tables.entry import Entry, Tables

_LOOKS_LIKE_A_NAME = re.compile(r"(?!The )[A-Z][a-z]+(?: [A-Z][\w-]+){0,2}")


def scene_kind(source: Source, tables: Tables) -> Entry:
    kinds = {kind.id: kind for kind in tables["scene-kind"]}
    if isinstance(source, Person):
        return kinds["person"]
    name = without_number(source.name)
    # The last telling word decides, so that "the sheriff's office" is not a person.
    told = [
        kind
        for word in reversed(re.findall(r"[a-z]+", name.lower()))
        for kind in kinds.values()
        if word in kind.data.get("words", ()) and (kind.id != "person" or not re.search("['\u2019]s", name))
    ]
    if told:
        return next((kind for kind in told if told[0].id in kind.data.get("outranks", ())), told[0])
    given_names = (cohort.data[sex] for cohort in tables["cohort"] for sex in ("male", "female"))
    is_person = _LOOKS_LIKE_A_NAME.fullmatch(name) and any(name.split()[0] in names for names in given_names)
    return kinds["person" if is_person else "place"]


def in_a_sentence(name: str) -> str:
    """Without a heading's number, aside or capital."""
    return re.sub(r"^The (?=.)", "the ", re.sub(r"\s*\([^()]*\)$", "", without_number(name))) or name


def is_named_in(source: Source, text: str) -> bool:
    names = [in_a_sentence(source.name).removeprefix("the "), *source.aka]
    if isinstance(source, Person) and not source.aka:
        names += [word for word in source.name.split() if len(word) > 2 and word.istitle() and word != "The"]
    # A person's name keeps its capital, so that Will and Rose are not found in ordinary words.
    flags = 0 if isinstance(source, Person) else re.IGNORECASE
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, flags) for name in names if name in text or flags)

"""What a reroll changed, in a few lines."""

from coldtrail.case.clues import Person, Source
from coldtrail.case.model import Case
from coldtrail.render.terminal import wrapped


def changes_text(old: Case, new: Case) -> str:
    sections = ("places", "people", "extras", "elsewhere")
    pairs = (pair for section in sections for pair in zip(getattr(old, section), getattr(new, section), strict=False))
    renamed = [f"{_called(before)} is now {_called(after)}." for before, after in pairs if before.name != after.name]
    if old.around_town and new.around_town:
        was, now = old.around_town.people, new.around_town.people
        renamed += [f"{a.name} is now {b.name}." for a, b in zip(was, now, strict=True) if a.name != b.name]
    if old.setting and new.setting and old.setting.town != new.setting.town:
        renamed = [f"{old.setting.town} is now {new.setting.town}."]
    if renamed:
        return "\n".join(map(wrapped, renamed))
    before, after = _texts(old), _texts(new)
    lines = [wrapped(text, "Out: ") for text in before if text not in after]
    return "\n".join([*lines, *(wrapped(text, "In:  ") for text in after if text not in before)])


def _called(source: Source) -> str:
    return f"{source.name} ({source.job})" if isinstance(source, Person) and source.job else source.name


def _texts(case: Case) -> list[str]:
    return [
        *(each.text for each in case.clues),
        *(each.text for each in case.countdown),
        *(t.text for t in case.twists),
    ]

"""The handouts alone, for the players: one to a page, with nothing of the GM's on it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from coldtrail.base.errors import InputError, Problem
from coldtrail.case.model import Case
from coldtrail.case.story import Handout
from coldtrail.case.terms import HandoutKind
from coldtrail.render.templates import Templates

_WORDS: dict[HandoutKind, str] = {
    "transcript": "voicemail transcript recording tape call text message dispatch radio broadcast dictation post email",
    "clipping": "clipping news article obituary column headline wire item ad story",
    "journal": "journal diary notebook daybook page",
    "form": (
        "autopsy report receipt invoice log form certificate ledger minutes list bill contract chart order statement "
        "record sheet terms notice flyer ticket application memo findings intake inventory schedule slip agreement "
        "confession"
    ),
    "letter": "letter postcard card invitation",
}


class Sheet(NamedTuple):
    kind: HandoutKind
    masthead: str
    headline: str
    paragraphs: list[str]
    number: str = ""
    """As in the brief, so that the GM can find it."""


def sheets_of(cases: Sequence[Case]) -> list[Sheet]:
    sheets = [
        sheet_of(handout)._replace(number=f"{chapter}." * (len(cases) > 1) + str(number))
        for chapter, case in enumerate(cases)
        for number, handout in enumerate(case.handouts, start=1)
    ]
    if not sheets:
        raise InputError(Problem("This case has no handouts.", "Add `handouts` to it, each with a `title` and `text`."))
    return sheets


def sheet_of(handout: Handout) -> Sheet:
    """A title is the GM's name for it, such as "The forged letter". It is shown only if `kind` makes it a headline."""
    kinds = (
        kind for kind, words in _WORDS.items() if re.search(rf"(?i)\b({words.replace(' ', '|')})s?\b", handout.title)
    )
    paragraphs = [" ".join(part.split()) for part in handout.text.split("\n") if part.strip()]
    masthead, _, headline = handout.title.partition(": ") if ": " in handout.title else ("", "", handout.title)
    shown = (masthead, headline) if handout.kind in ("clipping", "journal") else ("", "")
    return Sheet(handout.kind or next(kinds, "note"), *shown, paragraphs)


def handouts_html(cases: Sequence[Case], templates: Templates) -> str:
    style = Markup(templates.text("html/handouts.css"))
    return templates.render("html/handouts.html.j2", sheets=sheets_of(cases), style=style) + "\n"

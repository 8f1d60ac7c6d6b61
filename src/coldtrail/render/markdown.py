"""The brief, in Markdown."""

import re
from collections.abc import Iterable
from functools import cache

from jinja2 import FileSystemLoader, StrictUndefined, Template
from jinja2.sandbox import SandboxedEnvironment

from coldtrail.base.files import shipped
from coldtrail.case.clues import Person
from coldtrail.case.model import Case
from coldtrail.render.escape import Markdown, code, inline, paragraphs, quoted
from coldtrail.render.view import View
from coldtrail.tables.grammar import FILTERS, listed, percent


def render_brief(case: Case) -> str:
    """Needs the case alone, and no tables."""
    text = _template().render(case=case, view=View(case))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" +\n", "\n", text)).strip() + "\n"


@cache
def _template() -> Template:
    # `finalize` escapes every value that a template prints, unless it is marked as Markdown.
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(shipped("templates")),
        finalize=inline,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "markdown": lambda text: Markdown(text.strip()),
        "paragraphs": lambda text: Markdown("\n\n".join(paragraphs(text))),
        "lines": paragraphs,
        "bold_names": _bold_names,
        "quoted": quoted,
        "code": code,
        "percent": percent,
        "listed": lambda items, last="and": listed(list(items), last),
        "cap": FILTERS["cap"],
        "words": lambda number: FILTERS["words"](str(number)),
    }
    environment.tests["person"] = lambda source: isinstance(source, Person)
    return environment.get_template("brief.md.j2")


def _bold_names(text: Markdown, people: Iterable[Person]) -> Markdown:
    names = sorted((inline(person.name) for person in people), key=len, reverse=True)
    if not names:
        return text
    whole_names = re.compile(rf"(?<!\w)(?=\w)(?:{'|'.join(map(re.escape, names))})(?<=\w)(?!\w)")
    return Markdown(whole_names.sub(r"**\g<0>**", text))

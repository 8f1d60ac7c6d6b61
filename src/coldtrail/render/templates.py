"""Finds templates, a GM's before ours, and runs them in Jinja2's sandbox."""

import re
import traceback
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.exceptions import SecurityError
from jinja2.sandbox import SandboxedEnvironment

from coldtrail.base.errors import ColdtrailError, InputError, Problem, suggest
from coldtrail.base.files import read_text, shipped
from coldtrail.case.clues import Person
from coldtrail.generate.packs.files import template_folders
from coldtrail.render.escape import Markdown, code, inline, paragraphs, quoted, with_tables
from coldtrail.tables.grammar import FILTERS, listed, percent

BUILT_IN = "built-in/"
"""Before a name, this finds our own template, so that a GM's can add to it."""
_MAX_REPEAT = 10_000


def screen_template(name: str, **values: Any) -> str:
    """Never a GM's, since these run in a page that can change their files."""
    return _environment((), is_html=True).get_template(f"screen/{name}.html.j2").render(values)


class Templates:
    def __init__(self, packs: Iterable[Path | str] = ()) -> None:
        self.folders = tuple(template_folders(packs))

    def text(self, name: str) -> str:
        """Of a style sheet, which has no slots."""
        return read_text(_path(self.folders, name))

    def render(self, name: str, **values: Any) -> str:
        try:
            return _environment(self.folders, is_html=name.startswith("html/")).get_template(name).render(values)
        except TemplateSyntaxError as error:
            cause = f"This template cannot be read: {error.message}".rstrip(".")
            raise InputError(
                Problem(f"{cause}.", "Check its braces and tags.", error.filename or name, error.lineno)
            ) from error
        except ColdtrailError:
            raise
        except Exception as error:
            own = [each for each in traceback.extract_tb(error.__traceback__) if self._is_the_gms(each.filename)]
            if not own:
                raise
            cause = f"This template failed: {'there is no ' * isinstance(error, TemplateNotFound)}{error}".rstrip(".")
            raise InputError(Problem(f"{cause}.", "Compare it with ours.", own[-1].filename, own[-1].lineno)) from error

    def _is_the_gms(self, file: str) -> bool:
        return any(map(Path(file).is_relative_to, self.folders))

    def strays(self) -> list[Problem]:
        """A GM's files that take the place of none of ours, and that no other template names."""
        ours = [path.relative_to(shipped("templates")).as_posix() for path in shipped("templates").rglob("*.*")]
        ours = [name for name in ours if not name.startswith("screen/")]
        own = {path: path.relative_to(folder).as_posix() for folder in self.folders for path in folder.rglob("[!.]*.*")}
        texts = "".join(read_text(path) for path in own if path.suffix == ".j2")
        return [
            Problem("This template is never used.", suggest(name, ours), str(path))
            for path, name in own.items()
            if name not in ours and name not in texts
        ]


def _path(folders: tuple[Path, ...], name: str) -> Path:
    searched = (*folders * (not name.startswith(BUILT_IN)), shipped("templates"))
    parts = name.removeprefix(BUILT_IN).split("/")
    if not any(part in ("", "..") or re.search(r"[\\:]", part) for part in parts):
        for path in filter(Path.is_file, (folder.joinpath(*parts) for folder in searched)):
            return path
    raise TemplateNotFound(name)


class _Loader(BaseLoader):
    def __init__(self, folders: tuple[Path, ...]) -> None:
        self.folders = folders

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        path = _path(self.folders, template)
        text = read_text(path)
        return text, str(path), lambda: not self.folders or read_text(_path(self.folders, template)) == text


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or any(isinstance(each, int) and each > _MAX_REPEAT for each in (left, right)):
            raise SecurityError("that sum could fill the memory")
        return left * right


@cache
def _environment(folders: tuple[Path, ...], is_html: bool) -> Environment:
    """Every value that a template prints is escaped, unless it is marked as Markdown or HTML already."""
    environment = _Sandbox(
        loader=_Loader(folders),
        finalize=None if is_html else inline,
        autoescape=is_html,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "markdown": lambda text: Markdown(text.strip()),
        "paragraphs": lambda text: Markdown("\n\n".join(paragraphs(text))),
        "with_tables": with_tables,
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
    return environment


def _bold_names(text: Markdown, people: Iterable[Person]) -> Markdown:
    names = sorted((inline(person.name) for person in people), key=len, reverse=True)
    if not names:
        return text
    whole_names = re.compile(rf"(?<!\w)(?=\w)(?:{'|'.join(map(re.escape, names))})(?<=\w)(?!\w)")
    return Markdown(whole_names.sub(r"**\g<0>**", text))

"""What the manual tells a reader to type must work."""

import re
import shlex
import shutil
from glob import glob
from pathlib import Path

import pytest
from record_interface import commands
from samples import EXAMPLES

ROOT = EXAMPLES.parent
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def blocks(page, language):
    return re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```$", PAGES[page].read_text(encoding="utf-8"))


def typed(page):
    lines = [shlex.split(line, comments=True) for block in blocks(page, "sh") for line in block.splitlines()]
    # The screen serves until it is stopped, and has tests of its own.
    return [words for words in lines if words[:1] in (["coldtrail"], ["cd"]) and words[1] != "screen"]


@pytest.fixture
def readers_files(run):
    shutil.copytree(EXAMPLES, "examples")
    Path("omens.md").write_text("## Weather\n1. Fog\n2. Sleet\n")
    Path("names.txt").write_text("Ada\nBo\nCy\n")
    Path("mine").mkdir()
    Path("mine/hob.yaml").write_text(blocks("adding.md", "yaml")[0])
    garou = (ROOT / "tables" / "threats" / "loup-garou.yaml").read_text(encoding="utf-8")
    Path("mine/werehare.yaml").write_text(garou.replace("loup-garou", "werehare").replace("garou-", "hare-"), "utf-8")


@pytest.mark.parametrize("page", list(filter(typed, PAGES)))
def test_the_commands_run(page, run, readers_files, monkeypatch):
    for program, *words in typed(page):
        if program == "cd":
            monkeypatch.chdir(*words)
            continue
        seed = ["--seed", "docs"] * ("new" in words[:2])
        result = run(*(glob(word)[0] if "*" in word else word for word in words), *seed)  # noqa: PTH207
        assert result.exit_code == int("examples/rough-notes.md" in words), f"{words}: {result.output}"


def test_the_python_example_runs():
    names = {}
    exec(blocks("commands.md", "python")[0], names)
    assert names["case"].title in names["brief"]


@pytest.mark.parametrize("page", PAGES)
def test_every_command_option_and_link_exists(page):
    text, known = PAGES[page].read_text(encoding="utf-8"), commands()
    for words in map(str.split, re.findall(r"`coldtrail ([a-z][^`]*)`", text)):
        command = known.get(" ".join(words[:2])) or known[words[0]]
        assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= {"--help", *(each.opts[0] for each in command.params)}
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", re.sub(r"(?s)```.*?```|`.*?`", "", text)
    ):
        path = PAGES[page].parent / (target or page)
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], target

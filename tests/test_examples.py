import re
from pathlib import Path

import pytest
from make_examples import HUNTS, SEASON
from samples import EXAMPLES
from transcripts import PAGES, with_fresh_output


@pytest.mark.parametrize("name", HUNTS)
def test_the_examples_are_what_the_product_makes(run, name):
    run("new", *HUNTS[name].split(), "--out", name)
    for file in ("case.yaml", "brief.md"):
        made, kept = ((folder / name / file).read_text(encoding="utf-8") for folder in (Path(), EXAMPLES))
        is_fresh = made == kept
        assert is_fresh, f"examples/{name}/{file} is stale. Run: python scripts/make_examples.py"


def test_the_example_overview_is_what_the_product_makes(run):
    run("season", "new", *SEASON.split(), "--out", "season")
    is_fresh = Path("season/season.md").read_bytes() == (EXAMPLES / "season" / "season.md").read_bytes()
    assert is_fresh, "Run: python scripts/make_examples.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_docs_show_real_output(page):
    text = page.read_text(encoding="utf-8")
    assert "```console" in text and with_fresh_output(text) == text, "Run: python scripts/make_examples.py"


def test_ci_runs_the_readmes_test_command():
    readme, ci = ((EXAMPLES.parent / name).read_text(encoding="utf-8") for name in ("README.md", ".ci/run"))
    assert re.search(r"^.*pytest.*$", readme, re.MULTILINE)[0] in ci

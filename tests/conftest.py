import json
import os
from pathlib import Path

import pytest
import yaml
from hypothesis import settings
from samples import EXAMPLES
from typer.testing import CliRunner

from coldtrail import generate_case
from coldtrail.cli.main import app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

os.environ["COLDTRAIL_TABLES"] = os.devnull  # not the developer's own


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["COLDTRAIL_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)


@pytest.fixture
def night_shift_text():
    return (EXAMPLES / "night-shift.case.yaml").read_text(encoding="utf-8")


@pytest.fixture
def night_shift(night_shift_text):
    """A small sound case, as plain data to break."""
    return yaml.safe_load(night_shift_text)


@pytest.fixture(scope="session")
def hunt(private_cache):
    return generate_case("fixture")


@pytest.fixture
def table(run, night_shift_text):
    """Runs a command that must succeed, beside a case.yaml of the small case, and gives what it printed on one line."""
    Path("case.yaml").write_text(night_shift_text, encoding="utf-8")

    def command(*arguments):
        result = run(*arguments)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--json" in arguments else " ".join(result.stdout.split())

    return command

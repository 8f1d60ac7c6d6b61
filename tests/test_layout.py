import re
from pathlib import Path

import coldtrail

PACKAGE = Path(coldtrail.__file__).parent
LAYERS = ["base", "dice", "tables", "case", "rules", "trail", "play", "generate", "season", "render", "screen", "cli"]


def imports():
    for path in PACKAGE.glob("*/**/*.py"):
        for module in re.findall(r"^\s*(?:from|import) coldtrail\.([\w.]+)", path.read_text(encoding="utf-8"), re.M):
            yield path.relative_to(PACKAGE).parts, module.split(".")


def test_a_package_imports_only_from_those_before_it():
    assert [(path, module) for path, module in imports() if LAYERS.index(module[0]) > LAYERS.index(path[0])] == []


def test_each_rule_system_stays_in_its_own_package():
    systems = {path.parent.name for path in PACKAGE.glob("rules/*/system.py")}
    uses = [(path[:2], tuple(module[:2])) for path, module in imports() if systems & set(module[1:2])]
    assert len(systems) == 7 and uses and [pair for pair in uses if pair[0] != pair[1]] == []


def test_every_public_name_resolves():
    assert all(getattr(coldtrail, name) for name in coldtrail.__all__)
    assert not hasattr(coldtrail, "no_such_name")

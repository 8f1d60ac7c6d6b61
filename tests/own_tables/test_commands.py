"""`roll`, and `tables show`, `import` and `export`."""

import json
from pathlib import Path

import pytest

NOTE = """# Omens
| d100 | Omen |
|-|-|
| 01-95 | `dice: 1d4` {birds} \\| *fog* =1 {{ x }} |
| 96-00 | Bells |

## Birds
| d66 | Bird | Cry |
|-|-|-|
| 11-22 | Crow | Caw |
| 23-66 | Moth | None |
""".replace("{birds}", "{birds-bird}")


@pytest.fixture
def shown(run):
    def odds(*arguments):
        result = run("tables", "show", *arguments, "--json")
        assert result.exit_code == 0, result.output
        tables = json.loads(result.stdout)["tables"]
        return [[(entry["text"], entry["probability"]) for entry in table["entries"]] for table in tables]

    Path("omens.md").write_text(NOTE, encoding="utf-8")
    return odds


def test_show_gives_exact_odds(shown, run):
    assert shown("omens.md")[0] == [("{1d4} {birds-bird} | fog =1 {{ x }}", "19/20"), ("Bells", "1/20")]
    assert "  96-100   1/20  Bells" in run("tables", "show", "omens.md").stdout


def test_a_table_is_chosen_by_name_and_columns_are_rolled_together(shown, run):
    assert run("roll", "omens.md", "cry").stdout in ("Caw\n", "None\n")
    assert run("roll", "omens.md#birds", "--seed", 1).stdout.startswith("Bird: ")
    for arguments, message in (
        (["omens.md"], "Omens; Birds / Bird"),
        (["omens.md", "omnes"], 'Did you mean "Omens"'),
        (["nope.md"], "Cannot be read"),
    ):
        result = run("roll", *arguments)
        assert result.exit_code == 2 and message in result.stderr


def test_rolls_follow_the_odds(shown, run):
    texts = run("roll", "omens.md", "birds / bird", "--times", 1000, "--seed", 1).stdout.split()
    assert texts.count("Crow") / 1000 == pytest.approx(8 / 36, abs=0.04)


@pytest.mark.parametrize(("name", "text"), [("w.txt", "Ada\nAda\nBo"), ("w.yaml", "folk: [Ada, Ada, Bo]")])
def test_three_different_from_two_is_refused_at_once(run, name, text):
    Path(name).write_text(text)
    result = run("roll", name, "--times", 3, "--different")
    assert result.exit_code == 2 and "needs 3 different entries, and it has 2" in result.stderr
    assert sorted(run("roll", name, "--times", 2, "--different").stdout.split()) == ["Ada", "Bo"]


def test_a_markdown_export_reads_back_the_same(shown, run):
    assert run("tables", "export", "omens.md", "--out", "Out.md").exit_code == 0
    text = Path("Out.md").read_text(encoding="utf-8")
    assert "| 96-100 | Bells |" in text and "| dice: 1d66% |" in text and "`dice: [[Out#^birds-bird]]`" in text
    assert shown("Out.md") == shown("omens.md")
    assert "already exists" in run("tables", "export", "omens.md", "--out", "Out.md").stderr


def test_an_import_keeps_the_odds(shown, run):
    assert run("tables", "import", "omens.md", "--out", "omens.yaml").exit_code == 0
    assert [[odds for _, odds in table] for table in shown("omens.yaml")] == [["19/20", "1/20"], *[["2/9", "7/9"]] * 2]
    assert "| fog =1 {{ x }}" in run("roll", "omens", "--tables", "omens.yaml", "--times", 5, "--seed", 1).stdout


@pytest.mark.parametrize("source", [["trouble"], ["omens.md", "cry"], ["threat"]])
@pytest.mark.parametrize("to", ["md", "foundry"])
def test_any_table_is_exported_with_its_odds(shown, run, source, to):
    out = {"md": "out.md", "foundry": "out.json"}[to]
    assert run("tables", "export", *source, "--to", to, "--out", out).exit_code == 0
    assert [odds for _, odds in shown(out)[0]] == [odds for _, odds in shown(*source)[0]]


def test_a_foundry_export_keeps_text_inert(run, shown):
    Path("t.txt").write_text("<b>[[1d6]]</b> @UUID[x] & co\nSun")
    assert run("tables", "export", "t.txt", "--to", "foundry", "--out", "t.json").exit_code == 0
    text = json.loads(Path("t.json").read_text())["results"][0]["text"]
    assert not any(part in text for part in ("<b>", "[[", "@UUID"))
    assert shown("t.json") == shown("t.txt")

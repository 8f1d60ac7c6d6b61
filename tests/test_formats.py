"""render --to html, pdf, handouts, obsidian and foundry."""

import html
import itertools
import json
import re
import sys
from pathlib import Path
from typing import get_args
from urllib.parse import unquote

import pytest
import yaml
from markdown_it import MarkdownIt
from pypdf import PdfReader

from coldtrail import Options, dump_case, generate_case
from coldtrail.case.terms import Section

AWKWARD = (
    """=1+1 *a* _b_ <script>x</script> "q" {{ 7*7 }} {% y %} """
    """#set [[z]] @UUID[w] $m$ \\n &amp; %%c%% \u0416\u0443\u043a"""
)
NAMES = ['Jo "Red" Vale', "Con", "Who?", "who", '1. The "Old" Mill', "Room #3; east", "end", "\u0416\u0443\u043a [a|b]"]


def squeezed(text):
    return "".join(text.split())


def words_of(page):
    return html.unescape(re.sub(r"<style>.*?</style>|<[^>]+>", "", page, flags=re.DOTALL))


def pages_of(path):
    return [squeezed(page.extract_text()) for page in PdfReader(path).pages]


@pytest.fixture
def render(run):
    def rendered(case, *arguments):
        Path("case.yaml").write_text(case if isinstance(case, str) else dump_case(case), encoding="utf-8")
        result = run("render", "case.yaml", *arguments)
        assert result.exit_code == 0, result.output
        return result.stdout

    return rendered


@pytest.fixture
def awkward():
    people = [{"id": f"p{n}", "name": name} for n, name in enumerate(NAMES)]
    clues = [
        {"id": f"c{n}", "at": f"p{n}", "text": AWKWARD, "points_to": [f"p{(n + 1) % len(NAMES)}", "r"]}
        for n in range(len(NAMES))
    ]
    case = {"title": AWKWARD, "start": ["p0"], "goals": ["r"], "people": people, "clues": clues}
    more = {"revelations": [{"id": "r", "text": "It is </style>"}], "twists": [{"text": AWKWARD}]}
    return yaml.safe_dump(case | more | {"handouts": [{"title": "x", "text": AWKWARD}]})


def test_html_is_one_offline_file_with_a_map_and_working_links(render, hunt):
    page = render(hunt, "--to", "html")
    targets = set(re.findall(r'href="([^"]*)"', page))
    assert len(targets) > len(hunt.sources) and all(
        f'id="{target[1:]}"' in page and target[0] == "#" for target in targets
    )
    assert "<svg" in page and not re.search(r"<script|<link|src=|flowchart", page)
    assert all(clue.text in words_of(page) for clue in hunt.clues)


@pytest.mark.parametrize("to", ["html", "handouts"])
def test_awkward_text_is_as_typed_in_html(render, awkward, to):
    page = render(awkward, "--to", to)
    assert AWKWARD in words_of(page) and "<script" not in page and page.count("</style>") == 1


def test_a_map_draws_names_as_typed(render, awkward):
    assert all(squeezed(name) in squeezed(words_of(render(awkward, "--to", "svg"))) for name in NAMES)


@pytest.mark.parametrize("to", ["pdf", "handouts"])
def test_awkward_text_is_as_typed_in_a_pdf(render, awkward, to):
    render(awkward, "--to", to, "--out", "a.pdf")
    assert squeezed(AWKWARD) in "".join(pages_of("a.pdf"))


@pytest.mark.parametrize(("paper", "width", "length"), [("letter", 612, "long"), ("A4", 595, "standard")])
def test_a_booklet_keeps_its_overview_scenes_and_stat_block_whole(render, paper, width, length):
    case = generate_case("booklet", Options(length=length))
    render(case, "--to", "pdf", "--paper", paper)
    pages = pages_of("brief.pdf")
    assert round(PdfReader("brief.pdf").pages[0].mediabox.width) == width
    assert squeezed(case.timeline[-1].text) in pages[0] and "Opening(" not in pages[0]
    for source in case.sources:
        parts = [squeezed(source.name)[1:], *(squeezed(clue.text) for clue in case.clues if clue.at == source.id)]
        assert any(all(part in page for part in parts) for page in pages), source.id
    assert any(squeezed(case.threat.look) in page and "withanambush" in page for page in pages)


def test_without_the_extra_the_error_says_how_to_install_it(run, hunt, monkeypatch):
    Path("case.yaml").write_text(dump_case(hunt), encoding="utf-8")
    monkeypatch.setitem(sys.modules, "typst", None)
    result = run("render", ".", "--to", "pdf")
    assert result.exit_code == 2 and "pip install '.[pdf]'" in result.stderr


def with_secrets(value):
    if isinstance(value, dict):
        return {key: with_secrets(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(with_secrets, value))
    return f"{value} SECRET" if isinstance(value, str) and " " in value else value


def test_handouts_hold_nothing_but_their_own_text_a_page_each(render, hunt):
    data = yaml.safe_load(dump_case(hunt))
    handouts = [*data["handouts"], {"title": "The SECRET forged letter", "text": "Dear Jo", "clue": hunt.clues[0].id}]
    marked = {key: with_secrets(value) for key, value in data.items() if key not in ("stats", "party")}
    case = yaml.safe_dump(marked | {"title": "SECRET", "handouts": handouts})
    assert render(case).count("SECRET") > 100
    page = render(case, "--to", "handouts")
    assert "SECRET" not in page and page.count("<section>") == len(handouts)
    assert re.findall(r'<article class="(\w+)"', page)[:: len(handouts) - 1] == ["clipping", "letter"]
    render(case, "--to", "handouts", "--out", "h.pdf")
    assert len(pages_of("h.pdf")) == len(handouts) and "SECRET" not in "".join(pages_of("h.pdf")) + str(
        PdfReader("h.pdf").metadata
    )


def test_a_vault_has_legal_distinct_files_whose_links_resolve(render, awkward):
    render(awkward, "--to", "obsidian", "--out", "v")
    files = {path.name: path.read_text(encoding="utf-8") for path in Path("v").iterdir()}
    assert {"Jo Red Vale.md", "Con (note).md", "Who.md", "Who 2.md"} < set(files)
    assert not any(re.search(r'[\\/:*?"<>|#^\[\]%]', name) or len(name.encode()) > 120 for name in files)
    text = "\n".join(text for name, text in files.items() if name.endswith(".md"))
    links = re.findall(r"(?<!\\)\[\[([^\]|\\]+)", text) + [
        unquote(each) for each in re.findall(r"(?<!\\)\]\(([^)]+)\)", text)
    ]
    assert len(links) > 30 and all(link in files or f"{link}.md" in files for link in links)
    assert AWKWARD in words_of(MarkdownIt().render(files["Who.md"]))
    assert not re.search(r"(?m)^\|.*\[\[[^\]\\]*\|", text), "a bar would end the table's cell"


def test_a_canvas_is_laid_out_and_counts_from_the_vaults_root(render, hunt):
    Path("vault/.obsidian").mkdir(parents=True)
    render(hunt, "--to", "obsidian", "--out", "vault/Hunts/One")
    canvas = json.loads(Path("vault/Hunts/One/Trail.canvas").read_text(encoding="utf-8"))
    nodes = canvas["nodes"]
    assert len(nodes) > len(hunt.sources) and all(Path("vault", node["file"]).is_file() for node in nodes)
    assert all(type(node[key]) is int for node in nodes for key in ("x", "y", "width", "height"))
    for a, b in itertools.combinations(nodes, 2):
        assert abs(a["x"] - b["x"]) >= a["width"] or a["y"] >= b["y"] + b["height"] or b["y"] >= a["y"] + a["height"]
    assert {edge[end] for edge in canvas["edges"] for end in ("fromNode", "toNode")} == {node["id"] for node in nodes}


def test_foundry_gets_a_hidden_journal_and_a_table_of_twists(render, hunt):
    render(hunt, "--to", "foundry", "--out", "f")
    journal, twists = (
        json.loads(Path("f", name).read_text(encoding="utf-8")) for name in ("journal.json", "twists.json")
    )
    assert journal["ownership"] == twists["ownership"] == {"default": 0}
    assert {source.name.lower() for source in hunt.sources} < {page["name"].lower() for page in journal["pages"]}
    ids = {page["_id"] for page in journal["pages"]}
    assert {len(id) for id in ids} == {16} and len(ids) == len(journal["pages"])
    assert set() < set(re.findall(r"@UUID\[\.(\w+)\]", json.dumps(journal))) < ids
    assert (twists["formula"], [each["range"] for each in twists["results"]]) == ("1d3", [[1, 1], [2, 2], [3, 3]])


def test_awkward_text_is_inert_in_foundry(render, awkward):
    render(awkward, "--to", "foundry", "--out", "j.json")
    pages = [page["text"]["content"] for page in json.loads(Path("j.json").read_text(encoding="utf-8"))["pages"]]
    twist = json.loads(Path("j-twists.json").read_text(encoding="utf-8"))["results"][0]["text"]
    for text in ("".join(pages), twist):
        assert AWKWARD in words_of(text) and not re.search(r"<script|\[\[|@UUID\[w", text)


@pytest.mark.parametrize("to", ["md", "html", "pdf", "obsidian", "foundry"])
def test_sections_can_be_left_out(render, hunt, to):
    def text(*without):
        out = Path(f"out{len(without)}")
        render(hunt, "--to", to, "--out", out, *without)
        files = out.iterdir() if out.is_dir() else [out]
        return (
            "".join(pages_of(out))
            if to == "pdf"
            else squeezed("".join(each.read_text(encoding="utf-8") for each in files))
        )

    whole, cut = text(), text("--without", "Twists,map", "--without", "scenes")
    for words in ("Twistcards", "Cluemap", "Italicsareforyou"):
        assert words in whole and words not in cut
    assert "Countdown,ifnobody" in cut


def test_every_section_is_something_and_a_mistyped_one_is_refused(render, run, hunt):
    case = hunt.model_copy(update={"notes": "Bring snacks."})
    sections = set(get_args(Section)) - {"season", "episodes"}
    assert len({render(case, "--without", name) for name in sections} | {render(case)}) == len(sections) + 1
    assert 'Did you mean "twists"' in run("render", ".", "--without", "twits").stderr


def test_nothing_is_written_if_one_file_is_in_the_way(render, run, hunt):
    render(hunt)
    Path("v").mkdir()
    Path("v/Cast.md").write_text("mine")
    assert run("render", ".", "--to", "obsidian", "--out", "v").exit_code == 2
    assert [(path.name, path.read_text()) for path in Path("v").iterdir()] == [("Cast.md", "mine")]

import html
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from coldtrail import Case, Options, generate_case, render_brief
from coldtrail.render.escape import code, inline, mermaid_label
from coldtrail.render.svg import to_svg
from coldtrail.render.view import View

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
NASTY = '1. The "Old" *Mill* | <script>x</script> {{ 7*7 }} [a](b) `c` _d_ ~~e~~ &amp; #3; \\ =1+1 Ωμέγα'


def shown(markdown):
    return html.unescape(re.sub(r"<[^>]+>", "", MARKDOWN.render(markdown)))


def test_the_brief_has_every_section(hunt):
    headings = [line.split(" (")[0].split(":")[0] for line in render_brief(hunt).splitlines() if line.startswith("## ")]
    assert [heading[3:] for heading in headings] == [
        "The truth",
        "Opening",
        "Countdown, if nobody interferes",
        "Scenes",
        "If they ask",
        "If they...",
        "Showdown",
        "Afterward",
        "Twists to keep in your pocket",
        "Appendices",
    ]


@pytest.mark.parametrize("seed", "abcdef")
def test_everything_in_the_case_reaches_the_page(seed):
    case = generate_case(seed, Options(hard_part="apply"))
    page = " ".join(shown(render_brief(case)).split())
    texts = [case.truth, case.opening.text, case.threat.weakness.why, *case.aftermath.values()]
    texts += [each.text for each in (*case.clues, *case.handouts, *case.twists, *case.countdown, *case.showdown.stages)]
    texts += [person.manner for person in (*case.people, *case.extras)]
    for text in texts:
        assert " ".join(text.split()) in page
    assert case.threat.tactic.lower() in page.lower() and "*" not in page


@given(st.text(st.sampled_from(list("*_`[]()<>#|~&;!\\=-+.1$%a é\n\t")), min_size=1).filter(str.strip))
def test_any_text_stays_text(text):
    expected = " ".join(text.split())
    assert MARKDOWN.render(inline(text)) == f"<p>{html.escape(expected, quote=False)}</p>\n"
    assert shown(f"| h |\n|---|\n| {inline(text)} |").split("\n")[-5] == expected
    assert shown(code(text)).strip() == expected


def test_a_gms_markup_comes_out_as_typed(night_shift):
    night_shift["title"] = night_shift["places"][0]["name"] = night_shift["people"][0]["name"] = NASTY
    night_shift["revelations"][0]["text"] = night_shift["clues"][0]["text"] = night_shift["truth"] = NASTY
    before, diagram, _ = render_brief(Case.model_validate(night_shift)).split("```")
    assert "<script>" not in MARKDOWN.render(before)
    assert shown(before).count("Ωμέγα") == shown(before).count(NASTY) > 6
    assert diagram.count(f'"{mermaid_label(NASTY)}"') == 3


def test_mermaid_labels_hold_nothing_active():
    label = mermaid_label(NASTY)
    assert not set(label) & set('"<>`*[]{}|\\&')
    assert re.sub(r"#(\d+);", lambda found: chr(int(found[1])), label) == NASTY


def test_the_brief_claims_only_what_the_check_finds(night_shift):
    def verdict():
        return re.search(r"\*\*(Checked|Not sound):.*", render_brief(Case.model_validate(night_shift)))[0]

    assert "any two" in verdict() and "failing every roll" in verdict()
    night_shift["clues"][-1]["chance"] = 0.5
    assert "any two" in verdict() and "failing every roll" not in verdict()
    night_shift["clues"][-1]["at"] = "nowhere"
    assert "Not sound" in verdict()
    assert night_shift["clues"][-1]["text"] in render_brief(Case.model_validate(night_shift))


def test_a_fight_outside_its_band_is_flagged(hunt):
    assert "off its mark" not in render_brief(hunt)
    assert "should win 85% to 97%" in render_brief(hunt.model_copy(update={"danger": "low"}))


def svg_texts(case):
    picture = ElementTree.fromstring(to_svg(View(case).drawing, case.title))
    nodes = (group for group in picture.iterfind(".//{*}g") if group.get("class") == "node")
    return [" ".join(text.text for text in node.iterfind(".//{*}text")) for node in nodes]


@pytest.mark.parametrize(
    "name", ['1. The "Old" Mill', "Room #3; east", "end", "<b>x</b>", "a &amp; b & c", "\\N \\l\\", "Ωμέγα"]
)
def test_the_picture_draws_names_as_typed(night_shift, name):
    night_shift["places"][0]["name"] = night_shift["title"] = name
    assert name in svg_texts(Case.model_validate(night_shift))


def test_both_maps_mark_weak_points_and_only_those(night_shift):
    assert "weak" not in View(Case.model_validate(night_shift)).mermaid
    night_shift["clues"] = [clue for clue in night_shift["clues"] if clue["id"] not in ("will", "shoved")]
    case = Case.model_validate(night_shift)
    assert {text for text in svg_texts(case) if "(!)" in text} == {
        "(!) Ida Voss",
        "(!) His ashes are bricked into the old oven.",
    }
    assert len(re.search(r"linkStyle ([\d,]+)", View(case).mermaid)[1].split(",")) == 2

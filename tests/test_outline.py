import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import EXAMPLES

from coldtrail import InputError, check_case, render_brief
from coldtrail.case.read import parse_case

OUTLINE = """\
# The Ferry

Start: The landing

## The landing
> Fog, and a bell with no rope.

The ticket booth is never locked.
- Wet boots by the stove -> Aunt Bea (search, easy)
- A log that stops in 1961 -> The pilot's dead; The wreck (research hard, talk; 60%)

## Aunt Bea (aka: Beatrice)
- She still sets his place -> The pilot's dead (needs: The wreck, when: at supper)

## The wreck

## Anywhere
- Everybody knows the song -> Ring the bell {#song}

## Countdown
- Friday - The fog comes ashore.

## Revelations
- The pilot's dead (any 2)
- Ring the bell (optional)

## Notes
- Snacks -> Dee
"""


def read(text):
    return parse_case(text, Path("notes.md"))


def test_an_outline_is_read_whole():
    case = read(OUTLINE).case
    boots, log, place, song = case.clues
    assert (case.title, case.start, case.goals) == ("The Ferry", ("the-landing",), ("the-pilots-dead",))
    assert [(each.id, each.aka) for each in case.places] == [
        ("the-landing", ()),
        ("aunt-bea", ("Beatrice",)),
        ("the-wreck", ()),
    ]
    assert (case.places[0].look, case.places[0].about) == (
        "Fog, and a bell with no rope.",
        "The ticket booth is never locked.",
    )
    assert [each.requires for each in case.revelations] == [2, 1]
    assert (boots.id, boots.text, boots.points_to) == ("wet-boots-by-the", "Wet boots by the stove", ("aunt-bea",))
    assert [(check.approach, check.difficulty) for check in (*boots.check, *log.check)] == [
        ("search", "easy"),
        ("research", "hard"),
        ("talk", "average"),
    ]
    assert (log.points_to, log.chance) == (("the-pilots-dead", "the-wreck"), 0.6)
    assert (place.needs, place.when) == (("the-wreck",), "at supper")
    assert (song.id, song.at) == ("song", "anywhere")
    assert [(event.when, event.text) for event in case.countdown] == [("Friday", "The fog comes ashore.")]
    assert case.notes == "Snacks -> Dee"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n- ", "\n* "),
        ("\n- ", "\n1. "),
        ("\n- ", "\n2) "),
        ("\n- ", "\n- [ ] "),
        ("\n- ", "\n\t- [x] "),
        ("\n- ", "\n\u2022\t"),
        (" -> A", "=>A"),
        (" -> A", " \u2192 A"),
        (" -> A", "\n  --> A"),
        ("-> Aunt Bea", "-> [[aunt bea|her]]"),
        ("-> Aunt Bea", "-> **BEATRICE.**"),
        ("-> Aunt Bea", "-> 2. Aunt-Bea"),
        ("-> The pilot's dead", "-> \u201cthe pilot\u2019s dead\u201d"),
        ("dead; The wreck", "dead, wreck"),
        ("-> Aunt Bea (search, easy)", "(Easy Search) -> Aunt Bea"),
        ("## Revelations", "## REVELATIONS:"),
        ("## Countdown", "##Clock"),
        ("## The landing", "## Scenes\n### The landing"),
        ("- Wet boots", "### Clues\n- Wet boots"),
        ("Start: The landing", "**start:** landing"),
        ("Start: The landing", ""),
        ("# The Ferry\n\nStart: The landing", "---\nTitle: The Ferry\nstart: [The landing]\ntags: [x]\n---"),
        ("# The Ferry", "The Ferry\n========="),
        ("## The wreck", "## The wreck\n<!--\n- Cut -> Aunt Bea\n-->"),
    ],
)
def test_other_ways_to_type_it_read_the_same(old, new):
    text = OUTLINE.replace(old, new)
    if "2) " in new:  # Markdown lets only a list that starts at 1 interrupt a paragraph
        text = text.replace("locked.\n", "locked.\n\n")
    assert read(text).case == read(OUTLINE).case


def test_a_wikilink_is_a_target_without_an_arrow():
    clue = read(OUTLINE.replace("Wet boots by the stove -> Aunt Bea", "Boots that fit [[Aunt Bea]]")).case.clues[0]
    assert (clue.text, clue.points_to) == ("Boots that fit Aunt Bea", ("aunt-bea",))


def test_ids_do_not_move_with_edits_elsewhere_and_are_numbered_on_a_clash():
    edited = OUTLINE.replace("## The landing", "## 1. The road\n- New -> The wreck\n## 2. The landing")
    edited = edited.replace("## The wreck", "## The wreck\n- Wet boots by the wheel -> Aunt Bea")
    before, after = ([clue.id for clue in read(text).case.clues] for text in (OUTLINE, edited))
    assert after == ["new", *before[:3], "wet-boots-by-the-2", "song"]
    assert read(edited).case.start == ("the-landing",)


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"),
    [
        ("-> Aunt Bea", "-> Ant Bea", "broken-reference", 9, 'Did you mean "Aunt Bea"'),
        ("needs: The wreck", "needs: The wrek", "broken-reference", 13, 'Did you mean "The wreck"'),
        ("Start: The landing", "Start: The lnding", "broken-reference", 3, 'Did you mean "The landing"'),
        ("(search, easy)", "(serch, easy)", "unknown-option", 9, 'perhaps for "search"'),
        ("(needs:", "(need:", "unknown-option", 13, 'perhaps for "needs:"'),
        ("(search, easy)", "(any 2)", "unknown-option", 9, "goes on a revelation"),
        (
            "## The wreck",
            "## 1. The wreck\n## 2. The wreck",
            "broken-reference",
            10,
            "could mean `the-wreck` or `the-wreck-2`",
        ),
        ("## Revelations", "## Ideas", "no-goals", 1, "Revelations"),
    ],
)
def test_a_slip_gets_its_line_and_a_suggestion(old, new, code, line, words):
    finding = next(each for each in check_case(read(OUTLINE.replace(old, new))).findings if each.code == code)
    assert finding.line == line
    assert words in finding.message + finding.fix


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Just some words.", "No scene was found"),
        (OUTLINE.replace("## The wreck", "## the landing"), "notes.md:15: .* also the heading on line 5"),
        (OUTLINE.replace("Start:", "Start: Aunt Bea\nStart:"), "notes.md:4: Start is given twice"),
        (OUTLINE.replace("60%", "160%"), "notes.md:10: `chance` cannot be used"),
        ("## A\n" + "".join(f"{'  ' * depth}- x\n" for depth in range(60)), "limit of 50 levels"),
        ("---\nformat: 9\n---\n## A", "notes.md:2: .*format 9"),
        ((EXAMPLES / "short-hunt" / "brief.md").read_text(encoding="utf-8"), "Use its case.yaml"),
    ],
    ids=range(7),
)
def test_an_ambiguous_outline_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_rough_notes_are_not_pretended_to_be_understood(run):
    report = json.loads(run("check", EXAMPLES / "rough-notes.md", "--json").stdout)
    lines = (EXAMPLES / "rough-notes.md").read_text(encoding="utf-8").split("\n")
    assert (report["sound"], report["solve_chance"]) == (False, 0)
    assert [lines[each["line"] - 1][:12] for each in report["edits"]] == [
        "they start a",
        "**The boatho",
        "## what they",
    ]
    assert [lines[each["line"] - 1][:12] for each in report["loose_lines"]] == ["- logbook: l", "- bell rope "]


def test_an_outline_renders_with_all_that_it_holds():
    brief = render_brief(read(OUTLINE).case)
    for words in ("> Fog, and", "never locked", "Wet boots", "at supper", "fog comes ashore", "Snacks", "```mermaid"):
        assert words in brief
    assert "Showdown" not in brief


PIECES = ["# ", "## ", "- ", "  ", "\n", "\n", "->", "[[", "]]", "(", ")", "{#a}", "a", "b", "Start:", "Revelations"]
PIECES += ["needs:", "any 2", "|", "---", "> ", "```", ";", "60%", "easy", "Anywhere", "~~", "1. "]


@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_outline_gives_a_report_or_a_clear_error(pieces):
    try:
        file = read("## a\n" + "".join(pieces))
    except InputError as error:
        assert error.problems[0].file == "notes.md"
    else:
        assert all(finding.line for finding in check_case(file).findings)
        assert render_brief(file.case).startswith("# ")


NATURAL = """\
# The Bell (90 min)

## 1. The pub
- A tape runs for a while (20 min) -> scene 3
## 2. The tower (start, 20-30 min)
- Wet prints -> Pub (Spot Hidden)
- A pinprick (Medicine DC 13) -> Old mill (disused)
## 3. The old mill (disused) (finale, 45 min)
## Complications (d4)
| d4 | What |
|---|---|
| 1-3 | The *lamp* goes out |
| 4 | A nun faints |
"""


def test_headings_can_mark_the_start_the_finale_and_a_time():
    case = parse_case(NATURAL, Path("notes.md")).case
    assert [(place.id, place.minutes) for place in case.places] == [
        ("the-pub", None),
        ("the-tower", 25),
        ("the-old-mill-disused", 45),
    ]
    assert (case.title, case.start, case.goals) == ("The Bell (90 min)", ("the-tower",), ("the-old-mill-disused",))
    assert [clue.points_to[0] for clue in case.clues] == ["the-old-mill-disused", "the-pub", "the-old-mill-disused"]


def test_a_roll_in_the_gms_own_words_is_kept_and_pointed_out():
    file = parse_case(NATURAL, Path("notes.md"))
    assert [clue.text for clue in file.case.clues] == [
        "A tape runs for a while (20 min)",
        "Wet prints (Spot Hidden)",
        "A pinprick (Medicine DC 13)",
    ]
    assert [each.line for each in check_case(file).findings if "looks like a roll" in each.message] == [6, 7]


def test_a_brief_keeps_the_gms_order_and_tables_and_claims_no_rules():
    brief = render_brief(parse_case(NATURAL, Path("notes.md")).case)
    assert brief.index("### 1") < brief.index("### 2") and "Cortex" not in brief
    assert "| d4 | What |\n|---|---|\n| 1-3 | The lamp goes out |" in brief


def test_a_plan_uses_the_gms_times_and_mend_leaves_the_finale_empty(run):
    Path("notes.md").write_text(NATURAL + "## Revelations\n- Voss did it\n")
    assert "At " in (proposal := run("mend", "notes.md").stdout) and 'At "3.' not in proposal
    Path("notes.md").write_text("## Tower (50 min)\n- Prints -> Mill (100%)\n## Mill (finale, 60 min)\n")
    plan = json.loads(run("plan", "notes.md", "--hours", "2:20", "--json").stdout)
    assert (plan["hours"]["median"], plan["most_missed"], plan["fits"]) == (2, {}, True)

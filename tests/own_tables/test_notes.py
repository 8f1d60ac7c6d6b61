"""Markdown tables, lists, and text pasted from a PDF."""

import pytest

from coldtrail import InputError


def table(die, *rows):
    return "\n".join([f"| {die} | Omen |", "|---|---|", *(f"| {row.replace(' = ', ' | ')} |" for row in rows)]) + "\n"


@pytest.mark.parametrize(
    ("die", "rows", "odds"),
    [
        ("d100", ["01-95 = Fog", "96-00 = Bells"], "Fog 19/20, Bells 1/20"),
        ("d%", ["01\u201399 = Fog", "00 = Bells"], "Fog 99/100, Bells 1/100"),
        ("d100", ["00-04 = Fog", "05-99 = Bells"], "Fog 1/20, Bells 19/20"),
        ("d10", ["1-9 = Fog", "0 = Bells"], "Fog 9/10, Bells 1/10"),
        ("d66", ["11-22 = Crow", "23-66 = Moth"], "Crow 2/9, Moth 7/9"),
        ("d66", ["11-16 = Crow", "21-66 = Moth"], "Crow 1/6, Moth 5/6"),
        ("dice: 1d66%", ["11-14 = Crow", "15-66 = Moth"], "Crow 1/9, Moth 8/9"),
        ("dice: 1d6;1d6", ["1-2;1-6 = Crow", "3-6;1 = Owl", "3-6;2-6 = Moth"], "Crow 1/3, Owl 1/9, Moth 5/9"),
        ("2D6", ["2 or less = Fog", "3 to 5 = Rain", "6+ = Sun"], "Fog 1/36, Rain 1/4, Sun 13/18"),
        ("1d4 \u2212 1", ["0 = Fog", "1-3 = Rain"], "Fog 1/4, Rain 3/4"),
        ("d6-3", ["\u22122 to 0 = Fog", "1+ = Rain"], "Fog 1/2, Rain 1/2"),
        ("Roll (d20)", ["3- = Fog", "**4**-**18** = Rain", "19+ = Sun"], "Fog 3/20, Rain 3/4, Sun 1/10"),
        ("d8+d12", ["2-19 = Fog", "20 = Sun"], "Fog 95/96, Sun 1/96"),
        ("2d20kh1", ["1-10 = Fog", "11-20 = Sun"], "Fog 1/4, Sun 3/4"),
        ("d6", ["1, 3, 5 = Odd", "2, 4 or 6 = Even"], "Odd 1/2, Even 1/2"),
        ("Weight", ["3 = Fog", "1/2 = Rain"], "Fog 6/7, Rain 1/7"),
        ("Chance", ["12.5% = Fog", "87.5% = Rain"], "Fog 1/8, Rain 7/8"),
        ("#", ["1 = **Fog**", "2 = [Rain](x) and [[Sleet|hail]]<br>too"], "Fog 1/2, Rain and hail too 1/2"),
    ],
)
def test_the_odds_are_the_authors(read, die, rows, odds):
    found = read(table(die, *rows))
    assert (found.only, found.warnings) == (odds, [])


@pytest.mark.parametrize(
    ("die", "rows", "odds", "warning"),
    [
        ("d6", ["1-2 = Fog", "5-6 = Sun"], "Fog 1/3, Sun 1/3", "4: Gap: no row has 3-4 on d6."),
        ("d6", ["1-4 = Fog", "4-6 = Sun"], "Fog 2/3, Sun 1/3", "4: Overlap: 4 is also in the row on line 3."),
        ("d4", ["1-4 = Fog", "5 = Sun"], "Fog 1, Sun 0", "4: A roll of d4 never gives this row."),
        ("Roll", ["2-6 = Fog", "7-12 = Sun"], "Fog 5/12, Sun 7/12", "so it is taken for 2d6"),
        ("Roll", ["11-36 = Fog", "41-66 = Sun"], "Fog 1/2, Sun 1/2", "so it is taken for d66"),
        ("d66", ["1-33 = Fog", "34-66 = Sun"], "Fog 1/2, Sun 1/2", "one flat die"),
        ("d2", ["1 = Fog | mist", "2 = Sun"], "Fog | mist 1/2, Sun 1/2", "3: This row has more cells"),
        ("dice: 1d6", ["1 = Fog", "2,6 = Sun"], "Fog 1/6, Sun 5/6", '4: Dice Roller reads "2,6" as 2-6'),
        ("d3", ["1 = Fog", "two = Rain", "3 = Sun"], "Fog 1/3, Sun 1/3", '4: "two" is not a roll.'),
        ("Level", ["1 = Fog", "2 = Sun"], "Fog 1/2, Sun 1/2", 'The column "Level" was taken for the roll.'),
        ("d2", ["1 = `dice: 4dF`", "2 = Sun"], "dice: 4dF 1/2, Sun 1/2", "3: Unsupported: the Dice Roller formula"),
    ],
)
def test_whatever_is_doubtful_is_said_with_its_line(read, die, rows, odds, warning):
    found = read(table(die, *rows))
    assert found.only == odds and any(warning in each for each in found.warnings), found.warnings


def test_a_note_with_many_tables_and_much_else(read):
    weather = "#### Weather\n" + table("2d6", "2-6 = Fog", "7-12 = Sun")
    found = read(
        f"---\ntitle: Notes\n---\n# Notes\n- buy dice\n- call Jo\n\n## Spring\n{weather}\n## Fall\n{weather}\n"
        "## Folk\nRoll 1d2 for each.\n\n| | | |\n|-|-|-|\n| **d2** | **Look** | **Want** |\n| **1** | Tall | Money |\n"
        "| **2** | Short | Rest |\n\n## Prices\n| Item | Cost |\n|-|-|\n| Salt | 2 |\n| Iron | 9 |\n\n"
        "```\n1. code\n2. more\n```\n## d3 Birds\n- Crow\n- Owl\n- Wren\n"
    )
    assert list(found.tables) == ["Spring / Weather", "Fall / Weather", "Folk / Look", "Folk / Want", "Birds"]
    assert found.tables["Folk / Want"] == "Money 1/2, Rest 1/2"
    assert (found.warnings, found.skipped) == ([], [5, 32])


@pytest.mark.parametrize(
    "text",
    [
        "| d4 | 1 | 2-3 | 4 |\n|-|-|-|-|\n| Omen | Fog | Rain | Sun |",
        "| d4 | Omen | d4 | Omen |\n|-|-|-|-|\n| 1 | Fog | 4 | Sun |\n| 2-3 | Rain | | |",
        "| Omen | Roll |\n|-|-|\n| Fog | 1 |\n| Rain | 2-3 |\n| Sun | 4 |",
        "| 1 | Fog |\n|-|-|\n| 2-3 | Rain |\n| 4 | Sun |",
        "d4 | Omen\n--|--\n1 | Fog\n2-3 | Rain\n4 | Sun",
        "> [!note] Omens\n> | d4 | Omen |\n> |-|-|\n> | 1 | Fog |\n> | 2-3 | Rain |\n> | 4 | Sun |",
        "| Min | Max | Omen |\n|-|-|-|\n| 1 | 1 | Fog |\n| 2 | 3 | Rain |\n| 4 | 4 | Sun |",
        "1. Fog\n2-3. Rain\n4. Sun",
        "- 1: Fog\n- 2\u20133: Rain\n- 4: Sun",
        "Omens (d4)\n\n1 Fog\n\n2-3 Rain\n\n4 Sun\n\nUse sparingly.",
        "**1** Fog\n**2-3** Rain\n**4** Sun",
        "d4 Result\n1\nFog\n2-3\nRain\n4\nSun",
        "25% Fog\n50% Rain\n25% Sun",
        "- Fog (25%)\n- Rain (50%)\n- Sun (25%)",
    ],
)
def test_one_table_however_it_is_laid_out(read, text):
    found = read(text)
    assert (found.only, found.warnings) == ("Fog 1/4, Rain 1/2, Sun 1/4", [])


@pytest.mark.parametrize(
    "text",
    [
        "Fog\nRain\n\nSun\n",
        "1. Fog\n1. Rain\n1. Sun",
        "\u2022 Fog\n\u2022 Rain\n\u2022 Sun",
        "Omens:\nFog\nRain\nSun",
        "1. Fog 2. Rain 3. Sun",
        "1) Fog\n2) Rain\n3) Sun",
    ],
)
def test_a_plain_list_is_even(read, text):
    assert read(text, "omens.txt").only == "Fog 1/3, Rain 1/3, Sun 1/3"


def test_a_plain_list_may_have_entries_that_start_with_numbers(read):
    assert read("3 crows\n40 watts\nan owl", "omens.txt").only == "3 crows 1/3, 40 watts 1/3, an owl 1/3"


def test_text_from_a_pdf_is_joined_where_it_wrapped(read):
    found = read(
        "1d4 Omens\n1 A \ufb02ock of about\n30 crows sits on the aban-\ndoned mill.\n2 The clock strikes\n"
        "3 times at noon.\n"
        "47\n3 Fog.\n4 Bells.\nd2 Smells\n1 Smoke\n2 Roses",
        "omens.txt",
    )
    assert found.tables == {
        "Omens": "A flock of about 30 crows sits on the abandoned mill. 1/4, "
        "The clock strikes 3 times at noon. 1/4, Fog. 1/4, Bells. 1/4",
        "Smells": "Smoke 1/2, Roses 1/2",
    }
    assert found.warnings == ["7: This number is out of order and has no text."]


def test_a_page_of_two_columns(read):
    assert read("1 Fog 3 Sun\n2 Rain 4 Hail", "omens.txt").only == "Fog 1/4, Rain 1/4, Sun 1/4, Hail 1/4"


def test_a_dice_roller_note_rolls_on_its_own_tables(read, run):
    found = read(
        table("dice: 1d1", "1 = `dice: 2d1` `dice: [[omens#^bird]]`s, `dice: [[Other#^far]]`")
        + "^main\n\n"
        + table("dice:1d1", "1 = crow")
        + "\n^bird\n"
    )
    assert found.tables == {"main": "{2d1} {bird}s, (roll on Other#^far) 1", "bird": "crow 1"}
    assert found.warnings == ["3: This file has no table for (roll on Other#^far)."]
    assert run("roll", "omens.md").stdout == "2 crows, (roll on Other#^far)\n"


def test_a_rare_rows_mistyped_slot_is_caught_on_loading(read):
    with pytest.raises(InputError, match=r'omens.md:4: \{surnmae\} names nothing. Did you mean "surname"'):
        read(table("d100", "01-99 = Ada", "00 = Bo {surnmae}"))


def test_a_loop_is_refused_unless_it_can_end(read):
    with pytest.raises(InputError, match=r"loop.*omen -> echo -> omen"):
        read("# Omen\n- {echo}\n# Echo\n- {omen}")
    assert read("# Omen\n- Fog\n- {omen} again").only == "Fog 1/2, {omen} again 1/2"


def test_other_braces_are_text(read, run):
    read("{{ 7*7 }} {% x %} } =SUM(A1) <script>", "omens.txt")
    assert run("roll", "omens.txt").stdout == "{{ 7*7 }} {% x %} } =SUM(A1) <script>\n"


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("", "a.md", "no table in this file"),
        (b"PK\x03\x04", "a.xlsx", "Save the sheet as CSV"),
        (b"PK\x03\x04", "a.txt", "not a text file"),
        (table("d4", "7 = Fog", "8 = Sun"), "a.md", "a.md:1: No row of this table can ever come up"),
        (table("999d99999", "1 = Fog"), "a.md", "a.md:1: Exact odds are limited"),
    ],
)
def test_what_cannot_be_read_says_why(read, text, name, message):
    with pytest.raises(InputError, match=message):
        read(text, name)

"""CSV and TSV."""

from pathlib import Path

import pytest

from coldtrail import InputError

ODDS = "Fog, thick 1/4, Caf\u00e9 1/2, Sun 1/4"


@pytest.mark.parametrize(
    "content",
    [
        '1,"Fog, thick"\n2-3,Caf\u00e9\n4,Sun',
        '\ufeffd4,Omen\r\n1, "Fog, thick"\r\n2-3, Caf\u00e9\r\n,\r\n4, Sun\r\n',
        "sep=;\nRoll;Result\n1;Fog, thick\n2-3;Caf\u00e9\n4;Sun",
        "Omens (d4);;\n;;\n1;Fog, thick;\n2-3;Caf\u00e9;\n4;Sun;".encode("cp1252"),
        "1\tFog, thick\n2-3\tCaf\u00e9\n4\tSun".encode("utf-16"),
        '25%,"Fog, thick"\n50%,Caf\u00e9\n25%,Sun',
        'Name,Weight\n"Fog, thick",1\nCaf\u00e9,2\nSun,1',
        '1.0,"Fog,\nthick"\n="2-3",Caf\u00e9\n4.0,Sun',
        '```csv\n1,"\x1b[1mFog, thick"\n2-3,Caf\u00e9\n4,Sun\n```',
        '"Fog, thick",1\nCaf\u00e9,2-3\nSun,4',
    ],
)
def test_one_table_however_it_was_saved(read, content):
    found = read(content, "omens.csv")
    assert (found.only, found.warnings) == (ODDS, [])


@pytest.mark.parametrize("date", ["10-May", "5-Oct", "May 10", "5/10/2026", "10.05.2026", "2026-05-10 00:00:00"])
def test_a_range_that_became_a_date_is_recovered_and_reported(read, date):
    found = read(f"1-4,Fog\n{date},Rain\n11-99,Sun\n0,Bells", "omens.csv")
    assert found.only == "Fog 1/25, Rain 3/50, Sun 89/100, Bells 1/100"
    assert found.warnings == ["2: A spreadsheet has turned this roll into a date. It was read as 5-10."]


def test_ranges_to_the_right_are_a_table_for_each_terrain(read):
    found = read("Beast,Swamp,Hills\nEel,01-60,\u2014\nOwl,61-00,01-10\nElk,\u2014,11-00", "beasts.csv")
    assert found.tables == {"beasts / Swamp": "Eel 3/5, Owl 2/5", "beasts / Hills": "Owl 1/10, Elk 9/10"}
    assert found.warnings == []


def test_a_column_of_prices_is_a_result(read):
    found = read("d2,Item,Cost\n1,Salt,5\n2,Iron,10", "shop.csv")
    assert found.tables == {"shop / Item": "Salt 1/2, Iron 1/2", "shop / Cost": "5 1/2, 10 1/2"}


def test_tables_one_above_another(read):
    found = read("Omens,\nd2,Result\n1,Fog\n2,Sun\n,\nBirds,\nd2,Result\n1,Crow\n2,Owl", "a.csv")
    assert found.tables == {"Omens": "Fog 1/2, Sun 1/2", "Birds": "Crow 1/2, Owl 1/2"}


def test_columns_without_rolls_are_even(read):
    assert read("Fog, thick\nRain\nSun", "a.csv").only == "Fog, thick 1/3, Rain 1/3, Sun 1/3"
    found = read("Look,Want\nTall,Money\nShort,", "folk.csv")
    assert found.tables == {"folk / Look": "Tall 1/2, Short 1/2", "folk / Want": "Money 1"}
    assert found.warnings == ["1: This row was taken for the columns' headings."]


def test_bare_numbers_are_weights_only_if_they_cannot_be_rolls(read):
    found = read("3,Fog\n1,Rain\n4,Sun", "a.csv")
    assert found.only == "Fog 3/8, Rain 1/8, Sun 1/2" and "read as weights" in found.warnings[0]
    with pytest.raises(InputError, match="could be rolls or weights"):
        read("2,Fog\n5,Rain\n9,Sun", "a.csv")


def test_an_open_quote_does_not_swallow_rows(read):
    with pytest.raises(InputError, match=r"a.csv:2: A quote opens here"):
        read('1,Fog\n2,"Rain\n3,Sun\n4,Hail', "a.csv")
    assert read('1\t"Run," it says\n2\tSun', "a.tsv").only == '"Run," it says 1/2, Sun 1/2'


def test_a_sheet_of_white_space_has_no_table(run):
    Path("t.csv").write_text('"\u2028', encoding="utf-8")
    assert "There is no table" in run("tables", "show", "t.csv").stderr

import pytest

from coldtrail.tables.grammar import article, in_words, listed, ordinal, percent, plural, titled


@pytest.mark.parametrize(
    "phrase",
    [
        "heirloom",
        "8-foot eel",
        "*owl*",
        "hour",
        "FBI agent",
        "11-year-old",
        "1880s barn",
        "umbrella",
        "uninvited guest",
        "X-ray",
    ],
)
def test_an(phrase):
    assert article(phrase) == "an"


@pytest.mark.parametrize(
    "phrase",
    ["used coffin", "one-eyed dog", "UFO", "house", "European", "110-volt line", "union hall", "1950s diner", "ewe"],
)
def test_a(phrase):
    assert article(phrase) == "a"


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("jug of water", "jugs of water"),
        ("wolf", "wolves"),
        ("pocket knife", "pocket knives"),
        ("body", "bodies"),
        ("key", "keys"),
        ("watch", "watches"),
        ("Child", "Children"),
        ("tallyman", "tallymen"),
        ("talisman", "talismans"),
        ("roof", "roofs"),
        ("son-in-law", "sons-in-law"),
    ],
)
def test_plural(one, many):
    assert plural(one) == many


def test_numbers():
    assert [in_words(each) for each in ("7", "13", "40", "38", "120")] == [
        "seven",
        "thirteen",
        "forty",
        "thirty-eight",
        "120",
    ]
    assert [ordinal(each) for each in ("1", "12", "22", "33", "111")] == ["1st", "12th", "22nd", "33rd", "111th"]


def test_percent_is_never_falsely_certain():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "1%", "50%", "99%", "100%"]


def test_lists_and_titles():
    assert [listed(list("abc"[:count]), "or") for count in (1, 2, 3)] == ["a", "a or b", "a, b or c"]
    assert titled("the night of the ferry") == "The Night of the Ferry"

"""The names that table text may use, and the ids that a generated case gives its revelations."""

TRUTH_TABLES = (
    "plot", "threat", "weakness", "ward", "incident", "region", "month", "trouble", "frame", "hook", "wording",
)  # fmt: skip
"""Drawn once for each hunt, in this order. Each is bound under its table's name."""

ALIASES = {
    "keepsake": ("incident", "keepsake"),
    "gathering": ("incident", "gathering"),
    "hour": ("incident", "hour"),
}
SETTING_NAMES = ("town", "county", "state", "paper", "year", "years")
TOWN = "town"
"""What a text is recorded as mentioning when it names the town."""
DRAFT_NAMES = ("source", "target", "signs")
VISITS = ("first", "again", "done", "dead-end")
"""What a push is for: a scene that is new, one to go back to, the showdown, or a goal that no clue leads to."""
RECURRING = ("villain", "agent", "rival", "friend")
"""The roles of a finale who run through its season, the last to be met first."""
FEWEST_EPISODES, MOST_EPISODES = 4, 12
BONDS = ("tie", "mark")
DAY_FIELDS = ("date", "short")
PERSON_FIELDS = ("name", "first", "last", "initials", "age", "age_then", "job", "where")
THING_PRONOUNS = {"he": "it", "him": "it", "his": "its", "himself": "itself"}
AGE_BANDS = {"young": 0, "adult": 25, "old": 67}
CARRIERS = ("scene", "body", "eyewitness", "haunt", "elder", "archive", "notes")
CONTENT_TAGS = (
    "animals", "cannibalism", "children", "confinement", "drowning", "fire", "gore", "illness", "insects",
    "possession", "suicide",
)  # fmt: skip

WHAT, NEXT, KEY, HOW, PAST, WARD, SECRET, MERCY = "what", "next", "key", "how", "past", "ward", "secret", "mercy"
REVELATIONS = (WHAT, PAST, SECRET, NEXT, KEY, WARD, HOW, MERCY)
"""In the order that a brief lists them."""

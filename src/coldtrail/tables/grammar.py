"""The little English that slots need. Small rules of our own, since inflect takes seconds to import."""

import re
from collections.abc import Callable

_VOWEL_SOUND = re.compile(r"heir|hour|honest|honor|herb\b|herbs|x-|8|1[18](\d\d|(,\d{3})*)(?![\d,])|[aeiou]")
_CONSONANT_SOUND = re.compile(r"eu|ewe|one\b|once|ouija|u[bfkrstv][aeiou]|uni(?![mn]|de)|unanim|u-")
_IRREGULAR = {
    "child": "children", "person": "people", "foot": "feet", "tooth": "teeth", "goose": "geese", "mouse": "mice",
    "louse": "lice", "ox": "oxen", "die": "dice", "deer": "deer", "sheep": "sheep", "fish": "fish", "moose": "moose",
    "dead": "dead", "human": "humans", "shaman": "shamans", "talisman": "talismans", "echo": "echoes",
    "hero": "heroes", "potato": "potatoes", "tomato": "tomatoes", "tornado": "tornadoes",
}  # fmt: skip
_ENDINGS = (
    (r"man$", "men"),
    (r"(kni|wi|\bli)fe$", r"\1ves"),
    (r"(wol|shel|hal|cal|lea|loa|thie|scar|hoo|sel)f$", r"\1ves"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|ch|sh)$", r"\1es"),
    (r"$", "s"),
)
_SMALL = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_MINOR = frozenset({"a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to"})


def article(phrase: str) -> str:
    """The indefinite article, by how the phrase sounds."""
    word = re.sub(r"^[\W_]+", "", phrase)
    if re.match(r"[A-Z]{1,3}\b", word):  # spoken as letters: an FBI agent, a UFO
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    word = word.lower()
    return "an" if _VOWEL_SOUND.match(word) and not _CONSONANT_SOUND.match(word) else "a"


def plural(phrase: str) -> str:
    """The plural of a noun phrase, made on its head: jugs of water."""
    match = re.match(r"(.*?)([^\W\d_]+)((?:[ -](?:of|in|with)[ -].*)?)$", phrase)
    if not match:
        return phrase + "s"
    before, noun, after = match.groups()
    if irregular := _IRREGULAR.get(noun.lower()):
        return before + (capitalized(irregular) if noun[0].isupper() else irregular) + after
    pattern, ending = next(rule for rule in _ENDINGS if re.search(rule[0], noun))
    return before + re.sub(pattern, ending, noun, count=1) + after


def plural_first(phrase: str) -> str:
    first, space, rest = phrase.partition(" ")
    return plural(first) + space + rest


def past(phrase: str) -> str:
    """Of a regular verb, which comes first."""
    verb, space, rest = phrase.partition(" ")
    return re.sub(r"e?$", "ed", re.sub(r"(?<=[^aeiou])y$", "i", verb), count=1) + space + rest


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def titled(text: str) -> str:
    return capitalized(" ".join(word if word in _MINOR else capitalized(word) for word in text.split(" ")))


def in_words(number: str) -> str:
    if not number.isdecimal() or len(number) > 2:
        return number
    tens, ones = divmod(int(number), 10)
    if tens < 2:
        return _SMALL[int(number)]
    return _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")


def ordinal(number: str) -> str:
    if not number.isdecimal():
        return number
    return number + ("th" if number[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th"))


def listed(items: list[str], last: str = "and") -> str:
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def percent(chance: float) -> str:
    """Never rounds to a certainty that is not one."""
    return f"{min(max(round(100 * chance), int(chance > 0)), 100 - (chance < 1))}%"


FILTERS: dict[str, Callable[[str], str]] = {
    "upper": str.upper,
    "lower": str.lower,
    "title": titled,
    "cap": capitalized,
    "caps": lambda text: " ".join(map(capitalized, text.split(" "))),
    "a": lambda text: f"{article(text)} {text}",
    "plural": plural,
    "plural_first": plural_first,
    "past": past,
    "words": in_words,
    "ordinal": ordinal,
    "bare": lambda text: re.sub(r"^[Tt]he ", "", text),
}

"""A slow, obvious checker. It reads plain YAML data, and shares no code with coldtrail."""

import re
from collections import Counter
from itertools import combinations, combinations_with_replacement

SIZES = {  # goals, sources, clues, fewest sources that solve it
    "short": ((3, 3), (5, 7), (12, 20), 3),
    "standard": ((4, 5), (8, 11), (21, 36), 3),
    "long": ((6, 7), (12, 16), (37, 56), 5),
}


def source_ids(case):
    return [source["id"] for source in case.get("places", []) + case.get("people", [])]


def true_clues(case):
    return [clue for clue in case.get("clues", []) if not clue.get("planted_by")]


def is_sure(clue):
    return not clue.get("check") and "chance" not in clue and not clue.get("when")


def is_available(clue, known):
    return clue["at"] in known and all(need in known for need in clue.get("needs", []))


def learn(case, clues, never=None):
    """Everything that becomes known from these clues."""
    requires = {each["id"]: each.get("requires", 1) for each in case.get("revelations", [])}
    known = {"anywhere", *case["start"]}
    while True:
        pointers = Counter(id for clue in clues if is_available(clue, known) for id in set(clue.get("points_to", [])))
        more = {id for id, count in pointers.items() if count >= requires.get(id, 1) and id != never}
        if more <= known:
            return known
        known |= more


def losses(case, most):
    sources = [id for id in source_ids(case) if id not in case["start"] + case["goals"]]
    things = [clue["id"] for clue in true_clues(case)] + sources
    return [lost for count in range(most + 1) for lost in combinations(things, count)]


def without(clues, lost):
    return [clue for clue in clues if clue["id"] not in lost and clue["at"] not in lost]


def errors(case):
    """Each soundness rule that is broken, as (code, goal). `unfair` has no goal."""
    clues, allowed = true_clues(case), case.get("losses", 2)
    reachable = learn(case, clues)
    found = {("unreachable", goal) for goal in case["goals"] if goal not in reachable}
    for goal in set(case["goals"]) - {"anywhere", *case["start"]}:
        before = learn(case, clues, never=goal)
        sources = {clue["at"] for clue in clues if goal in clue.get("points_to", []) and is_available(clue, before)}
        if len(sources) < allowed + 1:
            found.add(("thin", goal))
    for lost in losses(case, allowed):
        known = learn(case, without(clues, lost))
        found |= {("weak-point", goal) for goal in case["goals"] if goal in reachable and goal not in known}
    if "lineup" in case and not is_fair(case):
        found.add(("unfair", None))
    return found


def is_fair(case):
    lineup = case["lineup"]

    def fitting(clues):
        shown = {*lineup.get("opening", []), *(sign for clue in clues for sign in clue.get("shows", []))}
        return [each["id"] for each in lineup["candidates"] if shown <= set(each.get("signs", []))]

    required = next(each.get("requires", 1) for each in case["revelations"] if each["id"] == lineup["reveals"])
    telling = [clue for clue in true_clues(case) if lineup["reveals"] in clue.get("points_to", [])]
    return (
        len(fitting([])) >= 2
        and lineup["answer"] in fitting(true_clues(case))
        and all(fitting(group) == [lineup["answer"]] for group in combinations(telling, required))
    )


def can_be_mended_with(case, count):
    """Whether that many new clues, each with one arrow and at any existing source, could leave no error."""
    targets = [id for id in source_ids(case) + [each["id"] for each in case["revelations"]] if id not in case["start"]]
    arrows = [(at, target) for at in [*source_ids(case), "anywhere"] for target in targets if at != target]
    for added in combinations_with_replacement(arrows, count) if count >= 0 else ():
        clues = case["clues"] + [{"id": f"+{n}", "at": at, "points_to": [to]} for n, (at, to) in enumerate(added)]
        has_enough = all(
            len({clue["at"] for clue in clues if goal in clue["points_to"]}) > case["losses"] for goal in case["goals"]
        )
        if has_enough and not errors(case | {"clues": clues}):
            return True
    return False


def fewest_visits(case, goals, give_up_at):
    """`anywhere` is free, which makes this the lower of the two ways to count."""
    for count in range(give_up_at):
        for visited in combinations(source_ids(case), count):
            if set(goals) <= learn(case, [clue for clue in true_clues(case) if clue["at"] in (*visited, "anywhere")]):
                return count
    return give_up_at


def broken_promises(case, bestiary):
    """Each rule for generated cases that is broken. `bestiary` maps a creature's id to its signs."""
    broken = {code for code, _ in errors(case)}
    goals, clues, sources = case["goals"], true_clues(case), source_ids(case)
    sure = [clue for clue in clues if is_sure(clue)]
    ids = sources + [each["id"] for each in case["revelations"] + case["clues"]]
    named = [id for clue in clues for id in (clue["at"], *clue["points_to"], *clue.get("needs", []))]
    *ranges, fewest = SIZES[case["length"]]
    candidates = case["lineup"]["candidates"]
    parts = [person.get("part") for person in case["people"]]
    rules = {
        "losses": case["losses"] == 2,
        "ids": len(ids) == len(set(ids)) and set(named) <= {*ids, "anywhere"},
        "sure": all(set(goals) <= learn(case, without(sure, lost)) for lost in losses(case, 1)),
        "giveaway": all(
            len({id for clue in clues if clue["at"] == source for id in clue["points_to"] if id in goals}) <= 2
            for source in [*sources, "anywhere"]
        ),
        "lineup": len(candidates) >= 3 and all(bestiary.get(each["id"]) == each["signs"] for each in candidates),
        "scenes": "next" in parts
        and not any(person.get("part") for person in case.get("extras", []))
        and set(sources) <= learn(case, sure) & {clue["at"] for clue in clues},
        "showdown": "next" in goals and _tells_where_and_when(case),
        "size": all(
            low <= len(items) <= high for items, (low, high) in zip((goals, sources, clues), ranges, strict=True)
        ),
        "shortcut": fewest_visits(case, goals, fewest) == fewest,
        "hard part": _has_hard_part(case),
    }
    return broken | {name for name, holds in rules.items() if not holds}


def _tells_where_and_when(case):
    text = next(each["text"] for each in case["revelations"] if each["id"] == "next").lower()
    return case["showdown"]["where"].lower() in text and case["showdown"]["when"].split(",")[0].lower() in text


def _has_hard_part(case):
    if case["hard_part"] == "research":
        identity = next(each for each in case["revelations"] if each["id"] == case["lineup"]["reveals"])
        return identity.get("requires") == 2 and len(case["lineup"]["candidates"]) >= 4
    if case["hard_part"] == "acquire":
        key = fewest_visits(case, ["key"], 8)
        return all(fewest_visits(case, [goal], key) < key for goal in case["goals"] if goal != "key")
    stages = case["showdown"].get("stages", [])
    return len(stages) >= 2 and all(stage.get("check") for stage in stages)


def words_before_appendices(brief):
    return sum(bool(re.search(r"\w", word)) for word in brief.split("## Appendices")[0].split())


def text_faults(brief):
    """Leftover slots, slips of punctuation, and sentences of prose that stand twice."""
    prose = re.sub(r"```.*?```", "", brief, flags=re.DOTALL)
    slips = r"[{}\x00-\x09]|\bNone\b(?! )|\b(?:the|a|an) (?:the|a|an) |[a-z]\.\.(?!\.)| [,.](?!\d)|[.!?,],|\ba [aeio]\w"
    faults = [f"slip: {prose[max(0, m.start() - 25) : m.end() + 25]!r}" for m in re.finditer(slips, prose)]
    faults = [fault for fault in faults if not re.search(r"\ba (one|once|eu|ewe)|\b([A-Z]|Dept|Mr|Ms)\.,", fault)]
    story = [
        line
        for line in prose.splitlines()
        if not re.match(r"#|- \*\*(Agi|Edges|Moves|Traits|Skills|To end it)|.*\*\*Dodge", line)
    ]
    story = [re.sub(r"\*\*[^*]*\*\*|\*Once they know[^*]*\*|`[^`]*`|→[^*|]*", "|", line) for line in story]
    pieces = (piece.strip(" *>-,:()") for line in story for piece in re.split(r"""[.!?]['*]* |["|]|[.!?]\**$""", line))
    counts = Counter(piece.rstrip(".!?") for piece in pieces if len(piece.split()) >= 6 and piece[0].isupper())
    return faults + [f"twice: {sentence}" for sentence, count in counts.items() if count > 1]


def still_learnable(status, sure_only):
    """The goals within reach of a game, from what `status --json` says of it."""
    trail, found, lost = status["trail"], status["found"], status["lost"]
    had = [clue | {"at": "anywhere", "needs": []} for clue in true_clues(trail) if clue["id"] in found]
    left = [clue for clue in without(true_clues(trail), lost) if clue["id"] not in found]
    clues = had + [clue for clue in left if is_sure(clue) or not sure_only]
    return set(trail["goals"]) & learn(trail | {"start": status["known"]}, clues)

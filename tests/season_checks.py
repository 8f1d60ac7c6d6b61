"""What a whole season promises, judged from plain YAML data with no code of coldtrail's."""

import re
from itertools import combinations, pairwise

import obvious

DANGERS = ["low", "standard", "deadly"]


def broken_promises(arc, episodes):
    dangers = [DANGERS.index(each["danger"]) for each in episodes]
    days = [str(each["setting"]["date"]) for each in episodes]
    spare = 2 if len(episodes) >= 7 else 1
    sources = [place["id"] for place in arc["places"]]
    cast = [person["name"] for person in arc["extras"]]
    rules = {
        "starts at the first": arc["start"] == sources[:1] and len(sources) == len(episodes),
        "losses": arc.get("losses", 2) == spare,
        "skips": all(
            set(arc["goals"]) <= obvious.learn(arc, obvious.without(arc["clues"], lost))
            for lost in combinations(sources[1:-1], spare)
        ),
        "leads point ahead": all(
            sources.index(target) > sources.index(clue["at"])
            for clue in arc["clues"]
            for target in clue["points_to"]
            if target in sources
        ),
        "clues are in their episodes": all(
            any(each["text"] == clue["text"] and each["at"] in obvious.source_ids(episode) for each in episode["clues"])
            for source, episode in zip(sources, episodes, strict=True)
            for clue in arc["clues"]
            if clue["at"] == source
        ),
        "every episode has a clue": {clue["at"] for clue in arc["clues"]} == set(sources[:-1]),
        "danger rises": dangers == sorted(dangers) and dangers[0] < dangers[-1],
        "hard part varies": len({each["hard_part"] for each in episodes}) >= 2,
        "dates rise": all(before < after for before, after in pairwise(days)),
        "nothing twice": all(
            len(set(map(key, episodes))) == len(episodes)
            for key in (lambda e: e["plot"], lambda e: e["threat"]["id"], lambda e: e["setting"]["town"])
        ),
        "the cast is in the finale": set(cast) <= {each["name"] for each in _everyone(episodes[-1])},
        "no namesakes": not any(
            each["name"] not in cast and each["name"].split()[-1] == name.split()[-1]
            for episode in episodes[:-1]
            for each in _everyone(episode)
            for name in cast
        ),
    }
    return {code for code, _ in obvious.errors(arc)} | {name for name, holds in rules.items() if not holds}


def slips(text):
    return [fault for fault in obvious.text_faults(text) if re.match("slip", fault)]


def _everyone(episode):
    return episode["people"] + episode.get("extras", [])

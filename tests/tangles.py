"""Random trails to test on."""

from random import Random

SIGNS = "abcd"


def random_case(seed):
    """Small and tangled: cycles, needs, counts, planted clues, and sources as goals."""
    rng = Random(seed)
    sources, revelations = [f"s{n}" for n in range(rng.randint(2, 5))], ["r0", "r1"]
    ids = sources + revelations
    clues = [
        {
            "id": f"c{n}",
            "at": rng.choice([*sources, *sources, "anywhere"]),
            "text": "A clue.",
            "points_to": rng.sample(ids, rng.randint(1, 3)),
            "needs": rng.sample(ids, rng.choice([0, 0, 0, 1, 2])),
            "shows": rng.sample(SIGNS[: rng.choice([3] * 30 + [4])], rng.randint(1, 3)),
        }
        | ({"planted_by": "s0"} if rng.random() < 0.08 else {})
        | ({"chance": rng.choice([0, 0.3, 0.5, 0.9])} if n < 9 and rng.random() < 0.7 else {})
        for n in range(rng.randint(2, 18))
    ]
    candidates = [
        {"id": "x", "name": "X", "signs": list("abc")},
        {"id": "y", "name": "Y", "signs": rng.sample(SIGNS, 2)},
    ]
    lineup = {"reveals": "r0", "answer": "x", "opening": rng.sample("ab", rng.randint(0, 1)), "candidates": candidates}
    return {
        "start": sources[: rng.randint(1, 3)],
        "goals": rng.sample(ids[1:], rng.randint(1, 2)),
        "losses": rng.randint(1, 2),
        "people": [{"id": id, "name": id} for id in sources],
        "revelations": [{"id": id, "text": id, "requires": rng.choice([1, 1, 1, 2, 3])} for id in revelations],
        "clues": clues,
    } | ({"lineup": lineup} if rng.random() < 0.4 else {})


def small_case(seed):
    """Small enough to mend by trying every set of new clues."""
    rng = Random(f"small {seed}")
    sources, revelations = ["s0", "s1", "s2", "s3"][: rng.randint(3, 4)], ["r0", "r1"]
    clues = [
        {
            "id": f"c{n}",
            "at": rng.choice(sources),
            "text": "A clue.",
            "points_to": [rng.choice(sources[1:] + revelations)],
            "needs": rng.sample(revelations, rng.choice([0, 0, 0, 1])),
        }
        for n in range(rng.randint(4, 9))
    ]
    return {
        "start": sources[: rng.choice([1, 1, 2])],
        "goals": revelations[: rng.randint(1, 2)],
        "losses": rng.randint(1, 2),
        "places": [{"id": id, "name": id} for id in sources],
        "revelations": [{"id": id, "text": id, "requires": rng.choice([1, 1, 1, 2])} for id in revelations],
        "clues": clues,
    }

"""Seeds that can be read aloud."""

from random import SystemRandom

from coldtrail.generate.library import built_in_tables


def fresh_seed() -> str:
    rng = SystemRandom()
    words = [rng.choice(entry.data["words"]) for entry in built_in_tables()["seed"]]
    return "-".join([*words, str(rng.randint(10, 999))])

"""A 2d6 game, in our own words: a success, a success at a cost, or a miss."""

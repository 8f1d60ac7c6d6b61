"""The clue trail as a graph: what can be learned, and what breaks it."""

"""Twists, from a table entry to one that fits this moment of this case."""

"""Reads random tables from the formats that GMs keep them in."""

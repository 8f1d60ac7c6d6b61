"""Hunters, the pocket game: pools of d6s, Edges and Darkness."""

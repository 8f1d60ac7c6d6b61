"""Redraws one part of a case, and leaves the rest as the GM has it."""

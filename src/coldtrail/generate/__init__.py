"""The truth-first generator."""

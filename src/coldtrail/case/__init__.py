"""The case file: its models, and reading and writing it."""

"""A GM's own tables, laid over the built-in ones."""

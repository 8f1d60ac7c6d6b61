"""The table engine: load, validate, filter, draw and expand."""

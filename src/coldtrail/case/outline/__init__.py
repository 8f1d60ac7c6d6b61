"""Reads a Markdown outline as a case. docs/outlines.md gives the form."""

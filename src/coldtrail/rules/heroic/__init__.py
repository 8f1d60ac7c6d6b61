"""Heroic BRP: percentile skills, sanity and POZ."""

"""A run of hunts that adds up to one story."""

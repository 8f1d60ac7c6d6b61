"""No numbers, for any game at all."""

"""The protocol that rule systems follow, and the fight simulation that they share."""

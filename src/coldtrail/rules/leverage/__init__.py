"""Hunters, the Leverage hack: step dice, the best two, and statuses."""

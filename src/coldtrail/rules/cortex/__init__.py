"""Cortex Classic. docs/cortex.md says what is modeled, and lists our rulings."""

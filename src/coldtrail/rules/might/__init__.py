"""Magic Might: scores are compared, and every attack hits."""

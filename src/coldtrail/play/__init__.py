"""At the table: the play log, what follows from it, and twists."""

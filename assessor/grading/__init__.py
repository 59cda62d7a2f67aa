"""How hard a piece is: descriptors, rubrics and the scorer."""

"""Two takes: the part that they share, the verdict, and the trouble that was fixed."""

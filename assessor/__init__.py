"""Piano assessment: how hard a piece is, and whether a pupil has improved."""

"""What a teacher asks of a folder: the levels of its pieces, what to learn next, and a pupil's history."""

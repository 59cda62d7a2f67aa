"""What a teacher asks of a folder: what to learn next, and a pupil's history."""

"""A pupil's takes over time: their dates, their pieces and their trends."""

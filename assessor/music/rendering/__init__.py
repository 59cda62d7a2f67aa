"""From a score to a performance: repeats, tempo, ties and hands."""

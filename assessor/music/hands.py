"""Which hand plays each note, where the file does not say."""

import numpy as np

from assessor.music.notes import LEFT, RIGHT


def infer_hands(notes: np.ndarray) -> np.ndarray:
    """RIGHT or LEFT for each note, from `onset_seconds`, `duration_seconds` and `pitch` alone."""
    return np.where(notes["pitch"] >= 60, RIGHT, LEFT).astype(np.int8)

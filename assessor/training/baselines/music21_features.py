"""music21's features, for the ablation that puts them in the place of RubricNet's descriptors.

A whole work takes music21 many seconds. So it is given an excerpt built from our notes, and runs only its
one-number jSymbolic extractors of melody, pitch and timing, none of which needs the score's chords.
"""

from functools import cache

import numpy as np

from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance
from assessor.music.reading import read

EXCERPT_NOTES = 400
EXTRACTORS = (
    *(f"M{number}" for number in (*range(2, 16), 17, 18, 19)),
    *(f"P{number}" for number in range(1, 17)),
    *(f"R{number}" for number in (15, *range(17, 26))),
)
TICKS_PER_SECOND = 128


@cache
def file_features(file: str) -> np.ndarray:
    """A file's features, kept for the other folds."""
    return piece_features(read(file))


def piece_features(piece: Performance) -> np.ndarray:
    """One value for each of EXTRACTORS, on the middle of a piece. NaN where the excerpt has none."""
    from music21 import chord, features, note, stream, tempo

    start = max(0, (len(piece.notes) - EXCERPT_NOTES) // 2)
    notes = piece.notes[start : start + EXCERPT_NOTES]
    # At 60 beats a minute a beat is a second, which carries every change of tempo over.
    ticks = np.rint((notes["onset_seconds"] - notes["onset_seconds"][0]) * TICKS_PER_SECOND)
    lengths = np.rint(notes["duration_seconds"] * TICKS_PER_SECOND).clip(1) / TICKS_PER_SECOND
    score = stream.Score()
    for hand in (RIGHT, LEFT):
        part = stream.Part([tempo.MetronomeMark(number=60)])
        for tick in np.unique(ticks[notes["hand"] == hand]):
            struck = (notes["hand"] == hand) & (ticks == tick)
            pitches = notes["pitch"][struck].tolist()
            event = chord.Chord(pitches) if len(pitches) > 1 else note.Note(pitches[0])
            event.quarterLength = float(lengths[struck].max())
            part.insert(float(tick / TICKS_PER_SECOND), event)
        if part.notes:
            score.insert(0, part)
    data = features.DataInstance(score)
    by_id = {extractor.id.upper(): extractor for extractor in features.jSymbolic.featureExtractors}
    values = np.full(len(EXTRACTORS), np.nan)
    for column, name in enumerate(EXTRACTORS):
        try:
            values[column] = by_id[name](data).extract().vector[0]
        except (features.FeatureException, ValueError, IndexError, ZeroDivisionError):
            continue  # such as the size of melodic arcs, in a tune on one note
    return values

"""What LilyPond's MIDI files leave unsaid: their grace notes and their pickup bar.

Grace notes are told by their length, and the first bar line is put where the long notes start. That is a
guess, so bar lines can be a beat or two out.
"""

import numpy as np

from assessor.music.readers.midi_bars import Metres

DEFAULT_BPM = 60  # written whenever the source has no metronome mark

_GRACE_BEATS = 9 / 40 / 2 ** np.arange(4)  # a grace note sounds for 9/40 of its written length
_PICKUP_STEPS_PER_BEAT = 4
_PICKUP_MARGIN = 1.4  # how much heavier than the file's own downbeats another reading must be


def restore_graces(notes: np.ndarray, lines: np.ndarray, tick_beats: float) -> float:
    """Flag the grace notes and put them with the notes that they lead to. Gives the first bar's start.

    A grace note at the very start pushes the whole piece off the beat.
    """
    onsets, lengths = notes["onset_beats"], notes["duration_beats"]
    grace = (abs(lengths[:, None] - _GRACE_BEATS) < tick_beats).any(axis=1)
    if grace.mean() > 0.4:
        return 0.0
    start = float(onsets[~grace].min()) if grace[onsets == 0].any() else 0.0
    for line in range(lines.max() + 1):
        graces = np.flatnonzero(grace & (lines == line))
        mains = np.append(np.sort(onsets[~grace & (lines == line)]), np.inf)
        following = mains[np.searchsorted(mains, onsets[graces], "right")]
        near = following - onsets[graces] <= 0.5
        onsets[graces[near]], lengths[graces[near]], notes["grace"][graces[near]] = following[near], 0, True
    return start


def with_pickup(metres: Metres, notes: np.ndarray, start_beats: float) -> Metres:
    """Move the first bar line to where the long notes start, or to where the next time signature puts it."""
    length = metres[0][1]
    steps = round(length * _PICKUP_STEPS_PER_BEAT)
    if len(metres) > 1:
        pickup = (metres[1][0] - start_beats + 0.01) % length - 0.01
    elif steps > 1:
        places = (
            np.rint((notes["onset_beats"] - start_beats) * _PICKUP_STEPS_PER_BEAT).astype(np.intp) % steps
        )
        weights = np.bincount(places, np.minimum(notes["duration_beats"], length) ** 1.5, steps)
        weights[0] *= _PICKUP_MARGIN
        pickup = int(weights.argmax()) / _PICKUP_STEPS_PER_BEAT
    else:
        pickup = 0
    if pickup < 0.1:
        return [(start_beats, length), *metres[1:]]
    return [(0.0, start_beats + pickup), (start_beats + pickup, length), *metres[1:]]

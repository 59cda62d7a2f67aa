"""The descriptors of the RubricNet and DBN-ELM papers, as their texts define them."""

import numpy as np

from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.sequences import earlier, entropy_bits, lz_complexity, steps
from assessor.grading.descriptors.strikes import Reading, Strikes, Texture
from assessor.music.notes import MAJOR_SCALE

GRID_PER_BEAT = 24  # DBN-ELM quantises first; this grid holds both 32nd notes and triplets
_MAJOR = np.array([[(key - tonic) % 12 in MAJOR_SCALE for key in range(12)] for tonic in range(12)])


def pitch_range(part: Strikes) -> float:
    return float(part.high.max() - part.low.min())


def displacement_rate(hand: Strikes) -> Reading | None:
    if len(hand) < 2:
        return None
    widest = np.maximum(hand.high - earlier(hand.low, 1), earlier(hand.high, 1) - hand.low)
    weights = (widest >= 7) * 1.0 + (widest >= 12)
    return Reading(float(weights[1:].mean()), weights)


def average_ioi(hand: Strikes) -> Reading | None:
    return Reading(float(hand.gap_seconds[1:].mean()), hand.gap_seconds) if len(hand) > 1 else None


def length_seconds(texture: Texture) -> float:
    notes = texture.notes
    return max(float((notes["onset_seconds"] + notes["duration_seconds"]).max() - texture.seconds[0]), 1e-3)


def altered_notes(texture: Texture) -> float:
    counts = np.bincount(texture.pitches % 12, minlength=12)
    fifths = texture.piece.key_fifths
    inside = (_MAJOR @ counts).max() if fifths is None else _MAJOR[fifths * 7 % 12] @ counts
    return float(100 * (1 - inside / counts.sum()))


def _quantised(texture: Texture) -> tuple[np.ndarray, np.ndarray]:
    """Each note's start and end on the grid."""
    notes = texture.notes
    starts = np.rint(notes["onset_beats"] * GRID_PER_BEAT).astype(np.int64)
    return starts, starts + np.maximum(np.rint(notes["duration_beats"] * GRID_PER_BEAT).astype(np.int64), 1)


def _sounding(texture: Texture) -> np.ndarray:
    """How many keys are down as each note starts."""
    starts, ends = _quantised(texture)
    return np.searchsorted(starts, starts, side="right") - np.searchsorted(
        np.sort(ends), starts, side="right"
    )


def _melody(texture: Texture) -> Strikes:
    return texture.hands.get("right", texture)


def rhythm_complexity(texture: Texture) -> float:
    lengths = np.rint(_melody(texture).notes["duration_beats"] * GRID_PER_BEAT)
    return entropy_bits(np.clip(lengths, 0, 16 * GRID_PER_BEAT).astype(np.int64))


def chord_change_speed(texture: Texture) -> float:
    chords = texture.pitch_classes[texture.size > 1]
    return float(np.count_nonzero(np.diff(chords))) / length_seconds(texture)


def repetition(texture: Texture) -> float:
    return 100 * float(steps(texture.seconds)[~texture.fresh].sum()) / length_seconds(texture)


EACH_HAND = (
    Measure("pitch_entropy", "pitch variety", "bits", "How many keys are played, and how evenly (entropy).",
            lambda hand: entropy_bits(hand.pitches), log=False, portable=False),
    Measure("pitch_range", "range", "semitones", "From the lowest key to the highest.", pitch_range, log=False),
    Measure("average_pitch", "average pitch", "MIDI key", "The mean key; middle C is 60.",
            lambda hand: float(hand.pitches.mean()), direction=0, log=False),
    Measure("displacement_rate", "displacement", "per move", "Mean of 1 for a move of a fifth, 2 for an octave.",
            displacement_rate, log=False, portable=False),
    Measure("average_ioi", "time between notes", "s", "Mean time from one note or chord to the next.",
            average_ioi, direction=-1, log=False, portable=False),
    Measure("pitch_set_lz", "new phrases", "phrases", "Runs that copy nothing earlier (Lempel-Ziv complexity).",
            lambda hand: float(lz_complexity(hand.keys.tolist())), portable=False),
)  # fmt: skip

BOTH_HANDS = (
    Measure("pitch_range", "range", "semitones", "From the lowest key to the highest.", pitch_range, log=False),
    Measure("highest_pitch", "highest note", "MIDI key", "The highest key; middle C is 60.",
            lambda texture: float(texture.high.max()), log=False),
    Measure("largest_interval", "largest melodic leap", "semitones", "The widest step of the top line.",
            lambda texture: float(np.abs(steps(_melody(texture).high)).max()), portable=False),
    Measure("polyphony", "notes sounding together", "%", "Notes that start with or over another note.",
            lambda texture: 100 * float((_sounding(texture) > 1).mean()), log=False, portable=False),
    Measure("chord_change_speed", "chord changes", "per s", "How often the chord changes.", chord_change_speed,
            portable=False),
    Measure("rhythm_complexity", "variety of note values", "bits", "How varied the melody's note lengths are (entropy).",
            rhythm_complexity, log=False, portable=False),
    Measure("simultaneous_notes", "most notes at once", "notes", "The most keys that are down together.",
            lambda texture: float(_sounding(texture).max()), portable=False),
    Measure("repetition", "repetition", "%", "Time spent on literal repeats.",
            repetition, direction=-1, log=False, portable=False),
    Measure("beat", "tempo", "bpm", "The opening tempo in quarter notes; a recording has none.",
            lambda texture: texture.piece.tempo_bpm, portable=False),
    Measure("length", "length", "s", "Playing time, with repeats.", length_seconds, portable=False),
    Measure("altered_notes", "altered notes", "%", "Notes outside the key signature, or the nearest major scale.",
            altered_notes, portable=False),
    Measure("pitch_entropy", "pitch variety", "bits", "How many keys are played, and how evenly (entropy).",
            lambda texture: entropy_bits(texture.fresh_pitches), log=False),
)  # fmt: skip

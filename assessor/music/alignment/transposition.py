"""A take that sounds in another key throughout, as it does with a transpose switch, or on a very flat piano.

It is moved if it fits the score, or the other take, clearly better in another key. A scale in another key is
another exercise, and is not moved; nor is one hand alone, nor most takes of only ten notes or so.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np

from assessor.music.alignment.aligner import align, worth
from assessor.music.alignment.candidates import LINES, SEMITONE, first_key
from assessor.music.alignment.events import KEYS, OCTAVE, TONE, chord_keys
from assessor.music.alignment.likeness import all_figures
from assessor.music.alignment.settings import AlignmentSettings
from assessor.music.assumptions import Assumption
from assessor.music.hands import infer_hands
from assessor.music.performance import Performance
from assessor.music.windows import distinct
from assessor.words import counted

# The codes of what the reader says about the tuning of a piano that was heard from sound.
FLAT_PIANO, KEYS_RAISED, KEYS_IN_DOUBT = "piano_tuning", "keys_raised", "keys_in_doubt"

_MOVED = "transposed"
_SHIFTS = np.arange(-2 * OCTAVE, 2 * OCTAVE + 1)
_LEAST_GAIN = 1.2  # by this factor another key must share more figures, and align better
_LEAST_SHARED = 0.15  # of the smaller piece's figures
_FEW_SHAPES, _LEAST_SHAPES = 9, 5  # between these lies a single phrase,
_PHRASE_SHARED = 0.7  # of whose figures this many must be shared
_LEAST_TURNS = 0.25  # a scale changes direction at fewer of its notes
_CHORD_TONES, _MOST_STEPS = 4, 1 / 3  # an arpeggio has no more; a seventh has a step in four moves
_SAME_PIECE = 0.3  # above the usual similarity, since eleven more keys give chance more tries


def in_key_of(
    take: Performance, reference: Performance, settings: AlignmentSettings | None = None
) -> Performance:
    """The take moved into the reference's key, with an assumption that says so; or else the take itself.

    A scale or an arpeggio in another key is another exercise, and stays where it is.
    """
    if (tuned := retuned(take, reference, settings)) is not take:
        return tuned
    semitones = _likely_shift(all_figures(take), all_figures(reference))
    if not semitones or is_a_run(reference):
        return take
    why = f"If no transpose switch was on, {'one take' if reference.recorded else 'it'} was played in the wrong key."
    if abs(semitones) == 1 and "audio" in (take.source, reference.source):
        why = "The piano is probably a semitone out of tune."
    fact = (
        f"The take sounds {counted(abs(semitones), 'semitone')} {'above' if semitones > 0 else 'below'} "
        f"{Path(reference.file).name}, so it was moved to that key. {why}"
    )
    moved = _moved(take, -semitones, fact)
    there = align(moved, reference, settings)
    if there.similarity < _SAME_PIECE or worth(there) < _LEAST_GAIN * worth(align(take, reference, settings)):
        return take
    return moved


def retuned(
    take: Performance, reference: Performance, settings: AlignmentSettings | None = None
) -> Performance:
    """The other reading of a take from sound, if that fits the reference better; or else the take itself.

    Only a score can settle it for a scale, since another take may well be of the next scale.
    """
    step, (heard, written) = _leeway(take), (_key_shares(one) for one in (take, reference))
    if np.minimum(np.roll(heard, step), written).sum() <= np.minimum(heard, written).sum():
        return take
    if reference.recorded and is_a_run(reference):
        return take
    other = other_reading(take)
    there, here = (align(one, reference, settings) for one in (other, take))
    return other if there.same_piece and worth(there) > _LEAST_GAIN * worth(here) else take


def other_reading(take: Performance) -> Performance:
    """Sound cannot tell a piano at pitch from one a semitone flat. Where there is no such doubt, the take itself."""
    if not (step := _leeway(take)):
        return take
    how = "about a semitone flat, which was allowed for" if step > 0 else "at pitch"
    return _moved(take, step, f"The piano is taken to be {how}.")


def _leeway(take: Performance) -> int:
    codes = {one.code for one in take.assumptions}
    if take.source != "audio" or codes & {FLAT_PIANO, _MOVED}:
        return 0
    return -1 if KEYS_RAISED in codes else 1


def _moved(take: Performance, semitones: int, fact: str) -> Performance:
    notes = take.notes.copy()
    notes["pitch"] = (notes["pitch"] + semitones).clip(0, KEYS - 1)
    if np.ptp(notes["hand"]) and any(one.code == "hands_inferred" for one in take.assumptions):
        notes["hand"] = infer_hands(notes)
    kept = (one for one in take.assumptions if one.code not in (KEYS_RAISED, KEYS_IN_DOUBT))
    return replace(take, notes=notes, assumptions=(Assumption(_MOVED, fact), *kept))


def _key_shares(piece: Performance) -> np.ndarray:
    return np.bincount(piece.notes["pitch"] % OCTAVE, minlength=OCTAVE) / len(piece.notes)


def shapes(figures: np.ndarray) -> np.ndarray:
    """Figures as they are in any key."""
    return figures - first_key(figures) * SEMITONE


def _likely_shift(heard: np.ndarray, written: np.ndarray) -> int:
    """The semitones by which clearly most of the written figures are heard, or 0 for any number of octaves."""
    shared = np.intersect1d(distinct(shapes(heard)), distinct(shapes(written)), assume_unique=True)
    if (variety := len(distinct(shared // LINES))) < _LEAST_SHAPES:
        return 0
    meetings = _starts(written, shared).T @ _starts(heard, shared)
    votes = np.array([meetings.trace(shift) for shift in _SHIFTS])
    own_key = _SHIFTS % OCTAVE == 0
    sizes = len(heard), len(written)
    least = _PHRASE_SHARED * max(sizes) if variety < _FEW_SHAPES else _LEAST_SHARED * min(sizes)
    needed = max(_LEAST_GAIN * votes[own_key].max(), least)
    if votes.max() <= needed:
        return 0
    # One hand may be in another octave as well, and the switch is then at the nearer of the two.
    rivals = _SHIFTS[((_SHIFTS - _SHIFTS[votes.argmax()]) % OCTAVE == 0) & (votes >= votes.max() / 3)]
    return int(min(rivals, key=abs))


def _starts(figures: np.ndarray, shared: np.ndarray) -> np.ndarray:
    """For each shared shape, the keys on which it starts."""
    figures = figures[np.isin(shapes(figures), shared)]
    starts = np.zeros((len(shared), KEYS), np.float32)
    starts[np.searchsorted(shared, shapes(figures)), first_key(figures)] = 1
    return starts


def is_a_run(piece: Performance) -> bool:
    """Whether it is a scale or an arpeggio."""
    notes = piece.notes
    hands = (notes[notes["hand"] == hand] for hand in np.unique(notes["hand"]))
    lines = (chord_keys(replace(piece, notes=hand)).keys.argmax(axis=1) for hand in hands)
    moves = np.concatenate([np.diff(line) for line in lines])
    turns, steps = np.mean(moves[1:] * moves[:-1] <= 0), np.mean(np.isin(abs(moves), (1, TONE)))
    chord_tones = len(np.unique(notes["pitch"] % OCTAVE)) <= _CHORD_TONES
    return bool(turns < _LEAST_TURNS or (chord_tones and steps < _MOST_STEPS))

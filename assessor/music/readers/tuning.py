"""Which keys were played on a flat piano. One that is 90 cents flat sounds as one 10 cents sharp does, a key lower.

Nothing in the sound tells the two apart, so only the music can. Simple pieces keep to the white keys.
"""

import numpy as np

from assessor.audio.survey import SHARPEST_CENTS
from assessor.music.alignment.transposition import FLAT_PIANO, KEYS_IN_DOUBT, KEYS_RAISED, is_a_run
from assessor.music.assumptions import Assumption
from assessor.music.notes import IS_BLACK
from assessor.music.performance import Performance

_AT_PITCH_CENTS = 2.5  # as every digital piano is, which outweighs any key
_LIKELIER_FLAT_CENTS = 22  # pianos sink, and are seldom tuned above A = 444 Hz
_NOTICED_CENTS = 15
_TELLING, _NOTABLE = 0.5, 0.3  # shares of the notes that a semitone up takes off the black keys
_WHITE_KEY_PIECE, _BLACK_KEY_PIECE = 0.1, 0.8  # shares of black keys; beginners have both kinds of piece
_FEWEST_DEGREES = 5  # fewer are a trill or a drill, and in no key
_MOST_KEYS = 30  # that a simple piece uses,
_KEYS_A_ROOT_NOTE = (
    1.75  # or this times the root of its notes, so that the opening of a hard one does not pass
)


def semitone_flat(notes: np.ndarray, cents: float) -> bool:
    """Whether notes that were heard so many cents from their keys were played a key higher."""
    pitch = notes["pitch"]
    if cents > _LIKELIER_FLAT_CENTS:
        return not _is_simple(pitch)
    return bool(
        cents > _AT_PITCH_CENTS
        and _is_simple(pitch + 1)
        and _whiter_above(pitch) >= _TELLING
        and IS_BLACK[pitch].mean() < _BLACK_KEY_PIECE
        and len(np.unique(pitch % 12)) >= _FEWEST_DEGREES
        and not is_a_run(Performance("", notes))  # scales are set in every key
    )


def _is_simple(pitch: np.ndarray) -> bool:
    few = len(np.unique(pitch)) <= min(_MOST_KEYS, _KEYS_A_ROOT_NOTE * np.sqrt(len(pitch)))
    return bool(few and IS_BLACK[pitch].mean() < _WHITE_KEY_PIECE)


def tuning_assumptions(pitch: np.ndarray, hertz: float) -> list[Assumption]:
    """A piano is never said to be sharp, since it may as well be flat."""
    flat = -1200 * np.log2(hertz / 440)
    how = f"about {flat:.0f} cents flat (A = {hertz:.0f} Hz)"
    if flat > 100 - SHARPEST_CENTS:
        return [
            Assumption(KEYS_RAISED, f"Going by the piece's key, the piano is {how}, which was allowed for.")
        ]
    if flat >= _NOTICED_CENTS:
        return [Assumption(FLAT_PIANO, f"The piano is {how}, which was allowed for.")]
    if _whiter_above(pitch) >= _NOTABLE:
        fact = "Notes are named as they sound. If the piano is a semitone flat, each key was the next one up."
        return [Assumption(KEYS_IN_DOUBT, fact)]
    return []


def _whiter_above(pitch: np.ndarray) -> float:
    return float(IS_BLACK[pitch].mean() - IS_BLACK[(pitch + 1) % 12].mean())

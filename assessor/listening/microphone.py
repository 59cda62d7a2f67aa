"""Allowing for the microphone. A transcription adds false octaves, and loses notes that other strings cover."""

from dataclasses import replace

import numpy as np

from assessor.music.alignment import Alignment, AlignmentSettings, align
from assessor.music.alignment.events import OCTAVE
from assessor.music.alignment.transposition import KEYS_IN_DOUBT
from assessor.music.assumptions import Assumption
from assessor.music.performance import Performance, Trust
from assessor.music.rendering.staves import assign_hands
from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection
from assessor.words import counted

_LINE_REACH = 3  # strikes from a note to the next of its line, past the other hand's and an overtone
_WIDENED = Assumption(
    "loudness_widened", "A phone narrows the range from soft to loud, so it was widened again."
)
_MIXED = Assumption(
    "mixed_sources", "One take is sound and the other MIDI, so balance and dynamics are left out."
)


class Microphone(DefaultedSection):
    section = "microphone"

    velocity_share: float = Field(
        gt=0, le=1, description="A phone may keep only this of a change in loudness."
    )
    overtones: list[int] = Field(description="Semitones above a key at which its string also sounds.")
    together_seconds: float = Field(ge=0, description="A false note starts this near to its true one.")
    covered_seconds: float = Field(ge=0, description="A lost note was due this near to one that covers it.")
    most_lost: float = Field(
        ge=0, le=1, description="If more of the covered notes are missing, they were left out."
    )
    faint_seconds: float = Field(
        ge=0, description="A note this quick, or inside a chord, may be too soft to hear."
    )
    most_faint: float = Field(ge=0, le=1, description="The share of all notes that may be lost in that way.")
    lone_seconds: float = Field(
        gt=0, description="With no score, an octave is false if in no line for this long."
    )
    line_notes: int = Field(
        ge=1, description="In scales, an overtone is played if in a line of so many notes."
    )
    line_semitones: int = Field(ge=1, description="The widest move in such a line.")


def as_played(
    take: Performance, reference: Performance | None, settings: Microphone, aligning: AlignmentSettings
) -> Performance:
    """A take heard from sound, with its loudness restored, and mended where the reference shows a fault of hearing."""
    if take.source != "audio":
        return take
    take = _widened(take, settings)
    if reference is None or reference.source == "audio":  # which may have the same ghosts
        take = _mended(take, _lone_octaves(take.notes, settings), take.notes[:0])
    return take if reference is None else mended_by(take, reference, settings, aligning)


def mended_by(
    take: Performance, reference: Performance, settings: Microphone, aligning: AlignmentSettings
) -> Performance:
    alignment = align(take, reference, aligning)
    if not alignment.same_piece:
        return take
    if reference.source != "audio":  # which settles the keys
        take = replace(take, assumptions=tuple(one for one in take.assumptions if one.code != KEYS_IN_DOUBT))
    ghosts, lost = _ghosts(alignment, settings), _lost(alignment, settings)
    if reference.source == "audio":  # what this take lacks, the other loses as a ghost
        lost = lost[:0]
    return _mended(take, ghosts, lost)


def without_stray_overtones(take: Performance, settings: Microphone) -> Performance:
    """For scales, which have no score. An overtone was played only if it is part of a line, as the upper hand's are."""
    if take.source != "audio":
        return take
    notes = take.notes
    lengths = _line_lengths(notes, settings) + _line_lengths(notes[::-1], settings)[::-1] - 1
    return _mended(
        take, _overtones(notes, np.flatnonzero(lengths < settings.line_notes), settings), notes[:0]
    )


def _mended(take: Performance, ghosts: np.ndarray, lost: np.ndarray) -> Performance:
    if not len(ghosts) and not len(lost):
        return take
    notes = np.concatenate([np.delete(take.notes, ghosts), lost])
    said = [
        Assumption(code, f"Put down to the microphone: {counted(len(found), 'note')} {what}.")
        for code, found, what in (
            ("ghost_notes", ghosts, "heard only as the overtone of another"),
            ("covered_notes", lost, "that may have been too soft to hear"),
        )
        if len(found)
    ]
    order = np.lexsort((notes["pitch"], notes["onset_seconds"]))
    mended = replace(take, notes=notes[order], assumptions=(*take.assumptions, *said))
    return _with_hands_again(mended) if len(ghosts) and take.hands_inferred else mended


def _with_hands_again(take: Performance) -> Performance:
    """A false octave passes for the right hand, and so gives the true note to the left."""
    if any(one.code == "hands_as_asked" for one in take.assumptions):
        return take
    notes = take.notes.copy()
    notes["hand"], _, said = assign_hands(notes, np.zeros(len(notes), int), {}, "auto")
    kept = (one for one in take.assumptions if one.code != "hands_inferred")
    return replace(take, notes=notes, assumptions=(*kept, *said))


def on_equal_terms(one: Performance, other: Performance) -> tuple[Performance, Performance]:
    """Two takes, each trusted only as far as both can be. A microphone's loudness is not on a keyboard's scale."""
    if (one.source == "audio") == (other.source == "audio"):
        return one, other
    trust = Trust(*map(min, one.trust, other.trust))._replace(velocity=0.0)
    one, other = (
        replace(take, trust=trust, assumptions=(*take.assumptions, _MIXED)) for take in (one, other)
    )
    return one, other


def _widened(take: Performance, settings: Microphone) -> Performance:
    """Faults of dynamics and balance are mostly too small a difference, so this gives the benefit of the doubt."""
    if _WIDENED in take.assumptions:
        return take
    notes, usual = take.notes.copy(), np.median(take.notes["velocity"])
    notes["velocity"] = np.rint(usual + (notes["velocity"] - usual) / settings.velocity_share).clip(1, 127)
    return replace(take, notes=notes, assumptions=(*take.assumptions, _WIDENED))


def _around(notes: np.ndarray, seconds: float, reach: float) -> np.ndarray:
    return notes[slice(*np.searchsorted(notes["onset_seconds"], [seconds - reach, seconds + reach]))]


def _covered(
    notes: np.ndarray, seconds: np.ndarray, keys: np.ndarray, reach: float, settings: Microphone
) -> np.ndarray:
    """Which keys are an overtone of a note that is struck within reach of their times."""
    under = (key - _around(notes, at, reach)["pitch"] for at, key in zip(seconds, keys, strict=True))
    return np.array([not set(settings.overtones).isdisjoint(steps.tolist()) for steps in under], bool)


def _ghosts(alignment: Alignment, settings: Microphone) -> np.ndarray:
    """Rows of the take."""
    extra = alignment.extra
    return _overtones(alignment.take.notes, extra[alignment.take_covered[extra]], settings)


def _overtones(notes: np.ndarray, rows: np.ndarray, settings: Microphone) -> np.ndarray:
    """Those of the rows that may be only the overtone of another."""
    seconds, keys = notes["onset_seconds"][rows], notes["pitch"][rows]
    return rows[_covered(notes, seconds, keys, settings.together_seconds, settings)]


def _lone_octaves(notes: np.ndarray, settings: Microphone) -> np.ndarray:
    """Rows that double a key an octave up, with no other key played near them or above: no part goes there."""

    def is_lone(seconds: float, key: int) -> bool:
        if key - OCTAVE not in _around(notes, seconds, settings.together_seconds)["pitch"]:
            return False
        others = _around(notes, seconds, settings.lone_seconds)["pitch"]
        return not ((others != key) & (others >= key - settings.line_semitones)).any()

    return np.flatnonzero([is_lone(*strike) for strike in notes[["onset_seconds", "pitch"]].tolist()])


def _line_lengths(notes: np.ndarray, settings: Microphone) -> np.ndarray:
    """For each note, the length of the longest line of nearby keys that ends on it."""
    seconds, keys, lengths = notes["onset_seconds"].tolist(), notes["pitch"].tolist(), [1] * len(notes)
    for row in range(len(notes)):
        for before in range(max(row - _LINE_REACH, 0), row):
            apart = abs(seconds[row] - seconds[before]) > settings.together_seconds
            if apart and 0 < abs(keys[row] - keys[before]) <= settings.line_semitones:
                lengths[row] = max(lengths[row], lengths[before] + 1)
    return np.array(lengths)


def _lost(alignment: Alignment, settings: Microphone) -> np.ndarray:
    """Notes to add, each like the nearest that was heard."""
    notes, written = alignment.take.notes, alignment.reference.notes[alignment.missed]
    hidden = _hidden(alignment, settings)
    gone = hidden | _faint(alignment, ~hidden, settings)
    due = alignment.missed_seconds[gone]
    lost = notes[np.rint(np.interp(due, notes["onset_seconds"], np.arange(len(notes)))).astype(int)]
    alone = abs(lost["onset_seconds"] - due) > settings.covered_seconds
    lost["onset_seconds"][alone] = due[alone]
    lost["duration_seconds"] = written["duration_seconds"][gone] / (alignment.tempo_ratio or 1)
    lost["pitch"], lost["hand"] = written["pitch"][gone], written["hand"][gone]
    return lost


def _hidden(alignment: Alignment, settings: Microphone) -> np.ndarray:
    """Which missed notes are overtones of a played one, unless too many of those are missing."""
    notes, keys = alignment.take.notes, alignment.reference.notes["pitch"][alignment.missed]
    hidden = _covered(notes, alignment.missed_seconds, keys, settings.covered_seconds, settings)
    played = notes[alignment.pairs[:, 0]]
    heard = _covered(notes, played["onset_seconds"], played["pitch"], settings.covered_seconds, settings)
    return hidden & (hidden.sum() <= max(settings.most_lost * (hidden.sum() + heard.sum()), 1))


def _faint(alignment: Alignment, among: np.ndarray, settings: Microphone) -> np.ndarray:
    """Which missed notes are quick or lie under the top of a chord, if they are as few as a microphone loses."""
    notes, written = alignment.take.notes, alignment.reference.notes[alignment.missed]
    quick = written["duration_seconds"] / (alignment.tempo_ratio or 1) <= settings.faint_seconds
    tops = [
        _around(notes, at, settings.covered_seconds)["pitch"].max(initial=0)
        for at in alignment.missed_seconds
    ]
    faint = among & (quick | (written["pitch"] < tops))
    return faint & (faint.sum() <= settings.most_faint * len(alignment.pairs))

"""Habits of notes, octave, rhythm, pauses and tempo, planted in a real take as in `planted_expression`."""

from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np

from assessor.music.alignment import Alignment
from assessor.music.names import key_at, signature_alter
from assessor.music.notes import LEFT, MAJOR_SCALE, RIGHT
from assessor.music.performance import Performance
from assessor.training.listening.simulation import go_back, retimed
from refit.planted_expression import Plant

_FEWEST = 4  # cases, for a fault to be a habit


def _moved(alignment: Alignment, semitones: np.ndarray) -> Performance | None:
    """The take with each written note played some keys away."""
    notes, (played, written) = alignment.take.notes.copy(), alignment.pairs.T
    notes["pitch"][played] += semitones[written].astype(np.int16)
    return replace(alignment.take, notes=notes) if np.count_nonzero(semitones[written]) >= _FEWEST else None


def key_signature(alignment: Alignment) -> Performance | None:
    """The signature's last sharp or flat is forgotten."""
    score = alignment.reference
    fifths = key_at(score, 0)
    if not fifths or score.written is None:
        return None
    step = next(
        step
        for step in range(7)
        if signature_alter(step, fifths) != signature_alter(step, fifths - np.sign(fifths))
    )
    signed = (score.written["step"] == step) & (score.written["alter"] == np.sign(fifths))
    return _moved(alignment, -np.sign(fifths) * signed)


def misread(alignment: Alignment, hand: int) -> Performance | None:
    """A hand's third commonest key is always played a step higher."""
    notes = alignment.reference.notes
    pitch, _ = Counter(notes["pitch"][notes["hand"] == hand].tolist()).most_common(3)[-1]
    step = 1 if (pitch + 1) % 12 in MAJOR_SCALE else 2
    return _moved(alignment, step * ((notes["pitch"] == pitch) & (notes["hand"] == hand)))


def wrong_notes(alignment: Alignment) -> Performance | None:
    """One note in twenty is a semitone out."""
    return _moved(alignment, np.arange(len(alignment.reference.notes)) % 20 == 10)


def octave(alignment: Alignment, hand: int, semitones: int) -> Performance | None:
    return _moved(alignment, semitones * (alignment.reference.notes["hand"] == hand))


def octave_for_a_while(alignment: Alignment) -> Performance | None:
    """The right hand's ninth to sixteenth notes are an octave high, as if under an 8va sign."""
    right = alignment.reference.notes["hand"] == RIGHT
    return _moved(alignment, 12 * (right & ((right.cumsum() - 1) // 8 == 1)))


class _Gaps:
    """The gaps between the chords of a take's longest pass, with the notes that open and close each."""

    def __init__(self, alignment: Alignment) -> None:
        longest = max(alignment.passes, key=lambda one: len(one.take_seconds))
        score = alignment.reference
        self.take, self.seconds = alignment.take, longest.take_seconds
        notes = score.notes[np.searchsorted(score.notes["onset_seconds"], longest.reference_seconds)]
        self.played, self.beats = np.diff(self.seconds), np.diff(notes["onset_beats"])
        self.bar, self.next_bar = notes["bar"][:-1], notes["bar"][1:]
        self.beat = notes["onset_beats"][:-1] - np.array([bar.start_beats for bar in score.bars])[self.bar]
        self.bar_beats = np.array([bar.length_beats for bar in score.bars])[self.bar]

    def lasting(self, lengths: np.ndarray) -> Performance | None:
        """The take with its gaps at other lengths. Chords stay together."""
        if np.allclose(lengths, self.played):
            return None
        moved = self.seconds[0] + np.append(0, lengths.cumsum())
        spread = np.minimum(0.06, np.minimum(lengths, self.played) / 3)
        old, new = (np.sort([*edges[:-1] + spread, *edges[1:] - spread]) for edges in (self.seconds, moved))
        return retimed(self.take, old, new)


def bars_at_half_speed(alignment: Alignment) -> Performance | None:
    """Every fourth bar."""
    gaps = _Gaps(alignment)
    return gaps.lasting(gaps.played * (1 + (gaps.bar % 4 == 2)))


def note_doubled(alignment: Alignment) -> Performance | None:
    """The last note of every fourth bar, where it is no longer than a crotchet."""
    gaps = _Gaps(alignment)
    last = (gaps.bar % 4 == 1) & (gaps.next_bar > gaps.bar) & (gaps.beats <= 1)
    return gaps.lasting(gaps.played * (1 + last)) if last.sum() >= _FEWEST else None


def long_notes_cut(alignment: Alignment) -> Performance | None:
    gaps = _Gaps(alignment)
    long = gaps.beats >= 2 * np.median(gaps.beats)
    return gaps.lasting(gaps.played / (1 + long)) if long.sum() >= _FEWEST else None


def swing(alignment: Alignment) -> Performance | None:
    """Pairs of the shortest common value, in simple time."""
    gaps, score = _Gaps(alignment), alignment.reference.score
    value = np.quantile(gaps.beats, 0.2, method="lower")
    first = np.flatnonzero(
        (gaps.beats[:-1] == value) & (gaps.beats[1:] == value) & (gaps.beat[:-1] % (2 * value) == 0)
    )
    if len(first) < _FEWEST or not score or score.metres[0][1] == 8 or 4 * value > gaps.bar_beats.max():
        return None
    lengths, both = gaps.played.copy(), gaps.played[first] + gaps.played[first + 1]
    lengths[first], lengths[first + 1] = both * 2 / 3, both / 3
    return gaps.lasting(lengths)


def dotted_evened(alignment: Alignment) -> Performance | None:
    gaps = _Gaps(alignment)
    first = np.flatnonzero((gaps.beats[:-1] == 3 * gaps.beats[1:]) & (gaps.bar[:-1] == gaps.bar[1:]))
    lengths = gaps.played.copy()
    lengths[first] = lengths[first + 1] = (gaps.played[first] + gaps.played[first + 1]) / 2
    return gaps.lasting(lengths) if len(first) >= _FEWEST else None


def uneven(alignment: Alignment) -> Performance | None:
    gaps = _Gaps(alignment)
    return gaps.lasting(gaps.played * np.exp(np.random.default_rng(0).normal(0, 0.25, len(gaps.played))))


def drifting(alignment: Alignment, ends_at: float) -> Performance | None:
    """From its own speed at the start to `ends_at` times that."""
    gaps = _Gaps(alignment)
    return gaps.lasting(gaps.played / ends_at ** np.linspace(0, 1, len(gaps.played)))


def waits_at_bar_lines(alignment: Alignment) -> Performance | None:
    gaps = _Gaps(alignment)
    return gaps.lasting(
        gaps.played + np.random.default_rng(0).uniform(0.3, 0.8, len(gaps.bar)) * (gaps.next_bar > gaps.bar)
    )


def stops(alignment: Alignment) -> Performance | None:
    gaps = _Gaps(alignment)
    lengths = gaps.played.copy()
    lengths[(np.array([0.3, 0.5, 0.7]) * len(lengths)).astype(int)] += (1.7, 2.3, 2.0)
    return gaps.lasting(lengths)


def restarts(alignment: Alignment) -> Performance:
    take, seconds = alignment.take, _Gaps(alignment).seconds
    for share in (0.7, 0.35):
        chord = int(share * len(seconds))
        first, stop = np.searchsorted(
            take.notes["onset_seconds"], seconds[[chord - 6, chord]] - 0.06
        ).tolist()
        take = go_back(take, first, stop, pause_seconds=1.2)
    return take


def at_speed(alignment: Alignment, share: float) -> Performance | None:
    gaps = _Gaps(alignment)
    return gaps.lasting(gaps.played / share)


PLANTS = {
    "key signature": Plant("notes", key_signature),
    "right hand misreads": Plant("notes", partial(misread, hand=RIGHT)),
    "left hand misreads": Plant("notes", partial(misread, hand=LEFT)),
    "wrong notes": Plant("notes", wrong_notes, by_ear=True),
    "right hand high": Plant("octave", partial(octave, hand=RIGHT, semitones=12)),
    "left hand low": Plant("octave", partial(octave, hand=LEFT, semitones=-12)),
    "eight notes high": Plant("octave", octave_for_a_while),
    "bars at half speed": Plant("rhythm", bars_at_half_speed),
    "last note doubled": Plant("rhythm", note_doubled),
    "long notes cut": Plant("rhythm", long_notes_cut),
    "swing": Plant("rhythm", swing),
    "dotted notes evened": Plant("rhythm", dotted_evened),
    "uneven": Plant("rhythm", uneven, by_ear=True),
    "speeds up": Plant("rhythm", partial(drifting, ends_at=1.5), by_ear=True),
    "slows down": Plant("rhythm", partial(drifting, ends_at=1 / 1.5), by_ear=True),
    "waits at bar lines": Plant("pauses", waits_at_bar_lines),
    "stops": Plant("pauses", stops, by_ear=True),
    "restarts": Plant("pauses", restarts, by_ear=True),
    "too slow": Plant("too_slow", partial(at_speed, share=0.65)),
    "too fast": Plant("too_fast", partial(at_speed, share=1.5)),
}

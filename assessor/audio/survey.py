"""A quick first pass over a recording: where it holds tones, how the piano is tuned, and whether it is clipped."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from assessor.audio.spectrum import RATE

SHARPEST_CENTS = 30  # A = 444 Hz and the worst error of a reading; more is the key above, flat

_WIDTH = 1 << 14  # samples: 0.37 s, which tells neighbouring keys apart from A2 up
_STEP = _WIDTH // 2
_LOW, _HIGH = (round(hertz * _WIDTH / RATE) for hertz in (60, 4400))
_AROUND = 65  # bins that make up a peak's background
_PROMINENT_DB = 17  # noise stays within 14 dB of its background
_RANGE_DB = 65  # what is this far below the loudest tone is not playing
_STEADY_CENTS = 2.5  # a string holds its pitch from one frame to the next, and a voice seldom does
_LEVELS_DB = np.arange(-100, 20, 0.25)
_RINGING = 4  # frames in which a strike is looked for
_OWN_PEAKS, _ANY_PEAKS = 2, 8  # steady peaks in those frames that show a string; speech has at most 7 of any
_PARTIALS = 1200 * np.log2(np.arange(1, 7))
_NEAR_CENTS = 30
_ABOVE_SPEECH = 66  # a lower key needs one more peak, and has more to give


class Survey(NamedTuple):
    seconds: float
    peak_db: float  # against full scale
    clipped: float  # the share of samples that are pressed against a ceiling
    cents: float  # from A = 440 Hz; within the semitone under SHARPEST_CENTS
    steady: list[np.ndarray]  # for each frame, its steady peaks in cents from A4

    @property
    def tones(self) -> np.ndarray:
        """The times at which a string may be sounding."""
        counts = np.array([len(peaks) for peaks in self.steady])
        around = np.convolve(np.pad(counts, _RINGING - 1), np.ones(2 * _RINGING - 1), "valid")
        return np.flatnonzero((counts > 0) & (around >= _OWN_PEAKS)) * _STEP / RATE

    def rings(self, key: int, seconds: float) -> bool:
        """Whether a strike is followed by its own partials, or lies amid playing. The network takes speech for notes."""
        first = int(seconds * RATE / _STEP)
        peaks = np.concatenate([[], *self.steady[first : first + _RINGING]])
        own = np.abs(peaks[:, None] - (100 * (key - 69) + self.cents + _PARTIALS)) < _NEAR_CENTS
        return len(peaks) >= _ANY_PEAKS or own.sum() >= _OWN_PEAKS + (key < _ABOVE_SPEECH)


def survey(blocks: Iterable[np.ndarray]) -> Survey:
    """`blocks` are at RATE."""
    window, levels = np.hanning(_WIDTH).astype(np.float32), np.zeros(len(_LEVELS_DB), int)
    loudest, votes, before, steady = [], 0j, np.zeros(0), [np.zeros(0)]
    for frame in _frames(blocks):
        level = (20 * np.log10(np.abs(frame[_STEP:]) + 1e-9) - _LEVELS_DB[0]) * 4
        levels += np.bincount(level.clip(0, len(levels) - 1).astype(int), minlength=len(levels))
        cents, heights = _peaks(frame * window)
        held = _among(cents, before)
        # Each tone votes once, so that hum counts for little, and by its strength, since high partials are sharp.
        new = held & ~_among(cents, steady[-1])
        votes += (10 ** (heights[new] / 20) * np.exp(2j * np.pi * cents[new] / 100)).sum()
        loudest.append(heights[held].max(initial=-np.inf))
        steady.append(cents[held])
        before = cents
    floor = max(loudest) - _RANGE_DB
    steady = [peaks if top > floor else peaks[:0] for peaks, top in zip(steady[1:], loudest, strict=True)]
    tuning = (np.angle(votes) * 50 / np.pi - SHARPEST_CENTS) % -100 + SHARPEST_CENTS
    peak = _LEVELS_DB[levels > 0].max()
    return Survey(len(steady) * _STEP / RATE, float(peak), _clipped(levels), float(tuning), steady)


def _among(cents: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.abs(cents[:, None] - others).min(axis=1, initial=np.inf) < _STEADY_CENTS


def _frames(blocks: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    """One centred on each multiple of _STEP."""
    waiting = np.zeros(_STEP, np.float32)
    for block in blocks:
        waiting = np.concatenate([waiting, block])
        while len(waiting) >= _WIDTH:
            yield waiting[:_WIDTH]
            waiting = waiting[_STEP:]
    yield np.pad(waiting, (0, _WIDTH - len(waiting)))


def _peaks(frame: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pitch, in cents from A4, and the height in dB of each peak that stands out."""
    db = 20 * np.log10(np.abs(np.fft.rfft(frame)[: _HIGH + _AROUND]) + 1e-6)
    background = np.convolve(np.pad(db, _AROUND // 2, "reflect"), np.full(_AROUND, 1 / _AROUND), "valid")
    bins = _LOW + np.flatnonzero((db - background)[_LOW:_HIGH] > _PROMINENT_DB)
    bins = bins[(db[bins] > db[bins - 1]) & (db[bins] >= db[bins + 1])]
    left, top, right = db[bins - 1], db[bins], db[bins + 1]
    hertz = (bins + (left - right) / (2 * (left - 2 * top + right))) * RATE / _WIDTH
    return 1200 * np.log2(hertz / 440), top


def _clipped(levels: np.ndarray) -> float:
    """Louder samples are rarer, unless they pile up under a ceiling. A lossy codec smears the pile over 3 dB."""
    heard = levels[max(np.flatnonzero(levels)[-1] - 120, 1) :]  # the top 30 dB
    if heard.sum() < RATE / 10:
        return 0.0
    within = np.convolve(heard, np.ones(12), "valid")
    return float((within[12:] - np.sqrt(2) * within[:-12]).max(initial=0) / heard.sum())

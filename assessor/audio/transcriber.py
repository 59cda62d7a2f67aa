"""Transcribing a whole recording, a window at a time."""

import math
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.audio.checkpoint import transkun_weights
from assessor.audio.decoding import check_ending, samples
from assessor.audio.intervals import INTERVAL, Intervals
from assessor.audio.network import LAYERS, STEP_FRAMES, WINDOW_FRAMES, Network
from assessor.audio.spectrum import HOP, RATE, Spectra
from assessor.audio.survey import Survey, survey
from assessor.audio.watching import WATCHER
from assessor.errors import InputError

_LONGEST = WINDOW_FRAMES - 1  # from a window's first frame to its last
_OVERLAP = 64  # frames that two windows share: 1.5 s
_MARGIN = 43  # frames kept on each side of a tone
_PAUSE = 172  # frames without a tone that are worth skipping, and the shortest window: 4 s
_SAME_STRIKE = 2  # frames by which two windows may disagree
_AMID_SECONDS, _CHORD_SECONDS = 2.5, 0.04
_BRIEF_SECONDS = 0.1  # no syllable is heard as a longer note
_MOSTLY = 0.7  # of the strikes around a brief one ring in staccato playing, and seldom in speech
_FEWEST_BRIEF = 8  # strikes that are playing when they stand apart from any longer note
_IN_TUNE_CENTS = 10
_STEPS = 100  # of the progress bar
_SILENT_DB = -70
_HEAVILY_CLIPPED = 0.1  # of the samples; clipping a tenth of them cost 2% of the notes, and a quarter 10%


class Transcription(NamedTuple):
    intervals: np.ndarray  # INTERVALs in order of their starts, timed in seconds
    cents: float  # the piano's tuning


class Window(NamedTuple):
    start: int  # in frames
    end: int


def transcribe(path: str | Path, *, threads: int | None = None) -> Transcription:
    """Raises InputError for a file that is damaged, too long, silent or clipped. `threads` defaults to the cores."""
    check_ending(path)
    with WATCHER.get()(f"Listening to {Path(path).name}", _STEPS) as advance:
        found = survey(samples(path, RATE))
        _refuse_unusable(found, path)
        # Read at another rate, a flat piano is at the pitch that the network knows.
        rate = RATE if abs(found.cents) < _IN_TUNE_CENTS else round(RATE * 2 ** (found.cents / 1200))
        windows = plan_windows(found.tones * rate / HOP, math.ceil(found.seconds * rate / HOP))
        on_layer = _spread(advance, len(windows) * LAYERS)
        heard = (
            list(_hear(_cut(samples(path, rate), windows), threads or _cores(), on_layer)) if windows else []
        )
    intervals = join_windows(windows, heard)
    for edge in ("start", "end"):
        intervals[edge] = np.maximum(intervals[edge], 0) * HOP / rate
    keys = intervals["key"] > 0
    rings = [found.rings(key, start) for key, start in intervals[keys][["key", "start"]].tolist()]
    kept = ~keys
    kept[keys] = played(intervals["start"][keys], intervals["end"][keys], np.array(rings, bool))
    return Transcription(intervals[kept], found.cents)


def played(starts: np.ndarray, ends: np.ndarray, rings: np.ndarray) -> np.ndarray:
    """Which strikes are not speech. A level voice rings now and then, so brief strikes are sure only if they are
    many and most of them ring. Any other needs two of three signs: playing just before, just after, and a chord.
    """

    def count(times: np.ndarray, before: float, after: float) -> np.ndarray:
        return np.searchsorted(times, starts + after, "right") - np.searchsorted(times, starts - before)

    around, ringing = (count(times, _AMID_SECONDS, _AMID_SECONDS) for times in (starts, starts[rings]))
    held = ends - starts > _BRIEF_SECONDS
    sure = rings & (held | (ringing >= _MOSTLY * around))
    stretch = np.cumsum(np.diff(starts[sure], prepend=0) > _AMID_SECONDS)
    sure[sure] = (np.bincount(stretch, np.where(held[sure], _FEWEST_BRIEF, 1)) >= _FEWEST_BRIEF)[stretch]
    signs = (
        count(starts[sure], _AMID_SECONDS, 0) > 0,
        count(starts[sure], 0, _AMID_SECONDS) > 0,
        count(starts, _CHORD_SECONDS, _CHORD_SECONDS) > 2,
    )
    return sure | (np.sum(signs, axis=0) > 1)


def _spread(advance: Callable[[], None], calls: int) -> Callable[[], None]:
    """A function that makes _STEPS advances in so many calls."""
    steps = iter(np.diff(np.linspace(0, _STEPS, calls + 1).round()).astype(int))

    def call() -> None:
        for _ in range(next(steps)):
            advance()

    return call


def _refuse_unusable(found: Survey, path: str | Path) -> None:
    if found.peak_db < _SILENT_DB:
        raise InputError(path, "is silent; check that the microphone was on")
    if found.clipped > _HEAVILY_CLIPPED:
        raise InputError(path, "is too distorted (clipped) to tell the notes; record from further away")


def _cores() -> int:
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 8)


@cache
def _model() -> tuple[Spectra, Network, Intervals]:
    weights = transkun_weights()
    network = Network(weights)
    return Spectra(weights), network, Intervals(weights, network)


def _hear(sounds: Iterator[np.ndarray], threads: int, on_layer: Callable[[], None]) -> Iterator[np.ndarray]:
    """Each window's INTERVALs. The convolutions use one core, so the next window's are begun with this one's."""
    spectra, network, intervals = _model()

    def bands(sound: np.ndarray) -> tuple[np.ndarray, int]:
        seen = spectra(sound)
        return network.bands(seen), seen.shape[1]

    with ThreadPoolExecutor(threads) as pool:
        begun = (pool.submit(bands, sound) for sound in sounds)
        waiting = list(islice(begun, 1))
        while waiting:
            waiting += islice(begun, 1)
            heard, frames = waiting.pop(0).result()
            yield intervals(network.tracks(heard, pool.map, on_layer), frames, pool.map)


def plan_windows(tones: np.ndarray, frames: int) -> list[Window]:
    """The fewest windows that cover each stretch of tones, of equal length so that none is mostly padding."""
    windows = []
    for stretch in np.split(tones, np.flatnonzero(np.diff(tones) > _PAUSE) + 1) if len(tones) else ():
        start, end = max(int(stretch[0]) - _MARGIN, -8), min(int(stretch[-1]) + _MARGIN, frames)
        count = max(math.ceil((end - start - _OVERLAP) / (_LONGEST - _OVERLAP)), 1)
        length = max(math.ceil((end - start - _OVERLAP) / count) + _OVERLAP, _PAUSE)
        length += (_LONGEST - length) % STEP_FRAMES
        lows = range(start, start + count * (length - _OVERLAP), length - _OVERLAP)
        windows += [Window(low, low + length) for low in lows]
    return windows


def _cut(blocks: Iterator[np.ndarray], windows: list[Window]) -> Iterator[np.ndarray]:
    """Each window's samples. Before and after the recording there is silence."""
    block, position = np.zeros(0, np.float32), 0  # where the block starts
    previous, previous_start = block, 0
    for window in windows:
        start, sound = window.start * HOP, np.zeros((window.end - window.start) * HOP, np.float32)
        _paste(sound, previous, previous_start - start)
        _paste(sound, block, position - start)
        while position + len(block) < start + len(sound) and (following := next(blocks, None)) is not None:
            block, position = following, position + len(block)
            _paste(sound, block, position - start)
        previous, previous_start = sound, start
        yield sound


def _paste(sound: np.ndarray, part: np.ndarray, at: int) -> None:
    low, high = max(at, 0), min(at + len(part), len(sound))
    if low < high:
        sound[low:high] = part[low - at : high - at]


def join_windows(windows: list[Window], heard: list[np.ndarray]) -> np.ndarray:
    """Each window speaks for the strikes up to the middle of its overlaps, and the next says when they end.

    Near its end a window can miss a note outright, so the next may add any on a key that was heard to be up.
    """
    kept: list[np.void] = []
    latest: dict[int, np.void] = {}
    for index, (window, intervals) in enumerate(zip(windows, heard, strict=True)):
        intervals = intervals.copy()
        intervals["start"] += window.start
        intervals["end"] += window.start
        low = window.start + _OVERLAP / 2 if index and windows[index - 1].end > window.start else -np.inf
        followed = index + 1 < len(windows) and windows[index + 1].start < window.end
        high = window.end - _OVERLAP / 2 if followed else np.inf
        earlier = dict(latest)
        for one in intervals[intervals["start"] < high + _SAME_STRIKE]:
            before = earlier.get(one["key"])
            overlooked = one["start"] > window.start + _SAME_STRIKE and (
                before is None or before["end"] < one["start"]
            )
            if before is not None and abs(one["start"] - before["start"]) < _SAME_STRIKE and one["struck"]:
                before["end"] = one["end"]
            elif one["struck"] and (one["start"] >= low - _SAME_STRIKE or overlooked):
                if (last := latest.get(one["key"])) is not None:
                    if one["start"] < last["start"] + _SAME_STRIKE:
                        last["end"] = max(last["end"], one["end"])
                        continue
                    last["end"] = min(last["end"], one["start"])
                kept.append(one)
                latest[one["key"]] = one
            elif before is not None and min(before["end"], one["end"]) > low:
                before["end"] = one["end"]
    joined = np.array(kept, INTERVAL)
    joined["end"] = np.maximum(joined["end"], joined["start"] + 0.1)
    return joined[np.argsort(joined["start"], kind="stable")]

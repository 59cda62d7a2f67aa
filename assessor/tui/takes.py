"""A lesson's takes, heard, and laid on one time axis for drawing."""

from bisect import bisect_left
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.listening.assignment import Assignment
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import Grammar
from assessor.listening.results import Progress, Review
from assessor.listening.review import review
from assessor.music.bars import BarRange
from assessor.music.passage import Passage
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.reports.views.lesson import LessonView, progress_view, review_view
from assessor.reports.views.roll import RollView

_FAR_SECONDS = 1e6


class Track(NamedTuple):
    """One take, and how its clock maps to the shared axis."""

    roll: RollView
    seconds: np.ndarray
    axis: np.ndarray

    def to_axis(self, seconds: np.ndarray | tuple[float, ...]) -> np.ndarray:
        return np.interp(seconds, self.seconds, self.axis)

    def extent(self, passage: Passage) -> np.ndarray:
        return self.to_axis((passage.start, passage.end))


class Heard(NamedTuple):
    result: Progress | Review
    view: LessonView
    tracks: tuple[Track, ...]


class Takes(NamedTuple):
    pieces: tuple[Performance, ...]  # one take, or the old and the new
    score: Performance | None
    tempo: float | None = None
    bars: BarRange | None = None

    @classmethod
    def read(
        cls, takes: list[Path], score: Path | None, tempo: float | None, bars: BarRange | None
    ) -> "Takes":
        return cls(tuple(map(read, takes)), read(score, tempo=tempo) if score else None, tempo, bars)

    def hear(self, grammar: Grammar) -> Heard:
        task = Assignment(grammar, self.score, self.tempo, self.bars)
        old, *new = task.pair(*self.pieces) if len(self.pieces) > 1 else map(task.take, self.pieces)
        if not new:
            heard = review(old, grammar=grammar, score=task.score, tempo=task.tempo)
            return _lined_up(heard, review_view(heard), [])
        judged = progress(old, new[0], grammar=grammar, score=task.score, tempo=task.tempo)
        passes = judged.alignment.passes if judged.alignment else ()
        matched = [
            pair for one in passes for pair in zip(one.reference_seconds, one.take_seconds, strict=True)
        ]
        return _lined_up(judged, progress_view(judged), matched)


def _lined_up(result: Progress | Review, view: LessonView, matched: list[tuple[float, float]]) -> Heard:
    """Matched moments stand one above the other, and time that either take lost widens both."""
    anchors = np.array(_rising(matched) if matched else [[roll.starts[0] for roll in view.rolls]])
    axis = _extended(np.concatenate([[0], np.diff(anchors, axis=0).max(axis=1).cumsum()]))
    tracks = (Track(roll, _extended(own), axis) for roll, own in zip(view.rolls, anchors.T, strict=True))
    return Heard(result, view, tuple(tracks))


def _extended(seconds: np.ndarray) -> np.ndarray:
    """Before the first anchor and after the last, the axis runs at the take's own pace."""
    return np.concatenate([[seconds[0] - _FAR_SECONDS], seconds, [seconds[-1] + _FAR_SECONDS]])


def _rising(pairs: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """The longest chain that goes forward in both takes, which leaves out one side of each restart."""
    pairs = sorted(pairs, key=lambda pair: (pair[0], -pair[1]))
    tails: list[float] = []
    depths = []
    for _, second in pairs:
        depths.append(bisect_left(tails, second))
        tails[depths[-1] : depths[-1] + 1] = [second]
    chain, wanted = [], len(tails) - 1
    for pair, depth in zip(reversed(pairs), reversed(depths), strict=True):
        if depth == wanted:
            chain.append(pair)
            wanted -= 1
    return chain[::-1]

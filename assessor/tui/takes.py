"""A lesson's takes, heard, and laid on one time axis for drawing."""

from bisect import bisect_left
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.listening.compare.progress import progress
from assessor.listening.grammar import Grammar
from assessor.listening.results import Finding, Progress, Review
from assessor.listening.review import review
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.reports.review import where

_FAR_SECONDS = 1e6


class Track(NamedTuple):
    """One take, and how its clock maps to the shared axis."""

    name: str
    review: Review
    findings: tuple[Finding, ...]
    seconds: np.ndarray
    axis: np.ndarray

    def to_axis(self, seconds: np.ndarray | tuple[float, ...]) -> np.ndarray:
        return np.interp(seconds, self.seconds, self.axis)


class Spot(NamedTuple):
    """A trouble spot in one take or both."""

    status: str  # Fixed, Still in trouble, Newly in trouble or, in a lone take, Trouble
    where: str
    why: str
    practise: bool
    extents: tuple[tuple[float, ...], ...]  # its start and end on the axis, in each track


class Heard(NamedTuple):
    result: Progress | Review
    tracks: tuple[Track, ...]
    spots: tuple[Spot, ...]  # in order of time


class Takes(NamedTuple):
    pieces: tuple[Performance, ...]  # one take, or the old and the new
    score: Performance | None

    @classmethod
    def read(cls, takes: list[Path], score: Path | None) -> "Takes":
        return cls(tuple(map(read, takes)), read(score) if score else None)

    def hear(self, grammar: Grammar) -> Heard:
        if len(self.pieces) == 1:
            return _alone(review(self.pieces[0], grammar=grammar, score=self.score))
        return _compared(progress(*self.pieces, grammar=grammar, score=self.score))


def _alone(heard: Review) -> Heard:
    spots = (Spot("Trouble", where(one), one.why, False, ((one.start, one.end),)) for one in heard.trouble)
    return Heard(heard, (_track("", heard, heard.findings, np.zeros(1), np.zeros(1)),), tuple(spots))


def _compared(judged: Progress) -> Heard:
    """Shared notes stand one above the other, and time that either take lost widens both."""
    passes = judged.alignment.passes if judged.alignment else ()
    matched = [pair for one in passes for pair in zip(one.reference_seconds, one.take_seconds, strict=True)]
    first = [one.take.notes["onset_seconds"][0] for one in (judged.old, judged.new)]
    anchors = np.array(_rising(matched) or [(first[0], first[1])])
    axis = np.concatenate([[0], np.diff(anchors, axis=0).max(axis=1).cumsum()])
    old = _track("Old", judged.old, judged.old_findings, anchors[:, 0], axis)
    new = _track("New", judged.new, judged.new_findings, anchors[:, 1], axis)
    groups = {"Fixed": judged.fixed, "Still in trouble": judged.still, "Newly in trouble": judged.newly}
    pressing = {(one.start, one.end) for one in judged.practise}
    spots = [
        Spot(
            status,
            where(one),
            one.why,
            status != "Fixed" and (one.start, one.end) in pressing,
            (tuple(old.to_axis((one.old_start, one.old_end))), tuple(new.to_axis((one.start, one.end)))),
        )
        for status, passages in groups.items()
        for one in passages
    ]
    return Heard(judged, (old, new), tuple(sorted(spots, key=lambda spot: spot.extents[1])))


def _track(
    name: str, heard: Review, findings: tuple[Finding, ...], seconds: np.ndarray, axis: np.ndarray
) -> Track:
    """Before the first anchor and after the last, the axis runs at the take's own pace."""
    ends = (
        np.concatenate([[one[0] - _FAR_SECONDS], one, [one[-1] + _FAR_SECONDS]]) for one in (seconds, axis)
    )
    return Track(name, heard, findings, *ends)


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

"""What can be heard of one place in a lesson: the old take, the new one and the score."""

from typing import NamedTuple

import numpy as np

from assessor.listening.results import Progress, Review
from assessor.music.alignment import Alignment
from assessor.music.clips import Clip, clip
from assessor.music.passage import Passage
from assessor.music.performance import Performance
from assessor.reports.views.places import Place

_LEAD_SECONDS, _TAIL_SECONDS = 2.0, 1.0  # a fault is heard only with the music that runs into it
_LONGEST_SECONDS = 30.0


class Playable(NamedTuple):
    label: str
    music: Performance
    start: float  # on the file's own clock
    end: float
    clip: Clip


def playables(result: Progress | Review, place: Place) -> list[Playable]:
    latest = result.new if isinstance(result, Progress) else result
    start, end = _around(place)
    stretches = [("This take" if latest is result else "New take", latest.take, start, end)]
    written = _written(latest.alignment, place, start, end) if latest.alignment else None
    if isinstance(result, Progress):
        before = _around(place.before) if place.before else _played(result.old.alignment, written)
        stretches[:0] = [("Old take", result.old.take, *before)] if before else []
    if latest.alignment and written:
        stretches.append(("As written", latest.alignment.reference, *written))
    return [
        Playable(label, music, start, end, heard)
        for label, music, start, end in stretches
        if (heard := clip(music, start, end))
    ]


def _around(passage: Passage) -> tuple[float, float]:
    start = passage.start - _LEAD_SECONDS
    return start, min(passage.end + _TAIL_SECONDS, start + _LONGEST_SECONDS)


def _moments(alignment: Alignment) -> tuple[np.ndarray, np.ndarray]:
    """When written notes come in the take and in the score, whether they were right, wrong or left out."""
    played, written = np.concatenate([alignment.pairs, alignment.wrong]).T
    at = np.append(alignment.take.notes["onset_seconds"][played], alignment.missed_seconds)
    return at, alignment.reference.notes["onset_seconds"][np.append(written, alignment.missed)]


def _written(alignment: Alignment, place: Passage, start: float, end: float) -> tuple[float, float] | None:
    """The stretch of the score that a take plays in some seconds, leaving out where it jumps far away."""
    at, due = _moments(alignment)
    if not (inside := (start <= at) & (at <= end)).any():
        return None
    at, due = at[inside], due[inside]
    due = due[abs(due - due[np.argmin(abs(at - place.start))]) < _LONGEST_SECONDS]
    return float(due.min()), float(due.max())


def _played(alignment: Alignment | None, written: tuple[float, float] | None) -> tuple[float, float] | None:
    """Where a take first plays a stretch of the score, which the other take may have botched past matching."""
    if not alignment or not written:
        return None
    at, due = _moments(alignment)
    at = at[(written[0] <= due) & (due <= written[1])]
    if not len(at):
        return None
    return float(at.min()), float(min(at.max() + _TAIL_SECONDS, at.min() + _LONGEST_SECONDS))

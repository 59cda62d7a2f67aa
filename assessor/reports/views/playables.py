"""What can be heard of one place in a lesson: the old take, the new one and the score."""

from typing import NamedTuple

import numpy as np

from assessor.listening.results import Progress, Review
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
    if isinstance(result, Progress) and place.before:
        stretches.insert(0, ("Old take", result.old.take, *_around(place.before)))
    if latest.alignment and (written := _written(latest, place, start, end)):
        stretches.append(("As written", latest.alignment.reference, *written))
    return [
        Playable(label, music, start, end, heard)
        for label, music, start, end in stretches
        if (heard := clip(music, start, end))
    ]


def _around(passage: Passage) -> tuple[float, float]:
    start = passage.start - _LEAD_SECONDS
    return start, min(passage.end + _TAIL_SECONDS, start + _LONGEST_SECONDS)


def _written(review: Review, place: Passage, start: float, end: float) -> tuple[float, float] | None:
    """The stretch of the score that a take plays in some seconds, leaving out where it jumps far away."""
    assert review.alignment
    played, written = review.alignment.pairs.T
    at = review.alignment.take.notes["onset_seconds"][played]
    due = review.alignment.reference.notes["onset_seconds"][written]
    if not (inside := (start <= at) & (at <= end)).any():
        return None
    at, due = at[inside], due[inside]
    due = due[abs(due - due[np.argmin(abs(at - place.start))]) < _LONGEST_SECONDS]
    return float(due.min()), float(due.max())

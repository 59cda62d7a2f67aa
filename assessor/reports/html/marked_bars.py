"""From passages, which are stretches of time, to the printed bars that hold them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from assessor.errors import InputError
from assessor.grading.results import Grade
from assessor.listening.results import Passage, Review, Trouble
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.reports.html.drawing import Band
from assessor.reports.html.notation import can_engrave

_SLACK_SECONDS = 1e-4


class Mark(NamedTuple):
    """Bars to colour, by their positions in the file, and the passage's number and tone."""

    printed: tuple[int, ...]
    label: str
    tone: str


def hard_bars(grade: Grade) -> tuple[Performance | None, list[Mark]]:
    """A profile does not keep its bars, so the file is read again, if it is one that can be engraved."""
    profile = grade.profile
    try:
        score = read(profile.file) if can_engrave(profile.file) else None
    except InputError:
        score = None
    if score is None or not (score.tempo_bpm and profile.tempo_bpm):
        return None, []
    starts = np.array([bar.start_seconds for bar in score.bars]) * score.tempo_bpm / profile.tempo_bpm
    marks = []
    for number, passage in enumerate(grade.hardest, 1):
        first, stop = np.searchsorted(starts, np.array([passage.start, passage.end]) - _SLACK_SECONDS)
        # Silent bars at the close take no time, so only their labels tell whether a passage has them.
        closing = (passage.end, passage.last_bar) == (profile.spans[-1].end, profile.spans[-1].last_bar)
        bars = score.bars[first : None if closing else stop]
        if not bars or (bars[0].label, bars[-1].label) != (passage.first_bar, passage.last_bar):
            return None, []  # the file has changed since it was graded
        marks.append(Mark(tuple(bar.printed for bar in bars), str(number), "hard"))
    return score, marks


def troubled_bars(
    review: Review, spots: Iterable[tuple[Trouble | Passage, Band]]
) -> tuple[Performance | None, list[Mark]]:
    """The bars that each spot names, and those played between them. Labels alone may occur twice."""
    score, alignment = review.score, review.alignment
    if score is None or alignment is None or not score.bars or not len(alignment.pairs):
        return None, []
    struck = np.concatenate([alignment.pairs, alignment.wrong])
    moments = np.concatenate([review.take.notes["onset_seconds"][struck[:, 0]], alignment.missed_seconds])
    order = np.argsort(moments, kind="stable")
    moments, played = (
        moments[order],
        score.notes["bar"][np.concatenate([struck[:, 1], alignment.missed])][order],
    )
    labels = np.array([bar.label for bar in score.bars])

    def named(label: str | None, moment: float) -> list[int]:
        found = np.flatnonzero(labels == label)
        here = played[min(np.searchsorted(moments, moment - _SLACK_SECONDS), len(played) - 1)]
        return [int(found[abs(found - here).argmin()])] if len(found) else []

    marks = []
    for spot, band in spots:
        first, stop = np.searchsorted(moments, (spot.start - _SLACK_SECONDS, spot.end + _SLACK_SECONDS))
        ends = named(spot.first_bar, spot.start) + named(spot.last_bar, spot.end)
        low, high = min(ends, default=0), max(ends, default=len(labels))
        if spot.first_bar and spot.first_bar == spot.last_bar:
            bars = set(ends[:1])
        else:
            bars = {*ends, *(bar for bar in played[first:stop].tolist() if low <= bar <= high)}
        if bars:
            marks.append(Mark(tuple(score.bars[bar].printed for bar in sorted(bars)), band.label, band.tone))
    return score, marks

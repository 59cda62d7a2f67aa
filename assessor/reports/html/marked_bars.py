"""From passages, which are stretches of time, to the printed bars that hold them."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from assessor.music.performance import Performance
from assessor.reports.views.highlights import Highlight, MarkedBars

if TYPE_CHECKING:
    from assessor.grading.profile import Profile
    from assessor.listening.results import Review

_SLACK_SECONDS = 1e-4


def hard_bars(profile: "Profile", hardest: Sequence[Highlight]) -> tuple[Performance | None, MarkedBars]:
    """Nothing for a profile from the cache, which has no music in it."""
    if (score := profile.piece) is None or not score.bars:
        return None, {}
    starts = np.array([bar.start_seconds for bar in score.bars])
    marks = {}
    for passage in hardest:
        first, stop = np.searchsorted(starts, np.array([passage.start, passage.end]) - _SLACK_SECONDS)
        # Silent bars at the close take no time, so only their labels tell whether a passage has them.
        closing = (passage.end, passage.last_bar) == (profile.passages[-1].end, profile.passages[-1].last_bar)
        bars = score.bars[first : None if closing and not profile.bars else stop]
        marks[passage] = tuple(bar.printed for bar in bars)
    return score, marks


def troubled_bars(review: "Review", places: Iterable[Highlight]) -> tuple[Performance | None, MarkedBars]:
    """The bars that each place names, and those played between them. Labels alone may occur twice."""
    score, alignment = review.score, review.alignment
    if score is None or alignment is None or not score.bars or not len(alignment.pairs):
        return None, {}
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

    marks = {}
    for place in places:
        first, stop = np.searchsorted(moments, (place.start - _SLACK_SECONDS, place.end + _SLACK_SECONDS))
        ends = named(place.first_bar, place.start) + named(place.last_bar, place.end)
        low, high = min(ends, default=0), max(ends, default=len(labels))
        if place.first_bar and place.first_bar == place.last_bar:
            bars = set(ends[:1])
        else:
            bars = {*ends, *(bar for bar in played[first:stop].tolist() if low <= bar <= high)}
        if bars:
            marks[place] = tuple(score.bars[bar].printed for bar in sorted(bars))
    return score, marks

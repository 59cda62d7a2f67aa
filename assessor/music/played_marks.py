"""A score's marks as they are met in playing it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assessor.music.marks.kinds import KINDS, NO_NOTE, Mark
from assessor.music.score import Score

_MOST_CARRIED = 32


class PlayedMark(NamedTuple):
    """A mark on one time through. One that is in force where a jump lands starts again there."""

    written: Mark
    bar: int  # index into Performance.bars
    start_beats: float
    end_beats: float
    start_seconds: float
    end_seconds: float
    hand: int | None  # None where it holds for both

    @property
    def kind(self) -> str:
        return self.written.kind


def played_marks(
    score: Score, strikes: np.ndarray, bar_beats: np.ndarray, bar_seconds: np.ndarray
) -> tuple[PlayedMark, ...]:
    """`strikes` are the score's rendering, and the other two say where each of its bars starts."""
    met = list(_met(score, bar_beats)) if score.marks else []
    beats = np.concatenate(
        (bar_beats, strikes["onset_beats"], strikes["onset_beats"] + strikes["duration_beats"])
    )
    seconds = np.concatenate(
        (bar_seconds, strikes["onset_seconds"], strikes["onset_seconds"] + strikes["duration_seconds"])
    )
    times = np.interp(np.array([row[2:] for row in met]), np.sort(beats), np.sort(seconds)).tolist()
    hands = _hands(score, strikes)
    return tuple(
        PlayedMark(score.marks[index], bar, start, end, at, until, hands[index])
        for (index, bar, start, end), (at, until) in zip(met, times, strict=True)
    )


def _met(score: Score, bar_beats: np.ndarray) -> Iterator[tuple[int, int, float, float]]:
    """Each mark's index, bar, start and end, cut to each run of measures that is played without a jump."""
    order, starts = np.array(score.order), score.measure_starts
    places = np.array([mark[1:5] for mark in score.marks])
    measures = places[:, 0].astype(np.intp)
    begins, ends = starts[measures] + places[:, 1], starts[places[:, 2].astype(np.intp)] + places[:, 3]
    firsts = [0, *(np.flatnonzero(np.diff(order) != 1) + 1).tolist()]
    begun = np.searchsorted(measures, np.arange(len(starts))).tolist()  # how many marks, before each measure
    carried: dict[int, list[int]] = {}  # the marks in force where a jump lands
    in_force: list[int] = []
    for earlier, landing in pairwise([0, *np.unique(order[firsts]).tolist()]):
        candidates = np.array([*in_force, *range(begun[earlier], begun[landing])], np.intp)
        carried[landing] = in_force = candidates[ends[candidates] > starts[landing] + 1e-6][
            -_MOST_CARRIED:
        ].tolist()
    for first_bar, stop_bar in pairwise([*firsts, len(order)]):
        first, last = order[first_bar], order[stop_bar - 1]
        inside = np.array([*carried[first], *range(begun[first], begun[last + 1])], np.intp)
        if not len(inside):
            continue
        spans = np.clip([begins[inside], ends[inside]], starts[first], starts[last + 1])
        spans = np.round(spans + bar_beats[first_bar] - starts[first], 6)
        bars = first_bar + np.maximum(measures[inside] - first, 0)
        yield from zip(inside.tolist(), bars.tolist(), *spans.tolist(), strict=True)


def _hands(score: Score, strikes: np.ndarray) -> list[int | None]:
    """For each mark: the hand that strikes its note, or else the one that plays most of its staff."""
    of_note = dict(zip(strikes["written"].tolist(), strikes["hand"].tolist(), strict=True))
    staves = score.notes["hand_staff"][strikes["written"]]
    of_staff = {staff: round(strikes["hand"][staves == staff].mean()) for staff in set(staves.tolist())}

    def hand(mark: Mark) -> int | None:
        staff = mark.staff if mark.note == NO_NOTE else int(score.notes["hand_staff"][mark.note])
        return None if KINDS[mark.kind].scope == "piece" else of_note.get(mark.note, of_staff.get(staff))

    return [hand(mark) for mark in score.marks]

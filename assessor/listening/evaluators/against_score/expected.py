"""How long each gap of a take should be by its score, which knows swing, pauses and changes of tempo."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.evaluator import Context
from assessor.music.alignment import Pass
from assessor.music.notes import Ornament
from assessor.music.performance import Performance
from assessor.music.windows import running_median

_FEWEST_GAPS = 4  # a pass with fewer has no tempo of its own
_ROUNDING = 1e-4  # of beats or seconds


class ExpectedGaps(NamedTuple):
    """A value for each gap from one matched chord to the next, in the order of playing."""

    start: np.ndarray  # seconds in the take
    end: np.ndarray
    row: np.ndarray  # the first score note of the chord that opens it
    next_row: np.ndarray  # and of the chord that closes it
    beats: np.ndarray  # its written value in quarter notes
    written: np.ndarray  # its seconds at the score's tempo
    section: np.ndarray  # a number that changes at each jump and each new tempo
    pace: np.ndarray  # played over written seconds, as it prevails around the gap
    may_stretch: np.ndarray  # how many times longer a fermata or a ritardando lets it be
    may_shrink: np.ndarray  # how many times shorter an accelerando does

    @property
    def played(self) -> np.ndarray:
        return self.end - self.start

    @property
    def marked(self) -> np.ndarray:
        """Whether a mark frees its timing."""
        return (self.may_stretch > 1) | (self.may_shrink > 1)

    @property
    def stretch(self) -> np.ndarray:
        """Played over expected length. It is 1 for as much of a difference as the marks ask for."""
        ratio = self.played / (self.written * self.pace)
        return ratio / ratio.clip(1 / self.may_shrink, self.may_stretch)

    @property
    def out_seconds(self) -> np.ndarray:
        return self.played * abs(1 - 1 / self.stretch)

    def at_overall_pace(self) -> "ExpectedGaps":
        """With one pace for each section, so that a whole passage at another speed is stretched."""
        pace = self.played / self.written
        for run in self.sections():
            pace[run] = np.median(pace[run])
        return self._replace(pace=pace)

    def sections(self) -> list[slice]:
        return _runs(self.section)


def swung(score: Performance, settings: ScoreSettings) -> Performance:
    """The score with its off-beat eighths late wherever it is marked to swing.

    A beat that is divided more finely, or into triplets, is played as written.
    """
    spans = _spans(score, "swing")
    if not len(spans):
        return score
    notes = score.notes.copy()
    bars = np.array([(bar.start_beats, bar.length_beats) for bar in score.bars])
    # An upbeat is counted back from its barline.
    upbeat = np.append(True, bars[:-1, 1] % 1 > 0)
    first_beat = (bars[:, 0] - upbeat * (-bars[:, 1] % 1))[notes["bar"]]
    within = (notes["onset_beats"] - first_beat + _ROUNDING) % 1 - _ROUNDING
    beat = np.round(notes["onset_beats"] - within, 3)
    offbeat = abs(within - 0.5) < _ROUNDING
    late = offbeat & ~np.isin(beat, beat[~offbeat & (within > _ROUNDING)])
    onsets, ends = notes["onset_seconds"], notes["onset_seconds"] + notes["duration_seconds"]
    late &= _overlaps(spans, onsets, onsets + 2 * _ROUNDING)
    if not late.any():
        return score
    moments, rows = np.unique(onsets[late].round(6), return_index=True)
    due = notes["onset_beats"][late][rows] + settings.swing_ratio / (1 + settings.swing_ratio) - 0.5
    clock = np.sort([np.append(notes["onset_beats"], notes["onset_beats"] + notes["duration_beats"]),
                     np.append(onsets, ends)])  # fmt: skip
    moved = np.interp(due, *clock)

    def delayed(seconds: np.ndarray) -> np.ndarray:
        nearest = np.searchsorted(moments, seconds - _ROUNDING).clip(max=len(moments) - 1)
        return np.where(abs(moments[nearest] - seconds) < _ROUNDING, moved[nearest], seconds)

    onsets, ends = delayed(onsets), delayed(ends)
    notes["onset_seconds"], notes["duration_seconds"] = onsets, (ends - onsets).clip(min=0)
    return replace(score, notes=notes)


@lru_cache(maxsize=1)  # several evaluators ask in turn
def expected_gaps(context: Context) -> ExpectedGaps:
    """The gaps of every pass that is long enough to have a tempo. There may be none."""
    score, settings = context.score, context.settings(ScoreSettings)
    passes = [one for one in context.alignment.passes if len(one.take_seconds) > _FEWEST_GAPS]
    start, end, begins, ends, of_pass = np.concatenate(
        [np.zeros((5, 0)), *(_edges(one, index) for index, one in enumerate(passes))], axis=1
    )
    row, next_row = np.searchsorted(score.notes["onset_seconds"], [begins, ends])
    new_tempo = np.sort(_spans(score, "tempo", "metronome")[:, 0])
    tempo, next_tempo = np.searchsorted(new_tempo, [begins + _ROUNDING, ends + _ROUNDING])
    section = of_pass * (len(new_tempo) + 1) + tempo

    def under(*kinds: str, most_beats: float = np.inf) -> np.ndarray:
        return _overlaps(_spans(score, *kinds, most_beats=most_beats), begins, ends)

    slowing = under("ritardando", most_beats=settings.change_beats)
    may_stretch = np.maximum.reduce(
        [
            np.where(under("fermata"), settings.fermata_ratio, 1.0),
            np.where(slowing | under("breath") | (tempo != next_tempo), settings.change_ratio, 1.0),
        ]
    )
    may_shrink = np.where(under("accelerando", most_beats=settings.change_beats), settings.change_ratio, 1.0)
    if len(shaken := score.notes[score.notes["ornament"] & Ornament.TREMOLO > 0]):
        # Any stroke of a tremolo may be the one that is matched, so the gaps at it say little.
        onsets = shaken["onset_seconds"]
        loose = _overlaps(np.stack([onsets - 2 * _ROUNDING, onsets + 2 * _ROUNDING], axis=1), begins, ends)
        may_stretch[loose] = may_shrink[loose] = settings.fermata_ratio
    pace = (end - start) / (ends - begins)
    for run in _runs(section):
        strict = np.flatnonzero((may_stretch[run] == 1) & (may_shrink[run] == 1))
        if len(strict):
            usual = running_median(pace[run][strict], settings.prevailing_chords)
            usual = (usual + np.append(usual[1:], usual[-2:][0])) / 2  # long and short in turn tip a median
            pace[run] = np.interp(np.arange(run.stop - run.start), strict, usual)
    beats = score.notes["onset_beats"][next_row] - score.notes["onset_beats"][row]
    return ExpectedGaps(
        start, end, row, next_row, beats, ends - begins, section, pace, may_stretch, may_shrink
    )


def _edges(one: Pass, index: int) -> np.ndarray:
    played, written = one.take_seconds, one.reference_seconds
    return np.stack([played[:-1], played[1:], written[:-1], written[1:], np.full(len(played) - 1, index)])


def _runs(values: np.ndarray) -> list[slice]:
    edges = np.flatnonzero(np.diff(values, prepend=np.nan, append=np.nan) != 0).tolist()
    return [slice(first, stop) for first, stop in pairwise(edges)]


def _spans(score: Performance, *kinds: str, most_beats: float = np.inf) -> np.ndarray:
    """Rows of the seconds from and to which some marks hold. Without a printed end, that is `most_beats`."""
    spans = []
    for mark in score.marks:
        if mark.written.kind in kinds:
            beats, seconds = mark.end_beats - mark.start_beats, mark.end_seconds - mark.start_seconds
            if beats > most_beats and not mark.written.end_printed:
                seconds *= most_beats / beats
            # One with no length, such as a fermata over a barline, belongs to the gap that leads to it.
            start = mark.start_seconds - 2 * _ROUNDING * (beats == 0 and mark.kind in ("fermata", "breath"))
            spans.append((start, mark.start_seconds + seconds))
    return np.array(sorted(spans)).reshape(-1, 2)


def _overlaps(spans: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Which stretches share time with any of some sorted spans."""
    reached = np.maximum.accumulate(np.append(-np.inf, spans[:, 1]))
    return reached[np.searchsorted(spans[:, 0], ends - _ROUNDING)] > starts + _ROUNDING

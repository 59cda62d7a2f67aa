"""A written score as it is played: repeats unfolded, ties joined and beats timed."""

import numpy as np

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.limits import Unreadable
from assessor.music.notes import NOTE
from assessor.music.performance import PEDAL, Bar, Performance
from assessor.music.readers.clock import Clock
from assessor.music.readers.draft import Draft
from assessor.music.readers.repeats import playing_order
from assessor.music.readers.score import (
    DURATION,
    FLAGS,
    GRACE,
    HIDDEN,
    LINE,
    MEASURE,
    OFFSET,
    ORNAMENTS,
    PITCH,
    TIE_START,
    TIE_STOP,
    Score,
)
from assessor.music.readers.tempo import tempo_plan
from assessor.words import counted

_TIE_GAP_BEATS = 4.0  # a spread chord's notes may be tied to a chord some way off
_LONGEST_BEATS = 1e6
_SLACK_BEATS = 0.02  # exporters round the lengths of tuplets


class _Route:
    """The measures in playing order, and where each starts."""

    def __init__(self, score: Score) -> None:
        order = score.order or playing_order(score.measures, score.assumptions)
        limits.check_bars(len(order))
        self.order = np.array(order)
        self.lengths = np.array([measure.length_beats for measure in score.measures])
        self.starts = np.round(np.cumsum(self.lengths[order]) - self.lengths[order], 9)

    def unfold(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Rows that begin with a measure and an offset, once for each time through, with bars and beats."""
        rows = rows[np.argsort(rows[:, MEASURE], kind="stable")]
        sizes = np.bincount(rows[:, MEASURE].astype(np.intp), minlength=len(self.lengths))
        played = sizes[self.order]
        limits.check_notes(int(played.sum()))
        bars = np.repeat(np.arange(len(played)), played)
        shifts = (np.cumsum(sizes) - sizes)[self.order] - (np.cumsum(played) - played)
        rows = rows[np.arange(len(bars)) + shifts[bars]]
        return rows, bars, np.round(self.starts[bars] + rows[:, OFFSET], 6)

    def timeline(self, signs: list[tuple[int, float, float]]) -> tuple[np.ndarray, np.ndarray]:
        """The beats and values of signs as they are met, each bar starting with the value written last."""
        written = np.array(sorted(signs, key=lambda sign: sign[:2]), dtype=float).reshape(-1, 3)
        measures = np.arange(len(self.lengths))
        before = np.concatenate(([0], written[:, 2]))[np.searchsorted(written[:, MEASURE], measures)]
        openings = np.column_stack((measures, np.zeros(len(measures)), before))
        rows, _, beats = self.unfold(np.concatenate((openings, written)))
        return np.maximum.accumulate(beats), rows[:, 2]


def play(score: Score, name: str, tempo: float | None) -> Draft:
    assumptions = score.assumptions
    written = _printed_notes(score.notes, assumptions)
    if not (written[:, OFFSET] + written[:, DURATION] < _LONGEST_BEATS).all():
        raise Unreadable("is damaged: it has a note that never ends")
    route = _Route(score)
    rows, bars, onsets = route.unfold(written)
    if not len(rows):
        raise Unreadable("has no notes in the bars that are played")
    flags = rows[:, FLAGS].astype(np.int32)
    notes = np.zeros(len(rows), NOTE)
    notes["onset_beats"], notes["duration_beats"] = onsets, rows[:, DURATION]
    notes["pitch"], notes["bar"] = rows[:, PITCH], bars
    notes["grace"], notes["ornament"] = flags & GRACE, flags & ORNAMENTS
    struck = _join_ties(notes, flags)
    notes = notes[struck]

    plan = tempo_plan(score, written, tempo)
    assumptions.extend(plan.assumptions)
    beats, bpm = route.timeline([(0, 0.0, plan.opening_bpm), *plan.changes])
    clock = Clock(beats, np.where(bpm > 0, bpm, plan.opening_bpm))
    clock.time(notes)
    limits.check_seconds(float((notes["onset_seconds"] + notes["duration_seconds"]).max()))
    if score.dynamics:
        beats, velocities = route.timeline([*score.dynamics])
        velocities[velocities == 0] = min(score.dynamics)[2]
        notes["velocity"] = velocities[np.searchsorted(beats, notes["onset_beats"], "right") - 1]

    seconds = clock.seconds(route.starts).tolist()
    played = zip(
        (score.measures[index] for index in route.order), seconds, route.starts.tolist(), strict=True
    )
    piece = Performance(
        name,
        notes,
        title=" ".join(score.title.split())[:200],
        bars=tuple(Bar(bar.label, bar.printed, at, beat, bar.length_beats) for bar, at, beat in played),
        pedal=_pedal(score, route, clock),
        tempo_bpm=round(plan.opening_bpm, 2),
        tempo_marked=plan.marked,
        key_fifths=score.key_fifths,
        assumptions=tuple(dict.fromkeys(assumptions)),
    )
    return Draft(piece, rows[struck, LINE].astype(np.intp), score.hand_of_line)


def _printed_notes(notes: np.ndarray, assumptions: list[Assumption]) -> np.ndarray:
    """The notes that a pianist would see and could play."""
    on_keys = (notes[:, PITCH] >= 0) & (notes[:, PITCH] <= 127)
    if not on_keys.all():
        assumptions.append(
            Assumption(
                "notes_left_out",
                f"Left out {counted(int((~on_keys).sum()), 'note')} far beyond the keyboard.",
            )
        )
    notes = notes[on_keys]
    if not len(notes):
        raise Unreadable("has no notes")
    flags = notes[:, FLAGS].astype(np.int32)
    hidden = (flags & HIDDEN > 0) & (flags & (TIE_START | TIE_STOP) == 0)
    if hidden.any() and not hidden.all():
        assumptions.append(
            Assumption(
                "notes_left_out",
                f"Left out {counted(int(hidden.sum()), 'hidden note')}, which the page does not show.",
            )
        )
        return notes[~hidden]
    return notes


def _join_ties(notes: np.ndarray, flags: np.ndarray) -> np.ndarray:
    """Lengthen the first note of each chain of ties, and say which notes are struck."""
    struck = np.ones(len(notes), bool)
    tied = np.flatnonzero(flags & (TIE_START | TIE_STOP))
    tied = tied[np.lexsort((~notes["grace"][tied], notes["onset_beats"][tied]))]
    onsets, lengths = notes["onset_beats"], notes["duration_beats"]
    waiting: dict[int, list[tuple[float, int]]] = {}  # by pitch: where an open chain ends, and its first note
    columns = (tied, flags[tied], notes["pitch"][tied], onsets[tied], lengths[tied])
    for index, flag, pitch, onset, length in zip(*(column.tolist() for column in columns), strict=True):
        first = index
        chains = waiting.setdefault(pitch, [])
        chains[:] = [chain for chain in chains[-4:] if chain[0] >= onset - _TIE_GAP_BEATS]
        if flag & TIE_STOP and (ended := [chain for chain in chains if chain[0] <= onset + _SLACK_BEATS]):
            chains.remove(chain := max(ended))
            first = chain[1]
            struck[index] = False
            if not flag & GRACE:  # a grace note that is tied on becomes the note itself
                notes["grace"][first] = False
                lengths[first] = max(onset + length - onsets[first], 0)
        if flag & TIE_START:
            chains.append((onset + length, first))
    return struck


def _pedal(score: Score, route: _Route, clock: Clock) -> np.ndarray:
    if not score.pedal:
        return np.zeros(0, PEDAL)
    beats, depths = route.timeline([*score.pedal])
    moved = np.diff(depths, prepend=0) != 0
    pedal = np.zeros(int(moved.sum()), PEDAL)
    pedal["time_seconds"], pedal["depth"] = clock.seconds(beats[moved]), depths[moved]
    return pedal

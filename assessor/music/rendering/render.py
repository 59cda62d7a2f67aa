"""A score as a machine would play it: repeats unfolded, ties joined and beats timed."""

import numpy as np

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import KINDS, PEDAL_DOWN, said_in_words
from assessor.music.notes import NOTE
from assessor.music.performance import PEDAL, Bar, Performance, Trust
from assessor.music.rendering.clock import Clock
from assessor.music.rendering.strikes import with_hands
from assessor.music.rendering.tempo import tempo_plan
from assessor.music.score import SLACK_BEATS, Score

_TIE_GAP_BEATS = 4.0  # a spread chord's notes may be tied to a chord some way off

Settings = list[tuple[int, float, float]]  # measure, offset, and the value that holds from there on


def render(score: Score, *, tempo: float | None = None, hands: str = "auto") -> Performance:
    """`tempo` and `hands` are as for `read`."""
    route = _Route(score)
    notes = _strikes(score, route)
    plan = tempo_plan(score, tempo)
    beats, bpm = route.timeline([(0, 0.0, plan.opening_bpm), *plan.changes])
    clock = Clock(beats, np.where(bpm > 0, bpm, plan.opening_bpm))
    clock.time(notes)
    limits.check_seconds(float((notes["onset_seconds"] + notes["duration_seconds"]).max()))
    if dynamics := [
        (*sign[:2], sign.meaning.value) for sign in score.signs if sign.meaning.kind == "dynamic"
    ]:
        beats, velocities = route.timeline(dynamics)
        velocities[velocities == 0] = min(dynamics)[2]
        notes["velocity"] = velocities[np.searchsorted(beats, notes["onset_beats"], "right") - 1]

    measures = (score.measures[index] for index in score.order)
    played = zip(measures, clock.seconds(route.starts).tolist(), route.starts.tolist(), strict=True)
    pedal = _pedalling(score, "pedal", route, clock)
    opens_in_key = score.keys and score.keys[0].measure <= score.notes["measure"].min()
    piece = Performance(
        score.file,
        notes,
        title=score.title,
        bars=tuple(Bar(bar.label, bar.printed, at, beat, bar.length_beats) for bar, at, beat in played),
        pedal=pedal,
        soft_pedal=_pedalling(score, "soft_pedal", route, clock),
        trust=Trust(velocity=float(notes["velocity"].any()), pedal=float(len(pedal) > 0)),
        score=score,
        tempo_bpm=round(plan.opening_bpm, 2),
        tempo_marked=plan.marked,
        key_fifths=score.keys[0].fifths if opens_in_key else None,
        assumptions=tuple(dict.fromkeys((*score.assumptions, *plan.assumptions))),
    )
    staves = score.notes["hand_staff"][notes["written"]].astype(np.intp)
    return with_hands(piece, staves, score.hand_of_staff, hands)


class _Route:
    """The measures in playing order, and where each starts."""

    def __init__(self, score: Score) -> None:
        self.order = np.array(score.order, np.intp)
        self.measure_count = len(score.measures)
        lengths = np.array([measure.length_beats for measure in score.measures])[self.order]
        self.starts = np.round(np.cumsum(lengths) - lengths, 9)

    def unfold(self, measures: np.ndarray, offsets: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The index of each place, once for each time through, with its bar and its beat."""
        sizes = np.bincount(measures, minlength=self.measure_count)
        played = sizes[self.order]
        limits.check_notes(int(played.sum()))
        bars = np.repeat(np.arange(len(played)), played)
        shifts = (np.cumsum(sizes) - sizes)[self.order] - (np.cumsum(played) - played)
        rows = np.argsort(measures, kind="stable")[np.arange(len(bars)) + shifts[bars]]
        return rows, bars, np.round(self.starts[bars] + offsets[rows], 6)

    def earlier_visits(self) -> np.ndarray:
        """For each bar, how often its measure has been played before."""
        by_measure = np.argsort(self.order, kind="stable")
        measures, visits = self.order[by_measure], np.zeros_like(self.order)
        visits[by_measure] = np.arange(len(measures)) - np.searchsorted(measures, measures)
        return visits

    def timeline(self, settings: Settings) -> tuple[np.ndarray, np.ndarray]:
        """The beats and values of settings as they are met, each bar starting with the value written last."""
        written = np.array(settings, dtype=float)
        written = written[np.lexsort((written[:, 1], written[:, 0]))]
        every = np.arange(self.measure_count)
        before = np.concatenate(([0], written[:, 2]))[np.searchsorted(written[:, 0], every)]
        measures, offsets, values = np.concatenate((np.column_stack((every, 0 * every, before)), written)).T
        rows, _, beats = self.unfold(measures.astype(np.intp), offsets)
        return np.maximum.accumulate(beats), values[rows]


def _strikes(score: Score, route: _Route) -> np.ndarray:
    rows, bars, onsets = route.unfold(score.notes["measure"], score.notes["offset_beats"])
    if score.notes["passes"].any():
        passes = score.notes["passes"][rows]
        played = (passes == 0) | (passes >> route.earlier_visits()[bars].clip(max=8) & 1 > 0)
        rows, bars, onsets = rows[played], bars[played], onsets[played]
    if not len(rows):
        raise Unreadable("has no notes in the bars that are played")
    written = score.notes.take(rows)
    notes = np.zeros(len(rows), NOTE)
    notes["onset_beats"], notes["bar"], notes["written"] = onsets, bars, rows
    for name in ("duration_beats", "pitch", "velocity", "grace", "ornament"):
        notes[name] = written[name]
    return notes.compress(_join_ties(notes, written["tie_start"], written["tie_stop"]))


def _join_ties(notes: np.ndarray, starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
    """Lengthen the first note of each chain of ties, and say which notes are struck."""
    struck = np.ones(len(notes), bool)
    onsets, lengths, graces = notes["onset_beats"], notes["duration_beats"], notes["grace"]
    tied = np.flatnonzero(starts | stops)
    tied = tied[np.lexsort((~graces[tied], onsets[tied]))]
    waiting: dict[int, list[tuple[float, int]]] = {}  # by pitch: where an open chain ends, and its first note
    columns = (column[tied].tolist() for column in (starts, stops, graces, notes["pitch"], onsets, lengths))
    for index, start, stop, grace, pitch, onset, length in zip(tied.tolist(), *columns, strict=True):
        first = index
        if chains := waiting.setdefault(pitch, []):
            chains[:] = [chain for chain in chains[-4:] if chain[0] >= onset - _TIE_GAP_BEATS]
        if stop and (ended := [chain for chain in chains if chain[0] <= onset + SLACK_BEATS]):
            chains.remove(chain := max(ended))
            first = chain[1]
            struck[index] = False
            if not grace:  # a grace note that is tied on becomes the note itself
                graces[first] = False
                lengths[first] = max(onset + length - onsets[first], 0)
        if start:
            chains.append((onset + length, first))
    return struck


def _pedalling(score: Score, kind: str, route: _Route, clock: Clock) -> np.ndarray:
    moves: Settings = []
    written_as = (kind, "words") if KINDS[kind].words else (kind,)
    for measure, offset, _, written in [sign for sign in score.signs if sign.meaning.kind in written_as]:
        if meaning := written if written.kind == kind else said_in_words(written.text, kind):
            moves.append((measure, offset, 0 if meaning.stops else PEDAL_DOWN))
    if not moves:
        return np.zeros(0, PEDAL)
    beats, depths = route.timeline(moves)
    moved = np.diff(depths, prepend=0) != 0
    pedal = np.zeros(int(moved.sum()), PEDAL)
    pedal["time_seconds"], pedal["depth"] = clock.seconds(beats[moved]), depths[moved]
    return pedal

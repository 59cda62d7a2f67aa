"""Restarts, hesitations and rhythm against a score's written values, at the player's own local tempo."""

import numpy as np

from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.results import Evaluation, Finding
from assessor.music.alignment import Alignment, Jump, Pass
from assessor.music.performance import Performance

_FEWEST_GAPS = 4  # a pass with fewer has no tempo of its own
_LONG_NOTE = 1.9  # times the usual written gap
_GROSS = 3.0  # the most that one finding counts for


def evaluate_timing(alignment: Alignment, settings: ScoreSettings) -> Evaluation:
    """`written_rhythm_error` is the share of gaps between chords that are too long or too short.

    `written_rhythm_spread` is their mean distance from the written value, as a share of it, and
    `written_lost_time` is the share of the take spent hesitating and going back.
    """
    score = alignment.reference
    findings = [_jump(score, jump) for jump in alignment.jumps if jump.kind != "repeat"]
    lost = sum(finding.end - finding.start for finding in findings)
    distances, faults = [], 0
    freedom = _Freedom(score, settings)
    for one in alignment.passes:
        if len(one.take_seconds) > _FEWEST_GAPS:
            found, distance, waited = _gaps(one, score, freedom, settings)
            findings += found
            distances.append(distance)
            faults += len(found)
            lost += waited
    if not distances:
        return Evaluation(
            dict.fromkeys(("written_rhythm_error", "written_rhythm_spread", "written_lost_time")),
            tuple(findings),
        )
    distance = np.concatenate(distances)
    length = alignment.passes[-1].take_seconds[-1] - alignment.passes[0].take_seconds[0]
    metrics: dict[str, float | None] = {
        "written_rhythm_error": faults / len(distance),
        "written_rhythm_spread": float(np.expm1(distance.mean())),
        "written_lost_time": float(lost / length),
    }
    return Evaluation(metrics, tuple(findings))


def _jump(score: Performance, jump: Jump) -> Finding:
    bar, target = score.bar_label(jump.origin), score.bar_label(jump.target)
    if jump.kind == "retry":
        kind, detail = "restart", "went back" if target in (None, bar) else f"went back to bar {target}"
    else:
        kind, detail = "skip", "skipped ahead" if target in (None, bar) else f"skipped to bar {target}"
    return Finding(
        kind, jump.left_seconds, max(jump.landed_seconds, jump.left_seconds), bar=bar, detail=detail
    )


class _Freedom:
    """Where a score lets the player take time."""

    def __init__(self, score: Performance, settings: ScoreSettings) -> None:
        notes = score.notes
        decorated = notes[notes["grace"] | (notes["ornament"] > 0)]
        starts = decorated["onset_seconds"]
        self._starts = np.append(-np.inf, starts)
        self._ends = np.maximum.accumulate(np.append(-np.inf, starts + decorated["duration_seconds"]))
        chords = np.unique(notes["onset_seconds"])
        self._opening, self._closing = chords[0], chords[max(len(chords) - settings.closing_chords - 1, 0)]

    def decorated(self, seconds: np.ndarray) -> np.ndarray:
        """Which gaps between moments lead into an ornament, grace notes or a spread chord, or lie under one."""
        return self._ends[np.searchsorted(self._starts, seconds[1:], side="right") - 1] >= seconds[:-1]

    def outer(self, seconds: np.ndarray) -> np.ndarray:
        """Which gaps open or close the piece."""
        return (seconds[:-1] <= self._opening) | (seconds[1:] > self._closing)


def _gaps(
    one: Pass, score: Performance, freedom: _Freedom, settings: ScoreSettings
) -> tuple[list[Finding], np.ndarray, float]:
    """A pass's findings, each gap's log distance from its written value, and the seconds spent waiting."""
    played, written = np.diff(one.take_seconds), np.diff(one.reference_seconds)
    pace = played / written
    before, after, local = _local(pace, settings.tempo_chords)
    # A change of tempo is no fault: a gap may agree with the side before it or the side after it.
    longer = pace / np.maximum(local, np.maximum(before, after))
    shorter = np.minimum(local, np.minimum(before, after)) / pace
    late, early = played - played / longer, played * shorter - played
    decorated = freedom.decorated(one.reference_seconds)
    long_note = written >= _LONG_NOTE * _local(written, settings.tempo_chords)[2]
    breath = np.where(decorated | long_note | freedom.outer(one.reference_seconds), settings.breath_ratio, 1)
    # A performer slows into a pause, whereas a learner stops dead.
    slowing = np.append(1, pace[:-1] / before[1:]).clip(1, settings.breath_ratio)
    excess = longer / breath / slowing
    hesitant = (excess >= settings.hesitation_ratio) & (late >= settings.hesitation_seconds)
    long = (excess >= settings.rhythm_ratio) & (late >= settings.rhythm_seconds)
    short = (shorter >= settings.rhythm_ratio) & (early >= settings.rhythm_seconds) & ~decorated
    rows = np.searchsorted(score.notes["onset_seconds"], one.reference_seconds)
    findings = []
    for gap in np.flatnonzero(hesitant | long | short).tolist():
        if hesitant[gap]:
            kind, row, detail = "hesitation", rows[gap + 1], f"came in {late[gap]:.1f} s late"
            strength = min(
                np.sqrt(played[gap] * (1 - 1 / excess[gap]) / 2 / settings.hesitation_seconds), _GROSS
            )
        else:
            kind, row = "rhythm", rows[gap]
            detail = "held longer than written" if long[gap] else "cut shorter than written"
            ratio = excess[gap] if long[gap] else shorter[gap]
            strength = min(settings.slight + np.log(ratio) / np.log(settings.rhythm_ratio) - 1, 1)
        start, end = one.take_seconds[gap : gap + 2].tolist()
        findings.append(
            Finding(kind, start, end, score.bar_label(row), detail=detail, strength=float(strength))
        )
    distance = np.minimum(abs(np.log(pace / local)), np.log(settings.hesitation_ratio))
    return findings, distance, float(late[hesitant].sum())


def _local(values: np.ndarray, reach: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The medians of the values before each one, after it, and around it."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(values, reach, mode="reflect"), 2 * reach + 1)
    before, after = np.median(windows[:, :reach], axis=1), np.median(windows[:, reach + 1 :], axis=1)
    return before, after, np.median(windows, axis=1)

"""Restarts, hesitations and rhythm against a score's written values, at the player's own local tempo."""

import numpy as np

from assessor.listening.declarations import Kind, Metric, Sign, share
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.by_ear.continuity import HESITATION, RESTART
from assessor.listening.evaluators.by_ear.rhythm import RHYTHM
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs, unmeasured
from assessor.listening.facts import Facts
from assessor.listening.results import Finding, Measures
from assessor.music.alignment import Jump, Pass
from assessor.music.performance import Performance

METRICS = (
    share("written_rhythm_error", "Rhythms not as written", followed=True),
    Metric("written_rhythm_spread", "Distance from the written rhythm", "%", 100, shown="never"),
    Metric("written_lost_time", "Time lost against the score", "%", 100),
)
SKIP = Kind("skip", "a skip ahead", "skips ahead", "flow", Sign("skip ahead", "forward", "skip"))

_FEWEST_GAPS = 4  # a pass with fewer has no tempo of its own
_LONG_NOTE = 1.9  # times the usual written gap
_GROSS = 3.0  # the most that one finding counts for


def evaluate(context: Context) -> Evaluation:
    """`written_rhythm_error` is the share of gaps between chords that are too long or too short.

    `written_rhythm_spread` is their mean distance from the written value, as a share of it, and
    `written_lost_time` is the share of the take spent hesitating and going back.
    """
    alignment, score, settings = context.alignment, context.score, context.settings(ScoreSettings)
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
        return Evaluation(unmeasured(METRICS), findings)
    distance = np.concatenate(distances)
    length = alignment.passes[-1].take_seconds[-1] - alignment.passes[0].take_seconds[0]
    metrics: Measures = {
        "written_rhythm_error": faults / len(distance),
        "written_rhythm_spread": float(np.expm1(distance.mean())),
        "written_lost_time": float(lost / length),
    }
    return Evaluation(metrics, findings)


def _jump(score: Performance, jump: Jump) -> Finding:
    bar, target = score.bar_label(jump.origin), score.bar_label(jump.target)
    kind = RESTART if jump.kind == "retry" else SKIP
    facts = Facts() if target in (None, bar) else Facts("to_bar", to_bar=target)
    return Finding(
        kind.name, jump.left_seconds, max(jump.landed_seconds, jump.left_seconds), bar, facts=facts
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
            kind, row, facts = HESITATION, rows[gap + 1], Facts("late", seconds=float(late[gap]))
            strength = min(
                np.sqrt(played[gap] * (1 - 1 / excess[gap]) / 2 / settings.hesitation_seconds), _GROSS
            )
        else:
            kind, row, facts = RHYTHM, rows[gap], Facts("long" if long[gap] else "short")
            ratio = excess[gap] if long[gap] else shorter[gap]
            strength = min(settings.slight + np.log(ratio) / np.log(settings.rhythm_ratio) - 1, 1)
        start, end = one.take_seconds[gap : gap + 2].tolist()
        findings.append(
            Finding(kind.name, start, end, score.bar_label(row), facts=facts, strength=float(strength))
        )
    distance = np.minimum(abs(np.log(pace / local)), np.log(settings.hesitation_ratio))
    return findings, distance, float(late[hesitant].sum())


def _local(values: np.ndarray, reach: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The medians of the values before each one, after it, and around it."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(values, reach, mode="reflect"), 2 * reach + 1)
    before, after = np.median(windows[:, :reach], axis=1), np.median(windows[:, reach + 1 :], axis=1)
    return before, after, np.median(windows, axis=1)


EVALUATOR = Evaluator(evaluate, Needs.SCORE, METRICS, (RHYTHM, HESITATION, RESTART, SKIP))

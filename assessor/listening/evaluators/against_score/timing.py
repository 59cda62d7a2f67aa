"""Restarts, hesitations and rhythm against a score's written values, at the player's own local tempo."""

from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assessor.listening.declarations import Kind, Metric, Sign, share
from assessor.listening.evaluators.against_score.expected import ExpectedGaps, expected_gaps
from assessor.listening.evaluators.against_score.room import freedom
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.by_ear.continuity import HESITATION, RESTART
from assessor.listening.evaluators.by_ear.rhythm import RHYTHM
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs, unmeasured
from assessor.listening.facts import Facts
from assessor.listening.results import Finding, Measures
from assessor.music.alignment import Jump
from assessor.music.notes import HAND_NAMES
from assessor.music.performance import Performance
from assessor.music.windows import row_quantile

METRICS = (
    share("written_rhythm_error", "Rhythms not as written", followed=True),
    Metric("written_rhythm_spread", "Distance from the written rhythm", "%", 100, shown="never"),
    Metric(
        "written_lost_time",
        "Time lost against the score",
        "%",
        100,
        meaning="The share of the take spent hesitating and going back.",
    ),
)
SKIP = Kind("skip", "a skip ahead", "skips ahead", "flow", Sign("skip ahead", "forward", "skip"))


def evaluate(context: Context) -> Evaluation:
    """`written_rhythm_error` is the share of gaps between chords that are too long or too short.

    `written_rhythm_spread` is their mean distance from the written value, as a share of it, and
    `written_lost_time` is the share of the take spent hesitating and going back.
    """
    alignment, score, settings = context.alignment, context.score, context.settings(ScoreSettings)
    findings = [_jump(score, jump) for jump in alignment.jumps if jump.kind != "repeat"]
    gaps = expected_gaps(context)
    if not len(gaps.start):
        return Evaluation(unmeasured(METRICS), findings)
    found, distance, waited = _faults(gaps, score, settings, freedom(context))
    found = _in_rubato(found, context)
    lost = waited + sum(finding.end - finding.start for finding in findings)
    length = alignment.passes[-1].take_seconds[-1] - alignment.passes[0].take_seconds[0]
    metrics: Measures = {
        "written_rhythm_error": len(found) / len(distance),
        "written_rhythm_spread": float(np.expm1(distance.mean())),
        "written_lost_time": float(lost / length),
    }
    return Evaluation(metrics, findings + found)


def _in_rubato(findings: list[Finding], context: Context) -> list[Finding]:
    """A note out of time counts for less in shaped playing, as it does by ear."""
    trusted = 1 - context.grammar.rubato.trust * freedom(context)
    return [
        replace(one, strength=one.strength * trusted) if one.kind == RHYTHM.name else one for one in findings
    ]


def _jump(score: Performance, jump: Jump) -> Finding:
    bar, target = score.bar_label(jump.origin), score.bar_label(jump.target)
    kind = RESTART if jump.kind == "retry" else SKIP
    facts = Facts() if target in (None, bar) else Facts("to_bar", to_bar=target)
    return Finding(
        kind.name, jump.left_seconds, max(jump.landed_seconds, jump.left_seconds), bar, facts=facts
    )


def _faults(
    gaps: ExpectedGaps, score: Performance, settings: ScoreSettings, free: float
) -> tuple[list[Finding], np.ndarray, float]:
    """The findings, each gap's log distance from its written value, and the seconds spent waiting."""
    played, pace = gaps.played, gaps.played / gaps.written
    decorated, outer = _decorated(gaps, score), _outer(gaps, score, settings)
    misread = _misread(gaps, outer, settings)
    before, after, local = _local(np.where(misread, gaps.pace, pace), gaps, settings.tempo_chords)
    # A change of tempo is no fault: a gap may agree with the side before it or the side after it.
    slowest = np.where(misread, gaps.pace, np.maximum.reduce([before, after, local]))
    fastest = np.where(misread, gaps.pace, np.minimum.reduce([before, after, local]))
    late, early = played - gaps.written * slowest, gaps.written * fastest - played
    long_note = (
        gaps.written >= settings.long_note_ratio * _local(gaps.written, gaps, settings.tempo_chords)[2]
    )
    breath = np.where(decorated | long_note | outer, settings.breath_ratio, 1)
    breath = breath * settings.change_ratio ** (
        free * outer
    )  # shaped playing may close with an unwritten rit.
    # A performer slows into a pause, whereas a learner stops dead.
    slowing = np.append(1, pace[:-1] / before[1:]).clip(1, settings.breath_ratio)
    excess = pace / slowest / np.where(misread, 1, breath * slowing * gaps.may_stretch)
    shorter = fastest / pace / gaps.may_shrink
    hesitant = (excess >= settings.hesitation_ratio) & (late >= settings.hesitation_seconds) & ~misread
    long = (excess >= settings.rhythm_ratio) & (late >= settings.rhythm_seconds)
    short = (shorter >= settings.rhythm_ratio) & (early >= settings.rhythm_seconds) & ~decorated
    findings = []
    for gap in np.flatnonzero(hesitant | long | short).tolist():
        beats, usual = float(gaps.beats[gap]), (fastest if short[gap] else slowest)[gap]
        facts = Facts(written_beats=beats, played_beats=float(beats * pace[gap] / usual))
        if score.recorded:
            facts = Facts()
        if hesitant[gap]:
            kind, row, hand = HESITATION, gaps.next_row[gap], None
            facts = facts._replace(how="late", seconds=float(late[gap]))
            lengths = played[gap] * (1 - 1 / excess[gap]) / 2 / settings.hesitation_seconds
            strength = min(np.sqrt(lengths), settings.most_strength)
        else:
            kind, row, hand = RHYTHM, gaps.row[gap], _hand(score, gaps.row[gap], gaps.next_row[gap])
            facts = facts._replace(how="long" if long[gap] else "short")
            ratio = excess[gap] if long[gap] else shorter[gap]
            strength = min(settings.slight + np.log(ratio) / np.log(settings.rhythm_ratio) - 1, 1)
        span = float(gaps.start[gap]), float(gaps.end[gap])
        findings.append(Finding(kind.name, *span, score.bar_label(row), hand, facts, (), float(strength)))
    ratio = pace / np.where(misread, gaps.pace, local)
    ratio /= ratio.clip(1 / gaps.may_shrink, gaps.may_stretch)
    distance = np.minimum(abs(np.log(ratio)), np.log(settings.hesitation_ratio))
    return findings, distance, float(late[hesitant].sum())


def _misread(gaps: ExpectedGaps, outer: np.ndarray, settings: ScoreSettings) -> np.ndarray:
    """The gaps in runs that keep to another speed, such as a bar at half speed.

    Rubato glides away from the tempo and back. Misread values leave it and return to it in one step.
    A broad opening or close counts only if the same is done elsewhere.
    """
    logs, step = np.log(gaps.stretch), np.log(settings.misread_step)
    steps = abs(np.diff(logs, prepend=np.nan, append=np.nan))
    edges = np.flatnonzero(~(steps < step / 2))
    far = abs(np.add.reduceat(logs, edges[:-1])) >= np.log(settings.misread_ratio) * np.diff(edges)
    abrupt = ~(steps[edges] < step)
    runs = far & (np.diff(edges) > 1) & abrupt[:-1] & abrupt[1:]
    if np.logical_or.reduceat(outer, edges[:-1])[runs].all():
        return np.zeros(len(logs), bool)
    return np.repeat(runs, np.diff(edges)) & ~gaps.marked


def _decorated(gaps: ExpectedGaps, score: Performance) -> np.ndarray:
    """Which gaps lead into an ornament, grace notes or a spread chord, or lie under one."""
    notes, onsets = score.notes, score.notes["onset_seconds"]
    signed = notes[notes["grace"] | (notes["ornament"] > 0)]
    ends = np.maximum.accumulate(np.append(-np.inf, signed["onset_seconds"] + signed["duration_seconds"]))
    return ends[np.searchsorted(signed["onset_seconds"], onsets[gaps.next_row], "right")] >= onsets[gaps.row]


def _outer(gaps: ExpectedGaps, score: Performance, settings: ScoreSettings) -> np.ndarray:
    """Which gaps open or close the piece."""
    onsets = score.notes["onset_seconds"]
    chords = np.unique(onsets)
    closing = chords[max(len(chords) - settings.closing_chords - 1, 0)]
    return (gaps.row == 0) | (onsets[gaps.next_row] > closing)


def _hand(score: Performance, row: int, next_row: int) -> str | None:
    """The hand whose rhythm a gap is: the only one that opens it, or else the only one that closes it."""
    onsets = score.notes["onset_seconds"]
    for first in (row, next_row):
        hands = set(score.notes["hand"][first : np.searchsorted(onsets, onsets[first], "right")].tolist())
        if len(hands) == 1:
            return HAND_NAMES[hands.pop()]
    return None


def _local(values: np.ndarray, gaps: ExpectedGaps, reach: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The medians of the values before each one in its section, after it, and on both sides."""
    padded = [np.pad(values[run], reach, mode="reflect") for run in gaps.sections()]
    windows = np.concatenate([sliding_window_view(one, 2 * reach + 1) for one in padded])
    before, after = row_quantile(windows[:, :reach], 0.5), row_quantile(windows[:, reach + 1 :], 0.5)
    return before, after, row_quantile(np.delete(windows, reach, axis=1), 0.5)


EVALUATOR = Evaluator(evaluate, Needs.SCORE, METRICS, (RHYTHM, HESITATION, RESTART, SKIP))

"""Restarts, hesitations and rhythm against a score's written values, at the player's own local tempo."""

import numpy as np

from assessor.listening.against_score_settings import ScoreSettings
from assessor.listening.results import Evaluation, Finding
from assessor.music.alignment import Alignment, Jump, Pass
from assessor.music.notes import Piece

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
    decorated = _decorated_seconds(alignment)
    for one in alignment.passes:
        if len(one.take_seconds) > _FEWEST_GAPS:
            found, distance, waited = _gaps(one, score, decorated, settings)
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


def _jump(score: Piece, jump: Jump) -> Finding:
    bar, target = score.bar_label(jump.origin), score.bar_label(jump.target)
    if jump.kind == "retry":
        kind, detail = "restart", "went back" if target in (None, bar) else f"went back to bar {target}"
    else:
        kind, detail = "skip", "skipped ahead" if target in (None, bar) else f"skipped to bar {target}"
    return Finding(
        kind, jump.left_seconds, max(jump.landed_seconds, jump.left_seconds), bar=bar, detail=detail
    )


def _decorated_seconds(alignment: Alignment) -> np.ndarray:
    """The written moments that carry an ornament, grace notes or a spread chord, all of which take time."""
    notes = alignment.reference.notes
    return np.unique(notes["onset_seconds"][notes["grace"] | (notes["ornament"] > 0)])


def _gaps(
    one: Pass, score: Piece, decorated: np.ndarray, settings: ScoreSettings
) -> tuple[list[Finding], np.ndarray, float]:
    """A pass's findings, each gap's log distance from its written value, and the seconds spent waiting."""
    played, written = np.diff(one.take_seconds), np.diff(one.reference_seconds)
    pace = played / written
    before, after, local = _local(pace, settings.tempo_chords)
    # A change of tempo is no fault: a gap may agree with the side before it or the side after it.
    longer = pace / np.maximum(local, np.maximum(before, after))
    shorter = pace / np.minimum(local, np.minimum(before, after))
    late, early = played - played / longer, played / shorter - played
    marked = np.isin(one.reference_seconds, decorated)
    free = marked[:-1] | marked[1:]
    ending = np.unique(score.notes["onset_seconds"][-12 * (settings.closing_chords + 1) :])
    closing = one.reference_seconds[1:] > ending[max(len(ending) - settings.closing_chords - 1, 0)]
    breath = free | closing | (written >= _LONG_NOTE * _local(written, settings.tempo_chords)[2])
    allowed = longer / np.where(breath, settings.breath_ratio, 1.0)
    hesitant = (allowed >= settings.hesitation_ratio) & (late >= settings.hesitation_seconds)
    long = (allowed >= settings.rhythm_ratio) & (late >= settings.rhythm_seconds)
    short = (shorter * settings.rhythm_ratio <= 1) & (early >= settings.rhythm_seconds) & ~free
    rows = np.searchsorted(score.notes["onset_seconds"], one.reference_seconds)
    findings = []
    for gap in np.flatnonzero(hesitant | long | short).tolist():
        span = float(one.take_seconds[gap]), float(one.take_seconds[gap + 1])
        if hesitant[gap]:
            bar, detail = score.bar_label(rows[gap + 1]), f"came in {late[gap]:.1f} s late"
            strength = min(float(late[gap] / (2 * settings.hesitation_seconds)) ** 0.5, _GROSS)
            findings.append(Finding("hesitation", *span, bar=bar, detail=detail, strength=strength))
        else:
            detail = "held longer than written" if long[gap] else "cut shorter than written"
            findings.append(Finding("rhythm", *span, bar=score.bar_label(rows[gap]), detail=detail))
    distance = np.minimum(abs(np.log(pace / local)), np.log(settings.hesitation_ratio))
    return findings, distance, float(late[hesitant].sum())


def _local(values: np.ndarray, reach: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The medians of the values before each one, after it, and around it."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(values, reach, mode="reflect"), 2 * reach + 1)
    before, after = np.median(windows[:, :reach], axis=1), np.median(windows[:, reach + 1 :], axis=1)
    return before, after, np.median(windows, axis=1)

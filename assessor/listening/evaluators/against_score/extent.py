"""A take held against its score: the notes, the timing, the tempo and how much was played."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from assessor.listening.evaluators.against_score.notes import evaluate_notes
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.against_score.timing import evaluate_timing
from assessor.listening.results import Evaluation, Metric
from assessor.music.alignment import Alignment
from assessor.music.notes import HAND_NAMES
from assessor.music.performance import Performance

METRICS = {
    "wrong_rate": Metric("Wrong notes", "%", 100, 1),
    "missed_rate": Metric("Missed notes", "%", 100, 1),
    "extra_rate": Metric("Extra notes", "%", 100, 1),
    "written_rhythm_error": Metric("Rhythms not as written", "%", 100, 1),
    "written_rhythm_spread": Metric("Distance from the written rhythm", "%", 100),
    "written_lost_time": Metric("Time lost against the score", "%", 100),
    "written_tempo": Metric("Tempo by the score", "quarters a minute"),
    "tempo_of_mark": Metric("Share of the marked tempo", "%", 100),
    "coverage": Metric("Share of the piece played", "%", 100),
}


def evaluate(
    take: Performance, score: Performance, alignment: Alignment, settings: ScoreSettings
) -> Evaluation:
    """Everything that needs the score, from `align(take, score)`."""
    notes, timing = evaluate_notes(alignment, settings), evaluate_timing(alignment, settings)
    ratio = alignment.tempo_ratio
    metrics = {
        **notes.metrics,
        **timing.metrics,
        "written_tempo": _quarters_a_minute(alignment),
        "tempo_of_mark": ratio if score.tempo_marked else None,
        "coverage": alignment.reference_share,
    }
    findings = sorted((*notes.findings, *timing.findings), key=lambda finding: finding.start)
    return Evaluation(metrics, tuple(findings), tuple(_assumed(take, score, alignment, settings)))


def _quarters_a_minute(alignment: Alignment) -> float | None:
    """The played tempo: the score's usual tempo in the part that was played, times the take's share of it."""
    score, ratio = alignment.reference, alignment.tempo_ratio
    if score.recorded or ratio is None:
        return None
    notes = score.notes[alignment.reference_covered]
    beats, seconds = np.diff(notes["onset_beats"]), np.diff(notes["onset_seconds"])
    moving = seconds > 0
    return float(60 * ratio * np.median(beats[moving] / seconds[moving])) if moving.any() else None


def _assumed(
    take: Performance, score: Performance, alignment: Alignment, settings: ScoreSettings
) -> Iterator[str]:
    if score.recorded:
        yield "The score has no written beats, so rhythm is measured against its own timing."
    elif not score.tempo_marked:
        yield "The score has no metronome mark, so the tempo is not held against one."
    for hand, octaves in zip(HAND_NAMES, alignment.octaves, strict=True):
        if octaves:
            distance = "an octave" if abs(octaves) == 1 else f"{abs(octaves)} octaves"
            side = "high" if octaves > 0 else "low"
            yield f"The {hand} hand plays {distance} too {side} throughout. That is not counted."
    for index, hand in enumerate(HAND_NAMES):
        alone = np.zeros(len(score.notes), bool)
        for one in alignment.passes:
            alone[one.reference.start : one.reference.stop] |= one.hand == index
        if alone.any():
            yield f"The {hand} hand plays alone{_bars(score, alone)}, so only its notes are judged there."
    if alignment.reference_share < settings.complete_share:
        where = _bars(score, alignment.reference_covered)
        yield f"The take covers {alignment.reference_share:.0%} of the score{where}. Only that is judged."
    if any(jump.kind == "repeat" for jump in alignment.jumps):
        yield "Repeats are not taken as written, which is no fault."
    if outside := int((~alignment.take_covered).sum()):
        yield f"{outside} of the {len(take.notes)} notes played are not from the score and are left out."


def _bars(score: Performance, notes: np.ndarray) -> str:
    """The printed bars that hold the chosen notes, as a bracket to follow a phrase."""
    if not score.bars or not notes.any():
        return ""
    labels = {
        score.bars[bar].printed: score.bars[bar].label for bar in np.unique(score.notes["bar"]).tolist()
    }
    chosen = {score.bars[bar].printed for bar in np.unique(score.notes["bar"][notes]).tolist()}
    runs = [list(run) for inside, run in groupby(sorted(labels), chosen.__contains__) if inside]
    names = ["-".join(dict.fromkeys((labels[run[0]], labels[run[-1]]))) for run in runs]
    listed = ", ".join(names[:4]) + (" and others" if len(names) > 4 else "")
    return f" (bar{'s' * (len(chosen) > 1)} {listed})"

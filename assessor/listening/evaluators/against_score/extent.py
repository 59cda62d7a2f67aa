"""How fast a take goes beside its score, how much of the score it plays, and what is left out of account."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from assessor.listening.declarations import Metric
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.music.alignment import Alignment
from assessor.music.assumptions import Assumption
from assessor.music.notes import HAND_NAMES
from assessor.music.performance import Performance

METRICS = (
    Metric("written_tempo", "Tempo played", "crotchets a minute", followed=True),
    Metric(
        "tempo_of_mark",
        "Share of the marked tempo",
        "%",
        100,
        meaning="Of `--tempo`, or else of the metronome mark.",
    ),
    Metric("coverage", "Share of the piece played", "%", 100),
)


def evaluate(context: Context) -> Evaluation:
    alignment = context.alignment
    metrics = {
        "written_tempo": _quarters_a_minute(alignment),
        "tempo_of_mark": alignment.tempo_ratio if context.score.tempo_marked else None,
        "coverage": alignment.reference_share,
    }
    return Evaluation(metrics, assumptions=tuple(_assumptions(alignment, context.settings(ScoreSettings))))


def _quarters_a_minute(alignment: Alignment) -> float | None:
    """The played tempo: the score's usual tempo in the part that was played, times the take's share of it."""
    score, ratio = alignment.reference, alignment.tempo_ratio
    if score.recorded or ratio is None:
        return None
    notes = score.notes[alignment.reference_covered]
    beats, seconds = np.diff(notes["onset_beats"]), np.diff(notes["onset_seconds"])
    if any(mark.kind == "swing" for mark in score.marks):  # which is even only from bar to bar
        bars = np.array([(bar.start_beats, bar.start_seconds) for bar in score.bars])
        beats, seconds = np.diff(bars, axis=0)[notes["bar"][notes["bar"] < len(bars) - 1]].T
    moving = seconds > 0
    return float(60 * ratio * np.median(beats[moving] / seconds[moving])) if moving.any() else None


def _assumptions(alignment: Alignment, settings: ScoreSettings) -> Iterator[Assumption]:
    take, score = alignment.take, alignment.reference
    if score.recorded:
        yield Assumption(
            "score_without_beats",
            "The score has no written beats, so rhythm is measured against its own timing.",
        )
    elif not score.tempo_marked:
        yield Assumption(
            "no_metronome_mark", "The score has no metronome mark, so the tempo is not held against one."
        )
    for index, hand in enumerate(HAND_NAMES):
        alone = np.zeros(len(score.notes), bool)
        for one in alignment.passes:
            alone[one.reference.start : one.reference.stop] |= one.hand == index
        if alone.any():
            yield Assumption(
                "hand_alone",
                f"The {hand} hand plays alone{_bars(score, alone)}, so only its notes are judged there.",
            )
    if alignment.reference_share < settings.complete_share:
        where = _bars(score, alignment.reference_covered)
        yield Assumption(
            "part_of_score",
            f"The take covers {alignment.reference_share:.0%} of the score{where}. Only that is judged.",
        )
    if any(jump.kind == "repeat" for jump in alignment.jumps):
        yield Assumption("repeats_differ", "Repeats are not taken as written, which is no fault.")
    if outside := int((~alignment.take_covered).sum()):
        yield Assumption(
            "notes_outside_score",
            f"{outside} of the {len(take.notes)} notes played are not from the score and are left out.",
        )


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


EVALUATOR = Evaluator(evaluate, Needs.SCORE, METRICS)

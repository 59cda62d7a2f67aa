"""Metrics that weigh the findings of all the evaluators, so that a mark rests on what the review lists."""

from collections.abc import Sequence

import numpy as np

from assessor.listening.declarations import Merit, Metric
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.against_take.notes import MISSED_NOTES, WRONG_NOTES, audible
from assessor.listening.evaluators.evaluator import Context
from assessor.listening.results import Finding, Measures
from assessor.music.alignment import Alignment
from assessor.music.alignment.events import OCTAVE

METRICS = (
    WRONG_NOTES,
    MISSED_NOTES,
    Metric(
        "phrase_errors",
        "Notes of the phrase not right",
        "%",
        100,
        merit=Merit("Fewer notes of the phrase are wrong", "More notes of the phrase are wrong"),
    ),
    Metric("wrong_octave", "Hands in the wrong octave", shown="never"),
    Metric(
        "trouble_rate",
        "Stumbles",
        "per 100 chords",
        100,
        1,
        shown="never",
        merit=Merit("There are fewer stumbles", "There are more stumbles"),
        meaning="The weight of the trouble. With a score, wrong and missed notes are left to their own metrics.",
    ),
)


def weigh(context: Context, findings: Sequence[Finding], stumbling: float) -> Measures:
    """The rates of notes are for each written note attempted. A single phrase has `phrase_errors` instead."""
    rate: Measures = {"trouble_rate": stumbling / len(context.hearing.chords.starts)}
    if context.to_score is None:
        return rate
    alignment, settings = context.alignment, context.settings(ScoreSettings)
    if context.grammar.shortest.is_phrase(context.score):
        return rate | {"phrase_errors": _phrase_errors(alignment)}
    wrong, extra, missed = (
        [one for one in findings if one.kind == kind and one.strength]
        for kind in ("wrong", "extra", "missed")
    )
    apart = np.array([(one.facts.played_pitch or 0) - (one.facts.written_pitch or 0) for one in wrong])
    # An added note that blends in matters less than a missing one, and is often a stray of the recording.
    added = audible(context.hearing, np.array([one.notes[0] for one in extra], np.intp), settings) ** 2
    lacking = [min(one.strength, settings.slight if _doubled(context, one) else 1) for one in missed]
    attempted = max(len(alignment.pairs) + len(alignment.wrong) + len(alignment.missed), 1)
    return rate | {
        "wrong_notes": float(np.where(apart % OCTAVE, 1, settings.slight).sum() + added.sum()) / attempted,
        "missed_notes": sum(lacking) / attempted,
        "wrong_octave": float(np.count_nonzero(alignment.octaves)),
    }


def _doubled(context: Context, missed: Finding) -> bool:
    """Whether the same note in another octave was struck when it was due."""
    notes, reach = context.take.notes, context.grammar.chords.rolled_seconds
    first, stop = np.searchsorted(notes["onset_seconds"], [missed.start - reach, missed.start + reach])
    return not ((notes["pitch"][first:stop] - missed.facts.written_pitch) % OCTAVE).all()


def _phrase_errors(alignment: Alignment) -> float:
    """For each note of a single phrase, the notes that are not right. A first attempt may be nearly random."""
    hands, alone = alignment.reference.notes["hand"], [one.hand for one in alignment.passes]
    written = int(np.isin(hands, np.array(alone)).sum()) if alone and None not in alone else len(hands)
    played = len(alignment.take.notes)
    right = max((len(np.intersect1d(alignment.pairs[:, 0], one.take)) for one in alignment.passes), default=0)
    return (max(written, played) - right) / written

"""The verdict's counts of faults when there is a score, which settles who is at fault."""

import numpy as np

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.evaluators.against_take.notes import audible, jarring
from assessor.listening.results import Review
from assessor.music.alignment import Alignment


def note_faults(hearing: Hearing, review: Review, alignment: Alignment) -> dict[str, float | None]:
    """The same measures as two takes give without a score, for each written note that was attempted."""
    attempted = max(len(alignment.pairs) + len(alignment.wrong) + len(alignment.missed), 1)
    added = [finding.notes[0] for finding in review.findings if finding.kind == "extra" and finding.strength]
    # An added note that blends in matters less than a missing one, and is often a stray of the recording.
    wrong = jarring(alignment, alignment.wrong, hearing).sum()
    wrong += np.sum(audible(hearing, np.array(added, np.intp)) ** 2)
    missed = audible(Hearing(alignment.reference, hearing.grammar), alignment.missed).sum()
    return {
        "wrong_notes": float(wrong / attempted),
        "missed_notes": float(missed / attempted),
        "wrong_octave": float(np.count_nonzero(alignment.octaves)),
    }


def phrase_errors(alignment: Alignment) -> float:
    """For each note of a single phrase, the notes that are not right. A first attempt may be nearly random."""
    written, played = len(alignment.reference.notes), len(alignment.take.notes)
    right = max((len(np.intersect1d(alignment.pairs[:, 0], one.take)) for one in alignment.passes), default=0)
    return (max(written, played) - right) / written

"""The notes of a take that differ from its score, with their spelling and how far each stands out."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from assessor.listening.advice.habit import Heard
from assessor.listening.results import Finding
from assessor.music.alignment import Alignment
from assessor.music.alignment.settings import AlignmentSettings
from assessor.music.names import Spelling, key_at, spelling_of, spelt
from assessor.music.performance import Performance
from assessor.music.windows import ramp

_ROUNDING = 1e-4  # of seconds
_NEIGHBOURS = 6  # matched notes on each side, among which an extra note finds the one that was meant


class Misplayed(NamedTuple):
    finding: Finding  # of the kind wrong, missed or extra
    row: int  # the score's note; for an extra one, the nearest to it
    written: Spelling
    played: Spelling | None
    weight: float  # 1 for a wrong note in the tune


@lru_cache(maxsize=1)  # several habits ask in turn
def misplayed(heard: Heard) -> list[Misplayed]:
    score, weights = heard.context.score, heard.settings.notes
    notes, found = score.notes, []
    onsets, pitches = notes["onset_seconds"], notes["pitch"]
    ends = onsets + notes["duration_seconds"]
    # In a stretch that is in another octave than the rest of its hand, keys are not paired well enough to name.
    displaced = [one for one in heard.of_kind("octave") if not any(heard.context.alignment.octaves)]
    reached = np.maximum.accumulate(ends)
    for finding, row in placed(
        heard.findings, heard.context.alignment, heard.context.settings(AlignmentSettings)
    ):
        if any(one.hand == finding.hand and one.start <= finding.start <= one.end for one in displaced):
            continue
        at, pitch = onsets[row], finding.facts.played_pitch
        if pitch is not None:
            pitch -= 12 * heard.context.alignment.octaves[notes["hand"][row]]
        near = slice(np.searchsorted(reached, at), np.searchsorted(onsets, at, "right"))
        sounding = pitches[near][ends[near] > at + _ROUNDING]
        in_tune = pitches[row] >= sounding.max(initial=0) and not notes["hand"][row]
        fits = pitch is not None and pitch % 12 in sounding % 12
        if finding.kind == "missed":
            covered = _repeated(score, row) or (sounding % 12 == pitches[row] % 12).sum() > 1
            weight = weights.missed_in_tune if in_tune and not covered else weights.hidden
        elif finding.kind == "extra":
            beside = pitch is not None and abs(pitch - pitches[row]) <= weights.beside_semitones
            weight = weights.added_beside if beside and not fits else weights.hidden
            weight *= float(ramp(finding.end - finding.start, 0, heard.context.grammar.slips.plain_seconds))
        else:
            weight = 1.0 if in_tune else weights.fits_chord if fits else weights.under_tune
        written = spelling_of(score, row)
        played = None if pitch is None else spelt(pitch, key_at(score, row), near=written)
        found.append(Misplayed(finding, row, written, played, weight * finding.strength))
    return found


def placed(
    findings: Iterable[Finding], alignment: Alignment, settings: AlignmentSettings
) -> Iterator[tuple[Finding, int]]:
    """Each finding of a wrong, missed or extra note, with the score's note."""
    notes, struck = alignment.reference.notes, alignment.take.notes
    per_second = settings.wrong_notes.semitones_per_second
    instead = dict(alignment.wrong.tolist())
    due = zip(alignment.missed_seconds.tolist(), notes["pitch"][alignment.missed].tolist(), strict=True)
    missed = dict(zip(due, alignment.missed.tolist(), strict=True))
    for finding in findings:
        row = None
        if finding.kind == "missed":
            row = missed.get((finding.start, finding.facts.written_pitch))
        elif finding.kind == "wrong":
            row = instead.get(finding.notes[0])
        elif finding.kind == "extra":
            note = finding.notes[0]
            place = int(np.searchsorted(alignment.pairs[:, 0], note))
            played, written = alignment.pairs[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS].T
            seconds = abs(struck["onset_seconds"][played] - finding.start)
            apart = abs(struck["pitch"][played] - struck["pitch"][note])
            cost = apart + per_second * seconds
            row = int(written[cost.argmin()])
        if row is not None and finding.strength:
            yield finding, row


def _repeated(score: Performance, row: int) -> bool:
    """A key that is written twice running and sounds once is heard as tied, not as left out."""
    notes, onsets = score.notes, score.notes["onset_seconds"]
    before = onsets[max(np.searchsorted(onsets, onsets[row]) - 1, 0)]
    end = onsets[row] + notes["duration_seconds"][row]
    around = slice(np.searchsorted(onsets, before), np.searchsorted(onsets, end + _ROUNDING))
    return bool((notes["pitch"][around] == notes["pitch"][row]).sum() > 1)

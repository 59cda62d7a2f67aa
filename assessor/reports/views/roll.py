"""What a piano roll shows of one take, on a page or in a terminal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assessor.listening.catalogue import KINDS
from assessor.listening.declarations import Sign
from assessor.listening.results import Finding, Review
from assessor.music.notes import NO_BAR
from assessor.reports.views.names import file_name
from assessor.reports.views.places import Place


class PlacedSign(NamedTuple):
    sign: Sign
    seconds: float
    pitch: int | None  # None for a finding that belongs to no key
    hand: str | None


@dataclass(frozen=True, eq=False)
class RollView:
    """The arrays have an entry for each note, in order of onset. Times are on the take's clock."""

    role: str  # Old or New; empty for a take on its own
    file: str  # without its folder
    starts: np.ndarray
    ends: np.ndarray
    pitches: np.ndarray
    hands: np.ndarray  # as the score has them, if there is one
    bars: tuple[tuple[float, str], ...]  # when each bar of the score begins, and its label
    signs: tuple[PlacedSign, ...]  # in order of time
    places: tuple[Place, ...]


def roll_view(
    review: Review, findings: Iterable[Finding], places: Iterable[Place], *, role: str = ""
) -> RollView:
    notes, alignment = review.take.notes, review.alignment
    starts, hands = notes["onset_seconds"], notes["hand"].copy()
    bars: tuple[tuple[float, str], ...] = ()
    if alignment is not None:
        score, struck = alignment.reference, np.concatenate([alignment.pairs, alignment.wrong])
        played, written = struck[struck[:, 0].argsort()].T
        hands[played], in_bar = score.notes["hand"][written], score.notes["bar"][written]
        firsts = np.flatnonzero((np.diff(in_bar, prepend=NO_BAR) != 0) & (in_bar != NO_BAR))
        bars = tuple((float(starts[played[row]]), score.bars[in_bar[row]].label) for row in firsts)
    return RollView(
        role=role,
        file=file_name(review.file),
        starts=starts,
        ends=starts + notes["duration_seconds"],
        pitches=notes["pitch"],
        hands=hands,
        bars=bars,
        signs=tuple(sorted(_signs(review, findings), key=lambda placed: placed.seconds)),
        places=tuple(places),
    )


def _signs(review: Review, findings: Iterable[Finding]) -> Iterator[PlacedSign]:
    """A fault of pitch stands on the key that was struck, or on each that should have been."""
    notes, left_out = review.take.notes, _left_out(review)
    for finding in findings:
        if not finding.strength:
            continue
        kind = KINDS[finding.kind]
        if kind.family == "notes" and finding.notes:
            note = notes[finding.notes[-1]]
            yield PlacedSign(kind.sign, float(note["onset_seconds"]), int(note["pitch"]), finding.hand)
        elif kind.family == "notes" and finding.start in left_out:
            for pitch in left_out[finding.start]:
                yield PlacedSign(kind.sign, finding.start, pitch, finding.hand)
        else:
            yield PlacedSign(kind.sign, (finding.start + finding.end) / 2, None, finding.hand)


def _left_out(review: Review) -> dict[float, list[int]]:
    """The keys of the missed notes, in the octave that their hand plays in, by when they were due."""
    keys = defaultdict(list)
    if (alignment := review.alignment) is not None:
        missed = alignment.reference.notes[alignment.missed]
        for due, note in zip(alignment.missed_seconds.tolist(), missed, strict=True):
            keys[due].append(int(note["pitch"]) + 12 * alignment.octaves[note["hand"]])
    return keys

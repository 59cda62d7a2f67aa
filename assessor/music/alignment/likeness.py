"""Whether two recordings hold the same music, and whether it lies in another octave."""

from dataclasses import replace

import numpy as np

from assessor.music.alignment.candidates import LINES, SEMITONE, figures, first_key
from assessor.music.alignment.events import OCTAVE, TONE, ChordKeys, chord_keys
from assessor.music.alignment.result import Alignment
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance
from assessor.music.windows import distinct

FAULT = 0.5  # what a wrong or missed note takes off, in matched notes
JUMP = 2.0  # and each jump
OUT_OF_RANGE = (
    0.25  # what an extra note counts for beyond the reference's keys, where it may be another hand's
)
OFFBEAT = 0.5  # what is taken off if no two neighbouring gaps keep the reference's proportion,
OFFBEAT_RATIO = 1.45  # within this ratio
CHANCE = 1.3  # unrelated music scores up to this over the root of the number of different figures,
MOST_CHANCE = 0.45  # but no more than this
_OCTAVES = np.array([0, 1, -1, 2, -2])
_LEAST_SHARED = 0.15  # of a hand's figures, for another octave to be worth trying,
_LEAST_GAIN = 1.5  # and this many times as many as at the written octave


def similarity(alignment: Alignment, take: ChordKeys) -> float:
    """How well the shared part matches beyond what chance gives so few figures, and how large it is."""
    if not alignment.passes:
        return 0.0
    chance = _chance(alignment, take)
    beyond_chance = max(_quality(alignment) - chance, 0) / (1 - chance)
    return float(beyond_chance * np.sqrt(max(alignment.take_share, alignment.reference_share)))


def _quality(alignment: Alignment) -> float:
    """The share of the notes in the shared part that match, less faults, jumps and disagreement in rhythm."""
    matched, wrong = len(alignment.pairs), len(alignment.wrong)
    credit = matched * (1 - OFFBEAT * _offbeat_share(alignment))
    credit -= FAULT * (len(alignment.missed) + wrong) + JUMP * (len(alignment.passes) - 1)
    extra = alignment.take.notes["pitch"][alignment.extra[alignment.take_covered[alignment.extra]]]
    written = alignment.reference.notes["pitch"]
    in_range = (extra >= written.min() - TONE) & (extra <= written.max() + TONE)
    return credit / (matched + wrong + in_range.sum() + OUT_OF_RANGE * (~in_range).sum())


def _chance(alignment: Alignment, take: ChordKeys) -> float:
    """The quality that unrelated music reaches where the shared part has so few different figures."""
    shared = figures(take.keys)[distinct(take.of_note[alignment.take_covered])]
    return min(CHANCE / np.sqrt(len(distinct(shared)) / LINES), MOST_CHANCE)


def _offbeat_share(alignment: Alignment) -> float:
    """The share of neighbouring gaps whose proportion is not the reference's."""
    changes = np.concatenate(
        [
            np.diff(np.log(np.diff(one.take_seconds) / np.diff(one.reference_seconds)))
            for one in alignment.passes
        ]
    )
    return float((abs(changes) > np.log(OFFBEAT_RATIO)).mean()) if len(changes) else 0.0


def fingerprint(piece: Performance) -> np.ndarray:
    """The distinct figures of a piece and of each hand, in any octave. Takes of one piece share many."""
    found = all_figures(piece)
    octaves_up = first_key(found) // OCTAVE
    return distinct(found - octaves_up * OCTAVE * SEMITONE)


def likely_octaves(take: Performance, reference: Performance) -> list[tuple[int, int]]:
    """Octaves (right, left) worth trying: those at which clearly more of a hand's figures are in the take."""
    heard = all_figures(take)
    best = []
    for hand in (RIGHT, LEFT):
        line = _line_figures(reference, hand)
        found = np.isin(line + OCTAVE * SEMITONE * _OCTAVES[:, None], heard).sum(axis=1)
        heard_in_one_hand = len(heard) / 2
        needed = max(_LEAST_GAIN * found[0] + 1, _LEAST_SHARED * min(len(line), heard_in_one_hand))
        best.append(int(_OCTAVES[found.argmax()]) if found.max() > needed else 0)
    right, left = best
    return [pair for pair in dict.fromkeys([(right, right), (left, left), (right, left)]) if any(pair)]


def all_figures(piece: Performance) -> np.ndarray:
    """The distinct figures of a piece and of each hand."""
    return distinct(np.concatenate([_line_figures(piece, hand) for hand in (None, RIGHT, LEFT)]))


def _line_figures(piece: Performance, hand: int | None) -> np.ndarray:
    notes = piece.notes if hand is None else piece.notes[piece.notes["hand"] == hand]
    if not len(notes):
        return np.zeros(0, np.intp)
    return distinct(figures(chord_keys(replace(piece, notes=notes)).keys))

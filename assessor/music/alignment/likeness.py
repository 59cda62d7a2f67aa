"""Whether two recordings hold the same music, and whether it lies in another octave."""

from dataclasses import replace

import numpy as np

from assessor.music.alignment.candidates import SEMITONE, figures
from assessor.music.alignment.events import KEYS, Chords, chords_of
from assessor.music.alignment.result import Alignment
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance

FAULT = 0.5  # what a wrong or missed note takes off, in matched notes
JUMP = 2.0
OFFBEAT = 0.5  # what is taken off if no two neighbouring gaps keep the reference's proportion
OFFBEAT_RATIO = 1.45
CHANCE = 1.3  # unrelated music scores up to this over the root of the number of different figures
MOST_CHANCE = 0.45
_LEAST_SHARED = 0.15  # of a hand's figures, for another octave to be worth trying
_OCTAVES = np.array([0, 1, -1, 2, -2])


def similarity(alignment: Alignment, take: Chords) -> float:
    """How well the shared part matches beyond what chance gives so few figures, and how large it is."""
    if not alignment.passes:
        return 0.0
    pitch, written = alignment.take.notes["pitch"], alignment.reference.notes["pitch"]
    extra = alignment.extra[alignment.take_covered[alignment.extra]]
    within = (pitch[extra] >= written.min() - 2) & (pitch[extra] <= written.max() + 2)
    matched = len(alignment.pairs)
    credit = matched * (1 - OFFBEAT * _offbeat_share(alignment))
    credit -= FAULT * (len(alignment.missed) + len(alignment.wrong)) + JUMP * (len(alignment.passes) - 1)
    quality = credit / (matched + len(alignment.wrong) + within.sum() + (~within).sum() / 4)
    shapes = figures(take.keys)[np.unique(take.of_note[alignment.take_covered])]
    chance = min(CHANCE / np.sqrt(len(np.unique(shapes)) / 2), MOST_CHANCE)
    share = max(alignment.take_share, alignment.reference_share)
    return float(max(quality - chance, 0) / (1 - chance) * np.sqrt(share))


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
    found = _all_figures(piece)
    first_key = found // (2 * KEYS * KEYS)
    return np.unique(found - first_key // 12 * 12 * SEMITONE)


def likely_octaves(take: Performance, reference: Performance) -> list[tuple[int, int]]:
    """Octaves (right, left) worth trying: those at which clearly more of a hand's figures are in the take."""
    heard = _all_figures(take)
    best = []
    for hand in (RIGHT, LEFT):
        line = _line_figures(reference, hand)
        found = np.isin(line + 12 * SEMITONE * _OCTAVES[:, None], heard).sum(axis=1)
        needed = max(1.5 * found[0] + 1, _LEAST_SHARED * min(len(line), len(heard) / 2))
        best.append(int(_OCTAVES[found.argmax()]) if found.max() > needed else 0)
    right, left = best
    return [pair for pair in dict.fromkeys([(right, right), (left, left), (right, left)]) if any(pair)]


def _all_figures(piece: Performance) -> np.ndarray:
    return np.unique(np.concatenate([_line_figures(piece, hand) for hand in (None, RIGHT, LEFT)]))


def _line_figures(piece: Performance, hand: int | None) -> np.ndarray:
    notes = piece.notes if hand is None else piece.notes[piece.notes["hand"] == hand]
    if not len(notes):
        return np.zeros(0, np.intp)
    return np.unique(figures(chords_of(replace(piece, notes=notes)).keys))

import numpy as np
import pytest

from assessor.grading.quantising import quantised
from assessor.music.notes import NOTE, Piece


def piece(beats, lengths, *, recorded):
    notes = np.zeros(len(beats), NOTE)
    notes["onset_beats"], notes["duration_beats"] = beats, lengths
    notes["onset_seconds"], notes["duration_seconds"] = np.multiply(beats, 0.5), np.multiply(lengths, 0.5)
    return Piece("piece", notes, recorded=recorded)


def test_a_score_snaps_to_even_and_triplet_positions():
    notes = quantised(piece([0, 0.51, 0.99, 1.34, 2], [0.48, 0.001, 0.32, 0, 0.97], recorded=False)).notes
    assert notes["onset_beats"] == pytest.approx([0, 0.5, 1, 4 / 3, 2])
    assert notes["duration_beats"] == pytest.approx([0.5, 0.125, 1 / 3, 0, 1])
    assert notes["onset_seconds"] == pytest.approx(notes["onset_beats"] / 2)
    assert notes["duration_seconds"] == pytest.approx(notes["duration_beats"] / 2)


def test_a_recording_is_counted_in_its_own_pulse_with_chords_struck_together():
    played = piece([3, 3.03, 3.72, 4.42, 5.1, 6.52, 6.87], [0.68] * 6 + [1.43], recorded=True)
    notes = quantised(played).notes
    assert notes["onset_beats"] == pytest.approx([0, 0, 1, 2, 3, 5, 5.5])
    assert notes["duration_beats"] == pytest.approx([1] * 6 + [2])


@pytest.mark.parametrize("recorded", [False, True])
def test_one_note_stays_where_it_is(recorded):
    assert quantised(piece([2], [1], recorded=recorded)).notes["onset_seconds"] == [1]

import pytest

from assessor.errors import InputError
from assessor.music.notes import Ornament
from assessor.music.reading import read_bytes
from tests.music.scores import column, kern, said


def test_pitches_and_lengths():
    piece = kern("**kern; 4.CC#; 12b-; 0ccc; 3%2en; 8g b; *-")
    assert column(piece, "pitch") == [37, 70, 84, 64, 67, 71]
    assert column(piece, "duration_beats") == pytest.approx([1.5, 1 / 3, 8, 8 / 3, 0.5, 0.5])


def test_signs_pedal_and_dynamics():
    piece = kern(
        "**kern / **dynam; *MM60 / *; *ped / *; 4cT / p; . / f; 4d: 4f / .; *Xped / *; 4eS / .; *- / *-"
    )
    assert column(piece, "ornament") == [Ornament.TRILL, Ornament.ARPEGGIO, Ornament.ARPEGGIO, Ornament.TURN]
    assert column(piece, "velocity") == [49, 96, 96, 96]
    assert piece.pedal.tolist() == [(0, 127), (2, 0)]


def test_tied_grace_notes():
    piece = kern("**kern; [8cq; 4d; 8cq]; [8eq; 4e]; *-")
    assert piece.notes[["pitch", "grace", "duration_beats"]].tolist() == [
        (60, True, 0),
        (62, False, 1),
        (64, False, 1),
    ]


def test_staff_numbers_outrank_the_order_of_spines():
    piece = kern("**kern / **kern; *staff1 / *staff2; 4cc / 4C; *- / *-")
    assert column(piece, "hand") == [1, 0]


def test_exchanged_spines_keep_their_hands():
    piece = kern("**kern / **kern; 4C / 4cc; *x / *x; 4dd / 4D; *- / *-")
    assert column(piece, "hand") == [1, 0, 1, 0]


def test_a_singers_spine_is_left_out():
    piece = kern("**kern / **kern / **kern; *Ipiano / *Ipiano / *Ivox; 4C / 4c / 4cc; *- / *- / *-")
    assert column(piece, "pitch") == [48, 60]
    assert "Left out" in said(piece)


def test_an_ossia_is_not_played():
    assert column(
        kern("**kern; *^; *S/sic / *S/ossia; 4c / 4d; *S/fin / *S/fin; *v / *v; 4e; *-"), "pitch"
    ) == [60, 64]


def test_a_missing_join_is_mended_and_said():
    piece = kern("**kern / **kern; *^ / *; 4C / 4E / 4cc; 4D / 4dd; *- / *-")
    assert column(piece, "hand") == [1, 1, 0, 1, 0]
    assert "line 4" in said(piece)


def test_a_file_that_stops_inside_a_bar_is_refused():
    with pytest.raises(InputError, match="cut off"):
        kern("**kern; =1; 1c; =2; 4d")


def test_spaces_between_spines_are_named():
    with pytest.raises(InputError, match="tabs"):
        read_bytes(b"**kern  **kern\n4C  4c\n*-  *-\n", "test")

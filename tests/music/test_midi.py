import numpy as np
import pytest

from assessor.errors import InputError
from assessor.music.notes import NO_BAR, NOTE
from assessor.music.performance import PEDAL
from assessor.music.reading import read_bytes
from assessor.music.writing import midi_bytes
from tests.music.scores import column, meta, midi, midi_file, said, strikes, tempo

SCALE = strikes(*((384 * step, 384 * (step + 1), 60 + step) for step in range(8)))
LILYPOND = meta(1, b"LilyPond 2.24")


def metre(count, tick=0):
    return meta(0x58, bytes([count, 2, 24, 8]), tick)


def take():
    random = np.random.default_rng(0)
    notes = np.zeros(40, NOTE)
    notes["onset_seconds"] = np.cumsum(random.uniform(0.2, 0.4, 40))
    notes["duration_seconds"], notes["velocity"] = 0.15, random.integers(30, 90, 40)
    notes["hand"] = np.arange(40) % 2
    notes["pitch"] = 72 - 24 * notes["hand"]
    return notes


def test_a_written_take_reads_back_as_a_recording_with_its_hands():
    notes, pedal = take(), np.array([(1.0, 127), (2.5, 0)], PEDAL)
    piece = read_bytes(midi_bytes(notes, pedal=pedal, one_track=False), "take")
    assert (piece.recorded, piece.bars, piece.tempo_bpm, piece.assumed) == (True, (), None, ())
    assert set(column(piece, "bar")) == {NO_BAR}
    for field in ("onset_seconds", "duration_seconds", "pitch", "velocity", "hand"):
        assert column(piece, field) == pytest.approx(notes[field], abs=0.001)
    assert piece.pedal["time_seconds"] == pytest.approx([1, 2.5])
    assert piece.pedal["depth"].tolist() == [127, 0]


def test_tempo_is_not_applied_to_a_recording():
    piece = read_bytes(midi_bytes(take()), "take", tempo=60)
    assert column(piece, "onset_seconds") == pytest.approx(take()["onset_seconds"], abs=0.001)
    assert "not applied" in said(piece)


def test_a_short_first_bar_is_a_pickup():
    piece = midi(tempo(90) + metre(1) + metre(3, 384) + SCALE)
    assert "".join(piece.bar_label(index) for index in range(8)) == "01112223"
    assert (piece.tempo_bpm, piece.tempo_marked) == (90, True)


def test_120_may_be_nobodys_choice():
    piece = midi(tempo(120) + metre(4) + SCALE)
    assert (piece.tempo_bpm, piece.tempo_marked) == (120, False)


def test_lilyponds_60_yields_to_the_title():
    assert midi(LILYPOND + tempo(60) + SCALE).tempo_bpm == 100
    assert midi(LILYPOND + meta(3, b"Presto") + tempo(60) + SCALE).tempo_bpm > 150


def test_lilyponds_grace_notes_and_pickup():
    rows = [(0, 384, 60)] + [
        row for bar in range(384, 5000, 1152) for row in ((bar, bar + 768, 64), (bar + 768, bar + 1152, 62))
    ]
    piece = midi(LILYPOND + tempo(90) + metre(3) + strikes(*rows, (341, 384, 65)))
    assert piece.notes[["pitch", "grace", "onset_beats"]].tolist()[:3] == [
        (60, False, 0),
        (65, True, 1),
        (64, False, 1),
    ]
    assert [(bar.label, bar.start_beats) for bar in piece.bars[:3]] == [("0", 0), ("1", 1), ("2", 4)]


def test_two_voices_that_overlap_on_one_key():
    piece = midi(tempo(60) + strikes((0, 768, 60), (384, 1152, 60)))
    assert column(piece, "duration_seconds") == [1, 2]
    assert "unreleased" not in said(piece)


def test_all_notes_off_releases_the_keys():
    events = [(0, b"\x90\x3c\x40"), (384, b"\xb0\x7b\0"), *strikes((768, 1152, 62))]
    assert column(midi(events), "duration_beats") == [1, 1]


def test_type_2_sequences_follow_each_other():
    assert column(midi(strikes((0, 384, 60)), strikes((0, 384, 62)), kind=2), "onset_beats") == [0, 1]


def test_a_lone_instrument_is_read_and_an_ensemble_is_refused():
    def player(program, channel):
        return [(0, bytes([0xC0 | channel, program])), *strikes((0, 384, 60 + channel), channel=channel)]

    assert "(strings) were read as piano" in said(midi(player(40, 0)))
    with pytest.raises(InputError, match="ensemble"):
        midi(player(40, 0), player(56, 1), player(73, 2))


def test_a_track_whose_length_was_never_filled_in():
    data = midi_file(SCALE)
    assert len(read_bytes(data[:18] + bytes(4) + data[22:], "test").notes) == 8


def test_half_a_file_is_refused():
    with pytest.raises(InputError, match="cut off"):
        read_bytes(midi_file(SCALE)[:50], "test")

"""The notation that a Score keeps. Its marks are in test_marks.py."""

import numpy as np
import pytest

from assessor.music.marks.kinds import Meaning
from assessor.music.performance import Trust
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.rendering.render import render
from assessor.music.score import NO_STEP, Clef, Key, Measure
from tests.music.scores import kern, meta, midi, musicxml, note, strikes, tempo


def written(piece, *fields):
    return piece.score.notes[list(fields)].tolist()


def test_musicxml_spelling_value_and_fingering():
    triplet = (
        "<time-modification><actual-notes>3</actual-notes><normal-notes>2</normal-notes></time-modification>"
    )
    piece = musicxml(
        "<note><rest/><duration>1</duration></note>"
        "<note><pitch><step>C</step><alter>-1</alter><octave>5</octave></pitch><duration>1</duration>"
        f"<type>quarter</type><dot/><accidental>flat</accidental>{triplet}<stem>up</stem>"
        "<notations><technical><fingering>4-5</fingering></technical></notations></note>" + note("D4", 2),
        head='<identification><creator type="lyricist">A</creator><creator type="composer">B</creator></identification>',
    )
    assert written(piece, "id", "pitch", "step", "alter", "accidental") == [
        (0, 71, 0, -1, True),
        (1, 62, 1, 0, False),
    ]
    assert written(piece, "value", "dots", "tuplet", "tuplet_of", "finger") == [
        (1, 1, 3, 2, 4),
        (2, 0, 0, 0, 0),
    ]
    assert piece.score.composer == "B"


def test_musicxml_keeps_each_change_of_key_metre_and_clef():
    def attributes(fifths, beats, clef):
        return (
            f"<attributes><key><fifths>{fifths}</fifths><mode>minor</mode></key><time><beats>{beats}</beats>"
            f'<beat-type>4</beat-type></time><clef number="2"><sign>{clef}</sign></clef></attributes>{note()}'
        )

    score = musicxml(attributes(-2, 4, "F"), attributes(-2, 4, "F"), attributes(1, 3, "G"), staves=2).score
    assert score.keys == (Key(0, 0, -2, "minor"), Key(2, 0, 1, "minor"))
    assert score.metres == {0: (4, 4), 2: (3, 4)}
    assert score.clefs == (Clef(0, 0, 1, "F", 4), Clef(2, 0, 1, "G", 2))


def test_a_later_key_signature_is_not_the_opening_one():
    piece = musicxml(note(), "<attributes><key><fifths>1</fifths></key></attributes>" + note())
    assert (piece.key_fifths, piece.score.keys) == (None, (Key(1, 0, 1),))


def test_a_voice_that_crosses_over_keeps_the_staff_of_its_hand():
    upper = note("E4") * 3 + note("G3", staff=2)
    piece = musicxml(
        f"{upper}<backup><duration>4</duration></backup>{note('C3', 4, staff=2, voice=5)}", staves=2
    )
    assert written(piece, "staff", "hand_staff")[3:] == [(1, 0), (1, 1)]


@pytest.mark.parametrize(
    ("rhythm", "shape"),
    [
        ("4.", (1, 1, 0, 0)),
        ("12", (0.5, 0, 3, 2)),
        ("20", (0.25, 0, 5, 4)),
        ("0", (8, 0, 0, 0)),
        ("3%2", (4, 0, 3, 2)),
    ],
)
def test_kern_values(rhythm, shape):
    assert written(kern(f"**kern; {rhythm}c; *-"), "value", "dots", "tuplet", "tuplet_of") == [shape]


def test_kern_accidentals_follow_from_the_key_and_the_bar():
    piece = kern("**kern; *k[f#]; 4f#; 4f; 4f; 4ff; [4b-; =2; 4b-]; 4b-; 4f#; 4f#X; 4cn; *-")
    assert piece.score.notes["accidental"].tolist() == [0, 1, 0, 1, 1, 0, 1, 0, 1, 1]


def test_kern_staves_keys_clefs_and_fingering():
    piece = kern(
        "!!!COM: Clementi; **kern / **kern / **fing; *clefF4 / *clefG2 / *; *k[b-] / *k[b-] / *; *d: / *d: / *;"
        "4D / 4d 4f / 1 3; * / *^ / *; 4D / 4a / 4f / .; * / *v / *v / *; =2 / =2 / =2; *B-: / *B-: / *;"
        "*clefG2 / * / *; 4d / 4b- / 5; *- / *- / *-"
    )
    assert written(piece, "staff", "voice", "finger")[:6] == [
        *[(1, 1, 0), (0, 1, 1), (0, 1, 3)],
        *[(1, 1, 0), (0, 1, 0), (0, 2, 0)],
    ]
    assert piece.score.keys == (Key(0, 0, -1, "minor", "D"), Key(1, 0, -1, "major", "Bb"))
    assert piece.score.clefs == (Clef(0, 0, 0, "G", 2), Clef(0, 0, 1, "F", 4), Clef(1, 0, 1, "G", 2))
    assert piece.score.composer == "Clementi"


def test_each_strike_knows_its_written_note_through_repeats_and_ties():
    piece = kern("**kern; [4e; 4e]; 4g 4c; =:|!; *-")
    assert piece.notes["written"].tolist() == [0, 3, 2] * 2
    assert (piece.written["pitch"] == piece.notes["pitch"]).all()


def test_a_score_can_be_rendered_again_at_another_tempo():
    piece = kern("**kern; *MM60; 4c; 4d; =; *-")
    assert render(piece.score, tempo=120).notes["onset_seconds"].tolist() == [0, 0.5]
    assert np.array_equal(render(piece.score).notes, piece.notes)


def test_a_midi_score_says_what_it_cannot_tell():
    heading = tempo(90) + meta(0x58, bytes([3, 2, 24, 8])) + meta(0x59, bytes([255, 1]))
    piece = midi(heading, strikes(*((384 * n, 384 * n + 384, 60 + n) for n in range(5))))
    score = piece.score
    assert (score.keys, score.metres) == ((Key(0, 0, -1, "minor"),), {0: (3, 4)})
    assert written(piece, "measure", "offset_beats", "step")[-1] == (1, 1, NO_STEP)
    assert [score.tells(what) for what in ("keys", "spelling", "slur", "pedal")] == [
        True,
        False,
        False,
        False,
    ]
    assert render(score).notes["onset_seconds"] == pytest.approx(piece.notes["onset_seconds"])
    with pytest.raises(KeyError):
        score.tells("slurs")


def test_a_recording_has_no_score_but_both_pedals():
    pedals = [(7, bytes([0xB0, 67, 100])), (768, bytes([0xB0, 64, 127]))]
    piece = midi(strikes(*((101 * n + 7, 101 * n + 90, 60 + n) for n in range(20))) + pedals)
    assert (piece.source, piece.score, piece.marks, piece.staccato.any()) == ("keyboard", None, (), False)
    assert (piece.pedal.tolist(), piece.soft_pedal["depth"].tolist()) == ([(1, 127)], [100])
    assert piece.trust == Trust(velocity=0, release=1, pedal=1)


def test_the_builder_takes_notes_and_marks_one_at_a_time():
    builder = ScoreBuilder(measures=[Measure("1", 0, 2.0, (2, 4))])
    builder.note(0, 0, 1, 72, Meaning("staccato"), finger=5)
    builder.note(0, 1, 1, 48, staff=1)
    builder.mark("metronome", 0, 0, value=60)
    piece = render(builder.finish("made"))
    assert piece.notes[["onset_seconds", "hand"]].tolist() == [(0, 0), (1, 1)]
    assert (piece.staccato.tolist(), piece.written["finger"].tolist()) == ([True, False], [5, 0])

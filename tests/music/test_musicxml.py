import pytest

from assessor.errors import InputError
from assessor.music.notes import Ornament
from assessor.music.reading import read_bytes
from tests.music.scores import column, direction, document, musicxml, note, part, said, words

BACK = "<backup><duration>4</duration></backup>"
TIE, TIED = '<tie type="start"/>', '<tie type="stop"/>'


def ensemble(*players):
    listed = "".join(
        f'<score-part id="{key}"><part-name>{name}</part-name></score-part>'
        for key, (name, _) in enumerate(players)
    )
    parts = [part([note(f"C{7 - key}")], key=key, staves=staves) for key, (_, staves) in enumerate(players)]
    return read_bytes(document(*parts, head=f"<part-list>{listed}</part-list>"), "test")


def test_a_pickup_is_as_long_as_its_notes():
    piece = musicxml(note(), note(beats=4), "", note())
    assert column(piece, "onset_beats") == [0, 1, 9]


def test_a_bar_that_is_not_counted_has_the_number_before_it():
    text = document(part([note(), note(beats=3), note(), note(beats=4)]))
    for old, new in (
        ('"1"', '"X1" implicit="yes"'),
        ('"2"', '"1"'),
        ('"3"', '"X2" implicit="yes"'),
        ('"4"', '"2"'),
    ):
        text = text.replace(f"number={old}".encode(), f"number={new}".encode())
    assert [bar.label for bar in read_bytes(text, "test").bars] == ["0", "1", "1", "2"]


def test_a_cadenza_lengthens_its_bar_but_a_spacer_does_not():
    piece = musicxml(note(beats=4) + "<forward><duration>2</duration></forward>", note() * 7, note())
    assert [bar.length_beats for bar in piece.bars] == [4, 7, 1]


def test_a_unison_is_one_strike_with_the_longer_length_and_both_signs():
    trill = "<notations><ornaments><trill-mark/></ornaments></notations>"
    piece = musicxml(note(after=trill) + BACK + note(beats=4, voice=2))
    assert piece.notes[["duration_beats", "ornament"]].tolist() == [(4, Ornament.TRILL)]


@pytest.mark.parametrize(
    ("sign", "flag"),
    [
        ("<ornaments><inverted-mordent/></ornaments>", Ornament.MORDENT),
        ("<ornaments><turn/></ornaments>", Ornament.TURN),
        ('<ornaments><tremolo type="single">3</tremolo></ornaments>', Ornament.TREMOLO),
        ("<arpeggiate/>", Ornament.ARPEGGIO),
        ('< default-x="1"/>', 0),
    ],
)
def test_signs(sign, flag):
    assert column(musicxml(note(after=f"<notations>{sign}</notations>")), "ornament") == [flag]


def test_grace_notes_come_first_in_written_order():
    piece = musicxml(note("G4", before="<grace/>") + note("E4", before="<grace/>") + note("C4"))
    assert piece.notes[["pitch", "grace", "onset_beats"]].tolist() == [
        (67, True, 0),
        (64, True, 0),
        (60, False, 0),
    ]


def test_a_chord_holds_together_across_a_direction_and_a_comment():
    piece = musicxml(
        note() + note("D4") + words("dolce") + "<!-- <note> -->" + note("F4", before="<chord/>") + note()
    )
    assert column(piece, "onset_beats") == [0, 1, 1, 2]


def test_a_chord_holds_together_across_a_backup():
    back = "<backup><duration>1</duration></backup>"
    piece = musicxml(note(beats=2) + note("D4") + back + note("F4", before="<chord/>"))
    assert column(piece, "onset_beats") == [0, 2, 2]


def test_a_tie_into_a_first_ending_is_not_held_through_the_repeat():
    close = '<barline><repeat direction="backward"/></barline>'
    piece = musicxml(note(beats=4, after=TIE), note(beats=4, after=TIED) + close)
    assert column(piece, "duration_beats") == [8, 8]


def test_pedal_marks_and_dynamics():
    pedal = direction('<pedal type="%s"/>')
    piece = musicxml(
        '<sound tempo="60"/>' + direction("<dynamics><p/></dynamics>") + pedal % "start" + note(beats=4),
        direction("<dynamics><f/></dynamics>") + pedal % "change" + note(beats=4) + pedal % "stop",
    )
    assert column(piece, "velocity") == [49, 96]
    assert piece.pedal.tolist() == [(0, 127), (4, 0), (4, 127), (8, 0)]


def test_small_notes_that_musescore_calls_cues_are_played():
    bar = note() + note("D4", before="<cue/>")
    head = "<identification><encoding><software>MuseScore 2.3.2</software></encoding></identification>"
    assert column(musicxml(bar, head=head), "pitch") == [60, 62]
    assert column(musicxml(bar), "pitch") == [60]


def test_voices_numbered_afresh_on_each_staff_keep_their_staves():
    bar = note("C5") * 4 + BACK + note("C3", 4, staff=2)
    assert column(musicxml(bar, staves=2), "hand") == [1, 0, 0, 0, 0]


def test_a_silent_upper_staff_makes_a_left_hand_piece():
    piece = musicxml(note("C5", staff=2) + note("C2", staff=2), staves=2)
    assert (column(piece, "hand"), piece.hands_inferred) == ([1, 1], False)


def test_transposition_gives_the_sounding_pitch():
    shift = "<attributes><transpose><chromatic>-2</chromatic><octave-change>-1</octave-change></transpose></attributes>"
    assert column(musicxml(shift + note()), "pitch") == [46]


def test_which_parts_are_read():
    assert column(ensemble(("Violin", 1), ("Piano", 2)), "pitch") == [84]
    assert column(ensemble(("Piano", 1), ("Piano", 2)), "pitch") == [84, 96]
    duet = ensemble(("Primo", 2), ("Secondo", 2))
    assert column(duet, "pitch") == [96]
    assert "Left out: Secondo" in said(duet)
    assert "read as piano" in said(ensemble(("Flute", 1)))
    with pytest.raises(InputError, match="ensemble"):
        ensemble(("Violin", 1), ("Viola", 1), ("Cello", 1))


@pytest.mark.parametrize(
    "names",
    [("Secondo", "Primo"), ("Lehrer", "Schüler"), ("Piano (Teacher)", "Piano"), ("Piano", "Élève"),
     ("Accompaniment", "Piano"), ("Primo (teacher)", "Secondo (pupil)")],
)  # fmt: skip
def test_a_duet_is_read_for_the_pupil(names):
    assert column(ensemble((names[0], 2), (names[1], 1)), "pitch") == [84]


def test_a_blank_line_before_the_declaration_and_an_entity_in_lyrics():
    doctype = '\n<?xml version="1.0"?><!DOCTYPE score-partwise SYSTEM "partwise.dtd">'
    data = document(part([note(after="<lyric><text>é&nbsp;</text></lyric>")]), doctype=doctype)
    assert column(read_bytes(data, "test"), "pitch") == [60]


@pytest.mark.parametrize("bar", [note("H4"), note(beats=-1), note(beats="nan"), note(staff="x")])
def test_nonsense_in_a_note_is_refused(bar):
    with pytest.raises(InputError, match="damaged"):
        musicxml(bar)

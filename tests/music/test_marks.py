import pytest

from assessor.music.marks.kinds import KINDS
from assessor.music.notes import LEFT, RIGHT
from tests.music.scores import direction, kern, musicxml, note, words


def spans(piece, *kinds):
    return [
        (mark.kind, mark.start_beats, mark.end_beats)
        for mark in piece.marks
        if not kinds or mark.kind in kinds
    ]


def marked(signs, name="C4", **options):
    return note(name, after=f"<notations>{signs}</notations>", **options)


def slur(kind, number=1):
    return f'<slur type="{kind}" number="{number}" default-x="3.5"/>'


def test_kinds_end_only_at_kinds_that_exist():
    assert {name for kind in KINDS.values() for name in kind.until} <= set(KINDS)


@pytest.mark.parametrize(
    ("kind", "tag", "signifier"),
    [
        ("staccato", "staccato", "'"),
        ("staccatissimo", "staccatissimo", "`"),
        ("tenuto", "tenuto", "~"),
        ("accent", "accent", "^"),
        ("marcato", "strong-accent", "^^"),
        ("breath", "breath-mark", ","),
    ],
)
def test_an_articulation_holds_for_its_whole_chord(kind, tag, signifier):
    chord = marked(f"<articulations><{tag}/></articulations>") + note("E4", before="<chord/>")
    for piece in (musicxml(note() + chord), kern(f"**kern; 4c; 4c{signifier} 4e{signifier}; *-")):
        assert spans(piece) == [(kind, 1, 2)]
        assert piece.under(kind).tolist() == [False, True, True]


def test_fermatas_stand_on_notes_rests_and_bar_lines():
    rest = "<note><rest/><duration>1</duration><notations><fermata/></notations></note>"
    piece = musicxml(marked("<fermata/>") + rest + note() + "<barline><fermata/></barline>")
    assert spans(piece) == [("fermata", 0, 1), ("fermata", 1, 1), ("fermata", 3, 3)]


def test_a_slur_joins_its_own_voice_up_to_its_last_note():
    upper = marked(slur("start"), "E5") + note("D5") + marked(slur("stop"), "C5") + note("C5")
    lower = "<backup><duration>4</duration></backup>" + note("C3", staff=2, voice=2) * 4
    in_kern = "**kern / **kern; 4C / (4ee; 4C / 4dd; 4C / 4cc); 4C / 4cc; *- / *-"
    for piece in (musicxml(upper + lower, staves=2), kern(in_kern)):
        assert (spans(piece), piece.marks[0].hand) == ([("slur", 0, 3)], RIGHT)
        assert piece.slurred[piece.notes["hand"] == RIGHT].tolist() == [True, True, False, False]
        assert not piece.under("slur")[piece.notes["hand"] == LEFT].any()


def test_slurs_may_meet_nest_and_overlap():
    meeting = musicxml(marked(slur("start")) + marked(slur("start") + slur("stop")) + marked(slur("stop")))
    assert spans(meeting) == [("slur", 0, 2), ("slur", 1, 3)]
    assert spans(kern("**kern; (4c; (4d; 4e); 4f); *-")) == [("slur", 0, 4), ("slur", 1, 3)]
    assert spans(kern("**kern; (4c; &(4d; 4e); 4f&); *-")) == [("slur", 0, 3), ("slur", 1, 4)]
    assert kern("**kern; (8qd; 4c); 4e; *-").slurred.tolist() == [True, False, False]


def test_a_slur_with_no_end_joins_nothing():
    piece = kern("**kern; (4c; 4d; 4e; *-")
    assert (piece.score.marks[0].end_printed, piece.slurred.any()) == (False, False)


def test_dynamics_and_hairpins():
    wedge, stop = direction('<wedge type="crescendo"/>'), direction('<wedge type="stop"/>')
    soft, loud, sudden = (direction(f"<dynamics><{name}/></dynamics>") for name in ("p", "f", "sfz"))
    in_xml = musicxml(soft + note() + wedge + note() + stop + loud + note() + sudden + note())
    in_kern = kern("**kern / **dynam; 4c / p; 4c / <; 4c / [ f; 4c / sfz; *- / *-")
    for piece in (in_xml, in_kern):
        assert spans(piece) == [
            ("dynamic", 0, 2),
            ("crescendo", 1, 2),
            ("dynamic", 2, 4),
            ("sforzando", 3, 3),
        ]
        assert [mark.written.text for mark in piece.marks] == ["p", "", "f", ""]
        assert piece.notes["velocity"].tolist() == [49, 49, 96, 96]


def test_pedal_and_soft_pedal():
    down, change, up = (direction(f'<pedal type="{kind}"/>') for kind in ("start", "change", "stop"))
    bar = down + note() + change + words("una corda") + note() + up + note() + words("tre corde") + note()
    piece = musicxml(bar, tempo=60)
    assert spans(piece) == [("pedal", 0, 1), ("pedal", 1, 2), ("soft_pedal", 1, 3)]
    assert piece.soft_pedal.tolist() == [(1, 127), (3, 0)]
    assert spans(kern("**kern / **kern; *ped / *ped; 4C / 4c; *Xped / *Xped; 4C / 4c; *- / *-")) == [
        ("pedal", 0, 1)
    ]


def test_octave_signs_say_how_far_above_the_page_the_notes_sound():
    start, stop = (direction(f'<octave-shift type="{kind}" size="15"/>') for kind in ("down", "stop"))
    for piece, semitones in (
        (musicxml(start + note() + stop + note()), 24),
        (kern("**kern; *8ba; 4c; *X8ba; 4c; *-"), -12),
    ):
        assert [mark.value for mark in piece.score.marks] == [semitones]
        assert piece.under("ottava").tolist() == [True, False]


def test_swing():
    swung, straight = (
        f"<sound><swing>{inside}</swing></sound>" for inside in ("<first>2</first>", "<straight/>")
    )
    for start, stop in ((swung, straight), (words("Medium swing"), words("Straight"))):
        assert spans(musicxml(start + note() + stop + note()), "swing") == [("swing", 0, 1)]


def test_words_last_until_what_replaces_them():
    texts = ("Allegro", "poco rit. e dim.", "a tempo", "dolce")
    piece = musicxml("".join(words(text) + note() for text in texts))
    expected = [
        ("tempo", 0, 4),
        ("diminuendo", 1, 4),
        ("ritardando", 1, 2),
        ("a_tempo", 2, 2),
        ("words", 3, 3),
    ]
    assert spans(piece) == expected


def test_marks_are_met_again_in_a_repeat_and_are_in_force_where_it_lands():
    piece = kern(
        "**kern / **dynam; 4c / p; =2!|: / =2; 4d' / .; 4e / f; =3:|! / =3; 4f / .; *- / *-", tempo=120
    )
    assert [(mark.bar, mark.start_seconds) for mark in piece.marks if mark.kind == "staccato"] == [
        (1, 0.5),
        (2, 1.5),
    ]
    dynamics = [
        (mark.written.text, mark.start_beats, mark.end_beats) for mark in piece.marks if mark.written.text
    ]
    assert dynamics == [("p", 0, 2), ("f", 2, 3), ("p", 3, 4), ("f", 4, 6)]

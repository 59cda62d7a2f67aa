import pytest

from tests.music.scores import column, direction, kern, musicxml, note, said, words

N = note(beats=4)
OPEN = '<barline location="left"><repeat direction="forward"/></barline>'
CLOSE = '<barline><repeat direction="backward"/></barline>'
FINAL = "<barline><bar-style>light-heavy</bar-style></barline>"
METRE = "<attributes><time><beats>4</beats><beat-type>4</beat-type></time></attributes>"
SEGNO = direction("<segno/>")
STOP = '<barline><ending number="1" type="stop"/></barline>'


def ending(numbers, text=""):
    return f'<barline location="left"><ending number="{numbers}" type="start">{text}</ending></barline>'


def played(piece):
    return "".join(bar.label for bar in piece.bars)


@pytest.mark.parametrize(
    ("bars", "order"),
    [
        ([N, N + CLOSE, N], "12123"),
        ([N + CLOSE, N, N + CLOSE], "112323"),
        ([N, OPEN + N + CLOSE.replace("/>", ' times="3"/>'), N], "12223"),
        ([OPEN + N, N], "12"),
        ([N, ending("1, 2") + N + STOP + CLOSE, ending(3) + N + STOP], "121213"),
        ([N, ending(1) + N + STOP + CLOSE, N], "1213"),
        ([N, ending(1) + N + STOP, N + CLOSE, ending(2) + N + STOP], "12314"),
        ([N, ending(2) + N + STOP + CLOSE, N], "1213"),
        ([N, ending(1) + N + STOP, ending(2) + N + STOP], "123"),
        ([N, ending(1) + N + STOP + CLOSE, ending(2) + N + STOP, N + CLOSE], "121344"),
        ([N + words("Fine") + CLOSE, N + words("D.C. al Fine")], "1121"),
        ([N, N + words("Menuetto da capo")], "1212"),
        ([N, direction("<segno/>") + N + words("Fine"), N + words("D.S. al Fine")], "1232"),
        ([N + words("To Coda"), N + words("D.C. al Coda"), words("Coda") + N], "1213"),
        (
            [
                N,
                '<sound segno="s"/>' + N + '<sound tocoda="c"/>',
                N + '<sound dalsegno="s"/>',
                '<sound coda="c"/>' + N,
            ],
            "12324",
        ),
        ([N + direction("<coda/>"), N + words("D.C."), direction("<coda/>") + N], "1213"),
        (
            [N, ending(1) + N + words("Fine") + STOP + CLOSE, ending(2) + N + STOP, N + words("D.C.")],
            "1213412",
        ),
        ([N + words("accel. al fine"), N], "12"),
        ([N, ending("1-2") + N + STOP + CLOSE, ending(3) + N + STOP], "121213"),
        ([N, ending(1, "1.\u20133.") + N + STOP + CLOSE, ending(2, "4.") + N + STOP], "12121213"),
        ([N, N, CLOSE.replace("<barline", '<barline location="left"') + N], "12123"),
        ([N + OPEN.replace(' location="left"', ""), N + CLOSE], "122"),
        ([N + words("Fine") + CLOSE, N + words("D.C. al Fine (with repeats)")], "11211"),
        ([N, words("Trio") + N, N + words("Menuetto D.C.")], "1231"),
        ([N + FINAL, words("II. Andante") + N + words("Fine"), N + words("D.C.")], "1232"),
        ([N + FINAL, METRE + N, N + CLOSE], "12323"),
        ([N + words("Fine") + FINAL, METRE + N, N + words("D.C. al Fine")], "1231"),
        ([N + FINAL, METRE + words("Trio") + N + words("Scherzo da capo")], "121"),
        ([N + words("Fine"), N + words("D.C.") + FINAL, METRE + N, words("Coda") + N], "12134"),
        ([N, SEGNO + N, N + words("D.S.") + SEGNO], "12323"),
        (['<sound segno="a"/>' + N, '<sound segno="b"/>' + N, N + '<sound dalsegno="a"/>'], "123123"),
    ],
)
def test_musicxml_is_played_in_order(bars, order):
    piece = musicxml(*bars)
    assert played(piece) == order
    assert [bar.printed + 1 for bar in piece.bars] == list(map(int, order))
    assert column(piece, "onset_beats") == list(range(0, 4 * len(order), 4))


@pytest.mark.parametrize(
    "text",
    ["softer on D.C.", "(D.C. only)", "Tacet on D.C.", "no repeat on the da capo", "beim D.C. leiser", "D.C.: softer",
     "senza D.C.", "au D.C., plus doux", "After the D.C. take the second ending", "D.C. time play 8va"],
)  # fmt: skip
def test_a_remark_is_no_jump(text):
    assert played(musicxml(N, words(text) + N)) == "12"


@pytest.mark.parametrize(
    "text",
    ["D. C.", "Men. I. D.C.", "Da Capo sin' al Fine", "D.C. All.tto", "D.C. (no repeats)", "rit. e poi D.C.", "\ue046",
     "Von vorn bis Fine", "DC al fine", "2nd time D.C."],
)  # fmt: skip
def test_ways_to_write_da_capo(text):
    assert played(musicxml(N, N + words(text))) == "1212"


@pytest.mark.parametrize(("segno", "coda"), ["𝄋𝄌", "\ue047\ue048", "%Þ", "$Ø"])
@pytest.mark.parametrize("jump", ["D.S. al Coda", "Dal 𝄋 al 𝄌", "D.\ue047 al \ue048"])
def test_signs_set_as_text(segno, coda, jump):
    assert played(musicxml(N, words(segno) + N + words(coda), N + words(jump), words(coda) + N)) == "12324"


def test_a_sign_repeats_two_bars_unless_their_notes_are_written_out():
    sign = '<attributes><measure-style><measure-repeat type="start">2</measure-repeat></measure-style></attributes>'
    piece = musicxml(N, note("D4", 4), sign, "", "", note("E4", 4))
    assert column(piece, "pitch") == [60, 62, 60, 62, 60, 64]


def test_muddled_endings_come_to_an_end():
    assert len(musicxml(OPEN + N, OPEN + ending("1, 2") + N + CLOSE, N, ending(1) + N + CLOSE).bars) < 20


def test_dal_segno_without_a_sign_is_passed_over():
    piece = musicxml(N, N + words("D.S."))
    assert played(piece) == "12"
    assert "no sign" in said(piece)


def test_kern_repeat_barlines_are_played_where_there_is_no_list():
    assert played(kern("**kern; =1; 1c; =2:|!|:; 1d; =3; 1e; ==:|!; *-")) == "112323"


def test_a_kern_section_may_start_inside_a_bar():
    piece = kern("**kern; *>[A,A,B]; *>A; 4c; =1; 2.d; *>B; 4e; =2; 1f; ==; *-")
    assert column(piece, "pitch") == [60, 62, 60, 62, 64, 65]
    assert column(piece, "onset_beats") == [0, 1, 4, 5, 8, 9]
    assert [(bar.label, bar.printed) for bar in piece.bars][-3:] == [("1", 1), ("1", 1), ("2", 2)]


def test_a_repeat_goes_back_to_the_tempo_written_there():
    piece = musicxml('<sound tempo="60"/>' + N, '<sound tempo="120"/>' + N + CLOSE)
    assert column(piece, "onset_seconds") == [0, 4, 6, 10]

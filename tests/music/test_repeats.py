import pytest

from tests.music.scores import column, direction, kern, musicxml, note, said, words

N = note(beats=4)
OPEN = '<barline location="left"><repeat direction="forward"/></barline>'
CLOSE = '<barline><repeat direction="backward"/></barline>'
STOP = '<barline><ending number="1" type="stop"/></barline>'


def ending(numbers):
    return f'<barline location="left"><ending number="{numbers}" type="start"/></barline>'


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
    ],
)
def test_musicxml_is_played_in_order(bars, order):
    piece = musicxml(*bars)
    assert played(piece) == order
    assert [bar.printed + 1 for bar in piece.bars] == list(map(int, order))
    assert column(piece, "onset_beats") == list(range(0, 4 * len(order), 4))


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

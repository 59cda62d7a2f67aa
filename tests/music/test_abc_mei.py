import pytest

from assessor.errors import InputError
from assessor.music.reading import read_bytes
from tests.music.scores import column, said


def abc(body, header="M:2/4\nL:1/4\nK:C"):
    return read_bytes(f"X:1\nT:Tune\n{header}\n{body}\n".encode(), "test")


def mei(section, doctype="", title="Study"):
    return f"""{doctype}<mei xmlns="http://www.music-encoding.org/ns/mei" meiversion="4.0.0">
    <meiHead><fileDesc><titleStmt><title>{title}</title></titleStmt></fileDesc></meiHead>
    <music><body><mdiv><score><scoreDef meter.count="4" meter.unit="4"><staffGrp>
    <staffDef n="1" lines="5" clef.shape="G" clef.line="2"/><staffDef n="2" lines="5" clef.shape="F" clef.line="4"/>
    </staffGrp></scoreDef><section>{section}</section></score></mdiv></body></music></mei>""".encode()


def measure(number, name, attributes="", extra=""):
    staves = "".join(
        f'<staff n="{staff}"><layer n="1"><note pname="{name}" oct="{octave}" dur="1"/></layer></staff>'
        for staff, octave in ((1, 5), (2, 3))
    )
    return f'<measure n="{number}" {attributes}>{staves}{extra}</measure>'


def test_abc_accidentals_last_to_the_end_of_the_bar():
    assert column(abc("^C C | C F | G2 |]", "M:2/4\nL:1/4\nK:G"), "pitch") == [61, 61, 60, 66, 67]


def test_abc_pickup_and_tempo():
    piece = abc("G | c d | e2- | e2 |]", "M:2/4\nL:1/4\nQ:1/2=30\nK:C")
    assert column(piece, "onset_seconds") == [0, 1, 2, 3]
    assert [piece.bar_label(index) for index in range(4)] == ["0", "1", "1", "2"]
    assert (piece.title, piece.tempo_bpm, piece.notes["duration_beats"][-1]) == ("Tune", 60, 4)


@pytest.mark.parametrize("body", ["|: C2 | D2 |1 E2 :|2 F2 |]", "C2 | D2 |[1 E2 :|[2 F2 |]"])
def test_abc_endings(body):
    assert column(abc(body), "pitch") == [60, 62, 64, 60, 62, 65]


def test_abc_voices_on_alternate_lines_are_two_hands():
    piece = abc("V:1\nc2 | d2 |\nV:2\nC,2 | D,2 |\nV:1\ne2 | f2 |]\nV:2\nE,2 | F,2 |]")
    assert column(piece, "pitch") == [48, 72, 50, 74, 52, 76, 53, 77]
    assert column(piece, "hand") == [1, 0] * 4


def test_abc_grace_notes_chords_triplets_and_decorations():
    piece = abc('"Am"{d}!p![CE]2 | (3C/D/E/ !trill!F | G2 |]')
    assert column(piece, "pitch") == [74, 60, 64, 60, 62, 64, 65, 67]
    assert column(piece, "onset_beats") == pytest.approx([0, 0, 0, 2, 7 / 3, 8 / 3, 3, 4], abs=0.001)


def test_only_the_first_abc_tune_is_read():
    piece = abc("C2 | D2 | E2 |]\n\nX:2\nK:C\nG2 |]")
    assert column(piece, "pitch") == [60, 62, 64]
    assert "only the first" in said(piece)


def test_mei_hands_tempo_and_endings():
    piece = read_bytes(
        mei(
            measure(1, "c", extra='<tempo mm="30" mm.unit="2">Largo</tempo>')
            + f"""<ending n="1">{measure(2, "d", 'right="rptend"')}</ending><ending n="2">{measure(3, "e")}</ending>"""
        ),
        "test",
    )
    assert column(piece, "pitch") == [48, 72, 50, 74, 48, 72, 52, 76]
    assert column(piece, "hand") == [1, 0] * 4
    assert (piece.title, piece.tempo_bpm) == ("Study", 60)


def test_mei_reads_the_braced_staves_alone_whatever_its_ids():
    data = mei(measure(1, "c", 'xml:id="1"')).replace(
        b'<staffDef n="2"', b'<staffGrp symbol="brace"><staffDef n="2"'
    )
    piece = read_bytes(data.replace(b"</staffGrp>", b"</staffGrp>" * 2), "test")
    assert column(piece, "pitch") == [48]
    assert "brace" in said(piece)


def test_an_mei_pickup_stays_short():
    pickup = measure(0, "c", 'metcon="false"').replace('dur="1"', 'dur="8"')
    piece = read_bytes(mei(pickup + measure(1, "d") + measure(2, "e")), "test")
    assert column(piece, "onset_beats")[::2] == [0, 0.5, 4.5]


def test_mei_loads_no_entity(tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    doctype = f'<!DOCTYPE mei [<!ENTITY leak SYSTEM "{secret.as_uri()}">]>'
    assert read_bytes(mei(measure(1, "c"), doctype, "A&leak;"), "test").title == "A"


def test_what_music21_cannot_read_is_one_line():
    with pytest.raises(InputError, match="is not MEI that can be read"):
        read_bytes(mei(measure(1, "c").replace('dur="1"', 'dur="7"')), "test")
    with pytest.raises(InputError, match="note length"):
        abc("C99999999")

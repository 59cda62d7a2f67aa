import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from assessor.errors import InputError
from assessor.music.notes import Ornament
from assessor.music.reading import read, read_bytes
from tests.music.promises import check_promises
from tests.music.scores import column, said

STUDY = Path(__file__).parent / "notated" / "study.mei"
STAVES = '<staffDef n="1" ppq="6"/><staffDef n="2"/>'


def document(section, settings="", staves=STAVES):
    return f"""<mei xmlns="http://www.music-encoding.org/ns/mei" meiversion="4.0.0">
    <meiHead><fileDesc><titleStmt><title>Study</title></titleStmt></fileDesc></meiHead>
    <music><body><mdiv><score><scoreDef meter.count="2" meter.unit="4" {settings}><staffGrp>{staves}</staffGrp>
    </scoreDef><section>{section}</section></score></mdiv></body></music></mei>"""


def mei(*args, **options):
    return read_bytes(document(*args, **options).encode(), "test")


def note(name, length=4, more="", inside=""):
    return f'<note pname="{name[0]}" oct="{name[1:] or 4}" dur="{length}" {more}>{inside}</note>'


def bar(*staves, more="", beside=""):
    inside = "".join(f'<staff n="{n}"><layer n="1">{one}</layer></staff>' for n, one in enumerate(staves, 1))
    return f"<measure {more}>{inside}{beside}</measure>"


def strikes(piece):
    return " ".join(f"{pitch}@{beat:.3g}" for beat, pitch in piece.notes[["onset_beats", "pitch"]].tolist())


C, D, E, F = (note(name) for name in "cdef")
A, B = 'xml:id="a"', 'xml:id="b"'
SHARP = note("f", more='accid="s"')
END = bar(note("g", 2))


@pytest.mark.parametrize(
    ("settings", "section", "pitches"),
    [
        ('key.sig="1s"', bar(F + note("f", more='accid="n"') + F) + bar(F), [66, 65, 65, 66]),
        ('keysig="2f"', bar(E) + '<scoreDef><keySig sig="0"/></scoreDef>' + bar(E), [63, 64]),
        ("", bar(F) + '<staffDef n="1" key.sig="1s"/>' + bar(F, note("f3")), [65, 53, 66]),
        ("", bar('<keySig><keyAccid pname="e" accid="f"/></keySig>' + E), [63]),
        ("", bar(SHARP + F + note("f5")) + bar(F), [66, 66, 77, 65]),
        (
            "",
            bar(
                note("f", inside='<accid accid.ges="s"/>')
                + note("e", inside='<supplied><accid accid="f"/></supplied>')
            ),
            [66, 63],
        ),
        ("", bar(note("f", 2, 'accid="s" tie="i"')) + bar(note("f", more='tie="t"') + F), [66, 65]),
        ("", bar(note("f", 2, f'accid="s" {A}'), beside='<tie startid="#a"/>') + bar(F + E), [66, 64]),
        ("", bar(C + C, beside='<tie staff="1" tstamp="1" tstamp2="0m+2"/>'), [60]),
        ('trans.semi="-2"', bar(C), [58]),
        (
            "",
            bar(C + D, beside='<octave staff="1" dis="15" dis.place="below" tstamp="2" tstamp2="1m+1"/>')
            + bar(E + F),
            [60, 38, 40, 65],
        ),
        (
            "",
            bar(note("c", more=f'oct.ges="5" {A}'), beside='<octave dis="8" startid="#a" endid="#a"/>'),
            [72],
        ),
        (
            "",
            bar(f"<app><rdg>{C}</rdg><lem>{D}</lem></app><choice><sic>{E}</sic><corr>{F}</corr></choice>"),
            [62, 65],
        ),
        (
            "",
            bar(f"<subst><del>{C}</del><add>{D}</add></subst><del>{E}</del><unclear>{F}</unclear>"),
            [62, 65],
        ),
        (
            "",
            f'<measure><ossia><oStaff><layer>{C}</layer></oStaff><staff n="1"><layer>{D}</layer></staff></ossia></measure>',
            [62],
        ),
        ("", bar(C + note("d", more='visible="false"')), [60]),
        ("", f'<staff n="1"><layer>{C}{D}{E}</layer></staff>', [60, 62, 64]),
    ],
    ids=range(17),
)
def test_pitches(settings, section, pitches):
    assert column(mei(section, settings), "pitch") == pitches


@pytest.mark.parametrize(
    ("section", "expected"),
    [
        (bar(note("c", 8), more='metcon="false"') + END, "60@0 67@0.5"),
        (bar(note("c", more='dots="1"') + note("d", 8)) + END, "60@0 62@1.5 67@2"),
        (bar(f'<tuplet num="3" numbase="2">{C}<rest dur="4"/>{D}</tuplet>') + END, "60@0 62@1.33 67@2"),
        (
            bar(note("c", more=A) + D + note("e", more=B), beside='<tupletSpan num="3" plist="#a #b"/>'),
            "60@0 62@0.667 64@1.33",
        ),
        (bar(note("c", more='dur.ppq="4"') * 3) + END, "60@0 60@0.667 60@1.33 67@2"),
        (bar(note("c", more='dur.ppq="3"') * 2) + END, "60@0 60@1 67@2"),
        (bar(f'<chord>{C}{E}</chord><space dur="8"/>' + note("d", 8)), "60@0 64@0 62@1.5"),
        (bar(f"<fTrem>{note('c', 2)}{note('e', 2)}</fTrem>") + END, "60@0 64@1 67@2"),
        (bar(C + "<beatRpt/>") + bar(D + "<halfmRpt/>"), "60@0 60@1 62@2 62@3"),
        (END + bar("<mRpt/>") * 2, "67@0 67@2 67@4"),
        (bar(C + D) + END + bar("<mRpt2/>") + bar(E), "60@0 62@1 67@2 60@4 62@5 67@6 64@8"),
        (
            bar(C + D) + END + bar("<mRpt2/>") + bar("<mSpace/>") + bar(E),
            "60@0 62@1 67@2 60@4 62@5 67@6 64@8",
        ),
        (bar('<multiRest num="3"/>') + END, "67@6"),
        ('<scoreDef meter.sym="cut"/>' + bar("<mRest/>") + END, "67@4"),
        ('<scoreDef meter.count="2+3" meter.unit="8"/>' + bar("<mRest/>") + END, "67@2.5"),
        (
            bar(note("c", more=A) + '<note copyof="#a" oct="5"/>', more=B) + '<measure copyof="#b"/>',
            "60@0 72@1 60@2 72@3",
        ),
    ],
    ids=range(16),
)
def test_timing(section, expected):
    assert strikes(mei(section)) == expected


@pytest.mark.parametrize(
    ("section", "played"),
    [
        (bar(C, more='right="rptboth"') + bar(D) + bar(E, more='left="rptend"'), "CCDDE"),
        (
            bar(C)
            + f"""<ending n="1-2">{bar(D, more='right="rptend"')}</ending><ending label="3.">{bar(E)}</ending>""",
            "CDCDCE",
        ),
        (bar(C, beside="<dir>Fine</dir>") + bar(D, beside='<repeatMark func="daCapo"/>'), "CDC"),
        (
            bar(C)
            + bar(D, beside='<repeatMark func="segno"/>')
            + bar(E, beside="<dir><rend>D.S.</rend></dir>"),
            "CDEDE",
        ),
        (
            bar(C) + "</section></score></mdiv><mdiv><score><section>" + bar(D, beside="<dir>D.C.</dir>"),
            "CDD",
        ),
        (
            f'<expansion plist="#a #b #a"/><section {A}>{bar(C)}</section><section {B}>{bar(D)}</section>',
            "CDC",
        ),
        (f'<expansion plist="#a #gone"/><section {A}>{bar(C)}</section>{bar(D)}', "CD"),
    ],
    ids=range(7),
)
def test_repeats_and_jumps(section, played):
    assert "".join("CDEFGAB"[step] for step in mei(section).written["step"]) == played


@pytest.mark.parametrize(
    "mark",
    ['mm="30" mm.unit="2">Largo', 'mm="40" mm.unit="4" mm.dots="1">', 'midi.mspb="1000000">', ">\ueca5 = 60"],
)
def test_tempo(mark):
    assert mei(bar(C, beside=f"<tempo {mark}</tempo>")).tempo_bpm == 60


def test_only_the_piano_is_read():
    staves = '<staffDef n="1"/><staffGrp symbol="brace"><staffDef n="2"/><staffDef n="3"/></staffGrp>'
    piece = mei(bar(C, D, note("e3")), staves=staves)
    assert piece.notes[["pitch", "hand"]].tolist() == [(52, 1), (62, 0)]
    assert "Left out" in said(piece)


def test_of_separate_parts_the_pianos_is_read():
    parts = f'<part label="Violin"><section>{bar(C)}</section></part><part label="Piano"><section>{bar(D)}</section></part>'
    text = re.sub("(?s)<score>.*</score>", f"<parts>{parts}</parts>", document(""))
    assert column(read_bytes(text.encode(), "test"), "pitch") == [62]


def test_a_note_on_the_other_staff_keeps_its_hand():
    piece = mei(bar(note("c5") + note("a3", more='staff="2"'), note("c3", 2)))
    assert (piece.written["staff"].tolist(), column(piece, "hand")) == ([1, 0, 1], [1, 0, 0])


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.encode("utf-16"),
        lambda text: re.sub("<(/?)", r"<\1m:", text).replace("xmlns=", "xmlns:m=").encode(),
        lambda text: text.replace('"', "'").encode(),
        lambda text: text.replace('"#m"', '"#1"').replace('xml:id="m"', 'xml:id="1"').encode(),
    ],
)
def test_other_ways_to_save_the_same_xml(change):
    assert strikes(read_bytes(change(STUDY.read_text()), "test")) == strikes(read(STUDY))


def test_notation_and_marks():
    score = read(STUDY).score
    assert (score.title, score.composer, score.keys[0].fifths) == ("Study", "Anon.", -1)
    assert [clef[2:4] for clef in score.clefs] == [(0, "G"), (1, "F")]
    assert score.notes[["value", "tuplet", "tuplet_of", "finger", "accidental"]][:2].tolist() == [
        (0.5, 3, 2, 2, False), (0.5, 3, 2, 0, True),
    ]  # fmt: skip
    assert {Ornament.ARPEGGIO, Ornament.TRILL | Ornament.TREMOLO} < set(score.notes["ornament"].tolist())
    spans = {mark.kind: mark[1:5] for mark in reversed(score.marks)}
    assert [spans[kind] for kind in ("slur", "crescendo", "pedal", "ottava")] == [
        (0, 0, 0, 2), (0, 0, 1, 0), (0, 0, 0, 1), (1, 0, 1, 2),
    ]  # fmt: skip
    assert {"dynamic", "staccato", "tempo", "metronome"} < set(spans)


def test_no_entity_is_loaded(tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    text = f'<!DOCTYPE mei [<!ENTITY leak SYSTEM "{secret.as_uri()}">]>' + document(bar(C))
    assert read_bytes(text.replace("Study", "A&leak;").encode(), "test").title == "A"


DOUBLING = '<beam xml:id="b0"><rest dur="4"/></beam>' + "".join(
    f'<beam xml:id="b{n + 1}"><beam copyof="#b{n}"/><beam copyof="#b{n}"/></beam>' for n in range(30)
)


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        (bar(note("c", 7)), "bar 1 has a note length"),
        (bar("<mRest/>"), "no notes"),
        (bar(C) + bar('<multiRest num="999999"/>'), "50,000 bars"),
        (bar("<beam>" * 50 + C + "</beam>" * 50), "nested"),
        (bar(DOUBLING), "copied elements"),
        (f'<section {A}><expansion plist="#a"/>{bar(C)}</section>', "circle"),
        ("<measure>", "not well formed"),
    ],
    ids=range(7),
)
def test_refusals(section, cause):
    with pytest.raises(InputError, match=cause):
        mei(section)


def test_any_value_of_any_attribute_is_read_or_refused():
    chance, text = random.Random(1), STUDY.read_text()
    values = list(re.finditer('(?<==)"[^"]*"', text))
    for _ in range(200):
        at, value = (
            chance.choice(values),
            chance.choice(['""', '"0"', '"-3"', '"999999999"', chance.choice(values)[0]]),
        )
        with suppress(InputError):
            check_promises(read_bytes((text[: at.start()] + value + text[at.end() :]).encode(), "test"))

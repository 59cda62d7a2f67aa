"""musescore/ has a few bars with many signs, and what MuseScore 2.3 and 3.2 save for them."""

import io
import zipfile
from pathlib import Path

import pytest

from assessor.errors import InputError
from assessor.music.notes import Ornament
from assessor.music.reading import read, read_bytes
from tests.music.promises import check_promises
from tests.music.scores import column, said

SAVED = Path(__file__).parent / "musescore"
METRE = "<TimeSig><sigN>4</sigN><sigD>4</sigD></TimeSig>"


def chord(pitch=60, value="whole", *, inside="", on_note=""):
    note = f"<Note><eid>B_{pitch}</eid>{on_note}<pitch>{pitch}</pitch></Note>"
    return f"<Chord><durationType>{value}</durationType>{inside}{note}</Chord>"


def bar(voice, before=""):
    return f"<Measure>{before}<voice>{voice}</voice></Measure>"


def part(name="Piano", staves=1, staff=""):
    return f"<Part>{'<Staff/>' * (staves - 1)}<Staff>{staff}</Staff><trackName>{name}</trackName></Part>"


def document(*staves, parts=None, version="4.20", after=""):
    music = "".join(f'<Staff id="{n}">{staff}</Staff>' for n, staff in enumerate(staves, 1))
    head = parts or part(staves=len(staves))
    return f'<museScore version="{version}"><Score>{head}{music}{after}</Score></museScore>'.encode()


def musescore(*staves, **options):
    return read_bytes(document(*staves, **options), "test")


def marks(piece):
    return sorted(
        (mark.kind, mark.start_beats, mark.end_beats) for mark in piece.marks if mark.kind != "words"
    )


@pytest.mark.parametrize("version", [2, 3])
def test_a_saved_file_reads_as_its_source_does(version):
    piece, source = read(SAVED / f"signs-{version}.mscx"), read(SAVED / "signs.musicxml")
    check_promises(piece)
    assert [bar.label for bar in piece.bars] == list("12134135")
    for field in ("onset_seconds", "duration_seconds"):
        assert column(piece, field) == pytest.approx(column(source, field))
    for field in ("pitch", "velocity", "grace", "ornament"):
        assert column(piece, field) == column(source, field)
    written = ["step", "alter", "value", "tuplet", "tuplet_of", "finger", "staff", "tie_start"]
    assert piece.written[written].tolist() == source.written[written].tolist()
    assert marks(piece) == marks(source)
    assert (piece.title, piece.tempo_bpm, piece.tempo_marked) == ("T", 90, True)
    assert (piece.score.keys, piece.score.clefs) == (source.score.keys, source.score.clefs)


def test_the_zip_of_version_4_has_a_style_first_and_each_players_copy():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("META-INF/container.xml", '<container><rootfile full-path="style.mss"/></container>')
        archive.writestr("style.mss", "<museScore/>")
        archive.writestr("Excerpts/Flute/Flute.mscx", document(bar(chord(80))))
        archive.writestr("Étude.mscx", document(bar(chord(60))))
    assert column(read_bytes(packed.getvalue(), "test"), "pitch") == [60]


def test_the_players_copies_inside_version_3_are_not_more_staves():
    copy = f"<Score>{part()}<Staff>{bar(chord(60))}</Staff></Score>"
    assert column(musescore(bar(chord(60)), version="3.02", after=copy), "pitch") == [60]


def test_a_rest_of_several_bars_is_stored_beside_its_bars():
    rest = "<Rest><durationType>measure</durationType><duration>4/4</duration></Rest>"
    top = bar(rest) + bar(rest, "<multiMeasureRest>2</multiMeasureRest>") + bar(rest) + bar(chord(72))
    piece = musescore(top, bar(rest) * 3 + bar(chord(48)))
    assert column(piece, "onset_beats") == [8, 8]
    assert column(piece, "hand") == [1, 0]


def test_bars_are_numbered_as_printed_and_a_section_is_a_movement():
    pickup = (
        f'<Measure len="1/4"><irregular>1</irregular><voice>{METRE}{chord(value="quarter")}</voice></Measure>'
    )
    section = bar(chord(), "<LayoutBreak><subtype>section</subtype></LayoutBreak>")
    jump = "<Jump><jumpTo>start</jumpTo><playUntil>end</playUntil></Jump>"
    piece = musescore(pickup + section + bar(chord()) + bar(chord(), jump))
    assert [bar.label for bar in piece.bars] == list("011212")
    assert column(piece, "onset_beats") == [0, 1, 5, 9, 13, 17]


def test_markers_mean_what_a_jump_uses_them_for():
    here, stop = (f"<Marker><label>{label}</label></Marker>" for label in ("here", "stop"))
    jump = "<Jump><jumpTo>here</jumpTo><playUntil>stop</playUntil></Jump>"
    piece = musescore(bar(chord()) + bar(chord(), here + stop) + bar(chord(), jump))
    assert [bar.label for bar in piece.bars] == list("1232")


def test_grace_notes_after_a_chord_are_stored_before_it_from_the_last():
    graces = chord(64, "16th", inside="<grace16after/>") + chord(62, "16th", inside="<grace16after/>")
    piece = musescore(bar(graces + chord(60, "half") + chord(65, "half")))
    assert list(zip(column(piece, "pitch"), column(piece, "onset_beats"), strict=True)) == [
        (60, 0), (62, 2), (64, 2), (65, 2),
    ]  # fmt: skip


def test_two_chords_of_a_tremolo_share_their_written_length():
    half = "<duration>1/2</duration>"
    tremolo = "<TremoloTwoChord><subtype>c16</subtype></TremoloTwoChord>"
    piece = musescore(bar(chord(48, inside=half + tremolo) + chord(60, inside=half)))
    assert (column(piece, "onset_beats"), column(piece, "ornament")) == ([0, 2], [Ornament.TREMOLO] * 2)


def test_nested_tuplets():
    triplet = "<Tuplet><normalNotes>2</normalNotes><actualNotes>3</actualNotes></Tuplet>"
    inner = triplet + chord(62, "quarter") * 3 + "<endTuplet/>"
    piece = musescore(bar(triplet + chord(60, "half") + inner + chord(64, "half") + "<endTuplet/>"))
    assert column(piece, "duration_beats") == pytest.approx([4 / 3, 4 / 9, 4 / 9, 4 / 9, 4 / 3])


def test_a_sign_that_repeats_two_bars():
    sign = "<MeasureRepeat><subtype>2</subtype></MeasureRepeat>"
    first, second = (f"<measureRepeatCount>{place}</measureRepeatCount>" for place in (1, 2))
    piece = musescore(bar(chord(60)) + bar(chord(62)) + bar(sign, first) + bar("", second))
    assert column(piece, "pitch") == [60, 62, 60, 62]


def test_the_marks_of_version_4():
    slowing = (
        '<Spanner type="GradualTempoChange"><GradualTempoChange><tempoChangeType>ritardando</tempoChangeType>'
        "</GradualTempoChange><next><location><fractions>1/2</fractions></location></next></Spanner>"
    )
    signs = "<Articulation><subtype>articAccentStaccatoBelow</subtype></Articulation>"
    signs += "<Ornament><subtype>ornamentShortTrill</subtype></Ornament>"
    piece = musescore(
        bar(f"{slowing}<Expression><text><i>cresc.</i></text></Expression>{chord(inside=signs)}")
    )
    assert marks(piece) == [("accent", 0, 4), ("crescendo", 0, 4), ("ritardando", 0, 2), ("staccato", 0, 4)]
    assert column(piece, "ornament") == [Ornament.MORDENT]


def test_pedalling_set_as_symbols():
    down, up = (f"<Symbol><name>keyboardPedal{name}</name></Symbol>" for name in ("Ped", "Up"))
    assert marks(musescore(bar(down + chord(60, "half") + up + chord(62, "half")))) == [("pedal", 0, 2)]


def test_what_is_hidden_is_not_on_the_page():
    tempo = (
        "<Tempo><tempo>1.5</tempo><visible>0</visible><text><sym>metNoteQuarterUp</sym> = 90</text></Tempo>"
    )
    dynamic = "<Dynamic><subtype>ff</subtype><visible>0</visible></Dynamic>"
    piece = musescore(
        bar(tempo + dynamic + chord(60, "half") + chord(62, "half", on_note="<visible>0</visible>"))
    )
    assert (piece.tempo_bpm, piece.tempo_marked) == (90, False)
    assert (column(piece, "pitch"), column(piece, "velocity")) == ([60], [0])


def test_only_the_pianists_staves_are_read_but_the_top_one_gives_the_tempo():
    singer = bar("<Tempo><tempo>1</tempo><text>♩ = 60</text></Tempo>" + chord(79))
    parts = part("Voice") + part("Piano", 3, "<cutaway>1</cutaway>")
    piece = musescore(singer, bar(chord(72)), bar(chord(48)), bar(chord(50)), parts=parts)
    assert (column(piece, "pitch"), column(piece, "hand"), piece.tempo_bpm) == ([48, 72], [1, 0], 60)
    assert "Left out: Voice" in said(piece) and "ossia" in said(piece)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (document(bar(chord()), version="1.14"), "is not from MuseScore 2 to 4"),
        (document(bar(chord()))[:-60], "cut off"),
        (document(bar(chord("high"))), "a pitch or a length"),
        (document(bar(METRE.replace("4", "0") + chord())), "bar 1 has a number"),
        (document(bar("")), "has no notes"),
        (
            document(bar(chord()), parts=part(staff='<StaffType group="percussion"/>')),
            "no notes that a piano",
        ),
        (document(bar("") * 50_001), "limit of 50,000 bars"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(data, "test")


def test_files_of_versions_3_and_4_read_as_musescore_exports_them(shared):
    paths = sorted((shared / "data" / "musescore").glob("D973*.msc?"))
    export = read(shared / "data" / "musescore" / "D973deutscher01.mxl")
    assert len(paths) == 2
    for path in paths:
        fields = ["onset_beats", "duration_beats", "pitch", "hand"]
        assert read(path).notes[fields].tolist() == export.notes[fields].tolist()

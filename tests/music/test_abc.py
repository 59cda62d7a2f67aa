import random
from contextlib import suppress
from pathlib import Path

import pytest

from assessor.errors import InputError
from assessor.music.notes import Ornament
from assessor.music.reading import read, read_bytes
from tests.music.promises import check_promises
from tests.music.scores import column, said

STUDY = Path(__file__).parent / "notated" / "study.abc"


def abc(body, header="M:2/4\nL:1/4\nK:C"):
    return read_bytes(f"X:1\nT:Tune\n{header}\n{body}\n".encode(), "test")


def letters(piece):
    return "".join("CDEFGAB"[step] for step in piece.written["step"])


@pytest.mark.parametrize(
    ("key", "body", "pitches"),
    [
        ("G", "^C C | C F", [61, 61, 60, 66]),
        ("C", "^C c | __B ^^F,", [61, 73, 69, 55]),
        ("C\n%%propagate-accidentals octave", "^C c C", [61, 72, 61]),
        ("C\nI:propagate-accidentals not", "^C C", [61, 60]),
        ("C", "^F2- | F F", [66, 65]),
        ("F#m", "C G D", [61, 68, 62]),
        ("Bb Dorian", "D G", [61, 67]),
        ("EMixolydian", "G D", [68, 62]),
        ("D Phr ^f", "F E", [66, 63]),
        ("D exp _b", "F B", [65, 70]),
        ("D =c", "F C", [66, 60]),
        ("none", "F", [65]),
        ("Hp", "F G", [66, 67]),
        ("D", "F [K:clef=bass] F [K:C] F", [66, 66, 65]),
        ("C bass", "C, c'", [48, 84]),
        ("C clef=treble-8", "C", [48]),
        ("C transpose=-2", "C", [58]),
        ("C clef=bass middle=d", "d", [50]),
        ("C clef=bass middle=d transpose=-24", "d", [50]),
        ("C", "{^c}d c", [73, 74, 73]),
        ("C", "+CE+ +trill+G", [60, 64, 67]),
    ],
)
def test_pitches(key, body, pitches):
    assert column(abc(body, f"M:2/4\nL:1/4\nK:{key}"), "pitch") == pitches


@pytest.mark.parametrize(
    ("metre", "body", "beats"),
    [
        ("4/4", "C C2 C/ C// C3/2 C/4 C3/", [0.5, 1, 0.25, 0.125, 0.75, 0.125, 0.75]),
        ("2/4", "C", [0.25]),
        ("C|", "C [L:1/4] C", [0.5, 1]),
        ("none", "C>D E<<F", [0.75, 0.25, 0.125, 0.875]),
        ("4/4", "[CE]>{g}.D z>E", [0.75, 0.75, 0, 0.25, 0.25]),
        ("4/4", "(3CDE F", [1 / 3] * 3 + [0.5]),
        ("4/4", "(3::2C2D E", [2 / 3, 1 / 3, 0.5]),
        ("3/4", "(5CDEFG", [0.2] * 5),
        ("6/8", "(5CDEFG (2AB", [0.3] * 5 + [0.75] * 2),
        ("4/4", "[C2E2]3 D", [3, 3, 0.5]),
        ("4/4", "[C-E] [CE]", [1, 0.5, 0.5]),
        ("4/4", "C-D C2 -C", [0.5, 0.5, 1.5]),
    ],
)
def test_lengths(metre, body, beats):
    assert column(abc(body, f"M:{metre}\nK:C"), "duration_beats") == pytest.approx(beats, abs=1e-4)


@pytest.mark.parametrize(
    ("body", "played"),
    [
        ("|: C2 | D2 |1 E2 :|2 F2 |]", "CDECDF"),
        ("C2 | D2 |[1 E2 :|[2 F2 |]", "CDECDF"),
        ("C2 :: D2 :|: E2 :||: F2 :|", "CCDDEEFF"),
        ("C2 :|\n|: D2 [|]:|", "CCDD"),
        ("|:: C2 ::| D2", "CCCD"),
        ("|: C2 |1-3 D2 :|4 E2 |]", "CDCDCDCE"),
        ("|: C [1 D :|[2 E |]", "CDCE"),
        ("C2 |\\\n1 D2 :| 2 E2 |]", "CDCE"),
        ("C2 |1 D2 :|2 E2 | F2 | G2 :|", "CDCEFGFG"),
        ("C2- |1 C D :|2 C E |]", "CDCE"),
        ("C2 !fine!| D2 !D.C.!|]", "CDC"),
        ('C2 "^Fine"|| D2 |] "D.C. al Fine"', "CDC"),
        ("C2 S| D2 | !fine!E2 | !D.S.!F2 |]", "CDEFDE"),
        ("C2 | !segno!D2 O| E2 !D.S.alcoda!|| OF2 |]", "CDEDF"),
        ("C2 !dacoda!| D2 !dacapo!|| !coda!E2 |]", "CDCE"),
        ("C2 |\nP:Trio\nD2 !D.C.!|]", "CDC"),
    ],
)
def test_repeats_and_jumps(body, played):
    assert letters(abc(body)) == played


@pytest.mark.parametrize(
    ("order", "played"), [("A(BA)2", "CCDCCDCC"), ("B.A", "DCC"), ("AX", "CCD"), ("Piano", "CCD")]
)
def test_the_order_of_parts(order, played):
    assert letters(abc("P:A\nC2 :|\nP:B\nD2 |]", f"P:{order}\nL:1/4\nK:C")) == played


def test_a_pickup_is_bar_0_and_a_split_bar_counts_once():
    piece = abc("G | c d | e :: f | g2 |]")
    assert [bar.label for bar in piece.score.measures] == ["0", "1", "2", "2", "3"]


@pytest.mark.parametrize(
    ("field", "bpm"), [("1/2=30", 60), ('"Lively" 3/8=60', 90), ("1/4 1/8=40", 60), ("80", 80), ("C2=40", 80)]
)
def test_tempo(field, bpm):
    assert abc("C2|", f"Q:{field}\nL:1/4\nK:C").tempo_bpm == bpm


@pytest.mark.parametrize(
    ("header", "body"),
    [
        ("K:C", "V:1\nc2|\nV:2\nC,2|\nV:1\nd2|]\nV:2\nD,2|]"),
        ("K:C", "c2|d2|]\nV:2\nC,2|D,2|]"),
        ("%%score {b a}\nK:C", "[V:a] C,2|D,2|]\n[V:b] c2|d2|]"),
        ("V:LH\nV:RH\nK:C", "[V:LH] C,2|D,2|]\n[V:RH] c2|d2|]"),
        ("K:C", "V:1\nc2|d2|]\nV:2\nC,2 D,2|]"),
        ("K:C", "V:1\nc2|d2|]\n\nV:2\nC,2|\n\nD,2|]"),
        ("K:C", "V:1\ng2|a2|]\nw:la la\nV:2\nc2|d2|]\nV:3\nC,2|D,2|]"),
        ("K:C", "V:1\n%%MIDI program 40\ng2|a2|]\nV:2\nc2|d2|]\nV:3\nC,2|D,2|]\nV:4 clef=perc\nFF|FF|]"),
        ("%%score {1 2}\nK:C", "V:1\nc2|d2|]\nV:2\nC,2|D,2|]\nV:3\nG2|G2|]"),
    ],
)
def test_voices_become_two_hands(header, body):
    notes = abc(body, f"M:2/4\nL:1/4\n{header}").notes
    assert notes[["onset_beats", "pitch", "hand"]].tolist() == [
        (0, 48, 1),
        (0, 72, 0),
        (2, 50, 1),
        (2, 74, 0),
    ]


def test_a_miscounted_bar_does_not_shift_the_other_hand():
    assert column(abc("V:1\nc|d2|\nV:2\nC,2|D,2|"), "onset_beats") == [0, 0, 2, 2]


@pytest.mark.parametrize("body", ["c2|d2|\n&& C2|D2|e2|", "(&c2|d2 & C2|D2&)|e2|", "c2 & C2|d2 & D2|e2|"])
def test_overlays(body):
    assert abc(body).notes[["onset_beats", "pitch"]].tolist() == [(0, 60), (0, 72), (2, 62), (2, 74), (4, 76)]


@pytest.mark.parametrize(
    "text",
    [
        "X:1\r\nL:1/4\r\nK:C\r\nC D|E F|\r\n",
        "\ufeffL:1/4\nA book of easy pieces\n\nX:1\nK:C\nC D|\\\nE F| % a b c\n",
        "  X:1\n  L:1/4\n  K:C\n  C D|E F|\n",
        "T:No number\nL:1/4\nK:C\nC`D|$E y F|!\nW:a bad cafe\n+:faded\n",
        "X:1\nL:1/4\nK:C\nC D|\n%%begintext\nabc def\n%%endtext\nPlay this with feeling\nE F|\n",
        'X:1\nL:1/4\nK:C\n"Bbm"C "_a bed"D|[r:aged]E !face!F|]\n\nG A|\n',
        "X:1\nL:1/4\nK:C\nC D|E F|\n\nX:2\nK:C\nG2|]",
    ],
)
def test_only_the_music_is_played(text):
    assert read_bytes(text.encode(), "test").notes[["onset_beats", "pitch"]].tolist() == list(
        enumerate([60, 62, 64, 65])
    )


def test_a_metre_before_a_bar_line_is_for_the_next_bar():
    assert abc("C2 [M:3/4]| D3 |\nw:|a bed").score.metres == {0: (2, 4), 1: (3, 4)}


def test_further_tunes_are_reported():
    assert "only the first" in said(abc("C2|]\n\nX:2\nK:C\nG2|]"))


def test_notation_and_marks():
    score = read(STUDY).score
    assert (score.title, score.composer) == ("Étude", "Anon.")
    assert [key[2:] for key in score.keys] == [(-1, "minor", "D"), (2, "major", "D")]
    assert [clef[2:4] for clef in score.clefs] == [(0, "G"), (1, "F"), (1, "G")]
    assert score.metres == {0: (3, 4), 4: (2, 4)}
    assert score.notes[["value", "dots", "tuplet", "finger"]][:4].tolist() == [
        (0.5, 1, 0, 1), (0.25, 0, 0, 0), (1, 0, 0, 0), (0.5, 0, 3, 0),
    ]  # fmt: skip
    assert set(score.notes["ornament"].tolist()) == {0, Ornament.TRILL, Ornament.ARPEGGIO}
    spans = {mark.kind: mark[1:5] for mark in score.marks}
    assert [spans[kind] for kind in ("slur", "crescendo", "pedal", "ottava")] == [
        (0, 0, 1, 1), (1, 1, 1, 3), (1, 0, 1, 3), (4, 0, 4, 2),
    ]  # fmt: skip
    assert {"dynamic", "staccato", "tenuto", "fermata", "ritardando", "tempo", "metronome"} < set(spans)


def test_an_accidental_that_reaches_another_octave_is_printed_there():
    assert abc("^C c C").score.notes["accidental"].tolist() == [True, True, False]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("C99999999", "note length"),
        ("[L:99/1] C99 D99 E99|C99|C99|", "note length"),
        ("[C E999]", "note length"),
        ("C Z99999999", "50,000 bars"),
        ("C" * 250_001, "250,000 notes"),
        ("C|" + " " * (1 << 20), "1 MiB"),
        ("".join(f"[V:{number}]C" for number in range(300)), "256 parts"),
        ("z2|", "no notes"),
    ],
    ids=range(8),
)
def test_refusals(body, cause):
    with pytest.raises(InputError, match=cause):
        abc(body)


def test_parts_cannot_multiply_without_end():
    with pytest.raises(InputError, match="50,000 bars"):
        abc("P:A\nC2|", "P:(((A99)99)99)99\nK:C")


def test_a_shuffled_tune_is_read_or_refused():
    chance, text = random.Random(1), STUDY.read_text()
    for _ in range(150):
        at, start = chance.randrange(len(text)), chance.randrange(len(text))
        with suppress(InputError):
            check_promises(
                read_bytes((text[:at] + text[start : start + 9] + text[at + 3 :]).encode(), "test")
            )


def test_a_tune_whose_only_notes_are_in_an_unclosed_chord_is_refused():
    with pytest.raises(InputError, match="has no notes"):
        abc("[D^F{a |]")

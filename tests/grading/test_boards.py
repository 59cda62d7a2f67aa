"""Each row of the boards' tables: an exercise that uses the row, then one for each thing that the row adds."""

from functools import cache

import pytest

from assessor.grading.grade import grade_profile
from assessor.grading.rubric import load_rubric
from tests.grading.exercises import exercise

board = cache(load_rubric)
TONICS = "CDEFGABcdefgab"
BEATS = {
    "2/4": "{}2",
    "3/4": "{0}2 {0}",
    "4/4": "{0}2 {0}2",
    "2/2": "{0}2 {0}2",
    "3/8": "{0} {0}/",
    "6/8": "{0}3",
}
BEATS |= {
    "9/8": "{0}3 {0}3/2",
    "5/8": "{0}3/2 {0}",
    "5/4": "{0}3 {0}2",
    "7/8": "{0}2 {0}3/2",
    "7/4": "{0}3 {0}2 {0}2",
}
BEATS |= {"12/8": "{0}3 {0}3", "3/2": "{0}2 {0}2 {0}2"}


def keys(level, names):
    """The notes from tonic to dominant and back, which need no accidental."""
    for key in names.split():
        one, two, three, four, five = TONICS[TONICS.index(key[0]) :][:5]
        yield level, f"{one} {two} | {three} {four} | {five} {three} | {one}2", "", {"key": key}


def times(level, names):
    for time in names.split():
        yield level, " | ".join(BEATS[time].format(note) for note in "CEC"), "", {"time": time}


def lengths(level, *counts, time="4/4"):
    for count in counts:
        yield level, " | ".join([BEATS[time].format("C")] * count), "", {"time": time}


def with_(level, *rights, **heading):
    for right in rights:
        yield level, right, "", heading


def marked(level, signs):
    yield from with_(level, *(f"!{sign}! C D | E D | C2" for sign in signs.split()))


HAIRPIN, SLUR, PEDAL = "!<(! C D | E !<)! D | C2", "(C D) | E D | C2", "!ped! C E | G !ped-up! E | C2"
SLOWING, HURRYING = 'C D | "^rit." E D | C2', 'C D | "^accel." E D | C2'
ABRSM = [
    ("Initial", "!f! C D/E/ F G | .E .D C2 | Z | Z", "Z | Z | !p! (G, F, E, D, | C,2) z2", {"time": "4/4"}),
    *keys("Initial", "C Dm"), *lengths("Initial", 4), *lengths("Initial", 6, time="2/4"),
    ("1", "!mf! (G/A/B/c/) !>!d | B3 | Z | Z", "Z | Z | !mp! E, F, G, | G,3", {"time": "3/4", "key": "G"}),
    *keys("1", "G F Am"), *times("1", "3/4"), *marked("1", "> mf mp"),
    *with_("1", "C/D/E/F/ | G E | C2", "A, B, | C D | C2", HAIRPIN, SLUR), *with_("1", "C3 D | C2 z2", time="4/4"),
    *with_("1", "D ^C | D E | D2", key="Dm"),
    ("2", "!pp! D3/2 E/ F G | A4- | A2 F E | D4", "D,4 | F,4 | A,4 | D,4", {"time": "4/4", "key": "D"}),
    *keys("2", "D Em Gm"), *marked("2", "pp"), *with_("2", "C3/2 D/ | C2", "C E- | E2 | C2"),
    *with_("2", "C4", time="4/4"), ("2", "E2 | C2", "G,2 | C,2", {}),
    ("3", "A/4B/4 c/ d/ | e3/4 f/4 g/ | a/ z/ e/ | [Ac]3/2", "A,3/2 | C3/2 | E3/2 | A,3/2", {"time": "3/8", "key": "A"}),
    *keys("3", "A Bb Eb Bm"), *times("3", "3/8"), *lengths("3", 5, 8), *lengths("3", 7, time="2/4"),
    *with_("3", "C/4D/4E/ D | C2", "C3/4D/4 E | C2", "C/ z/ E | C2", "C E | G c | C2", "[CE]2 | C2"),
    ("4", "G/ | c !tenuto!c/ B/_B/A/ | G ^F/ G3/2 | !fermata!c2 z/", "z/ | C,3 | G,3 | C,2 z/", {"time": "6/8"}),
    *times("4", "6/8"), *marked("4", "fermata tenuto"), *with_("4", "G | E D | C", "C E | ^F G | C2"),
    ("5", '!ff! E/ G F/ | "^rit." G F | [EG]2', "E,2 | B,,2 | [E,B,]2", {"key": "E"}),
    *keys("5", "E Ab F#m Cm"), *lengths("5", 9, 12), *marked("5", "ff"), *with_("5", "C/ E D/ | C2", SLOWING),
    ("5", "[EG]2", "[C,G,]2", {}),
    ("6", "!ped! (3F/G/A/ B c2 B | !ped-up! F3 z2", "F,3 z2 | [K:clef=treble] C3 z2", {"time": "5/4", "key": "Fm"}),
    *keys("6", "C#m Fm"), *times("6", "9/8 5/8 5/4"), *lengths("6", 13, 16), *with_("6", "(3C/D/E/ D | C2", PEDAL),
    ("6", "E2 | C2", "C,2 | [K:clef=treble] G,2", {}),
    ("7", '"^una corda" C2 E3/2 | [Q:"Allegro"] !8va(! G2 !8va)! c3/2', "", {"time": "7/8", "tempo": "Andante"}),
    *times("7", "7/8 7/4"), *lengths("7", 17, 20),
    *with_("7", '"^rit." C D | "^a tempo" E D | C2', "!8va(! C D | E !8va)! D | C2", '"^una corda" C D | C2'),
    ("8", '"^accel." !trill!B3 f3 | !arpeggio![Bdf]3 B3', "B,,3 F,3 | B,3 B,,3", {"time": "12/8", "key": "B"}),
    *keys("8", "B Db"), *times("8", "12/8"), *lengths("8", 21, 32), *marked("8", "trill mordent turn"),
    *with_("8", "[CEG]2", "!arpeggio![CG]2", "{D}C D | C2", HURRYING),
    *keys("Beyond 8", "F# Ebm"), *times("Beyond 8", "3/2"), *lengths("Beyond 8", 60),
    *with_("Beyond 8", "[CEGc]2", "C/8D/8E/4D/ C | C2"),
]  # fmt: skip

TRINITY = [
    ("Initial", "!f! (C D | E F | G2) | Z", "Z | Z | Z | !p! C,2", {"tempo": "Moderato"}),
    *keys("Initial", "C"), *lengths("Initial", 30, time="2/4"),
    ("1", "!mf! G A B c | d2 z2 | G4", "", {"time": "4/4", "key": "G"}),
    *keys("1", "G Am"), *times("1", "4/4"), *marked("1", "mf"),
    ("2", "A B c | B2 ^G | A3- | A3", "", {"time": "3/4", "key": "Am", "tempo": "Allegretto"}),
    *times("2", "3/4"), *with_("2", "A ^G | A2", key="Am"), *with_("2", "C2- | C2"),
    *with_("2", "C3 D | C4", time="4/4"), *with_("2", "C2", tempo="Allegretto"),
    ("3", "!mp! (D/E/ F) | A z | D2", "", {"key": "Dm", "tempo": "Andante"}),
    *keys("3", "Dm"), *marked("3", "mp"), *with_("3", "C/D/ E | C2", "C z | C2", SLUR), *with_("3", "C2", tempo="Andante"),
    ("4", "!<(! D3/2 E/ | !<)! .F/ z/ !>!A | D2", "", {"key": "D"}),
    *keys("4", "D Em"), *marked("4", "staccato >"), *with_("4", "C3/2 D/ | C2", "C/ z/ E | C2", HAIRPIN),
    ("5", '!ped! F3/4G/4A/ =B c/ | "^rit." !fermata!F3', "", {"time": "6/8", "key": "F"}),
    *keys("5", "F Bb Eb A Bm Gm"), *times("5", "6/8"), *marked("5", "fermata"),
    *with_("5", "C3/4D/4 E | C2", "C E | ^F G | C2", SLOWING, HURRYING, PEDAL),
    ("6", "C D | E G | c =B | c2", "C,2 | G,2 | G,,2 | C,2", {"key": "Cm"}),
    *keys("6", "F#m Cm"), *with_("6", "C E | ^G A | G2 | C2"),
    ("7", "E3/2 G3/2 =d3/2 | c3/2 B3/2 e3/2", "", {"time": "9/8", "key": "E", "tempo": "Vivace"}),
    *keys("7", "E Ab"), *times("7", "9/8"), *with_("7", "C _B | A G | C2"), *with_("7", "C2", tempo="Largo"),
    ("8", "!pp! G2 (3A^^FA | [M:3/4] !tenuto!G3", "!ff! G,4 | [M:3/4] G,3", {"time": "2/2", "key": "G#m"}),
    *keys("8", "B Db G#m Bbm"), *times("8", "2/2"), *marked("8", "pp ff tenuto"),
    *with_("8", "C2 | [M:3/4] C3", "(3C/D/E/ D | C2", "C ^^F | C2"), *with_("8", "(2C/D/ E3/2 | C3", time="6/8"),
    ("8", "!f! E2 | C2", "!p! G,2 | C,2", {}),
    *keys("Beyond 8", "Gb"), *times("Beyond 8", "5/4 12/8"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "level", "right", "left", "heading"),
    [*(("abrsm", *case) for case in ABRSM), *(("trinity", *case) for case in TRINITY)],
)
def test_an_exercise_lands_on_its_grade(name, level, right, left, heading):
    grade = grade_profile(exercise(right, left, **heading), board(f"{name}-sight-reading"))
    assert grade.level == level, [limit.sentence for limit in grade.limits]
    assert not grade.unanswered


@pytest.mark.parametrize(
    ("name", "cases", "year"), [("abrsm", ABRSM, "2025-26"), ("trinity", TRINITY, "2023")]
)
def test_every_grade_is_tried_and_the_table_says_that_it_is_unofficial(name, cases, year):
    rubric = board(f"{name}-sight-reading")
    assert (
        tuple(dict.fromkeys(case[0] for case in cases))
        == rubric.levels
        == ("Initial", *"12345678", "Beyond 8")
    )
    assert "unofficial" in rubric.spec.description and year in rubric.spec.description

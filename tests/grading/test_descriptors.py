from dataclasses import replace

import numpy as np
import pytest

from assessor.grading.descriptors.catalogue import CATALOGUE, DBN_ELM_EARLIER, DBN_ELM_NEW, RUBRICNET
from assessor.grading.profile import profile
from assessor.music.notes import Ornament
from assessor.music.reading import read
from tests.pieces import line, score

FIVE_FINGERS = [60, 62, 64, 65, 67, 65, 64, 62, 60]
SCALE = [60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84]


@pytest.mark.parametrize(
    ("name", "right", "left", "expected"),
    [
        ("right.pitch_entropy", line([60, 62, 64, 65]), [], 2),
        ("right.pitch_range", line(SCALE), [], 24),
        ("left.average_pitch", line([72]), line([40, 50]), 45),
        ("right.displacement_rate", line([60, 66, 73, 61, 61]), [], (0 + 1 + 2 + 0) / 4),
        ("right.displacement_rate", line([(60, 64), (65, 72)]), [], 2),
        ("right.average_ioi", line([60, (62, 65), None, 64], beats=0.5), [], 0.75),
        ("right.pitch_set_lz", line([60, 62] * 20), [], 3),
        ("both.pitch_range", line([72]), line([36]), 36),
        ("both.highest_pitch", line([72, 90]), line([36]), 90),
        ("both.largest_interval", line([60, 62, 79, 77]), line([30]), 17),
        ("both.polyphony", line([60, 62, 64]), line([48]), 50),
        ("both.chord_change_speed", line([(60, 64), (60, 64), (62, 65), (60, 64)]), [], 0.5),
        ("both.rhythm_complexity", line([60, 62]) + line([64, 65], beats=0.5, start=2), [], 1),
        ("both.simultaneous_notes", line([60, (62, 65)]), [(0, 2, 48)], 3),
        ("both.repetition", line(SCALE * 2), [], 50),
        ("both.beat", line([60]), [], 60),
        ("both.length", line(FIVE_FINGERS), [], 9),
        ("both.altered_notes", line([60, 62, 64, 65, 67, 69, 71, 61]), [], 12.5),
        ("right.peak_speed", line(SCALE) + line(SCALE[::-1], beats=0.125, start=15), [], 8),
        ("right.usual_speed", line([(key, key + 3) for key in SCALE], beats=0.25), [], 4),
        ("right.steady_speed", line(SCALE, beats=0.5), [], 2),
        ("right.density", line([(key, key + 3) for key in SCALE], beats=0.25), [], 8),
        ("either.usual_speed", line(SCALE), line(SCALE, beats=0.2), 5),
        ("right.travel", line([60, 64, 68, 72, 76], beats=0.5), [], 8),
        ("left.leap_speed", [], line([36, 56, 36, 56, 36], beats=0.5), 16),
        ("right.leaps", line([60, 72, 85, 84]), [], 25),
        ("right.position_changes", line(FIVE_FINGERS), [], 0),
        ("right.widest_chord", line([(60, 67), (60, 74), (57, 74)]), [], 17),
        ("right.octaves", line([(key, key + 12) for key in SCALE], beats=0.5), [], 120),
        ("right.octaves", line([(60, 72)] * 9), [], 0),
        ("right.double_notes", line([(key, key + 4) for key in SCALE]), [], 60),
        ("right.repeated_notes", line([60] * 10, beats=0.25), [], 4),
        ("right.held_voices", [(0, 4, 72), *line([60, 62, 64, 65])], [], 75),
        ("right.held_voices", [(beat, 1.1, 60 + beat) for beat in range(8)], [], 0),
        ("right.fingering", line(FIVE_FINGERS), [], 0),
        ("both.black_keys", line([60, 61, 63, 66]), [], 75),
        ("both.chromaticism", line(SCALE), [], 0),
        ("both.chromaticism", line(range(60, 70)), [], 80),
        ("both.independence", line(SCALE), line([key - 24 for key in SCALE]), 0),
        ("both.both_busy", line(SCALE, beats=0.5), line([key - 24 for key in SCALE], beats=0.5), 2),
        ("both.polyrhythm", line(SCALE, beats=0.5), line([36, 38, 40, 41, 43]), 0),
        ("both.syncopation", line([60, 62, 64, 65], start=0.5), [], 100),
        ("both.syncopation", line([60, 62, 64, 65], beats=0.5), [], 0),
        ("both.crossing", line([60, 60]), line([48, 72]), 50),
    ],
)
def test_value(name, right, left, expected):
    assert profile(score(right, left)).value(name) == pytest.approx(expected, abs=1e-5)


def test_three_against_two_is_a_cross_rhythm():
    piece = score(line(SCALE, beats=1 / 3), line(range(40, 50), beats=1 / 2))
    assert profile(piece).value("both.polyrhythm") >= 25


def test_fingering_orders_a_scale_below_wide_arpeggios():
    scale, arpeggio = (
        profile(score(line(keys))).value("right.fingering") for keys in (SCALE, range(40, 100, 7))
    )
    assert 0 < scale < arpeggio


def test_left_hand_fingering_mirrors_the_right():
    keys = [62, 64, 67, 72, 71, 69, 74, 65]
    mirrored = [124 - key for key in keys]  # about D, which keeps white keys white
    measured = profile(score(line(keys), line(mirrored)))
    assert measured.value("left.fingering") == measured.value("right.fingering") > 0


def test_a_trill_counts_alike_as_a_sign_and_played_out():
    signed = score(line(SCALE))
    signed.notes["ornament"][7] = Ornament.TRILL
    played = score(line(SCALE[:7]) + line([72, 74] * 6, beats=1 / 12, start=7) + line(SCALE[8:], start=8))
    assert profile(signed).value("right.ornaments") > 0
    assert profile(played).value("right.ornaments") > 0
    assert profile(played).value("right.peak_speed") < 4


def test_a_recorded_chord_is_one_strike():
    piece = score(
        [(beat + 0.01 * finger, 0.9, 60 + beat + 4 * finger) for beat in range(9) for finger in range(3)]
    )
    measured = profile(replace(piece, source="keyboard", bars=(), tempo_bpm=None))
    assert measured.value("right.usual_speed") == pytest.approx(1)
    assert measured.value("both.beat") is None


def test_a_silent_hand_is_not_measured():
    measured = profile(score(line(SCALE)))
    assert measured.value("left.pitch_range") is None
    assert measured.value("either.pitch_range") == 24


def test_the_papers_descriptors_are_in_the_catalogue():
    assert [len(set(names) & set(CATALOGUE)) for names in (RUBRICNET, DBN_ELM_EARLIER, DBN_ELM_NEW)] == [
        12,
        6,
        8,
    ]


def test_invention_matches_the_published_values(shared):
    measured = profile(read(shared / "data/cipi/inven01.mxl"))

    def hands(key):
        return np.array([measured.value(f"{hand}.{key}") for hand in ("right", "left")])

    assert hands("pitch_set_lz") == pytest.approx([78, 76], abs=1)
    assert hands("pitch_range").tolist() == [24, 34]
    assert hands("average_pitch").astype(int).tolist() == [72, 57]
    assert hands("pitch_entropy") == pytest.approx([3.7591, 4.0806], abs=1e-4)

"""A worked case for every descriptor. A new descriptor needs one entry in EACH_HAND or in BOTH_HANDS.

Work the value out from what the descriptor means; do not copy it from the output. Scores are at 60 quarters
a minute, so a beat is a second. A strike is a note or a chord. A rate is taken at each strike over the eight
gaps before it (the first eight at the start), so nine strikes have one rate throughout. Percentages are of
the strikes, the first included. Keep clear of twelve strikes that recur, as they count as already learnt.
"""

from math import log2
from statistics import mean

import pytest

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.descriptors.printed.page import Printed
from tests.pinned.doors import NAMES, descriptors
from tests.pinned.tiny_music import line, transposed, write_score

# Twenty whole tones: eight gaps of a second, then eleven of half a second.
SPEEDING = line(range(60, 100, 2), [1] * 8 + [0.5] * 12)
# Its speed at each strike, as the short gaps push the long ones out of the last 8, and of the last 16.
SPEEDS = [1] * 9 + [8 / (8 - short / 2) for short in range(1, 9)] + [2] * 3
SPEEDS_OVER_16 = [16 / 12] * 17 + [16 / 11.5, 16 / 11, 16 / 10.5]

WHITE_KEYS = [key for key in range(36, 108) if key % 12 in (0, 2, 4, 5, 7, 9, 11)]
SINGLE_NOTES = WHITE_KEYS[:18]
SEVENTH_OCTAVE_NINTH = line([(60, 71), (60, 72), (60, 74), 60])
# No two fingers span two octaves, so each move is a shift that costs 3 + 24 / 6.
SHIFTS = line([60, 84] * 4 + [60], 0.5)
SHIFT_COST = 3 + 24 / 6
TWO_CHROMATIC_GROUPS = line([60, 62, 64, 65, 66, 67, 69, 71], 0.5)  # E F F#, and F F# G
# Three figures go round. The first two strikes each begin one more, and the last bass note makes another.
SIX_COMBINATIONS = {"right": line([60, 62, 64] * 3), "left": line([48] * 8 + [43])}
TAKING_TURNS = {"right": SPEEDING[::2], "left": transposed(SPEEDING[1::2], -24)}
IN_OCTAVES = {"right": SPEEDING, "left": transposed(SPEEDING, -24)}
TWO_POSITIONS = line([60, 64, 67, 72, 67, 74, 77, 81, 77])
WANDERING = [60, 62, 67, 65, 71, 69]
PARTING = {"right": line([60, 62, 64, 65]), "left": line([48, 50, 48, 47])}
G_MINOR = line([67, 69, 70, 72, 74, 75, 78, 79, 74, 70, 67])
C_C_D_E = {"right": line([72, 74]), "left": line([48, 52])}


def bits(*shares):
    return -sum(share * log2(share) for share in shares)


# One hand's notes, and the value of `right.NAME`, `left.NAME` and `either.NAME` when that hand plays them.
# These figures are those of one hand only.
ONLY_IN = {"in_alberti": "left", "in_oom_pah": "left", "in_tune_and_accompaniment": "right"}
SUBJECT = line([60, 62, 64, 65, 62, 64, 60, 67], [0.25] * 4 + [0.5] * 2 + [1, 1])
SUBJECTS = [(onset + 4 * bar, length, key) for bar in range(4) for onset, length, key in SUBJECT]

EACH_HAND = {
    # The hand stays for the broken chord, and moves once to play the one a ninth higher.
    "shifts": (TWO_POSITIONS, 100 * 1 / 9),
    "shift_rate": (TWO_POSITIONS, 60 * 1 / 8),
    "shift_speed": (SHIFTS, 60 * 2),
    "shifts_to_learn": (SHIFTS, 3),  # the first leap, then the way down and the way up
    "register": (line([30, *range(60, 78), 100]), 77 - 60),
    # Five moves, and the same a ninth higher: the four runs that take in the join are new, and the rest are known.
    "patterns": (line([*WANDERING, *(key + 14 for key in WANDERING)]), 5 + 4),
    "novelty": (line(WANDERING), 100 * 5 / 6),
    "notes_to_learn": (line(WHITE_KEYS[14:26] * 2 + [72, 67, 64, 60]), 12 + 4),
    "uneven_rhythm": (line([60, 62, 64, 65, 67], [1, 1, 0.25, 0.5, 1]), 100 * 1 / 5),
    "small_notes": ("4c 8dq 8eq 8fq 8gq 8aq 8bq 4cc 8bq 4a 4g", 100 * 6 / 4),
    "in_scales": (line([*WHITE_KEYS[14:22], 60, 67], 0.25), 100 * 8 / 10),
    "in_arpeggios": (line([48, 52, 55, 60, 64, 67, 66, 65], 0.25), 100 * 6 / 8),
    "in_broken_octaves": (line([48, 60, 50, 62, 52, 64, 65, 67], 0.25), 100 * 6 / 8),
    "in_alberti": (line([48, 55, 52, 55] * 2 + [53, 52], 0.5), 100 * 8 / 10),
    "in_broken_chords": (line([60, 64, 67] * 2 + [69, 71], 0.5), 100 * 6 / 8),
    "in_oom_pah": (line([48, (52, 55), (52, 55)] * 2 + [48, 47]), 100 * 6 / 8),
    "in_thirds": (line([(60, 64), (62, 65), (64, 67), (65, 69), 72], 0.5), 100 * 4 / 5),
    "in_sixths": (line([(60, 69), (62, 71), (64, 72), (65, 74), 72], 0.5), 100 * 4 / 5),
    "in_octaves": (line([(60, 72), (62, 74), (64, 76), 72]), 100 * 3 / 4),
    "in_repeated_notes": (line([60] * 4 + [62], 0.25), 100 * 4 / 5),
    "in_trills": (line([60, 62] * 4 + [67, 72], 0.1), 100 * 8 / 10),
    "in_tune_and_accompaniment": (
        line([72, 74], 2) + line([60, 64, 67, 64] * 2 + [60, 62], 0.5),
        100 * 8 / 10,
    ),
    "usual_speed": (SPEEDING, mean(SPEEDS)),
    "steady_speed": (SPEEDING, SPEEDS_OVER_16[20 // 4]),
    "peak_speed": (SPEEDING, mean(SPEEDS[-2:])),
    # The fastest tenth of 80 runs: 64 gaps of a quarter second, of which up to 7 are a whole second instead.
    "sustained_speed": (
        line(range(24, 104), [1] * 15 + [0.25] * 65),
        mean(64 / (64 * 0.25 + slow * 0.75) for slow in range(8)),
    ),
    "density": (SPEEDING + transposed(SPEEDING, 3), 2 * mean(SPEEDS[-5:])),
    "travel": (SPEEDING, 2 * mean(SPEEDS)),
    "leap_speed": (line([48, 67] * 4 + [48], 0.5), (19 - 12) / 0.5),
    "leaps": (line([48, 60, 73, 72, 50]), 100 * 2 / 5),  # 13 and 22 semitones, but not 12
    "wide_moves": (line([60, 67, 59, 60, 72]), 100 * 2 / 5),  # 8 and 12 semitones, but not 7
    # Only the six notes from C to A cover more than a fifth.
    "position_changes": (line([60, 62, 64, 65, 67, 69, 67, 65, 64, 62]), 100 * 1 / 10),
    "figure_width": (line([60, 62, 64, 66, 68, 70]), mean([0, 2, 4, 6, 6, 6])),
    "passage_width": (line(range(60, 90)), mean([*range(24), *[23] * 6])),
    "wide_figure_speed": (line([60, 72] * 4 + [60], 0.5), (12 - 7) / 0.5),
    "black_key_speed": (line([60, 61, 62, 63, 64, 66, 67, 68, 69]), 60 * 4 / 8),
    "chord_share": (line([60, (60, 64), 62, (60, 64, 67), 65]), 100 * 2 / 5),
    "wide_chords": (SEVENTH_OCTAVE_NINTH, 100 * 2 / 4),
    "big_stretches": (SEVENTH_OCTAVE_NINTH, 100 * 1 / 4),
    "widest_chord": (line([(60, 72), (60, 76), (60, 77)]), 17),
    "stretch": (line([*SINGLE_NOTES, (60, 67), (60, 70)]), mean([7, 10])),
    "chord_size": (line([*SINGLE_NOTES, (60, 64, 67), (60, 64, 67, 70)]), mean([3, 4])),
    # From one octave to another: onto D, E and G. A restruck octave, or one after a single note, is no move.
    "octaves": (
        line([(60, 72), (62, 74), (64, 76), (64, 76), 65, (65, 77), (67, 79), (67, 78), 69]),
        60 * 3 / 8,
    ),
    # The second, third and last strikes. A seventh and a second break the chain.
    "double_notes": (
        line([(60, 63), (62, 65), (62, 71), (62, 72), (64, 67), (64, 66), 65, (65, 69), (67, 71)]),
        60 * 3 / 8,
    ),
    "chord_speed": (line([60, (60, 64), (60, 64), (62, 65), 67, (64, 67), 69, 71, 72], 0.5), 3 / 4),
    "repeated_notes": (line([60, 60, 60, 62, (62, 65), (62, 65), 64, 65, 67], 0.5), 3 / 4),
    "held_voices": (line([60], 4) + line([64, 65, 67, 69], start=1), 100 * 3 / 5),  # C ends as A begins
    # Each strike has the mean cost of the six moves before it, and the first strikes have fewer behind them.
    "fingering": (SHIFTS, 10 * SHIFT_COST * mean([0, 1, 2, 3, 4, 5, 6, 6, 6]) / 6),
    "fingering_speed": (SHIFTS, 10 * SHIFT_COST / 0.5),
    "ornaments": ("4cT 4d 4eM 4f 4gS 8bq 4a 4g 4f", 100 * 4 / 8),  # a trill, mordent, turn and grace note
    # Three figures go round, and the opening adds one for each strike before the first is complete.
    "material": (line([60, 62, 64] * 4), 3 + 5),
    "fast_material": (line([60, 62, 64] * 4, 0.25), (3 + 2) * (4 / 8) ** 2),  # these figures have three notes
    "fast_leaps": (line([50, 48, 67, 50, 48, 67, 50], 0.5), 2 * (2 / 4)),  # up and down, each heard twice
    "chords": (line([(60, 64), 62, (60, 64), (60, 64, 67), (72, 76)]), 3),
    "keys_used": (line([60, 62, 60, (60, 72)]), 3),
    # One gap is twice the one before, the next is half, and the other six strikes bring no change.
    "rhythm_variety": (line(WHITE_KEYS[14:22], [1, 1, 1, 2, 1, 1, 1, 1]), bits(1 / 8, 1 / 8, 6 / 8)),
    "pitch_entropy": (line([60, 60, 62, 72]), bits(2 / 4, 1 / 4, 1 / 4)),
    "pitch_range": (line([64, (57, 60), (72, 76)]), 76 - 57),
    "average_pitch": (line([60, (62, 70)]), (60 + 62 + 70) / 3),
    "displacement_rate": (line([60, 66, 73, 85, 84]), mean([0, 1, 2, 0])),  # moves of 6, 7, 12 and 1
    "average_ioi": (line([60, (62, 65), 64, 65], [1, 2, 0.5, 1]), mean([1, 2, 0.5])),
    "pitch_set_lz": (line([60, 62, 60, 62, 60, 64, 65]), 4),  # C | D | C D C E | F
}

# A score, and the value of `both.NAME`.
BOTH_HANDS = {
    "both_shifting": ({"right": SHIFTS, "left": transposed(TWO_POSITIONS, -24)}, 60 * 1 / 8),
    "slower_hand": ({"right": SHIFTS, "left": line([48, 50, 52], 2)}, 1 / 2),
    "lesser_part": ({"right": SHIFTS, "left": line([48, 50, 52], 2)}, 3),
    "short_values": ({"right": line([60, 62, 64, 65] * 2, 0.25), "left": line([48, 50, 52, 53], 0.5)}, 2),
    "tied_over": ({"right": line([60, 62, 64, 65], [3, 2, 1, 2])}, 100 * 1 / 4),
    "odd_divisions": ({"right": line([60, 62, 64, 65, 67] * 8, [0.2] * 5 + [1] * 35)}, 100 * 4 / 40),
    "both_learning": ({"right": line(WANDERING), "left": transposed(line(WANDERING, 2), -24)}, 60 * 5 / 10),
    # The first note, the first step, the second, and then the third and every later one, which are alike.
    "patterns": ({"right": line(range(60, 80, 2))}, 4),
    "notes_to_learn": (SIX_COMBINATIONS, 9),
    "joint_moves": (PARTING, 2),
    "separate_parts": (PARTING, 100 * 2 / 4),
    "shared_notes": ({"right": line([72, 74, 76, 77]), "left": line([48], 4)}, 100 * 1 / 4),
    "remote_key": ({"right": G_MINOR}, 2),
    "modulation": ({"right": line([*[60, 64, 67] * 3])}, 0),
    # Only G A Bb B, and A Bb B C, fit no scale. The raised seventh of a minor key is at home.
    "foreign_notes": ({"right": line([63, 66, 67, 69, 70, 71, 72])}, 100 * 2 / 7),
    "foreign_speed": ({"right": line([63, 66, 67, 69, 70, 71, 72], 0.5)}, 60 * 2 * 2 / 7),
    # The left hand has the right's subject, two beats later.
    "counterpoint": (
        {"right": SUBJECTS, "left": [(on + 2, long, key - 12) for on, long, key in SUBJECTS]},
        100,
    ),
    "crossed_hands": ({"right": line([60, 62, 64, 65]), "left": line([48, 72, 48, 48])}, 100 * 1 / 4),
    # No hand holds the bass under the third strike, which counts with its neighbours.
    "needs_pedal": ({"right": line([96] * 4), "left": [(0, 4, 36), (2, 1, 55)]}, 100 * 3 / 4),
    "usual_speed": (TAKING_TURNS, mean(SPEEDS)),
    "steady_speed": (TAKING_TURNS, SPEEDS_OVER_16[20 // 4]),
    "density": (IN_OCTAVES, 2 * mean(SPEEDS_OVER_16[-5:])),
    "travel": (IN_OCTAVES, (2 + 2) * mean(SPEEDS_OVER_16[-5:])),
    "both_busy": ({"right": line(WHITE_KEYS[14:23], 0.5), "left": line(WHITE_KEYS[:5])}, 1),
    # In four seconds the right hand has two notes of its own, and the left three.
    "independence": (
        {
            "right": line([60, 62, 64, 65, 67]),
            "left": line([48, 50, 52, 53, 55, 48], [0.5, 1.5, 0.5, 1, 0.5, 1]),
        },
        60 * 2 / 4,
    ),
    # Two beats of three against two make nine strikes. In each, three fall between the shared ones.
    "polyrhythm": (
        {"right": line(WHITE_KEYS[14:21], 1 / 3), "left": line(WHITE_KEYS[:5], 1 / 2)},
        100 * 6 / 9,
    ),
    "crossing": ({"right": line([60, 62, 64, 65]), "left": line([48, 67, 55, 53])}, 100 * 1 / 4),
    # The second and third notes are off the beat, but only the second is held across one.
    "syncopation": ({"right": line([60, 62, 64, 65, 67], [0.5, 1, 0.5, 1, 1])}, 100 * 1 / 5),
    "width": (
        {"right": line([60, 62, 64, 72, 65, 67, 69, 79]), "left": line([48], 8)},
        mean([72 - 48, 79 - 48]),
    ),
    "material": (SIX_COMBINATIONS, 6),
    "fast_material": ({**SIX_COMBINATIONS, "bpm": 150}, 6 * (2 * 150 / 60 / 10) ** 2),
    "black_keys": ({"right": line([61, 62, 63, 64]), "left": line([48, 48, 48, 49])}, 100 * 3 / 8),
    # The blackest 12 of 40 strikes have from none to seven black keys among their last 32.
    "black_passages": (
        {"right": line([*WHITE_KEYS[:33], 90, 87, 85, 82, 80, 78, 75])},
        100 * mean([0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7]) / 32,
    ),
    "chromaticism": ({"right": TWO_CHROMATIC_GROUPS}, 100 * 2 / 8),
    "chromatic_speed": ({"right": TWO_CHROMATIC_GROUPS}, 120 * 2 / 8),  # of 120 notes a minute
    "tonal_variety": (C_C_D_E, bits(2 / 4, 1 / 4, 1 / 4)),
    "harmonies": (
        {"right": line([60, 72, 64, 67]), "left": line([52, 52, 48, 48])},
        2,
    ),  # C with E, and with G
    "keys_used": ({"right": line([60, 62, 64]), "left": line([48, 48, 60])}, 4),
    "pitch_range": (C_C_D_E, 74 - 48),
    "highest_pitch": (C_C_D_E, 74),
    "largest_interval": ({"right": line([60, (62, 69), 67]), "left": line([36, 55, 36])}, 69 - 60),
    "polyphony": ({"right": line([60, 62, 64, 65]), "left": line([48], 2)}, 100 * 3 / 5),  # the bass, C and D
    # C and E twice, then D and F, then a single note: one change in four seconds.
    "chord_change_speed": ({"right": line([64, 76, 65, 67]), "left": line([48, 48, 50])}, 1 / 4),
    "rhythm_complexity": (
        {"right": line([60, 62, 64, 65], [1, 1, 2, 0.5]), "left": line([48], 4)},
        bits(2 / 4, 1 / 4, 1 / 4),
    ),
    "simultaneous_notes": ({"right": line([60, (64, 67), 72]), "left": line([(48, 55)], 3)}, 2 + 2),
    "repetition": ({"right": line(WHITE_KEYS[14:26] * 2 + [72, 67, 64, 60])}, 100 * 12 / 28),
    "beat": ({**C_C_D_E, "bpm": 75}, 75),
    "length": ({"right": line([60, 62]), "left": line([48], 3), "bpm": 75}, 3 * 60 / 75),
    "altered_notes": (
        {"right": line([60, 62, 64, 65, 66, 67, 69, 71])},
        100 * 1 / 8,
    ),  # no scale has F and F#
    "pitch_entropy": (C_C_D_E, bits(1 / 4, 1 / 4, 1 / 4, 1 / 4)),
}


def test_every_descriptor_has_a_worked_case():
    worked = {f"{scope}.{name}" for name in EACH_HAND for scope in ("right", "left", "either")}
    printed = {name for name in NAMES if isinstance(CATALOGUE[name].measure, Printed)}  # see test_printed.py
    assert set(NAMES) - printed == worked | {f"both.{name}" for name in BOTH_HANDS}


@pytest.mark.parametrize(("hand", "silent"), [("right", "left"), ("left", "right")])
@pytest.mark.parametrize("name", EACH_HAND)
def test_a_descriptor_of_one_hand(name, hand, silent, tmp_path):
    notes, value = EACH_HAND[name]
    value *= ONLY_IN.get(name, hand) == hand
    measured = descriptors(write_score(tmp_path / "score", notes), hands=hand)
    assert measured[f"{hand}.{name}"] == pytest.approx(value, abs=1e-4)
    assert measured[f"either.{name}"] == measured[f"{hand}.{name}"]
    assert measured[f"{silent}.{name}"] is None


@pytest.mark.parametrize("name", BOTH_HANDS)
def test_a_descriptor_of_both_hands(name, tmp_path):
    score, value = BOTH_HANDS[name]
    assert descriptors(write_score(tmp_path / "score", **score))[f"both.{name}"] == pytest.approx(
        value, abs=1e-4
    )


def test_either_is_the_hand_that_has_it_harder(tmp_path):
    measured = descriptors(write_score(tmp_path / "score", line([60, 62, 64, 65], 0.5), line([36, 48])))
    assert measured["either.pitch_range"] == 48 - 36
    assert measured["either.usual_speed"] == 1 / 0.5
    assert measured["either.average_ioi"] == 0.5  # less is harder

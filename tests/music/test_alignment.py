import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.music.alignment import align, fingerprint
from assessor.music.notes import LEFT, NO_BAR, NOTE, RIGHT, Ornament
from assessor.music.performance import Performance
from assessor.music.reading import read
from tests.made_up_music import changed, delayed, perform, row_at, tune, with_added, with_notes, without

SCORE = tune()
REPEATED = tune(order=[*range(8), *range(8), *range(8, 16), *range(8, 16)])


def faults(found):
    return len(found.wrong), len(found.missed), len(found.extra)


def kinds(found):
    return [jump.kind for jump in found.jumps]


def in_place(found):
    """Whether every note of the take is paired with the written note that it was made from."""
    take, reference = found.take.notes, found.reference.notes
    same = take["onset_beats"][found.pairs[:, 0]] == reference["onset_beats"][found.pairs[:, 1]]
    return len(found.pairs) == len(take) and same.all()


def test_a_clean_take_matches_note_for_note_at_its_own_tempo():
    found = align(perform(SCORE, speed=0.5), SCORE)
    assert found.pairs.tolist() == [[row, row] for row in range(96)]
    assert (found.jumps, found.octaves, found.similarity) == ((), (0, 0), 1.0)
    assert found.tempo_ratio == pytest.approx(0.5, abs=0.005)
    assert found.to_take(np.array([10.0, 99.0])) == pytest.approx([21.0, np.nan], abs=0.03, nan_ok=True)
    assert found.to_reference(21.0) == pytest.approx(10.0, abs=0.03)


def test_wrong_missed_and_extra_notes_are_told_apart():
    take = changed(perform(SCORE), row_at(SCORE, 9), pitch=70)
    take = with_added(without(take, row_at(SCORE, 20, LEFT)), (21.25, 85))
    found = align(take, SCORE)
    assert found.wrong.tolist() == [[row_at(SCORE, 9)] * 2]
    assert found.missed.tolist() == [row_at(SCORE, 20, LEFT)]
    assert found.missed_seconds == pytest.approx([11.0], abs=0.03)
    assert take.notes["pitch"][found.extra].tolist() == [85]


def test_the_first_and_last_notes_can_be_missed():
    found = align(perform(SCORE, (1, 63)), SCORE)
    assert (found.missed.tolist(), found.reference_share) == ([0, 1, 95], 1)


def test_a_wrong_note_after_a_long_pause_is_still_a_wrong_note():
    take = changed(delayed(perform(SCORE), 9, 6.0), row_at(SCORE, 9), pitch=70)
    found = align(take, SCORE)
    assert (faults(found), found.jumps) == ((1, 0, 0), ())
    assert found.tempo_ratio == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(
    ("stretches", "expected", "share"),
    [
        ([(0, 30), (24, 64)], ["retry"], 1.0),
        ([(0, 10), (0, 64)], ["retry"], 1.0),
        ([(0, 24), (16, 24), (16, 24), (16, 64)], ["retry"] * 3, 1.0),
        ([(0, 16), (32, 64)], ["skip"], 0.75),
        ([(16, 48)], [], 0.5),
        ([(0, 64), (0, 64)], ["repeat"], 1.0),
    ],
)
def test_jumps_and_partial_takes(stretches, expected, share):
    found = align(perform(SCORE, *stretches, pause=1.5), SCORE)
    assert in_place(found)
    assert (kinds(found), faults(found), found.reference_share) == (expected, (0, 0, 0), share)
    assert found.same_piece


def test_a_retry_says_where_it_left_and_landed():
    (jump,) = align(perform(SCORE, (0, 30), (24, 64), pause=1.5), SCORE).jumps
    assert (SCORE.bar_label(jump.origin), SCORE.bar_label(jump.target)) == ("8", "7")
    assert (jump.left_seconds, jump.landed_seconds) == pytest.approx((15.5, 17.5), abs=0.03)


WRITTEN_OUT = replace(REPEATED, bars=tuple(bar._replace(printed=n) for n, bar in enumerate(REPEATED.bars)))


@pytest.mark.parametrize("reference", [REPEATED, WRITTEN_OUT, perform(REPEATED, seed=1)])
def test_repeats_left_out_are_no_fault_and_count_as_covered(reference):
    found = align(perform(SCORE), reference)
    assert (len(found.pairs), faults(found), found.reference_share) == (96, (0, 0, 0), 1.0)
    assert set(kinds(found)) <= {"repeat"}


def test_a_second_ending_taken_at_once():
    score = tune(bars=10, order=[*range(8), 8, *range(8), 9])
    found = align(perform(score, (0, 32), (68, 72)), score)
    assert (len(found.pairs), faults(found)) == (54, (0, 0, 0))
    assert set(kinds(found)) <= {"repeat"}
    assert found.reference_share > 0.9


def test_a_section_repeated_in_time_is_an_added_repeat():
    found = align(perform(SCORE, (0, 32), (0, 64)), SCORE)
    assert in_place(found)
    assert kinds(found) == ["repeat"]


def test_the_references_own_retry_is_not_a_skip():
    found = align(perform(SCORE), perform(SCORE, (0, 40), (16, 64), pause=2, seed=1))
    assert in_place(found)
    assert (kinds(found), found.reference_share) == (["repeat"], 1.0)


@pytest.mark.parametrize("sign", [Ornament.TRILL, 0])
def test_a_trill_is_an_ornament_with_or_without_its_sign(sign):
    row = row_at(SCORE, 21)
    key = SCORE.notes["pitch"][row]
    take = with_added(perform(SCORE), *[(11.52 + 0.07 * step, key + step % 2) for step in range(1, 6)])
    found = align(take, changed(SCORE, row, ornament=sign))
    assert (len(found.pairs), len(found.ornaments), faults(found)) == (96, 5, (0, 0, 0))
    assert faults(align(perform(SCORE), take)) == (0, 0, 0)


def test_a_grace_note_is_matched_if_played_and_not_missed_if_not():
    row = row_at(SCORE, 21)
    grace = SCORE.notes[row : row + 1].copy()
    grace["grace"], grace["pitch"] = True, 85
    score = replace(SCORE, notes=np.insert(SCORE.notes, row, grace))
    assert faults(align(perform(SCORE), score)) == (0, 0, 0)
    assert [row, row] in align(with_added(perform(SCORE), (11.43, 85)), score).pairs.tolist()


def test_hands_separately_and_then_together():
    take = perform(SCORE, (0, 64), (0, 64), (0, 64), pause=3)
    hand, turn = take.notes["hand"], np.arange(288) // 96
    found = align(without(take, np.flatnonzero((turn < 2) & (hand != turn))), SCORE)
    assert in_place(found)
    assert ([one.hand for one in found.passes], faults(found)) == ([RIGHT, LEFT, None], (0, 0, 0))


@pytest.mark.parametrize("hand", [RIGHT, LEFT])
def test_one_hand_and_both_hands_are_the_same_piece_either_way_round(hand):
    both = perform(SCORE, seed=1)
    alone = without(perform(SCORE), np.flatnonzero(SCORE.notes["hand"] != hand))
    assert in_place(align(alone, both))
    assert align(alone, both).same_piece
    assert align(both, alone).same_piece
    assert len(align(both, alone).pairs) == len(alone.notes)


def test_a_unison_between_the_hands_belongs_to_either_alone():
    left = SCORE.notes["hand"] == LEFT
    shared = np.flatnonzero(left)[::2]
    score = changed(SCORE, shared, hand=RIGHT, both_hands=True)
    found = align(without(perform(SCORE), np.flatnonzero(~left)), score)
    assert in_place(found)
    assert ([one.hand for one in found.passes], faults(found)) == ([LEFT], (0, 0, 0))


@pytest.mark.parametrize("octaves", [(1, 1), (-1, -1), (1, 0), (0, -1), (2, 2)])
def test_hands_in_another_octave(octaves):
    take = perform(SCORE)
    take.notes["pitch"] += 12 * np.array(octaves, np.int16)[take.notes["hand"]]
    found = align(take, SCORE)
    assert in_place(found)
    assert (found.octaves, found.reference) == (octaves, SCORE)
    assert np.isin(fingerprint(take), fingerprint(SCORE)).mean() > 0.4


@pytest.mark.parametrize("seed", range(1, 9))
def test_other_tunes_in_the_same_key_and_rhythm_are_other_pieces(seed):
    assert not align(perform(tune(seed)), SCORE).same_piece
    assert not align(perform(tune(seed, bars=3)), tune(bars=3)).same_piece


def test_other_music_before_the_piece_is_left_outside():
    warm_up = perform(tune(5, bars=12)).notes
    found = align(
        with_notes(perform(SCORE), np.concatenate([warm_up, delayed(perform(SCORE), 0, 30).notes])), SCORE
    )
    assert found.take_covered.tolist() == [False] * 72 + [True] * 96
    assert found.same_piece


def test_a_long_take_finds_far_jumps_in_memory_that_follows_its_length():
    peaks = []
    for bars in (250, 1000):
        score = tune(bars=bars)
        take = perform(score, (0, 3 * bars), (bars, 2 * bars), (3.5 * bars // 4 * 4, 4 * bars), pause=3)
        tracemalloc.start()
        found = align(take, score)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert in_place(found)
        assert kinds(found) == ["retry", "skip"]
    assert peaks[1] < 5 * peaks[0]


@st.composite
def any_piece(draw):
    note = st.tuples(
        st.sampled_from([0, 0, 0.01, 0.06, 0.3, 4]),
        st.sampled_from([0, 60, 62, 64, 72, 127]),
        st.integers(0, 1),
        st.sampled_from([False] * 5 + [True]),
        st.sampled_from([0] * 5 + [1, 8, 16]),
    )
    gaps, pitch, hand, grace, ornament = zip(*draw(st.lists(note, min_size=1, max_size=40)), strict=True)
    notes = np.zeros(len(gaps), NOTE)
    notes["onset_seconds"], notes["duration_seconds"], notes["bar"] = np.cumsum(gaps), 0.2, NO_BAR
    notes["pitch"], notes["hand"], notes["grace"], notes["ornament"] = pitch, hand, grace, ornament
    return Performance("any.mid", notes, source=draw(st.sampled_from(["keyboard", "score"])))


@given(any_piece(), any_piece())
def test_every_note_of_any_take_has_exactly_one_role(take, reference):
    found = align(take, reference)
    roles = np.concatenate([found.pairs[:, 0], found.wrong[:, 0], found.extra, found.ornaments])
    assert sorted(roles) == list(range(len(take.notes)))
    assert 0 <= found.similarity <= 1
    assert found.tempo_ratio is None or found.tempo_ratio > 0
    for one in found.passes:
        assert (np.diff(one.take_seconds) > 0).all() and (np.diff(one.reference_seconds) > 0).all()


def test_a_real_take_against_itself_and_its_score(shared):
    take = read(shared / "data/vienna4x22/Chopin_op10_no3_p01.mid")
    itself = align(take, take)
    assert itself.pairs.tolist() == [[row, row] for row in range(len(take.notes))]
    assert (itself.tempo_ratio, itself.similarity) == (1, 1)
    assert len(align(take, read(shared / "data/vienna4x22/Chopin_op10_no3.mxl")).pairs) >= len(take.notes) - 2

"""Each analysis of one take, on lines small enough to check by eye."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.analysis import phrases
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.analysis.ngrams import START, NgramTable, ngram_codes, spell
from assessor.listening.analysis.pulse import commonest_gap
from assessor.listening.grammar import load_grammar
from assessor.listening.results import Finding
from assessor.listening.review import review
from assessor.listening.trouble import error_groups, find_trouble, stumbling
from assessor.music.notes import LEFT, NOTE
from assessor.music.performance import PEDAL, Performance
from assessor.music.windows import running_median
from assessor.training.listening.simulation import go_back

TUNE = [60, 62, 64, 65, 67, 64, 60, 67, 69, 65, 62, 69, 67, 71, 72, 67, 64, 65, 67, 72, 71, 69, 67, 65]
TUNE += [64, 67, 72, 76, 74, 71, 67, 62, 65, 69, 72, 69, 67, 64, 62, 60]


def take(pitches, gaps=0.5, *, held=0.9, velocity=64):
    """One line, where each gap follows its note."""
    gaps = np.broadcast_to(np.asarray(gaps, float), len(pitches))
    notes = np.zeros(len(pitches), NOTE)
    notes["onset_seconds"], notes["duration_seconds"] = np.cumsum(gaps) - gaps, held * gaps
    notes["pitch"], notes["velocity"], notes["bar"] = pitches, velocity, -1
    return Performance("take.mid", notes, source="keyboard")


def gaps_with(changes, count=40):
    return [changes.get(index, 0.5) for index in range(count)]


def plain(result):
    """The findings, but for faint doubts about a note."""
    return [one for one in result.findings if one.kind != "slip" or one.strength > 0.7]


def heard(piece, grammar):
    return [(one.kind, round(one.start, 2)) for one in plain(review(piece, grammar=grammar))]


def test_the_tempo_is_the_centre_of_the_largest_cluster(classical):
    gaps = np.array([0.48, 0.5, 0.52, 0.49, 0.51, 0.25, 0.26, 0.24, 1.0, 1.02])
    assert commonest_gap(gaps, classical.tempo) == pytest.approx(0.5, abs=0.001)
    assert review(take(TUNE, 0.4), grammar=classical).metrics["tempo"] == pytest.approx(150)


def test_a_rolled_chord_is_one_chord_and_a_quick_scale_is_not(classical):
    assert len(Hearing(take([48, 55, 60, 64], 0.07, held=12), classical).chords.starts) == 1
    assert len(Hearing(take([60, 62, 64, 65], 0.07, held=1.2), classical).chords.starts) == 4


def test_steady_playing_has_no_findings(classical):
    result = review(take(TUNE), grammar=classical)
    assert (plain(result), result.trouble, result.summary) == ([], (), "No trouble spots.")
    assert result.metrics["unsteadiness"] == pytest.approx(0, abs=1e-6)


def test_written_long_notes_dotted_rhythms_and_a_closing_ritardando_are_no_faults(classical):
    gaps = gaps_with({7: 1.0, 10: 0.75, 11: 0.25, 15: 2.0, 23: 1.0, 36: 0.56, 37: 0.66, 38: 0.8})
    assert heard(take(TUNE, gaps), classical) == []


def test_a_gradual_change_of_speed_is_an_error_only_against_one_fixed_tempo(classical):
    slowing = take(TUNE, np.linspace(0.4, 0.62, len(TUNE)))
    fixed = classical.model_copy(update={"rhythm": classical.rhythm.model_copy(update={"local_gaps": 0})})
    assert review(slowing, grammar=classical).metrics["rhythm_error_rate"] == 0
    assert review(slowing, grammar=fixed).metrics["rhythm_error_rate"] > 0.2


def test_a_late_note_is_a_hesitation(classical):
    result = review(take(TUNE, gaps_with({12: 0.73})), grammar=classical)
    assert {(one.kind, one.start) for one in plain(result)} == {("hesitation", 6.0), ("rhythm", 6.0)}
    assert [(spot.start, round(spot.end, 2)) for spot in result.trouble] == [(6.0, 6.73)]


def test_a_silence_is_a_stop(classical):
    result = review(go_back(take(TUNE), 12, 12, pause_seconds=2.2), grammar=classical)
    assert [(one.start, one.detail) for one in result.findings if one.kind == "stop"] == [
        (5.5, "stopped for 2.7 s")
    ]
    assert (result.metrics["stops"], result.metrics["recovery_seconds"]) == (1, pytest.approx(2.7))


def test_going_back_is_a_restart_and_a_repeated_phrase_is_not(classical):
    assert ("restart", 7.5) in heard(go_back(take(TUNE), 11, 16, pause_seconds=0.8), classical)
    repeated = take(TUNE[:8] * 2 + TUNE[8:32], gaps_with({7: 1.5, 15: 1.5}))
    assert heard(repeated, classical) == []


def test_a_restart_is_heard_though_its_silence_lasts_as_long_as_the_long_notes(classical):
    phrased = take(TUNE, gaps_with(dict.fromkeys((5, 21, 27, 33), 1.42)))
    assert heard(phrased, classical) == []
    assert [kind for kind, _ in heard(go_back(phrased, 11, 16, pause_seconds=0.92), classical)] == ["restart"]


LOOSE_GAPS = 0.5 * np.exp(np.random.default_rng(1).normal(0, 0.14, len(TUNE)))
SWELLING = np.round(64 + 7 * np.sin(np.arange(len(TUNE)) / 3))
HELD_DOWN = [(0.0, 127)]
CHANGED = [move for at in range(0, 24, 2) for move in ((at, 0), (at + 0.1, 127))]


def pedalled(piece, moves):
    return replace(piece, pedal=np.array(moves, PEDAL))


@pytest.mark.parametrize("moves", [HELD_DOWN, CHANGED])
@pytest.mark.parametrize("velocity", [64, SWELLING])
def test_the_pedal_hides_no_fault(classical, moves, velocity):
    faulty = go_back(take(TUNE, LOOSE_GAPS, velocity=velocity), 20, 20, pause_seconds=1.7)
    dry, wet = (review(one, grammar=classical) for one in (faulty, pedalled(faulty, moves)))
    assert (len(dry.trouble) >= 2, dry.metrics["stops"]) == (True, 1)
    assert (wet.findings, wet.trouble) == (dry.findings, dry.trouble)


def test_loose_timing_is_rubato_where_dynamics_shape_it(classical):
    assert review(take(TUNE, LOOSE_GAPS, velocity=SWELLING), grammar=classical).trouble
    assert review(take(TUNE, LOOSE_GAPS, velocity=3 * SWELLING - 128), grammar=classical).trouble == ()


@pytest.mark.parametrize("beats", [4, 5, 6, 8, 9, 12, 16])
@pytest.mark.parametrize("rest", [False, True])
def test_a_long_written_note_or_rest_is_no_stop(classical, beats, rest):
    gaps = np.array(gaps_with({16 - beats % 4: beats / 2})) * np.random.default_rng(beats).uniform(
        0.98, 1.02, 40
    )
    piece = take(TUNE, gaps, held=np.minimum(0.45 / gaps, 1) if rest else 0.95)
    assert heard(piece, classical) == []


def test_a_silence_on_the_pulse_is_a_stop_if_it_breaks_the_bar(classical):
    gaps = np.array(gaps_with({13: 4.5}))
    assert review(take(TUNE, gaps, held=0.45 / gaps), grammar=classical).metrics["stops"] == 1


def test_a_wait_on_the_pulse_is_a_stop_in_a_take_that_has_others(classical):
    gaps = np.array(gaps_with({10: 3.0, 25: 3.4}))
    assert review(take(TUNE, gaps, held=0.45 / gaps), grammar=classical).metrics["stops"] == 2


def test_slowing_is_allowed_toward_a_phrase_end():
    romantic = load_grammar("romantic")
    hearing = Hearing(take(TUNE, gaps_with({19: 2.0}), held=0.5), romantic)
    assert hearing.phrase_ends[19] == phrases.SECTION
    assert np.all(np.diff(hearing.timing.slack[14:20]) > 0)
    assert hearing.timing.slack[[8, 19, 20]] == pytest.approx([0, np.log(1.6), 0])


def test_the_papers_ratios_are_its_121_powers(paper):
    assert set(np.round(np.log(paper.rhythm.values), 9)) == {
        round(float(np.log(2.0**i * 3.0**j)), 9) for i in range(-5, 6) for j in range(-5, 6)
    }


@pytest.mark.parametrize(
    ("figure", "name", "complexity"),
    [
        ([74, 76, 74, 76, 74, 76, 74], "trill", 7),
        ([74, 76, 74, 72, 74], "turn", 5),
        ([74, 72, 74], "mordent", 3),
        ([76, 74], "grace note", 1),
    ],
)
def test_an_ornament_is_named_weighted_and_never_an_error(classical, paper, figure, name, complexity):
    quick = [0.06] * (len(figure) - 1)
    piece = take(TUNE[:12] + figure + TUNE[13:], [0.5] * 12 + quick + [0.5 - sum(quick)] + [0.5] * 27)
    result = review(piece, grammar=classical)
    assert [(one.kind, one.detail, one.start) for one in plain(result)] == [("ornament", name, 6.0)]
    assert result.metrics["ornament_rate"] == pytest.approx(complexity / len(piece.notes))
    during = [one.kind for one in review(piece, grammar=paper).findings if 6 <= one.start < 6.5]
    assert during == ["ornament"]


def test_a_slow_alternation_is_no_trill(classical):
    assert review(take([60, 62] * 10, 0.25), grammar=classical).metrics["ornament_rate"] == 0


def test_the_alphabet_pairs_a_length_with_an_interval_within_the_octave():
    notes = take([60, 64, 80, 68, 68], [1.0, 0.5, 0.25, 0.0, 1.0]).notes
    symbols = spell(notes, np.arange(5) - 1, 0.5, (0.04, 0.75, 1.5))
    assert [(symbol // 25, symbol % 25 - 12) for symbol in symbols] == [
        (0, 0),
        (3, 4),
        (2, 4),
        (1, -12),
        (0, 0),
    ]


def test_ngram_chances_add_up_to_one_and_favour_what_was_counted():
    before = np.arange(300) - 1
    table = NgramTable(3, *np.unique(ngram_codes(np.tile([1, 2, 3], 100), before, 3), return_counts=True))
    sequels = [table.chances(np.array([1, 2, symbol]), before[:3], 3)[-1] for symbol in range(START)]
    assert sum(sequels) == pytest.approx(1)
    assert sequels[3] > 0.99


def test_a_note_that_differs_from_the_repeat_sounds_wrong(classical):
    pitches = TUNE + TUNE
    pitches[50] = 61
    assert [one.notes for one in plain(review(take(pitches), grammar=classical))] == [(50,)]


def test_hands_and_dynamics_are_measured_only_where_there_are_some(classical):
    flat = review(take(TUNE), grammar=classical)
    assert [flat.metrics[name] for name in ("hands_apart", "dynamic_range", "balance")] == [None] * 3
    right, left = take(TUNE, velocity=np.arange(60, 100)).notes, take([48] * 40, velocity=50).notes
    left["hand"], left["onset_seconds"] = LEFT, left["onset_seconds"] + 0.03
    both = review(Performance("both.mid", np.stack([right, left], axis=1).ravel()), grammar=classical)
    assert (both.metrics["hands_apart"], both.metrics["balance"]) == pytest.approx((0.03, 29.5))


def test_errors_are_grouped_in_time_and_only_weighty_groups_are_trouble(classical):
    findings = [Finding("wrong", at, at, bar=bar) for at, bar in ((1, "2"), (2, "1"), (9, "5"))]
    groups = error_groups([*findings, Finding("ornament", 8, 8)], classical.trouble)
    assert [len(group) for group in groups] == [2, 1]
    (spot,) = find_trouble(groups, classical.trouble)
    assert (spot.start, spot.end, spot.why, spot.first_bar, spot.last_bar) == (
        1,
        2,
        "2 wrong notes",
        "1",
        "2",
    )


@pytest.mark.parametrize(
    ("bars", "named"), [(["137", "133", "134"], ("133", "134")), (["8a", "8b", "9"], ("8a", "9"))]
)
def test_a_spots_bars_never_run_backward(classical, bars, named):
    findings = [Finding("wrong", at, at, bar=bar) for at, bar in enumerate(bars)]
    (spot,) = find_trouble([findings], classical.trouble)
    assert (spot.first_bar, spot.last_bar) == named


def test_a_long_run_of_errors_is_cut_into_short_spots(classical):
    settings = classical.trouble.model_copy(update={"longest_seconds": 8})
    groups = error_groups([Finding("wrong", at, at) for at in range(20)], settings)
    assert [len(group) for group in groups] == [9, 9, 2]


@pytest.mark.parametrize("count", [1, 2, 11])
def test_a_short_take_says_so_and_measures_nothing(classical, count):
    result = review(take(TUNE[:count]), grammar=classical)
    assert result.too_short
    assert result.summary.startswith(f"Too short to judge: only {count} note")
    assert {name for name, value in result.metrics.items() if value is not None} == {"notes", "seconds"}


def test_one_big_chord_has_no_timing(classical):
    result = review(take(range(40, 80), 0.0), grammar=classical)
    assert result.summary == "Too short to judge: only 1 chord."


def test_the_running_median_matches_numpy():
    values = np.random.default_rng(0).normal(size=30)
    expected = [np.median(values[max(row - 4, 0) : row + 5]) for row in range(30)]
    assert running_median(values, 4) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("gap", "kinds"), [(1.0, []), (0.83, ["hesitation"])])
def test_notes_that_recur_with_one_longer_are_written_if_it_ends_on_the_pulse(classical, gap, kinds):
    found = heard(take(TUNE[:16] * 2, gaps_with({21: gap}, 32)), classical)
    assert [kind for kind, _ in found if kind != "rhythm"] == kinds


def test_a_dotted_note_that_is_counted_exactly_is_no_hesitation(classical):
    gaps = [1.06, 1.04, 1.6, 0.52, 1.07, 1.02, 0.51, 0.51, 0.46, 0.51, 1.99, 1]
    pitches = [65, 64, 65, 67, 69, 65, 64, 65, 67, 69, 65, 65]
    assert not review(take(pitches, gaps, held=1), grammar=classical).metrics["hesitations"]


@pytest.mark.parametrize(("lengths", "stops"), [((2.22, 2.28, 2.25), 0), ((2.25, 2.8, 3.4), 3)])
def test_long_notes_of_one_length_are_written_even_off_the_pulse(classical, lengths, stops):
    piece = take(TUNE, gaps_with(dict(zip((7, 18, 29), lengths, strict=True))), held=0.3)
    assert review(piece, grammar=classical).metrics["stops"] == stops


def test_long_silences_are_stops_though_they_are_of_one_length(classical):
    piece = take(TUNE, gaps_with(dict.fromkeys((7, 18, 29), 3.2)), held=0.1)
    assert review(piece, grammar=classical).metrics["stops"] == 3


def test_trouble_that_just_misses_being_a_spot_still_weighs(classical):
    near, over = ([[Finding("rhythm", 0, 1, strength=strength)]] for strength in (0.98, 1.0))
    assert not find_trouble(near, classical.trouble) and find_trouble(over, classical.trouble)
    assert stumbling(*near, classical.trouble) == pytest.approx(stumbling(*over, classical.trouble), abs=0.05)

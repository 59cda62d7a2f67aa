from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.catalogue import AGAINST_SCORE
from assessor.listening.evaluators.against_score import expression
from assessor.listening.evaluators.evaluator import Context, run
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music.alignment import align
from assessor.music.assumptions import sentences
from assessor.music.notes import LEFT, RIGHT, Ornament, pitch_name
from tests.made_up_music import changed, delayed, perform, row_at, tune, with_added, with_notes, without

SCORE = tune()
GRAMMAR = load_grammar("classical")
GRAMMAR = GRAMMAR.model_copy(update={"score": GRAMMAR.score.model_copy(update={"stumble_notes": 8})})
METRICS = {metric.name: metric for evaluator in AGAINST_SCORE for metric in evaluator.metrics}


def heard(take, score=SCORE):
    result = run(AGAINST_SCORE, Context(Hearing(take, GRAMMAR), align(take, score)))
    return replace(result, findings=tuple(sorted(result.findings, key=lambda finding: finding.start)))


def places(result):
    return [(finding.kind, finding.bar, finding.hand) for finding in result.findings]


def test_a_clean_slow_take_has_no_findings_and_its_tempo():
    result = heard(perform(SCORE, speed=0.75))
    assert (result.findings, sentences(result.assumptions)) == ((), ())
    assert result.metrics.keys() == METRICS.keys()
    expected = dict.fromkeys(METRICS, 0) | {"tempo_of_mark": 0.75, "written_tempo": 90, "coverage": 1}
    expected["plodding"] = 1 - 0.75 / 0.9
    for metric in expression.METRICS:  # the tune has no marks, touch or pedal
        del result.metrics[metric.name], expected[metric.name]
    assert result.metrics == pytest.approx(expected, rel=0.01, abs=0.02)


def test_slips_are_named_by_bar_and_hand():
    take = changed(perform(SCORE), row_at(SCORE, 9), pitch=75)
    result = heard(with_added(without(take, row_at(SCORE, 20, LEFT)), (21.7, 39)))
    assert places(result) == [("wrong", "3", "right"), ("missed", "6", "left"), ("extra", "11", "left")]
    assert result.findings[0].detail == f"Eb5 for {pitch_name(SCORE.notes['pitch'][row_at(SCORE, 9)])}"
    assert [result.metrics[f"{kind}_rate"] for kind in ("wrong", "missed", "extra")] == [1 / 96] * 3


def test_a_brushed_key_counts_for_less():
    (finding,) = heard(with_added(perform(SCORE), (21.25, 85), duration=0.02)).findings
    assert (finding.detail, finding.strength) == ("C#6 brushed", 0.3)


def test_ornament_notes_are_never_errors():
    row = row_at(SCORE, 21)
    key = SCORE.notes["pitch"][row]
    take = with_added(perform(SCORE), (11.6, key + 2), (11.7, key), (11.8, key - 1), (11.9, key))
    assert heard(take, changed(SCORE, row, ornament=Ornament.TURN)).findings == ()


def test_stopping_early_is_coverage_and_not_missed_notes():
    result = heard(perform(SCORE, (0, 24)))
    assert (result.findings, result.metrics["coverage"]) == ((), 0.375)
    assert sentences(result.assumptions) == (
        "The take covers 38% of the score (bars 1-6). Only that is judged.",
    )


def test_leaving_out_a_repeat_is_no_fault():
    score = tune(order=[*range(4), *range(4, 12), *range(4, 12), *range(12, 16)])
    result = heard(perform(SCORE), score)
    assert (result.findings, result.metrics["coverage"]) == ((), 1)
    assert sentences(result.assumptions) == ("Repeats are not taken as written, which is no fault.",)


def test_a_restart_and_a_skip_are_one_finding_each():
    result = heard(perform(SCORE, (0, 24), (8, 32), (48, 64), pause=1.5))
    assert [(finding.kind, finding.bar, finding.detail) for finding in result.findings] == [
        ("restart", "6", "went back to bar 3"),
        ("skip", "8", "skipped to bar 13"),
    ]
    assert "(bars 1-8, 13-16)" in sentences(result.assumptions)[0]


def test_a_stumble_lists_its_notes_but_counts_once():
    result = heard(perform(SCORE, (0, 24), (20, 64), pause=1.5))
    assert [(finding.kind, finding.strength) for finding in result.findings] == [("extra", 0)] * 6 + [
        ("restart", 1)
    ]
    assert result.metrics["extra_rate"] == 0


def test_a_stop_is_a_hesitation_but_a_written_rest_is_not():
    take = delayed(perform(SCORE), 24, 2.0)
    (finding,) = heard(take).findings
    assert (finding.kind, finding.bar, finding.detail) == ("hesitation", "7", "came in 2.0 s late")
    assert heard(take, delayed(SCORE, 24, 2.0)).findings == ()


def test_dotted_notes_played_even_are_a_rhythm_error():
    dotted = changed(SCORE, row_at(SCORE, 21), onset_seconds=10.75)
    assert places(heard(perform(SCORE), dotted)) == [("rhythm", "6", "right")] * 2


def test_a_gradual_or_lasting_change_of_tempo_is_no_rhythm_error():
    take = perform(SCORE)
    for bend in (lambda at: at + at**2 / 40, lambda at: np.maximum(at, 2 * at - 17)):
        notes = take.notes.copy()
        notes["onset_seconds"] = bend(notes["onset_seconds"])
        assert heard(with_notes(take, notes)).findings == ()


def test_a_pause_that_is_slowed_into_is_no_hesitation():
    abrupt = delayed(perform(SCORE), 24, 0.6)
    assert places(heard(abrupt)) == [("hesitation", "7", None)]
    prepared = heard(delayed(delayed(abrupt, 23, 0.25), 22, 0.1))
    assert sum(finding.strength for finding in prepared.findings) < 0.5


def test_one_hand_alone_and_an_octave_up_is_one_fault():
    take = without(perform(SCORE), np.flatnonzero(SCORE.notes["hand"] == LEFT))
    take.notes["pitch"] += 12
    result = heard(take)
    assert places(result) == [("octave", "1", "right")]
    assert (
        sentences(result.assumptions)[0]
        == "The right hand plays alone (bars 1-16), so only its notes are judged there."
    )


def test_what_cannot_be_measured_is_none():
    assert heard(perform(SCORE), replace(SCORE, tempo_marked=False)).metrics["tempo_of_mark"] is None
    take = perform(SCORE, (0, 2))
    take.notes["pitch"] = 30
    assert heard(take).metrics == dict.fromkeys(METRICS) | {"coverage": 0}


@pytest.mark.parametrize(
    ("hands", "first", "last", "octaves"),
    [
        ((RIGHT,), 1, 16, 1),
        ((RIGHT,), 1, 2, 1),
        ((RIGHT,), 5, 8, -1),
        ((RIGHT,), 3, 14, 1),
        ((RIGHT, LEFT), 5, 10, 1),
        ((RIGHT, LEFT), 1, 4, -1),
        ((LEFT,), 9, 16, -1),
        ((LEFT,), 5, 7, 1),
    ],
)
def test_a_stretch_in_the_wrong_octave_is_one_located_fault_for_each_hand(hands, first, last, octaves):
    take = perform(SCORE)
    bars = take.notes["onset_beats"] // 4 + 1
    moved = np.isin(take.notes["hand"], hands) & (bars >= first) & (bars <= last)
    take.notes["pitch"][moved] += 12 * octaves
    result = review(take, grammar=GRAMMAR, score=SCORE)
    found = {(one.kind, one.hand, one.bar, one.facts.to_bar, one.facts.octaves) for one in result.findings}
    assert found == {("octave", ("right", "left")[hand], str(first), str(last), octaves) for hand in hands}
    assert result.metrics["octave_rate"] == pytest.approx(moved.mean(), abs=0.02)
    assert [result.metrics[f"{kind}_rate"] for kind in ("wrong", "missed", "extra")] == [0, 0, 0]


def test_an_ornament_does_not_hide_a_wrong_octave():
    take = perform(SCORE)
    take.notes["pitch"][take.notes["hand"] == RIGHT] += 12
    key = take.notes["pitch"][row_at(take, 21)]
    take = with_added(
        changed(take, row_at(take, 21), duration_seconds=0.06), (11.6, key + 2), (11.67, key), duration=0.06
    )
    assert [one.kind for one in review(take, grammar=GRAMMAR, score=SCORE).findings] == ["octave", "ornament"]


def test_one_note_in_the_wrong_octave_is_a_wrong_note():
    row = row_at(SCORE, 9)
    take = changed(perform(SCORE), row, pitch=SCORE.notes["pitch"][row] + 12)
    assert places(heard(take)) == [("wrong", "3", "right")]


@pytest.mark.parametrize("bars", [(5,), (2, 5, 6, 9, 12), (7, 8, 9)])
@pytest.mark.parametrize(("beats", "how"), [(2, "long"), (0.5, "short")])
def test_bars_at_half_or_double_speed_are_wrong_rhythm(bars, beats, how):
    take = perform(SCORE)
    for beat in (4 * bar - count for bar in bars for count in range(4)):
        take = delayed(take, beat, (beats - 1) / 2)
    result = heard(take)
    assert [(one.kind, one.bar, one.facts.how) for one in result.findings] == [
        ("rhythm", str(bar), how) for bar in bars for _ in range(4)
    ]
    for one in result.findings:
        assert (one.facts.written_beats, one.facts.played_beats) == pytest.approx((1, beats), rel=0.1)
    assert result.metrics["written_rhythm_error"] == 4 * len(bars) / 63

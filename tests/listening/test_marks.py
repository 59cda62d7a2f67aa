"""Marks for simulated pupils playing the example minuet, and the verdicts that are their differences."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.catalogue import METRICS
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.marking.rubric import load_marking
from assessor.listening.review import review
from assessor.music.performance import PEDAL
from assessor.music.reading import read
from assessor.reports.views.measures import progress_measures
from assessor.studio.records import Mark
from assessor.training.listening.simulation import CLEAR_FAULTS, Faults, add_faults, perform, retimed
from tests.listening.test_progress import part, spoilt

TWO_ROWS = """
out_of: 20
same_within: 2
measures:
  wrong_rate: {criterion: notes, weight: 3, poor: 10, good: 0}
  balance: {criterion: touch, weight: 1, poor: 0, good: 10}
bands: {Fail: 0, Pass: 10}
rules: [{when: stops, above: 2, at_most: Fail, because: it kept stopping}]
"""
GOOD, POOR = (1 + np.tanh(1)) / 2, (1 - np.tanh(1)) / 2


def marker(tmp_path, text=TWO_ROWS):
    (tmp_path / "mine.yaml").write_text(text)
    return load_grammar(marking=tmp_path / "mine.yaml").marker(with_score=True)


def test_rows_earn_by_the_formula_in_the_units_that_reports_show(tmp_path):
    mark = marker(tmp_path).award({"wrong_rate": 0.05, "balance": 10})
    assert mark.criteria == (("notes", 7.5, 15), ("touch", pytest.approx(5 * GOOD), 5))
    assert (mark.summary, mark.left_out) == ("11.9 out of 20: Pass", ())


def test_what_was_not_measured_is_left_out_and_said(tmp_path):
    mark = marker(tmp_path).award({"wrong_rate": 0.1, "balance": None})
    assert (mark.total, mark.left_out) == (pytest.approx(20 * POOR), ("touch",))
    assert [metric.name for metric in mark.unmeasured] == ["balance"]
    assert marker(tmp_path).award({}) is None


def test_any_attempt_gets_its_marks_and_a_rule_caps_the_band(tmp_path):
    mark = marker(tmp_path, TWO_ROWS + "attempt: 12").award({"wrong_rate": 1, "stops": 3})
    assert (mark.total, mark.band, mark.rules) == (pytest.approx(12), "Fail", ("it kept stopping",))


def test_a_mark_reaches_no_higher_than_the_band_that_a_rule_holds_it_in(tmp_path):
    flowing, halting = (
        Mark.of(marker(tmp_path).award({"wrong_rate": 0, "stops": stops})) for stops in (0, 3)
    )
    assert flowing.total == halting.total
    assert (flowing.reaches(0.8), halting.reaches(0.8), halting.reaches(0.1)) == (True, False, True)


def test_new_bands_leave_the_parents_rules_behind(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: exam\nbands: {Again: 0, Done: 20}")
    assert load_marking("exam").spec.rules
    assert load_marking(tmp_path / "mine.yaml").spec.rules == []


@pytest.mark.parametrize("marking", ["instructors", "exam"])
@pytest.mark.parametrize("with_score", [False, True])
def test_the_parts_add_up(minuet, clean, marking, with_score):
    take, grammar = spoilt(clean, CLEAR_FAULTS["a little of each, slower"]), load_grammar(marking=marking)
    mark = review(take, grammar=grammar, score=minuet if with_score else None).mark
    assert [one.name for one in mark.criteria] == ["notes", "time", "touch", "shape"]
    for parts in (mark.criteria, mark.lines):
        assert np.sum([(one.points, one.out_of) for one in parts], axis=0) == pytest.approx(
            [mark.total, mark.out_of]
        )


@pytest.mark.parametrize("marking", ["instructors", "exam"])
@pytest.mark.parametrize("faults", [Faults(wrong=0.3), Faults(uneven=0.5)])
def test_gross_faults_of_one_kind_fail(minuet, clean, marking, faults):
    grammar = load_grammar(marking=marking)
    good, bad = (review(take, grammar=grammar, score=minuet).mark for take in (clean, spoilt(clean, faults)))
    bands = list(grammar.marking.spec.bands)
    assert (bands.index(good.band) >= 2, bad.band) == (True, bands[0])


def test_the_change_is_the_difference_of_the_two_reviews_marks(classical, minuet, clean):
    result = progress(spoilt(clean, CLEAR_FAULTS["stops"]), clean, grammar=classical, score=minuet)
    assert [mark.total for mark in result.marks] == pytest.approx(
        [result.old.mark.total, result.new.mark.total]
    )
    gained = result.new.mark.total - result.old.mark.total
    assert result.change == pytest.approx(gained / classical.marking.spec.same_within)


def test_two_takes_are_marked_on_the_rows_that_both_have(classical, clean):
    flat = part(clean, slice(None))
    flat.notes["velocity"] = 64
    result = progress(clean, flat, grammar=classical)
    assert (result.verdict, [mark.left_out for mark in result.marks]) == ("same", [("shape",)] * 2)


@pytest.mark.parametrize("with_score", [False, True])
def test_speeding_up_does_not_lean_better(classical, minuet, clean, with_score):
    slow = spoilt(clean, Faults(speed=0.85))
    moments = np.linspace(0, slow.notes["onset_seconds"][-1] + 5, 200)
    hurried = retimed(slow, moments, np.cumsum(np.diff(moments, prepend=0) / np.linspace(1, 1.6, 200)))
    assert progress(slow, hurried, grammar=classical, score=minuet if with_score else None).change < 0


@pytest.mark.parametrize("with_score", [False, True])
def test_a_slurred_piece_played_staccato_is_worse(classical, tmp_path, with_score):
    bars = " | ".join(["(CDEF", "GAGF", "EDEF", "GEDC)"] * 3)
    (tmp_path / "tune.abc").write_text(f"X:1\nM:4/4\nL:1/4\nQ:1/4=120\nK:C\n{bars} |]\n")
    score = read(tmp_path / "tune.abc")
    joined = perform(score, np.random.default_rng(0), looseness=0.02)
    joined.notes["duration_seconds"] = 0.52
    detached = part(joined, slice(None))
    detached.notes["duration_seconds"] = 0.12
    result = progress(joined, detached, grammar=classical, score=score if with_score else None)
    assert result.verdict == "worse"


def test_far_over_the_marked_tempo_is_worse(classical, minuet, clean):
    assert (
        progress(clean, spoilt(clean, Faults(speed=2.5)), grammar=classical, score=minuet).verdict == "worse"
    )


@pytest.mark.parametrize("with_score", [False, True])
@pytest.mark.parametrize("name", ["hesitations", "stops", "uneven"])
def test_the_pedal_does_not_hide_a_worse_take(classical, minuet, clean, name, with_score):
    pedalled = replace(spoilt(clean, CLEAR_FAULTS[name]), pedal=np.array([(0, 127)], PEDAL))
    assert (
        progress(clean, pedalled, grammar=classical, score=minuet if with_score else None).verdict == "worse"
    )


def test_every_row_of_the_default_has_its_sentences():
    assert [name for name in load_marking().spec.measures if not METRICS[name].merit] == []


@pytest.mark.parametrize("with_score", [False, True])
def test_reasons_go_with_the_table_and_begin_with_what_decided(classical, minuet, clean, with_score):
    sloppy = add_faults(clean, Faults(wrong=0.06, hesitations=0.04), np.random.default_rng(1))[0]
    slow = spoilt(clean, Faults(speed=0.6))
    result = progress(slow, sloppy, grammar=classical, score=minuet if with_score else None)
    table = {one.label: one.values for one in progress_measures(result)}
    cited = [ground for ground in result.grounds if ground.points]
    assert (result.verdict, cited[0].points < 0, len(result.reasons) <= 4) == ("worse", True, True)
    assert [table[one.metric.label] for one in cited] == [(one.old, one.new) for one in cited]

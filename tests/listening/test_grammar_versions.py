"""A version 1 grammar's verdict terms go on saying what they said."""

import pytest

from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.marking.rubric import load_marking
from assessor.specs.problems import SpecError
from assessor.training.listening.simulation import CLEAR_FAULTS, Faults
from tests.listening.test_progress import spoilt
from tests.pinned.doors import VERSION_1


def emphasis(grammar, section):
    rows = getattr(grammar.verdict, section).emphasis
    return {name: row.model_dump(exclude_defaults=True) for name, row in rows.items()}


def version_1(tmp_path, verdict):
    (tmp_path / "old.yaml").write_text(f"version: 1\nextends: classical\nverdict: {verdict}\n")
    return load_grammar(tmp_path / "old.yaml")


def test_edited_added_and_removed_terms_carry_over():
    child = load_grammar(VERSION_1 / "grammar-child.yaml")
    assert emphasis(child, "without_score") == {
        "breaks": {"weight": pytest.approx(4 / 2.3, abs=1e-4), "scale": 2},
        "plodding": {"weight": pytest.approx(1.55 / (1.55 + 0.76), abs=1e-4)},  # it lost `speed`
        "unsteadiness": {"weight": 2},
        "missed_notes": {"scale": 0.55},  # from classical
    }
    assert emphasis(child, "with_score") == {
        "wrong_notes": {"free": -0.004},
        "hands_apart": {"weight": 4, "scale": pytest.approx(0.2)},
    }
    assert (child.verdict.same_within, child.verdict.with_score.noise) == (1.5, 3)


def test_fitted_weights_carry_over_as_how_far_they_moved():
    rows = emphasis(load_grammar(VERSION_1 / "grammar-fitted-verdict.yaml"), "without_score")
    assert rows["plodding"] == {"weight": pytest.approx((1.72 + 0.8) / (1.55 + 0.76), abs=1e-4)}
    assert rows["unevenness"] == {"weight": pytest.approx(1.14 / 1.16, abs=1e-4)}
    assert rows["breaks"] == {}


@pytest.mark.parametrize("section", ["without_score", "with_score"])
def test_every_term_has_a_row_and_one_that_was_off_stays_off(section):
    rows = emphasis(load_grammar(VERSION_1 / "grammar-frozen.yaml"), section)
    assert rows.keys() <= load_marking().spec.measures.keys()
    assert rows["hands_apart"] == rows["unsteadiness"] == {"weight": 0}


def test_a_term_that_was_removed_no_longer_tells(tmp_path, classical, minuet, clean):
    deaf = version_1(tmp_path, "{with_score: {terms: {wrong_notes: null}}}")
    wrong = spoilt(clean, CLEAR_FAULTS["wrong notes"])
    verdicts = [progress(clean, wrong, grammar=one, score=minuet).verdict for one in (classical, deaf)]
    assert verdicts == ["worse", "same"]


def test_a_heavier_term_decides_and_takes_nothing_from_the_others(tmp_path, classical, clean):
    keen = version_1(tmp_path, "{without_score: {terms: {plodding: {weight: 30}}}}")
    slower = spoilt(clean, Faults(speed=0.7, wrong=0.003))
    usual, heavier = (progress(clean, slower, grammar=one) for one in (classical, keen))
    assert (usual.verdict, heavier.verdict) == ("same", "worse")
    assert heavier.points["wrong_notes"] == pytest.approx(usual.points["wrong_notes"], rel=0.1)


@pytest.mark.parametrize("term", ["{weight: -1}", "{weight: much}", "{wieght: 1}", "{scale: 0}", "3"])
def test_a_faulty_term_is_still_reported_at_its_line(tmp_path, term):
    with pytest.raises(SpecError, match=r"old\.yaml:3: .*breaks"):
        version_1(tmp_path, f"{{with_score: {{terms: {{breaks: {term}}}}}}}")


@pytest.mark.parametrize("folder", ["version_2", "version_3"])
def test_a_whole_grammar_of_a_later_version_opens_and_hears(minuet, clean, folder):
    stored = load_grammar(VERSION_1.with_name(folder) / "grammar-frozen.yaml")
    assert (
        progress(clean, spoilt(clean, CLEAR_FAULTS["stops"]), grammar=stored, score=minuet).verdict == "worse"
    )


def test_version_3_keeps_its_limit_for_slow_words(tmp_path):
    (tmp_path / "mine.yaml").write_text("version: 3\nextends: classical\nadvice: {slow_words_bpm: 70}\n")
    assert load_grammar(tmp_path / "mine.yaml").comparison.slow_words_bpm == 70

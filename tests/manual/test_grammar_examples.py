"""Every grammar example in the manual does what its comment claims."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.results import Finding
from assessor.listening.review import review
from assessor.listening.trouble import error_groups, find_trouble
from tests.listening.test_hearing import TUNE, gaps_with, take
from tests.made_up_music import delayed, perform, tune

PAGE = (Path(__file__).parents[2] / "docs/designers/grammars.md").read_text(encoding="utf-8")
# A new one needs a test. The last is a file of patterns, which tests/listening/test_scales.py tries.
EDITED, EMPHASIS, RULE, _ = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(scope="module")
def classical():
    return load_grammar("classical")


@pytest.fixture
def grammar(tmp_path):
    def loaded(text):
        (tmp_path / "example.yaml").write_text(text, encoding="utf-8")
        return load_grammar(tmp_path / "example.yaml")

    return loaded


def out_of_time(piece, grammar):
    return [one for one in review(piece, grammar=grammar).findings if one.kind in ("rhythm", "hesitation")]


@pytest.mark.parametrize("swung", [[6], [2, 3, 8, 9, 14, 15], range(20)])
def test_swung_quavers_are_allowed(grammar, classical, swung):
    gaps = {2 * beat + off: 0.8 * (2 - off) / 3 for beat in swung for off in (0, 1)}
    piece = take(TUNE, [gaps.get(at, 0.4) for at in range(40)])
    assert out_of_time(piece, grammar(EDITED)) == []
    assert review(piece, grammar=grammar(EDITED)).metrics["unsteadiness"] < 0.01
    assert out_of_time(piece, classical) or len(swung) > 1


def test_it_stops_less_often_and_never_for_dragging(grammar, classical):
    def spots(kind, strength, settings):
        return len(find_trouble(error_groups([Finding(kind, 0, 1, strength=strength)], settings), settings))

    edited = grammar(EDITED).trouble
    assert [spots("rhythm", 1, one) for one in (classical.trouble, edited)] == [1, 0]
    assert [spots("drag", 3, one) for one in (classical.trouble, edited)] == [1, 0]
    assert spots("stop", 1, edited) == 1


def test_a_slide_is_heard(grammar):
    piece = take([*TUNE[:12], 64, 65, *TUNE[12:]], gaps_with({11: 0.36, 12: 0.07, 13: 0.07}, 42))
    heard = review(piece, grammar=grammar(EDITED)).findings
    assert [(one.detail, one.notes) for one in heard if one.kind == "ornament"] == [("slide", (12, 13, 14))]


def test_it_never_says_too_slow(grammar, classical):
    score = tune()
    said = (
        review(perform(score, speed=0.6), grammar=one, score=score, tempo=120).advice
        for one in (classical, grammar(EDITED))
    )
    assert ["too_slow" in {one.topic for one in advice} for advice in said] == [True, False]


def test_a_clearer_change_is_asked_for(grammar, classical):
    clearer = classical.model_copy(update={"verdict": grammar(EDITED).verdict})
    pairs = [(take(TUNE), take(TUNE, gap)) for gap in np.linspace(0.5, 1.2, 31)]
    verdicts = {tuple(progress(*pair, grammar=one).verdict for one in (classical, clearer)) for pair in pairs}
    assert ("worse", "same") in verdicts
    assert ("same", "worse") not in verdicts


def test_an_emphasis_makes_breaks_matter_more(grammar, classical):
    score = tune()
    takes = perform(score), delayed(delayed(perform(score), 21, 2.2), 41, 2.2)
    plain, leaning = (progress(*takes, grammar=one, score=score) for one in (classical, grammar(EMPHASIS)))
    assert leaning.points["breaks"] < 1.5 * plain.points["breaks"] < 0


def test_a_rule_gives_its_verdict(grammar):
    tree = grammar(f"version: 2\nextends: objective-ear\nverdict:\n  tree:\n    rules:\n      {RULE}")
    rough, smooth = take(TUNE, gaps_with({12: 0.53, 25: 0.53})), take(TUNE, 0.45)
    assert progress(rough, smooth, grammar=tree).change > 0
    assert progress(rough, replace(rough), grammar=tree).verdict == "same"

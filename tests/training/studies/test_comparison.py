import numpy as np
import pytest

pytest.importorskip("scipy")

from assessor.grading.descriptors.catalogue import COLUMN, NAMES
from assessor.music.notes import NOTE
from assessor.music.performance import Performance
from assessor.training.baselines.music21_features import EXTRACTORS, piece_features
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.descriptor_columns import DESCRIPTORS
from assessor.training.datasets.study import Study
from assessor.training.datasets.work_table import work_table
from assessor.training.studies.comparison import compare
from assessor.training.studies.models import MODELS, Model, Prediction, Trial


def corpus(levels, groups, values=None):
    values = np.zeros((len(levels), 1, len(NAMES))) if values is None else values
    titles = tuple(map(str, range(len(levels))))
    files = tuple((title,) for title in titles)
    return Corpus(tuple("abc"), np.array(levels), np.array(groups), titles, files, tuple(values), DESCRIPTORS)


def test_no_model_sees_a_tested_group_or_its_levels(monkeypatch):
    trials = []

    def spy(trial):
        trials.append(trial)
        ones = np.ones(len(trial.test), int)
        return Prediction(ones, (ones, ones + 1))

    monkeypatch.setitem(MODELS, "spy", Model("a spy", spy))
    levels = [0] * 10 + [1] * 25 + [2] * 5
    study = Study("test", corpus(levels, np.arange(40) // 2), (corpus(levels, np.arange(40)),))
    (standing,) = compare(study, models=["spy"]).standings
    for trial in trials:
        assert not set(trial.test.groups) & {*trial.train.groups, *trial.related[0].groups}
        assert len(trial.train) + len(trial.test) == 40
        assert not trial.test.levels.any()
    assert np.bincount([int(title) for trial in trials for title in trial.test.titles]).tolist() == [3] * 40
    assert standing[2:] == pytest.approx((1 / 3, 0, 2 / 3, 0, 1, 0.75, 2))


def test_a_work_is_trained_on_by_its_richest_movement_with_gaps_filled():
    values = [np.zeros((count, len(NAMES))) for count in (2, 1, 1)]
    values[0][:, COLUMN["left.pitch_set_lz"]] = [5, 90]
    for work, beats in zip(values, ([200, 60], [80], [np.nan]), strict=True):
        work[:, COLUMN["both.beat"]] = beats
    table, usual = work_table(corpus([0, 1, 2], [0, 1, 2], values), ["both.beat"])
    assert (table.ravel().tolist(), usual.tolist()) == ([60, 80, 70], [70])


@pytest.mark.parametrize(
    ("model", "descriptor", "sees_it"),
    [
        ("logistic", "left.pitch_set_lz", True),
        ("no-lz", "left.pitch_set_lz", False),
        ("no-average-pitch", "right.average_pitch", False),
        ("linear", "both.repetition", True),
        ("linear-earlier", "both.repetition", False),
    ],
)
def test_an_ablation_is_blind_to_what_it_leaves_out(model, descriptor, sees_it, monkeypatch):
    pytest.importorskip("sklearn")
    monkeypatch.setattr(pytest.importorskip("assessor.training.baselines.rubricnet"), "WAVES", 1)
    levels, values = np.arange(30) % 3, np.zeros((30, 1, len(NAMES)))
    values[:, 0, COLUMN[descriptor]] = levels
    works = corpus(levels, np.arange(30), values)
    predicted = MODELS[model].predict(Trial(works, None, (), works, 0)).levels
    assert predicted.tolist() == (levels.tolist() if sees_it else [predicted[0]] * 30)


def test_music21_measures_our_notes_in_seconds():
    notes = np.zeros(9, NOTE)
    notes["pitch"] = [60, 62, 64, 65, 67, 65, 64, 62, 62]
    notes["onset_seconds"], notes["duration_seconds"] = 7 + np.arange(9) * 0.25, 0.125
    found = dict(zip(EXTRACTORS, piece_features(Performance("tune", notes)), strict=True))
    # Range, repeated notes, stepwise motion, mean length, and mean time between attacks.
    assert [found[name] for name in ("P10", "M9", "M11", "R17", "R22")] == [7, 1 / 8, 7 / 8, 0.125, 0.25]
    assert np.isfinite(piece_features(Performance("one note", notes[:1]))).sum() > 15

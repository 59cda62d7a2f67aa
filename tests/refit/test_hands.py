import numpy as np
import pytest

from assessor.music.hand_context import describe, line_up
from assessor.music.hands import infer_hands, left_odds, shipped_weights
from assessor.music.notes import LEFT, NOTE, RIGHT
from refit.hand_examples import Example, replayed, without_copies
from refit.hand_exercises import exercise


def duet(seed, count=400):
    """Two lines that wander up and down together, so that no fixed key divides them."""
    random, notes = np.random.default_rng(seed), np.zeros(count, NOTE)
    notes["onset_seconds"], notes["duration_seconds"] = np.arange(count) // 2 * 0.25, 0.25
    notes["hand"] = [LEFT, RIGHT] * (count // 2)
    drift = 55 + 14 * np.sin(notes["onset_seconds"] / 2)
    notes["pitch"] = drift + random.integers(0, 5, count) + 9 * (notes["hand"] == RIGHT)
    return notes


def test_an_excerpt_of_held_out_music_is_not_fitted_on_under_another_name():
    copy = duet(0)[100:300]
    copy["onset_seconds"] *= 1.7
    examples = [Example("asap", "held", "test", duet(0)), Example("graded", "copy", "fit", copy)]
    examples.append(Example("graded", "other", "fit", duet(1)))
    assert [one.name for one in without_copies(examples)] == ["held", "other"]


def test_replaying_loosens_chords_but_keeps_intervals_and_hands():
    notes = duet(0)
    again = replayed(notes, np.random.default_rng(0), loosen=True)
    assert np.ptp(again["pitch"] - notes["pitch"]) == 0
    assert again["hand"].tolist() == notes["hand"].tolist()
    assert 0.002 < np.std(again["onset_seconds"][::2] - again["onset_seconds"][1::2]) < 0.03


def test_exercises_lie_on_the_keyboard_with_the_left_hand_below():
    random = np.random.default_rng(0)
    for notes in (exercise(random) for _ in range(100)):
        assert 21 <= notes["pitch"].min() < notes["pitch"].max() <= 108
        assert notes["pitch"][notes["hand"] == LEFT].mean() < notes["pitch"][notes["hand"] == RIGHT].mean()


def test_torch_and_numpy_agree():
    torch = pytest.importorskip("torch")
    from refit.hands import torch_left_log_odds

    line, weights = line_up(duet(0)), shipped_weights()
    odds = torch_left_log_odds(
        {name: torch.from_numpy(value) for name, value in weights.items()}, *describe(line)
    )
    assert odds.numpy() == pytest.approx(left_odds(line, weights), abs=1e-3)


def test_a_short_fit_learns_to_separate_new_music(monkeypatch):
    pytest.importorskip("torch")
    from refit import hands

    monkeypatch.setattr(hands, "POOL_EXCERPTS", 10)
    monkeypatch.setattr(hands, "BATCH_NOTES", 384)
    weights = hands.fit_hands(
        [Example("graded", "duet", "fit", duet(0))], stages=[hands.Stage(60, 4e-3, {"graded": 1}, 0)]
    )
    notes = duet(1)
    assert np.mean(infer_hands(notes, weights=weights) == notes["hand"]) > 0.97

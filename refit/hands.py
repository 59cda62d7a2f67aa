"""Fitting the hand separator, corpora/hands.npz.

The first stage learns mostly from scores, transposed and given simulated uneven timing. The second weighs
recordings and beginners' music more, and adds simulated exercises. The saved weights are a blend of the two.
"""

import io
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch

from assessor.music.hand_context import describe, line_up
from assessor.music.hand_network import LAYERS, left_log_odds, neighbours
from assessor.music.notes import LEFT
from assessor.specs.builtin import data_folder
from assessor.specs.saving import ARRAYS, save
from refit.hand_examples import Example, load_examples, replayed
from refit.hand_exercises import exercise
from refit.recordings import Research

READ_WIDTH, STATE_WIDTH, MESSAGE_WIDTH, MIX_WIDTH = 96, 48, 16, 64
EXCERPT_NOTES, PASSAGE_NOTES, BATCH_NOTES, POOL_EXCERPTS = 768, 128, 1536, 200
EXERCISES = 1000


class Stage(NamedTuple):
    steps: int
    peak_rate: float
    shares: dict[str, float]  # of the excerpts, by source
    one_hand_share: float
    blend: float = 1.0  # a mean of the stages' weights does better on unseen recordings than the last alone


# Scores are plentiful, so they teach first. Then recordings and beginners' music weigh more.
STAGES = (
    Stage(24_000, 4e-3, {"hannds": 0.36, "graded": 0.58, "mikrokosmos": 0.06}, 0.08, 0.25),
    Stage(6_000, 1.5e-3, {"hannds": 0.42, "graded": 0.3, "mikrokosmos": 0.1, "exercises": 0.18}, 0.04, 0.75),
)

Passage = tuple[np.ndarray, np.ndarray, np.ndarray]  # features, links, whether each note is the left hand's


def fit_hands(
    examples: list[Example], *, stages: Sequence[Stage] = STAGES, seed: int = 0
) -> dict[str, np.ndarray]:
    """The network's weights, fitted on the examples whose role is `fit`, and on simulated exercises."""
    torch.set_num_threads(1)
    random = np.random.default_rng(seed)
    fitted = [one for one in examples if one.role == "fit"]
    fitted += [Example("exercises", "", "fit", exercise(random)) for _ in range(EXERCISES)]
    features, _ = describe(line_up(fitted[0].notes))
    weights = _initial_weights(features.shape[1], torch.Generator().manual_seed(seed))
    blended = {name: np.zeros(value.shape) for name, value in weights.items()}
    for stage in stages:
        _train(weights, _batches(fitted, stage, random), stage)
        for name, value in weights.items():
            blended[name] += stage.blend * value.detach().numpy()
    return {name: value.astype(np.float16) for name, value in blended.items()}


def _train(weights: dict[str, torch.Tensor], batches: Iterator[Passage], stage: Stage) -> None:
    steps = stage.steps
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.05, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        stage.peak_rate,
        total_steps=steps,
        pct_start=0.05,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    recent = 0.0
    for step in range(1, steps + 1):
        features, links, left = next(batches)
        odds = torch_left_log_odds(weights, features, links)
        loss = torch.nn.functional.binary_cross_entropy_with_logits(odds, torch.from_numpy(left).float())
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 1000 == 0:
            print(f"step {step} of {steps}: loss {recent / 1000:.4f}", file=sys.stderr)
            recent = 0.0


def torch_left_log_odds(
    weights: dict[str, torch.Tensor], features: np.ndarray, links: np.ndarray
) -> torch.Tensor:
    """The network's output, with gradients."""
    heard = [torch.from_numpy(others.ravel()) for others in neighbours(links)]
    return left_log_odds(
        weights,
        torch.from_numpy(features),
        heard,
        dense=torch.addmm,
        rectify=torch.relu_,
        gather=lambda values, rows: values.index_select(0, rows),
    )


def _initial_weights(features: int, random: torch.Generator) -> dict[str, torch.Tensor]:
    shapes = {"read": (features, READ_WIDTH), "embed": (READ_WIDTH, STATE_WIDTH), "decide": (STATE_WIDTH, 1)}
    for layer in range(len(LAYERS)):
        shapes[f"say{layer}"] = (STATE_WIDTH, MESSAGE_WIDTH)
        shapes[f"own{layer}"] = (STATE_WIDTH, MIX_WIDTH)
        shapes[f"hear{layer}"] = (4 * MESSAGE_WIDTH, MIX_WIDTH)
        shapes[f"update{layer}"] = (MIX_WIDTH, STATE_WIDTH)
    weights = {}
    for name, shape in shapes.items():
        size = (0.3 if name.startswith("update") else 1) / shape[0] ** 0.5
        weights[name] = torch.randn(shape, generator=random) * size
        if not name.startswith("hear"):
            weights[f"{name}_bias"] = torch.zeros(shape[1])
    return {name: value.requires_grad_() for name, value in weights.items()}


def _batches(examples: list[Example], stage: Stage, random: np.random.Generator) -> Iterator[Passage]:
    """Endless batches of short passages, each described within a longer excerpt."""
    chances = np.sqrt([len(one.notes) for one in examples])
    sources = np.array([one.source for one in examples])
    for source in set(sources):
        chances[sources == source] *= stage.shares.get(source, 0) / chances[sources == source].sum()
    while True:
        drawn = random.choice(len(examples), POOL_EXCERPTS, p=chances / chances.sum())
        pool = [passage for number in drawn for passage in _passages(examples[number], stage, random)]
        batch: list[Passage] = []
        count = 0
        for number in random.permutation(len(pool)):
            features, links, left = pool[number]
            batch.append((features, links + count, left))
            count += len(left)
            if count >= BATCH_NOTES:
                all_features, all_links, all_left = zip(*batch, strict=True)
                yield np.vstack(all_features), np.hstack(all_links), np.hstack(all_left)
                batch, count = [], 0


def _passages(example: Example, stage: Stage, random: np.random.Generator) -> Iterator[Passage]:
    start = int(random.integers(-EXCERPT_NOTES // 2, len(example.notes) - EXCERPT_NOTES // 2 + 1))
    start = max(0, min(start, len(example.notes) - EXCERPT_NOTES))
    notes = example.notes[start : start + EXCERPT_NOTES]
    if random.random() < stage.one_hand_share:  # hands-separate practice
        notes = notes[notes["hand"] == random.choice(notes["hand"])][
            : random.integers(16, EXCERPT_NOTES // 2)
        ]
    notes = replayed(notes, random, loosen=example.source != "hannds" and random.random() < 0.6)
    line = line_up(notes)
    features, links = describe(line)
    left = notes["hand"][line.source] == LEFT
    for first in range(0, len(left), PASSAGE_NOTES):
        part = slice(first, first + PASSAGE_NOTES)
        yield features[part], (links[:, part] - first).clip(0, len(left[part]) - 1), left[part]


def refit_hands(data: Research) -> None:
    packed = io.BytesIO()
    np.savez(packed, allow_pickle=False, **fit_hands(load_examples(data.folder)))
    save(data_folder("corpora") / "hands.npz", packed.getvalue(), ARRAYS, overwrite=True)

"""Comparing models on the same splits of a labelled corpus."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from assessor.errors import InputError, UsageError
from assessor.specs.problems import suggestion
from assessor.training.baselines.music21_features import EXCERPT_NOTES, EXTRACTORS
from assessor.training.datasets.folds import agreement
from assessor.training.datasets.study import Round, Split, Study
from assessor.training.rubrics.fitting import Recipe
from assessor.training.studies.models import DEFAULT_MODELS, MODELS, Prediction, Trial
from assessor.training.studies.results import Comparison, Standing


def check_models(names: Sequence[str]) -> None:
    """Refuse a misspelt model before any corpus is read."""
    for name in names:
        if name not in MODELS:
            raise UsageError(f"unknown model {name}{suggestion(name, MODELS)}")


def compare(
    study: Study,
    *,
    models: Sequence[str] = (),
    every_model: bool = False,
    seeds: int | None = None,
    track: Callable[[list], Iterable] = iter,
) -> Comparison:
    """Fit each model on each split's training works, tuning included, and test it on the rest.

    `track` is given the list of fits to go through, and may show their progress.
    """
    check_models(models)
    rounds, method = study.rounds(seeds)
    assumed = [method, *study.assumed]
    wanted = list(dict.fromkeys(models or (MODELS if every_model else DEFAULT_MODELS)))
    if not models and not study.related:
        wanted = [name for name in wanted if name != "rubric-alone"]
    if unfit := [name for name in wanted if MODELS[name].needs_notes and not study.has_notes]:
        if models:
            raise InputError(study.name, f"holds descriptors but no music, which the model {unfit[0]} needs")
        wanted = [name for name in wanted if name not in unfit]
        assumed.append(f"Left out, since the corpus holds descriptors but no music: {', '.join(unfit)}.")
    if study.related and "rubric" in wanted:
        count = sum(map(len, study.related))
        assumed.append(
            f"Our rubric also learns from {count} labels on other scales, never of a tested group."
        )
    if any("music21" in name for name in wanted):
        assumed.append(
            f"music21's features are {len(EXTRACTORS)} of its jSymbolic extractors, on the middle "
            f"{EXCERPT_NOTES} notes of each work's main movement."
        )
    # Our rubric needs no extra, so it goes last: a missing package shows at once.
    fits = [(name, split) for name in reversed(wanted) for splits in rounds for split in splits]
    predictions: dict[str, list[Prediction]] = {name: [] for name in wanted}
    for name, split in track(fits):
        predictions[name].append(MODELS[name].predict(_trial(study, split)))
    standings = []
    for name in wanted:
        made = iter(predictions[name])
        figures = [_figures(study, splits, [next(made) for _ in splits]) for splits in rounds]
        standings.append(_standing(name, np.array(figures)))
    return Comparison(
        study.name, len(study.corpus), study.corpus.level_names, tuple(standings), tuple(assumed)
    )


def _trial(study: Study, split: Split) -> Trial:
    test = study.corpus.subset(split.test)
    related = Recipe(related=study.related).without(test.groups).related
    unlabelled = replace(test, levels=np.zeros_like(test.levels))
    return Trial(study.corpus.subset(split.train), split.validation, related, unlabelled, split.seed)


def _figures(study: Study, splits: Round, predictions: list[Prediction]) -> list[float]:
    """Accuracy, MSE, within one, coverage and width, over all the works that a round tests."""
    levels = np.concatenate([study.corpus.levels[split.test] for split in splits])
    figures = agreement(levels, np.concatenate([one.levels for one in predictions]))
    ranges = [one.likely for one in predictions if one.likely is not None]
    if not ranges:
        return [*figures, np.nan, np.nan]
    low, high = np.hstack(ranges)
    return [*figures, np.mean((low <= levels) & (levels <= high)), np.mean(high - low + 1)]


def _standing(name: str, figures: np.ndarray) -> Standing:
    accuracy, mse, within_one, coverage, width = figures.mean(axis=0).tolist()
    accuracy_sd, mse_sd = figures[:, :2].std(axis=0).tolist()
    likely = (None, None) if np.isnan(coverage) else (coverage, width)
    return Standing(name, MODELS[name].description, accuracy, accuracy_sd, mse, mse_sd, within_one, *likely)

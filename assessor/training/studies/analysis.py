"""RubricNet's analyses of a labelled corpus, and the second paper's I-RELIEF weights and embedding."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import NUMBERS, RUBRICNET
from assessor.grading.rubric import load_rubric
from assessor.training.baselines.rubricnet import fit_rubricnet
from assessor.training.datasets.study import Study
from assessor.training.datasets.work_table import DBN_ELM, measured, work_table
from assessor.training.studies.relevance import cluster, conditional_correlations, relief_weights, tau_c
from assessor.training.studies.results import Analysis, Merge

DESCRIPTOR_SETS = {"rubricnet": RUBRICNET, "dbn-elm": DBN_ELM, "all": NUMBERS}
SPLITS = 5
EMBEDDING_NEIGHBOURS = 12


def descriptor_set(name: str) -> Sequence[str]:
    """A paper's descriptors, the whole catalogue, or the rows of a rubric."""
    return DESCRIPTOR_SETS.get(name.lower()) or load_rubric(name).rows


def analyse(study: Study, wanted: Sequence[str], *, track: Callable[[list], Iterable] = iter) -> Analysis:
    """How descriptors relate to levels, to each other, and to RubricNet's scores of unseen works."""
    corpus = study.corpus
    names = measured(corpus, wanted)
    if len(names) < 2:
        raise InputError(study.name, "has values for fewer than two of these descriptors")
    values, _ = work_table(corpus, names)
    taus = tau_c(values, corpus.levels[:, None])[:, 0]
    order = np.argsort(-np.nan_to_num(abs(taus)), kind="stable")
    names, values = [names[column] for column in order], values[:, order]
    correlations = conditional_correlations(values, corpus.levels)
    linkage = cluster(correlations)
    contributions, boundaries = _rubricnet_views(study, values, track)
    assumed = [
        f"Contributions and boundaries come from RubricNet fitted on {len(boundaries)} splits; "
        "contributions are measured on each split's test works.",
        *study.assumed,
    ]
    if len(corpus.stacked) > len(corpus):
        assumed.append("A work of several movements is described by the one with the most distinct material.")
    if len(names) < len(wanted):
        assumed.append(f"{len(wanted) - len(names)} descriptors have no values here and are left out.")
    return Analysis(
        corpus=study.name,
        works=len(corpus),
        levels=corpus.level_names,
        descriptors=tuple(names),
        tau_c=taus[order],
        relief=relief_weights(values, corpus.levels),
        correlations=correlations,
        linkage=linkage,
        merges=_merges(linkage, names),
        contributions=contributions,
        boundaries=boundaries,
        assumed=tuple(assumed),
    )


def embeddings(study: Study, names: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """The works in two dimensions from 0 to 1, by locally linear embedding: before and after the DBN."""
    from sklearn.manifold import LocallyLinearEmbedding
    from sklearn.preprocessing import minmax_scale

    from assessor.training.baselines.dbn_elm import fit_dbn_elm

    corpus = study.corpus
    values, _ = work_table(corpus, names)
    network = fit_dbn_elm(values, corpus.levels, corpus.groups, level_count=len(corpus.level_names))
    neighbours = min(EMBEDDING_NEIGHBOURS, len(corpus) - 1)
    embedding = LocallyLinearEmbedding(n_neighbors=neighbours, reg=0.01, eigen_solver="dense")
    before, after = (
        minmax_scale(embedding.fit_transform(features))
        for features in (minmax_scale(values), network.deep_features(values))
    )
    return before, after


def _rubricnet_views(
    study: Study, values: np.ndarray, track: Callable[[list], Iterable]
) -> tuple[np.ndarray, np.ndarray]:
    """Each descriptor's mean points by level above the lowest level's, and each split's level starts."""
    corpus, count = study.corpus, len(study.corpus.level_names)
    splits = [split for splits in study.rounds(1)[0] for split in splits][:SPLITS]
    points, levels, boundaries = [], [], []
    for split in track(splits):
        train = split.train
        network = fit_rubricnet(
            values[train],
            corpus.levels[train],
            corpus.groups[train],
            level_count=count,
            validation=split.validation,
        )
        scores = network.scores(values) / 2
        # Networks differ by a constant for each descriptor, which is taken out before they are pooled.
        points.append(scores[split.test] - scores.mean(axis=0))
        levels.append(corpus.levels[split.test])
        boundaries.append((network.thresholds + values.shape[1]) / 2)
    all_points, all_levels = np.concatenate(points), np.concatenate(levels)
    means = np.full((count, values.shape[1]), np.nan)
    for level in np.unique(all_levels):
        means[level] = all_points[all_levels == level].mean(axis=0)
    return (means - means[all_levels.min()]).T, np.array(boundaries).clip(0, values.shape[1])


def _merges(linkage: np.ndarray, names: Sequence[str]) -> tuple[Merge, ...]:
    sets: list[tuple[str, ...]] = [(name,) for name in names]
    merges = []
    for first, second, distance, _ in linkage.tolist():
        merges.append(Merge(sets[int(first)], sets[int(second)], distance))
        sets.append(sets[int(first)] + sets[int(second)])
    return tuple(merges)

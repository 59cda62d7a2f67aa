"""A corpus's analysis as PNG plots."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from matplotlib import colormaps, rc_context
from matplotlib.figure import Figure
from scipy.cluster.hierarchy import dendrogram

from assessor.errors import InputError
from assessor.reports.text import printable
from assessor.specs.saving import PNG, check_writable, save
from assessor.training.studies.results import Analysis

PLOTS = ("relevance", "correlations", "clusters", "contributions", "boundaries", "embedding")


def check_folder(folder: Path, *, overwrite: bool) -> None:
    """Refuse before any slow work if a plot would replace a file unasked."""
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "is a file; give a folder for the plots")
    for name in PLOTS if folder.exists() else ():
        check_writable(folder / f"{name}.png", PNG, overwrite=overwrite)


def save_plots(
    analysis: Analysis,
    embeddings: tuple[np.ndarray, np.ndarray],
    levels: np.ndarray,
    folder: Path,
    *,
    overwrite: bool,
) -> None:
    """Write each of PLOTS. `embeddings` and `levels` have a row for each work."""
    folder.mkdir(parents=True, exist_ok=True)
    tall = 1.8 + 0.24 * len(analysis.descriptors)

    @contextmanager
    def plot(name: str, title: str, size: tuple[float, float]) -> Iterator[Figure]:
        with rc_context({"text.parse_math": False}):  # a level's name may hold dollar signs
            figure = Figure(figsize=size, dpi=120, layout="constrained")
            figure.suptitle(title)
            yield figure
            image = io.BytesIO()
            figure.savefig(image, format="png")
        save(folder / f"{name}.png", image.getvalue(), PNG, overwrite=overwrite)

    with plot("relevance", "Each descriptor against the level", (9, tall)) as figure:
        _relevance(figure, analysis)
    with plot("correlations", "Tau-c within a level", (tall + 3, tall + 2)) as figure:
        _grid(figure, analysis.correlations, analysis.descriptors, analysis.descriptors, limit=1, rotation=90)
    with plot("clusters", "Descriptors that vary together within a level", (8, tall)) as figure:
        axes = figure.subplots()
        dendrogram(
            analysis.linkage, labels=analysis.descriptors, orientation="right", leaf_font_size=10, ax=axes
        )
        axes.set_xlabel("average distance, 1 - |tau-c|")
    with plot("contributions", "RubricNet's points by level, above the lowest level's", (8, tall)) as figure:
        limit = np.nanmax(abs(analysis.contributions))
        _grid(figure, analysis.contributions, analysis.descriptors, analysis.levels, limit=limit, rotation=0)
    with plot("boundaries", "RubricNet's decision boundaries", (9, 4)) as figure:
        _boundaries(figure, analysis)
    with plot("embedding", "Locally linear embedding of the works", (11, 5)) as figure:
        _embedding(figure, analysis, embeddings, levels)


def _relevance(figure: Figure, analysis: Analysis) -> None:
    left, right = figure.subplots(1, 2, sharey=True)
    left.barh(analysis.descriptors, analysis.tau_c)
    right.barh(analysis.descriptors, analysis.relief)
    left.set(xlabel="Kendall's tau-c", ylim=(len(analysis.descriptors) - 0.5, -0.5))
    right.set(xlabel="I-RELIEF weight")


def _grid(
    figure: Figure,
    values: np.ndarray,
    rows: tuple[str, ...],
    columns: tuple[str, ...],
    *,
    limit: float,
    rotation: int,
) -> None:
    axes = figure.subplots()
    figure.colorbar(axes.imshow(values, cmap="RdBu_r", vmin=-limit, vmax=limit, aspect="auto"))
    axes.set_yticks(range(len(rows)), rows)
    axes.set_xticks(range(len(columns)), [printable(name) for name in columns], rotation=rotation)


def _boundaries(figure: Figure, analysis: Analysis) -> None:
    axes = figure.subplots()
    edges = np.pad(analysis.boundaries, ((0, 0), (1, 1)), constant_values=(0, len(analysis.descriptors)))
    splits = [str(number + 1) for number in range(len(edges))]
    bars = [
        axes.barh(splits, np.diff(edges)[:, level], left=edges[:, level], color=colour, edgecolor="white")
        for level, colour in enumerate(_colours(analysis))
    ]
    axes.set(xlabel="points", ylabel="split")
    _legend(figure, bars, analysis)


def _embedding(
    figure: Figure, analysis: Analysis, embeddings: tuple[np.ndarray, np.ndarray], levels: np.ndarray
) -> None:
    titles = ("descriptors", "the deep belief network's features")
    for axes, places, title in zip(figure.subplots(1, 2), embeddings, titles, strict=True):
        dots = [
            axes.scatter(*places[levels == level].T, s=14, color=colour)
            for level, colour in enumerate(_colours(analysis))
        ]
        axes.set_title(title)
    _legend(figure, dots, analysis)


def _colours(analysis: Analysis) -> np.ndarray:
    return colormaps["viridis"](np.linspace(0, 1, len(analysis.levels)))


def _legend(figure: Figure, marks: list, analysis: Analysis) -> None:
    figure.legend(
        marks, [printable(level) for level in analysis.levels], title="level", loc="outside right center"
    )

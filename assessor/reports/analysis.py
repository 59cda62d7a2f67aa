"""A corpus's analysis, as text, JSON and CSV."""

from collections.abc import Sequence

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.reports.text import csv_text, page, paragraph, section, table
from assessor.training.studies.results import Analysis

CLOSEST_PAIRS = 10
LEVELS_IN_A_TABLE = 6


def analysis_text(analysis: Analysis) -> str:
    names = analysis.descriptors
    answer = f"{analysis.corpus}: {analysis.works} works at {len(analysis.levels)} levels."
    if not np.isnan(analysis.tau_c[0]):
        answer += f" The descriptor that follows the level most closely is {names[0]} ({CATALOGUE[names[0]].label})."
    ranking = zip(names, _texts(analysis.tau_c, 3), _texts(analysis.relief, 3), strict=True)
    splits = [str(number + 1) for number in range(len(analysis.boundaries))]
    return page(
        paragraph(answer),
        paragraph(
            "Against the level. Tau-c is 1 if a descriptor always rises with the level and -1 if it always "
            "falls. I-RELIEF weighs its use in telling a work's level from those of similar works."
        ),
        table(("Descriptor", "Tau-c", "I-RELIEF"), ranking, align="lrr"),
        paragraph("Against each other, within a level. The closest pairs say much the same thing."),
        table(("Descriptor", "Descriptor", "Tau-c"), _closest_pairs(analysis), align="llr"),
        paragraph("Clusters, in the order in which they form. Distance is 1 - |tau-c|."),
        table(("Cluster", "Joins", "With", "Distance"), _cluster_rows(analysis), align="rllr"),
        paragraph("RubricNet's points by level, above those of the lowest level."),
        *_by_level("Descriptor", names, analysis.levels, analysis.contributions),
        paragraph(f"Points, out of {len(names)}, at which RubricNet starts each level."),
        *_by_level("Split", splits, analysis.levels[1:], analysis.boundaries),
        section("Assumed", analysis.assumed),
    )


def analysis_data(analysis: Analysis) -> dict[str, object]:
    return {
        "corpus": analysis.corpus,
        "works": analysis.works,
        "levels": analysis.levels,
        "descriptors": [
            {
                "name": name,
                "tau_c": _numbers(analysis.tau_c[row]),
                "relief": _numbers(analysis.relief[row]),
                "contributions": _numbers(analysis.contributions[row]),
                "correlations": dict(
                    zip(analysis.descriptors, _numbers(analysis.correlations[row]), strict=True)
                ),
            }
            for row, name in enumerate(analysis.descriptors)
        ],
        "clusters": [{**merge._asdict(), "distance": round(merge.distance, 4)} for merge in analysis.merges],
        "boundaries": [
            dict(zip(analysis.levels[1:], _numbers(row), strict=True)) for row in analysis.boundaries
        ],
        "assumed": analysis.assumed,
    }


def analysis_csv(analysis: Analysis) -> str:
    """A row for each descriptor."""
    headers = ["descriptor", "tau_c", "relief", *(f"points at {level}" for level in analysis.levels)]
    headers += [f"tau_c with {name}" for name in analysis.descriptors]
    figures = np.column_stack(
        [analysis.tau_c, analysis.relief, analysis.contributions, analysis.correlations]
    )
    return csv_text(
        headers, ([name, *row] for name, row in zip(analysis.descriptors, _numbers(figures), strict=True))
    )


def _numbers(values: np.ndarray) -> list:
    """Rounded, with None for what was not measured."""
    return np.where(np.isnan(values), np.array(None), values.round(4)).tolist()


def _texts(values: np.ndarray, digits: int) -> list[str | None]:
    return [None if np.isnan(value) else f"{value:z.{digits}f}" for value in values]


def _closest_pairs(analysis: Analysis) -> list[list[object]]:
    firsts, seconds = np.triu_indices(len(analysis.descriptors), 1)
    taus = analysis.correlations[firsts, seconds]
    texts = _texts(taus, 2)
    return [
        [analysis.descriptors[firsts[pair]], analysis.descriptors[seconds[pair]], texts[pair]]
        for pair in np.argsort(-np.nan_to_num(abs(taus)), kind="stable")[:CLOSEST_PAIRS]
    ]


def _cluster_rows(analysis: Analysis) -> list[list[object]]:
    names = [*analysis.descriptors, *(f"cluster {number + 1}" for number in range(len(analysis.linkage)))]
    return [
        [number + 1, names[int(first)], names[int(second)], f"{distance:.2f}"]
        for number, (first, second, distance, _) in enumerate(analysis.linkage)
    ]


def _by_level(heading: str, rows: Sequence[str], levels: Sequence[str], values: np.ndarray) -> list[str]:
    """A column for each level, in as many tables as the page's width needs."""
    return [
        table(
            [heading, *(levels[column] for column in columns)],
            ([name, *_texts(row[columns], 2)] for name, row in zip(rows, values, strict=True)),
            align="l" + "r" * len(columns),
        )
        for columns in np.array_split(np.arange(len(levels)), -(-len(levels) // LEVELS_IN_A_TABLE))
    ]

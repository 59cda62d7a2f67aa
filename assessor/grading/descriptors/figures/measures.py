"""A descriptor for each figure: the share of the strikes that are part of it."""

from functools import partial

import numpy as np

from assessor.grading.descriptors.figures.matching import in_figure
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.strikes import Reading, Strikes


def _share(code: str, part: Strikes) -> Reading:
    """Repeats count too, since a stock figure is mostly repeats."""
    marked = in_figure(part, code)
    return Reading(100.0 * np.count_nonzero(marked) / len(marked), 100.0 * marked)


def _measures(*, in_one_hand: bool) -> tuple[Measure, ...]:
    return tuple(
        Measure(
            figure.descriptor,
            figure.name,
            "%",
            figure.meaning,
            partial(_share, code),
            portable=figure.portable,
            demand=figure.name if figure.followed else "",
        )
        for code, figure in figure_table().figures.items()
        if figure.descriptor and figure.in_one_hand == in_one_hand
    )


EACH_HAND = _measures(in_one_hand=True)
BOTH_HANDS = _measures(in_one_hand=False)

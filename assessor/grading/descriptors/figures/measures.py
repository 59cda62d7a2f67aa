"""A descriptor for each figure: the share of the strikes that are part of it."""

from functools import partial

from assessor.grading.descriptors.figures.matching import in_figure
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.strikes import Reading, Strikes


def _share(code: str, part: Strikes) -> Reading:
    """Repeats count too, since a stock figure is mostly repeats."""
    along = 100.0 * in_figure(part, code)
    return Reading(float(along.mean()), along)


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

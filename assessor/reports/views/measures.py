"""Metrics as a teacher reads them: which are shown, and their figures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from assessor.listening.catalogue import METRICS
from assessor.listening.declarations import Metric
from assessor.listening.results import Progress, Review
from assessor.music.note_values import in_note_names


@dataclass(frozen=True)
class Measure:
    """One metric in one take or several. None stands for a take in which it was not measured."""

    label: str
    unit: str  # in words; the sign of a percentage is part of its figure
    values: tuple[float | None, ...]
    figures: tuple[str | None, ...]

    @property
    def title(self) -> str:
        return f"{self.label} ({self.unit})" if self.unit else self.label

    @property
    def row(self) -> tuple[str | None, ...]:
        """The label, then each figure with its unit."""
        return self.label, *(figure and f"{figure} {self.unit}".rstrip() for figure in self.figures)

    @property
    def known(self) -> list[str]:
        return [figure for figure in self.figures if figure]


def measure(metric: Metric, values: Iterable[float | None]) -> Measure:
    unit = "" if metric.unit == "%" else in_note_names(metric.unit)
    bare = metric._replace(unit="") if unit else metric
    values = tuple(values)
    return Measure(metric.label, unit, values, tuple(map(bare.text, values)))


def review_measures(review: Review) -> tuple[Measure, ...]:
    return tuple(
        measure(METRICS[name], [value])
        for name, value in review.metrics.items()
        if value is not None and _is_shown(METRICS[name], with_score=bool(review.score), alone=True)
    )


def progress_measures(progress: Progress) -> tuple[Measure, ...]:
    """The old and the new value of whatever either take has, and of every ground of the verdict."""
    cited = {ground.metric for ground in progress.grounds if ground.points}
    return tuple(
        measure(METRICS[name], (old, new))
        for name, (old, new) in progress.compared.items()
        if (
            METRICS[name] in cited
            or _is_shown(METRICS[name], with_score=bool(progress.new.score), alone=False)
        )
        and (old or new or (METRICS[name].shown_at_zero and old is not None))
    )


def followed_measures(takes: Sequence[Mapping[str, float | None]], *, with_score: bool) -> list[Measure]:
    """What is charted over a term, with a value for each take."""
    return [
        measure(metric, (take.get(name) for take in takes))
        for name, metric in METRICS.items()
        if metric.followed and _is_shown(metric, with_score=with_score, alone=False)
    ]


def _is_shown(metric: Metric, *, with_score: bool, alone: bool) -> bool:
    if with_score:
        return metric.shown == "always"
    return metric.shown != "never" and (alone or metric.shown != "alone")

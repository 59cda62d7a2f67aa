"""Fitting to a school's own labels: choose the approach, fit, and measure agreement on held-out works."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from assessor.errors import InputError, UsageError
from assessor.grading.descriptors.catalogue import CATALOGUE, NUMBERS
from assessor.grading.rubric import DEFAULT_RUBRIC, RUBRIC, Rubric, load_rubric
from assessor.grading.second_opinion import SecondOpinion
from assessor.scoring.spec import RubricSpec
from assessor.sheets.label_sheets import Labels
from assessor.specs.builtin import builtin_of
from assessor.specs.problems import suggestion
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.folds import agreement, group_folds
from assessor.training.datasets.labels import Corpora
from assessor.training.fit_summary import FitSummary, HeldOut, description_of
from assessor.training.rubrics.fitting import FOLDS, Recipe, fit_rubric

MANY_WORKS = 40  # by here, fitting from scratch has caught up with adapting (benchmarks.adaptation)
FEWEST_WORKS = {"additive": 6, "rubricnet": 12, "dbn-elm": 12}
FEW_IN_A_LEVEL = 3
BACKWARDS_CORRELATION = -0.3

Model = RubricSpec | SecondOpinion
OnStep = Callable[[int, int], None]


@dataclass(frozen=True)
class FitRequest:
    """What the designer asked for. It is checked before any music is read."""

    method: str = "additive"
    base: Rubric | None = None  # adapt this one, however many works there are
    from_scratch: bool = False
    weights: Mapping[str, float] = field(default_factory=dict)
    directions: Mapping[str, int] = field(default_factory=dict)
    seed: int = 0
    description: str | None = None

    def __post_init__(self) -> None:
        for name in (*self.weights, *self.directions):
            if name not in CATALOGUE:
                raise UsageError(f"unknown descriptor {name}{suggestion(name, CATALOGUE)}")
            if name not in NUMBERS:
                raise UsageError(f"{name} is no number, so it can be in a rule but not in a row")
        if self.method != "additive" and (self.base or self.weights or self.directions):
            raise UsageError(f"--base, --weight and --direction do not apply to --method {self.method}")


def fit_labels(
    corpora: Corpora, request: FitRequest, *, on_step: OnStep = lambda done, total: None
) -> tuple[Model, FitSummary]:
    """A model fitted on every work, and how fits on four fifths of them graded the rest."""
    corpus = corpora.corpus
    _check_size(corpus, corpora.labels.sheet, request.method)
    base = _base(corpora, request)
    model: Model
    if request.method == "additive":
        model, held_out = _fit_additive(corpora, base, request, on_step)
    else:
        model, held_out = _fit_paper(corpus, request, on_step)
    if isinstance(model, RubricSpec):
        kept = description_of(request.description, base.spec.description if base and _is_own(base) else None)
        made_up = f"Fitted to {len(corpus)} pieces of {_source(corpora.labels)}"
        model = model.model_copy(update={"description": kept or made_up})
    return model, _summary(corpora, request, base, held_out, model)


def _is_own(rubric: Rubric) -> bool:
    return not builtin_of(RUBRIC.folder, rubric.name)


def _graded(corpus: Corpus, model: Model) -> np.ndarray:
    if isinstance(model, RubricSpec):
        return corpus.graded(Rubric(model, ""))
    return corpus.of_works(model.level_indices(corpus.stacked))


def _check_size(corpus: Corpus, sheet: Path, method: str) -> None:
    levels, groups = set(corpus.levels), len(set(corpus.groups))
    if len(levels) < 2:
        only = corpus.level_names[levels.pop()]
        raise InputError(sheet, f"every piece has the level {only}; fitting needs at least two levels")
    if groups < FEWEST_WORKS[method]:
        joined = " (a group, or copies of one file, count as one)" * (groups < len(corpus))
        needs = f"fitting needs at least {FEWEST_WORKS[method]} separate pieces"
        raise InputError(sheet, f"{needs}, and this has {groups}{joined}")


def _base(corpora: Corpora, request: FitRequest) -> Rubric | None:
    if request.base or request.from_scratch or request.method != "additive":
        return request.base
    return load_rubric(DEFAULT_RUBRIC) if len(set(corpora.corpus.groups)) < MANY_WORKS else None


def _fit_additive(
    corpora: Corpora, base: Rubric | None, request: FitRequest, on_step: OnStep
) -> tuple[RubricSpec, np.ndarray]:
    """Pinned weights are kept to the digit, and so are the base's rules where their levels still exist."""
    corpus = corpora.corpus
    recipe = Recipe(
        base=load_rubric(DEFAULT_RUBRIC)
        if base and not base.rows
        else base,  # rules alone have no rows to adapt
        related=corpora.related,
        weights=request.weights,
        directions=request.directions,
        seed=request.seed,
    )
    fit = fit_rubric(corpus, recipe, on_step=on_step)
    rows = {
        name: row.model_copy(update={"weight": request.weights.get(name, row.weight)})
        for name, row in fit.spec.descriptors.items()
    }
    inherited = base.spec.rules if base else []
    rules = [rule for rule in inherited if rule.level in corpus.level_names]
    rubric = Rubric(fit.spec.model_copy(update={"descriptors": rows, "rules": rules}), "")
    if request.base and request.base.rows and set(request.base.levels) <= set(corpus.level_names):
        rubric = _with_outer_levels(rubric, request.base, corpus)
    levels = np.repeat(fit.held_out_levels, [len(movements) for movements in corpus.movements])
    return rubric.spec, corpus.of_works(rubric.after_rules(levels, corpus.stacked))


def _with_outer_levels(fitted: Rubric, base: Rubric, corpus: Corpus) -> Rubric:
    """Levels beyond the sheet's easiest and hardest share the points that are left as they did in the base."""
    names, starts = fitted.levels, fitted.starts.copy()
    old = np.array([base.spec.levels.get(name, np.nan) for name in names])
    low, high = corpus.levels.min(), corpus.levels.max() + 1
    if low > 1 and np.isfinite(old[: low + 1]).all():
        starts[:low] = old[:low] * starts[low] / old[low]
    if high < len(names) and np.isfinite(old[high:]).all() and old[-1] < base.weights.sum():
        starts[high:] = np.interp(
            old[high:], [old[high], base.weights.sum()], [starts[high], fitted.weights.sum()]
        )
    typical = {name: list(values) for name, values in fitted.spec.typical.items()}
    for level in {*range(low), *range(high, len(names))}:
        for row in typical.keys() & set(base.rows) if names[level] in base.levels else ():
            typical[row][level] = float(
                f"{base.typical[base.levels.index(names[level]), base.column[row]]:.3g}"
            )
    if (np.diff(starts := starts.round(3)) <= 0).any():
        starts = fitted.starts
    levels = dict(zip(names, starts.tolist(), strict=True))
    return Rubric(fitted.spec.model_copy(update={"levels": levels, "typical": typical}), "")


def _fit_paper(corpus: Corpus, request: FitRequest, on_step: OnStep) -> tuple[Model, np.ndarray]:
    from assessor.training.baselines.paper_models import fit_rubricnet_spec, fit_second_opinion

    fit: Callable[..., Model] = fit_rubricnet_spec if request.method == "rubricnet" else fit_second_opinion
    folds = group_folds(corpus.levels, corpus.groups, folds=FOLDS, seed=request.seed)
    held_out = np.zeros(len(corpus), int)
    for fold in range(FOLDS):
        trained, tested = corpus.subset(folds != fold), corpus.subset(folds == fold)
        if len(set(trained.levels)) == 1:
            held_out[folds == fold] = trained.levels[0]
        else:
            held_out[folds == fold] = _graded(tested, fit(trained, seed=request.seed))
        on_step(fold + 1, FOLDS + 1)
    return fit(corpus, seed=request.seed), held_out


def _source(labels: Labels) -> str:
    sheet = labels.sheet.resolve()
    name = f"{sheet.parent.name}/{sheet.name}" if sheet.name == "index.csv" else sheet.name
    return f"{name} ({labels.scale})" if labels.scale else name


def _misses(corpus: Corpus, model: Model) -> np.ndarray:
    """The points by which each work falls outside its level. They rank equal disagreements."""
    if not isinstance(model, RubricSpec):
        return np.zeros(len(corpus))
    rubric = Rubric(model, "")
    return corpus.misses(corpus.scores(rubric), rubric.starts[1:])


def _summary(
    corpora: Corpora, request: FitRequest, base: Rubric | None, held_out: np.ndarray, model: Model
) -> FitSummary:
    corpus, names = corpora.corpus, corpora.corpus.level_names
    graded = zip(corpus.files, held_out.tolist(), _graded(corpus, model), strict=True)
    works = [
        HeldOut(work.line, work.title, files, names[work.level], names[level], level - work.level, names[own])
        for work, (files, level, own) in zip(corpora.labels.works, graded, strict=True)
    ]
    misses = _misses(corpus, model)
    counts = dict(zip(names, np.bincount(corpus.levels, minlength=len(names)).tolist(), strict=True))
    related = corpora.related_labels if request.method == "additive" else ()
    return FitSummary(
        method=request.method,
        base=Path(base.name).name if base else None,
        source=_source(corpora.labels),
        related=tuple(f"{len(labels.works)} pieces of {_source(labels)}" for labels in related),
        pins=(
            *(f"{name} has weight {weight:g}" for name, weight in request.weights.items()),
            *(
                f"more {name} is {'harder' if way > 0 else 'easier'}"
                for name, way in request.directions.items()
            ),
        ),
        seed=request.seed,
        counts=counts,
        **agreement(corpus.levels, held_out)._asdict(),
        works=tuple(works[at] for at in np.lexsort((-misses, -np.abs(held_out - corpus.levels)))),
        notes=tuple(_notes(corpora, base, counts)),
        guessed_tempos=corpora.guessed_tempos,
    )


def _notes(corpora: Corpora, base: Rubric | None, counts: dict[str, int]) -> Iterator[str]:
    scores, levels = corpora.corpus.scores(load_rubric(DEFAULT_RUBRIC)), corpora.corpus.levels
    if scores.std() > 0 and np.corrcoef(scores, levels)[0, 1] < BACKWARDS_CORRELATION:
        yield "The later levels seem to have the easier pieces. If so, give --levels, easiest first."
    if base and _is_own(base):
        yield f"If {Path(base.name).name} was itself fitted to these pieces, the agreement is flattered."
    if few := [f"{name} ({count})" for name, count in counts.items() if count < FEW_IN_A_LEVEL]:
        yield f"These levels have few pieces, so their bounds are largely a guess: {', '.join(few)}."
    first_with: dict[tuple[Path, ...], tuple[int, int]] = {}
    for work in corpora.labels.works:
        line, level = first_with.setdefault(work.files, (work.line, work.level))
        if level != work.level:
            yield f"Lines {line} and {work.line} give one piece two levels. Both were used."
    if base and _is_own(base) and (gone := [name for name in base.levels if name not in counts]):
        yield f"These levels of the base are not on the new scale: {', '.join(gone)}."
    if base and (dropped := [rule.label for rule in base.spec.rules if rule.level not in counts]):
        yield f"The base's rules for levels that are gone were dropped: {'; '.join(dropped)}."
    if carried := corpora.labels.filled_down:
        yield f"Rows that were given the level above them, as under a merged cell: {carried}."
    if waiting := corpora.labels.pending:
        yield f"Lines left out as still to be confirmed: {', '.join(str(row.line) for row in waiting)}."
    if corpora.skipped:
        yield f"Unusable rows that were left out: {len({problem[:2] for problem in corpora.skipped})}."

"""From spreadsheets of files and levels to corpora that are ready for fitting."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import numpy as np

from assessor.errors import InputError
from assessor.music.reading import load_bytes
from assessor.sheets.label_sheets import Labels, Work, asked_order, read_labels
from assessor.sheets.measuring import Measured, Movement, has_guessed_tempo, measured, movements
from assessor.specs.problems import Problem, SpecError
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.descriptor_columns import DESCRIPTORS
from assessor.training.datasets.disjoint_sets import DisjointSets


@dataclass(frozen=True)
class Corpora:
    """Works that share music share a group, across all of these."""

    corpus: Corpus
    related: tuple[Corpus, ...]  # the sheet's other scales, then those of each further sheet
    labels: Labels  # the rows behind `corpus`, one for each work
    related_labels: tuple[Labels, ...]
    skipped: tuple[Problem, ...]  # the rows that were left out as unusable
    guessed_tempos: int  # works of `corpus` whose tempo neither the file nor the sheet gives


def load_corpus(
    path: str | Path, *, column: str | None = None, scale: str | None = None, levels: Sequence[str] = ()
) -> Corpus:
    """The works of one scale of one sheet. A folder stands for its index.csv."""
    return load_corpora(path, column=column, scale=scale, levels=levels, other_scales=False).corpus


def load_corpora(
    path: str | Path,
    *,
    column: str | None = None,
    scale: str | None = None,
    levels: Sequence[str] = (),
    base_levels: Sequence[str] = (),
    other_scales: bool = True,
    also: Iterable[str | Path] = (),
    skip_unreadable: bool = False,
    measure: Callable[[list[Work]], Iterable[tuple[Movement, Measured]]] = measured,
) -> Corpora:
    """A corpus and its relatives. Raises SpecError with every row that cannot be used."""
    sheets = read_labels(Path(path), asked_order(levels, base_levels), column=column, scale=scale)
    sheets = sheets if other_scales else sheets[:1]
    sheets += [labels for other in also for labels in read_labels(Path(other), None)]
    values: dict[Movement, np.ndarray | InputError] = {}
    guessed = set()
    for movement, found in measure([work for labels in sheets for work in labels.works]):
        values[movement] = found if isinstance(found, InputError) else found.values
        if not isinstance(found, InputError) and has_guessed_tempo(found):
            guessed.add(movement)
    problems = [problem for labels in sheets for problem in _problems(labels, values)]
    if problems and not skip_unreadable:
        raise SpecError(problems)
    sheets = [labels.keeping(lambda work: _is_read(work, values)) for labels in sheets]
    if not sheets[0].works:
        raise SpecError(problems or sheets[0].pending)
    sheets = [sheets[0], *(labels for labels in sheets[1:] if len({work.level for work in labels.works}) > 1)]
    corpus, *related = (
        _corpus(labels, groups, values) for labels, groups in zip(sheets, _groups(sheets), strict=True)
    )
    skipped = tuple(SpecError(problems).problems)
    guesses = sum(not guessed.isdisjoint(movements(work)) for work in sheets[0].works)
    return Corpora(corpus, tuple(related), sheets[0], tuple(sheets[1:]), skipped, guesses)


_Values = Mapping[Movement, np.ndarray | InputError]


def _is_read(work: Work, values: _Values) -> bool:
    return not any(isinstance(values[movement], InputError) for movement in movements(work))


def _problems(labels: Labels, values: _Values) -> list[Problem]:
    return [*labels.problems] + [
        Problem(str(labels.sheet), work.line, str(values[movement]))
        for work in labels.works
        for movement in movements(work)
        if isinstance(values[movement], InputError)
    ]


def _groups(sheets: list[Labels]) -> list[list[str]]:
    """Each work's group. Works are joined by a sheet's own groups and by files of equal content."""
    joined = DisjointSets[str]()
    files = {file for labels in sheets for work in labels.works for file in work.files}
    content = {file: sha256(load_bytes(file)).hexdigest()[:16] for file in files}
    for labels in sheets:
        first_of_group: dict[str, str] = {}
        for work in labels.works:
            keys = [content[file] for file in work.files]
            if work.group:
                keys.append(first_of_group.setdefault(work.group, keys[0]))
            for key in keys:
                joined.join(*sorted((joined.leader(key), joined.leader(keys[0]))))
    return [[joined.leader(content[work.files[0]]) for work in labels.works] for labels in sheets]


def _corpus(labels: Labels, groups: list[str], values: _Values) -> Corpus:
    return Corpus(
        level_names=labels.level_names,
        levels=np.array([work.level for work in labels.works]),
        groups=np.array(groups),
        titles=tuple(work.title for work in labels.works),
        files=tuple(tuple(map(str, work.files)) for work in labels.works),
        movements=tuple(np.array([values[one] for one in movements(work)]) for work in labels.works),
        columns=DESCRIPTORS,
        scale=labels.scale,
    )

"""Fitting a marking rubric to a teacher's own marks."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.errors import InputError, UsageError
from assessor.listening.grammar import Grammar
from assessor.listening.marking.rubric import Marking
from assessor.listening.results import Review
from assessor.listening.review import review
from assessor.music.reading import TAKE_SUFFIXES, read
from assessor.sheets.level_names import tidy
from assessor.sheets.named_files import Finder
from assessor.sheets.spreadsheet import SheetRow, pending, read_rows, read_sheet
from assessor.sheets.tempos import TEMPO, tempo_of
from assessor.specs.problems import Problem, SpecError, suggestion
from assessor.training.listening.marking_fit import inputs, rounded, rows_of, with_rows
from assessor.training.rubrics.additive import Rows, Stiffness
from assessor.training.rubrics.fitting import FOLDS
from assessor.training.rubrics.marks import fit_marks, share_earned

FEWEST_TAKES = 6

_FILE, _MARK, _SCORE = (
    ("file", "take", "recording", "file name", "filename", "take file", "recording file"),
    ("mark", "marks", "total", "rating"),
    ("score", "score_file"),
)
_USUAL_FULL_MARKS = (1, 5, 10, 20, 25, 30, 50, 100, 150)
_STIFFNESS = Stiffness(weight=4.0, centre=4.0, slope=8.0)
_STRAY = 0.5  # of the spread of a teacher's marks: the part that no measure explains
_HEADED_OUT_OF = re.compile(r"(?:/|out of|max\.?) *(\d{1,6})|%")
_NUMBER = re.compile(r"(\d+(?:[.,]\d+)?) *(?:(?:/|out of) *(\d+)|(%))?")


class Marked(NamedTuple):
    line: int
    review: Review
    mark: float
    group: str  # takes of one piece are left out together


@dataclass(frozen=True)
class MarksFit:
    marking: Marking
    base: str
    takes: Sequence[Marked]
    held_out: Sequence[float]  # each take's mark from a fit that did not see it
    by_piece: bool  # whether whole pieces were left out, and not only takes

    @property
    def error(self) -> float:
        return float(np.mean(abs(np.array(self.held_out) - [one.mark for one in self.takes])))

    @property
    def guessing_error(self) -> float:
        """Of giving every take the median mark."""
        marks = np.array([one.mark for one in self.takes])
        return float(np.mean(abs(marks - np.median(marks))))


def holds_marks(sheet: Path) -> bool:
    """Whether a sheet has marks for takes and no levels for pieces, going by its columns."""

    def has(*columns: tuple[str, ...]) -> bool:
        try:
            return bool(read_rows(sheet, columns))
        except (InputError, SpecError):
            return False

    return has(_FILE, _MARK) and not has(("level", "grade", "henle"))


def read_marks(
    sheet: Path,
    grammar: Grammar,
    *,
    column: str | None = None,
    out_of: float | None = None,
    track: Callable[[list[SheetRow]], Iterable[SheetRow]] = iter,
    on_pending: Callable[[list[Problem]], object] = list,
) -> tuple[list[Marked], float, list[Problem]]:
    """The takes, full marks, and the rows that cannot be used."""
    name = column or _MARK[0]
    rows, headings = read_sheet(sheet, [_FILE, column or _MARK], [_SCORE, "piece", TEMPO])
    waiting = {row.line: problem for row in rows if (problem := pending(sheet, row, "file", name))}
    on_pending(list(waiting.values()))
    if not out_of and (headed := _HEADED_OUT_OF.search(headings[name].lower())):
        out_of = int(headed[1] or 100)
    takes, problems, written = [], [], cache(read)
    find_take, find_score = Finder(sheet, TAKE_SUFFIXES), Finder(sheet)
    for row in track([row for row in rows if row.line not in waiting]):
        cells = row.cells
        try:
            if not (typed := _NUMBER.fullmatch(tidy(unicodedata.normalize("NFKC", cells[name])).lower())):
                raise ValueError(f'expected a mark such as 24 or 24/30, found "{cells[name][:40]}"')
            mark, full = float(typed[1].replace(",", ".")), 100 if typed[3] else int(typed[2] or 0)
            if (out_of := out_of or full) and (full not in (0, out_of) or mark > out_of):
                raise ValueError(f"expected a mark out of {out_of:g}, found {cells[name]}")
            if not cells["file"]:
                raise ValueError("names no file")
            tempo = tempo_of(cells["tempo"])
            score = written(find_score(cells["score"]), tempo=tempo) if cells["score"] else None
            heard = review(read(find_take(cells["file"])), grammar=grammar, score=score, tempo=tempo)
            if heard.mark is None:
                raise InputError(
                    heard.file, "is too short to mark" if heard.too_short else "is scale practice"
                )
        except (ValueError, InputError) as error:
            problems.append(Problem(str(sheet), row.line, str(error)))
        else:
            takes.append(
                Marked(row.line, heard, mark, cells["piece"].casefold() or (score.file if score else ""))
            )
    highest = max((one.mark for one in takes), default=0)
    if out_of and highest > out_of:
        raise InputError(sheet, f"has a mark of {highest:g}, though others are out of {out_of:g}")
    usual = next((full for full in _USUAL_FULL_MARKS if full >= highest), math.ceil(highest))
    return takes, float(out_of or usual), problems


def fit_own_marks(
    takes: Sequence[Marked], base: Marking, *, sheet: Path, out_of: float, weights: Mapping[str, float]
) -> MarksFit:
    """A fit to every take, and what fits to the others make of each one."""
    for name in weights.keys() - base.spec.measures.keys():
        raise UsageError(f"{base.name} has no row {name}{suggestion(name, base.spec.measures)}")
    prior, marks = rows_of(base, weights), np.array([one.mark for one in takes])
    if not prior.weights.any():
        raise UsageError("every row is pinned to a weight of 0")
    if len(takes) < FEWEST_TAKES:
        raise InputError(
            sheet, f"fitting needs at least {FEWEST_TAKES} marked takes, and this has {len(takes)}"
        )
    if not np.ptp(marks):
        raise InputError(
            sheet, f"every take has the mark {marks[0]:g}; fitting needs at least two different marks"
        )
    heard = [one.review for one in takes]
    values = inputs(base, [(one.metrics, one.metrics, one.score is not None) for one in heard])

    def shares(rows: Rows, odds: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        given = 1 / (1 + np.exp(-odds))
        return given + (1 - given) * share_earned(rows, values[chosen])

    def fit(chosen: np.ndarray) -> tuple[Rows, np.ndarray]:
        def misses(rows: Rows, odds: np.ndarray) -> np.ndarray:
            missed = (out_of * shares(rows, odds, chosen) - marks[chosen]) / (_STRAY * marks.std())
            return np.append(missed, (odds + 3) / 3)

        return fit_marks(prior, misses, [-3], _STIFFNESS, strictness=0.5)

    groups = np.unique([one.group for one in takes], return_inverse=True)[1]
    by_piece = groups.max() >= 2
    folds = (groups if by_piece else np.arange(len(takes))) % FOLDS
    held_out = np.zeros(len(takes))
    for fold in np.unique(folds):
        held_out[folds == fold] = out_of * shares(*fit(folds != fold), folds == fold)
    everyone = np.ones(len(takes), bool)
    rows, odds = fit(everyone)
    before = base.spec.attempt + (base.spec.out_of - base.spec.attempt) * share_earned(prior, values)
    after = out_of * shares(rows, odds, everyone)
    wider = after.std() / before.std() if before.std() else out_of / base.spec.out_of
    marking = with_rows(
        base,
        rows,
        out_of=out_of,
        attempt=math.floor(100 * out_of / (1 + math.exp(-odds[0]))) / 100,
        same_within=rounded(max(base.spec.same_within * wider, out_of / 1000)),
        bands=_bands(base, before, after, out_of),
    )
    return MarksFit(marking, base.name, takes, held_out.tolist(), bool(by_piece))


def _bands(base: Marking, before: np.ndarray, after: np.ndarray, out_of: float) -> dict[str, float]:
    """On the base's own scale its bands stand. On another, each takes in about the takes that it did."""
    if out_of == base.spec.out_of:
        return base.spec.bands
    old, new = (
        [0, *np.quantile(marks, [0.25, 0.75]), full]
        for marks, full in ((before, base.spec.out_of), (after, out_of))
    )
    return {name: float(f"{np.interp(start, old, new):.4g}") for name, start in base.spec.bands.items()}

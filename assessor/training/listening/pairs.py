"""A sheet of judged pairs of takes, and their measurements."""

import math
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from assessor.errors import InputError
from assessor.listening.compare.pairing import pair_up
from assessor.listening.facts import VERDICTS
from assessor.listening.grammar import Grammar
from assessor.listening.review import HeardTake
from assessor.music.performance import Performance
from assessor.music.reading import TAKE_SUFFIXES, read
from assessor.sheets.named_files import Finder, beside
from assessor.sheets.spreadsheet import pending, read_rows
from assessor.specs.problems import Problem, SpecError, suggestion
from assessor.training.datasets.disjoint_sets import DisjointSets
from assessor.training.listening.verdict_fit import Example

SAME_RATING = 0.5  # ratings that differ by less are judged the same
MOST_FOLDS = 10  # with more pieces than this, several are left out at a time

_OLD, _NEW = (
    ("old", "a", "before", "earlier", "old take", "old file"),
    ("new", "b", "after", "later", "new take", "new file"),
)
_VERDICT = ("verdict", "judgement", "judgment", "progress", "label", "diff_b_minus_a")
_SCORE = ("score", "score_file")


class Pair(NamedTuple):
    old: Performance
    new: Performance
    score: Performance | None
    gap: float  # the new take's rating minus the old take's; worse is -1 and better is 1
    group: str  # pairs that share a piece's name, a score or a take have one group
    line: int = 0

    @property
    def verdict(self) -> int:
        """-1 worse, 0 same, 1 better."""
        return 0 if abs(self.gap) < SAME_RATING else int(math.copysign(1, self.gap))


def pairs_sheet(path: Path) -> Path:
    return path / "pairs.csv" if path.is_dir() else path


def holds_pairs(path: Path) -> bool:
    """Whether a folder or a sheet is one of judged pairs, going by its columns."""
    try:
        read_rows(pairs_sheet(path), [_OLD, _NEW])
    except (InputError, SpecError):
        return False
    return True


def read_pairs(path: Path, *, on_pending: Callable[[list[Problem]], object] = list) -> list[Pair]:
    """Raises SpecError with every bad row. A score may be named here, or for each take in an index.csv."""
    sheet = pairs_sheet(path)
    rows = read_rows(sheet, [_OLD, _NEW, _VERDICT], [_SCORE, "piece"])
    scores = _indexed_scores(sheet)
    pieces: dict[str, Performance] = {}
    pairs, problems = [], []
    waiting = {row.line: problem for row in rows if (problem := pending(sheet, row, "old", "new", "verdict"))}
    on_pending(list(waiting.values()))
    find_take, find_score = Finder(sheet, TAKE_SUFFIXES), Finder(sheet)

    def piece(column: str, cell: str) -> Performance:
        if not cell:
            raise ValueError(f"{column} is empty")
        file = find_score(cell) if column == "score" else find_take(cell)
        if (real := os.path.realpath(file)) not in pieces:
            pieces[real] = read(file)
        return pieces[real]

    for row in (row for row in rows if row.line not in waiting):
        cells = row.cells
        try:
            gap = _gap(cells["verdict"])
            takes = piece("old", cells["old"]), piece("new", cells["new"])
            score = cells["score"] or scores.get(Path(takes[0].file), "")
            written = piece("score", score) if score else None
        except (ValueError, InputError) as error:
            problems.append(Problem(str(sheet), row.line, str(error)))
        else:
            pairs.append(Pair(*takes, written, gap, cells["piece"], row.line))
    if problems or not pairs:
        raise SpecError(problems or waiting.values())
    return _grouped(pairs)


def _gap(cell: str) -> float:
    """A word, or the new take's rating minus the old take's."""
    word = cell.lower()
    if word in VERDICTS:
        return VERDICTS.index(word) - 1
    try:
        gap = float(word.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        gap = math.nan
    if not math.isfinite(gap):
        raise ValueError(
            f'expected worse, same, better or a number, found "{cell[:40]}"{suggestion(word, VERDICTS)}'
        )
    return gap


def _indexed_scores(sheet: Path) -> dict[Path, str]:
    try:
        rows = read_rows(sheet.with_name("index.csv"), ["file", "score_file"])
    except (InputError, SpecError):
        return {}  # there is none, or it is about something else
    return {beside(sheet, row.cells["file"]): row.cells["score_file"] for row in rows}


def _grouped(pairs: list[Pair]) -> list[Pair]:
    """No take may be on both sides of a split, whatever the sheet calls its pieces."""
    joined = DisjointSets[object]()
    for pair in pairs:
        for link in filter(None, (pair.new, pair.score, pair.group.casefold())):
            joined.join(pair.old, link)
    names: dict[object, str] = {}
    return [
        pair._replace(group=names.setdefault(joined.leader(pair.old), pair.group or pair.old.file))
        for pair in pairs
    ]


@dataclass
class Measurer:
    """Measures pairs with one grammar, hearing each take once."""

    grammar: Grammar
    sheet: str = "pairs"
    on_pair: Callable[[], None] = lambda: None
    _heard: dict[Performance, HeardTake] = field(default_factory=dict)

    def examples(self, pairs: Sequence[Pair], *, with_score: bool) -> list[Example]:
        """Raises SpecError with every pair that cannot be judged."""
        examples, problems = [], []
        for pair in pairs:
            one, other = (self._heard.setdefault(take, HeardTake(take, self.grammar)) for take in pair[:2])
            try:
                old, new = pair_up(one, other, pair.score if with_score else None)
            except InputError as error:
                problems.append(Problem(self.sheet, pair.line, str(error)))
                continue
            if old.measures:
                examples.append(
                    Example(old.measures, new.measures, pair.verdict, pair.group, pair.gap, with_score)
                )
            else:
                problems.append(Problem(self.sheet, pair.line, "the takes are too short to judge"))
            self.on_pair()
        if problems:
            raise SpecError(problems)
        return examples

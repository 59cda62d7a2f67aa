"""What files' names and times say: the order of takes, and what a piece is called."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from assessor.music.assumptions import Assumption
from assessor.music.heading import told_apart
from assessor.studio.date_names import find_date
from assessor.studio.dates import Dated
from assessor.studio.term import File

_ORDER_OF_WORD = {"old": -1, "before": -1, "first": -1, "new": 1, "after": 1, "last": 1, "final": 1}
_COPIED_SECONDS = 2.0  # no two takes are saved this close together, unless they were copied


class Recording(NamedTuple):
    name: str  # its path within the pupil's folder
    dated: Dated
    file: File


def series(take: Recording) -> str:
    """A take's name without its date or, if it has none, without its closing number."""
    name = _undated(take.name, take.dated).rstrip("" if take.dated.source == "name" else "0123456789")
    return " ".join(re.findall(r"[^\W_]+", name.casefold()))


def in_order(dates: Mapping[Path, Dated]) -> list[Path]:
    """By date. Takes of one day, or copied in one go, follow their names."""

    def by_name(path: Path) -> tuple[list[int], int]:
        name = _undated(path, dates[path]).casefold()
        words = sum(_ORDER_OF_WORD.get(word, 0) for word in re.findall(r"[a-z]+", name))
        return list(map(int, re.findall(r"\d+", name))), words

    runs: list[list[Path]] = []
    for path in sorted(dates, key=lambda path: (dates[path].when, path.stat().st_mtime)):
        if runs and _together(dates[runs[-1][-1]], dates[path]):
            runs[-1].append(path)
        else:
            runs.append([path])
    return [path for run in runs for path in (sorted(run, key=by_name) if len(run) > 1 else run)]


def _together(before: Dated, after: Dated) -> bool:
    return abs(after.when - before.when).total_seconds() < _COPIED_SECONDS


def _undated(name: str | Path, dated: Dated) -> str:
    stem = Path(name).stem
    mention = find_date(stem, dated.when.date()) if dated.source == "name" else None
    return mention.rest if mention else stem


def piece_name(takes: Sequence[Recording], score: File | None) -> str:
    """The words that most of the takes' names share, or else the score's title."""
    words = [re.findall(r"[^\W_]+(?:['#][^\W_]*)?", _undated(take.name, take.dated)) for take in takes]
    counts = Counter(word for name in words for word in {word.casefold() for word in name})
    shared = max(
        ([word for word in name if 2 * counts[word.casefold()] > len(takes)] for name in words), key=len
    )
    name = re.sub(
        r"(?i)\b(take|recording|rec|lesson|week|untitled|midi|song(?= ?\d))( ?\d+)?\b", "", " ".join(shared)
    )
    if re.search(r"[^\W\d]", name):
        return " ".join(name.split())
    return (told_apart(score.survey.title, score.path) or Path(score.path).stem) if score else "Piece"


def distinct(names: list[str]) -> list[str]:
    total, seen, found = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        found.append(f"{name} ({seen[name]})" if total[name] > 1 else name)
    return found


def ordering(groups: Sequence[Sequence[Recording]]) -> Iterator[Assumption]:
    """Where the dates came from."""
    by_time = [[take.dated for take in takes if take.dated.source == "file time"] for takes in groups]
    timed, total = sum(map(len, by_time)), sum(map(len, groups))
    if timed:
        if timed == total:
            lack = "No take has a date in its name"
        else:
            have = "has no date in its name" if timed == 1 else "have no date in their names"
            lack = f"{timed} of the {total} takes {have}"
        yield Assumption(
            "dated_by_file_time",
            f"{lack}, so the file's time is used. "
            "Copying a file can change its time; a date such as 2026-03-04 in the name is safer.",
        )
    elif total:
        yield Assumption("dated_by_name", "Takes are in order of the dates in their names.")
    if any(_together(*pair) for takes in by_time for pair in pairwise(takes)):
        yield Assumption(
            "ordered_by_name",
            "Some takes have the same file time, "
            "so numbers or words such as old and new in their names set their order.",
        )

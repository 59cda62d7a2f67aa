"""The files of the open library, held so that all of them can be rescored at once."""

import os
import threading
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.batch.folders import find_music, natural_key
from assessor.batch.profiles import profile_files
from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import NAMES
from assessor.grading.profile import Profile, profile
from assessor.grading.rubric import Rubric
from assessor.music.bars import BarRange
from assessor.music.performance import Performance
from assessor.music.reading import read

REFUSED = -1  # in place of a level's index


class Settings(NamedTuple):
    """How one file is read."""

    tempo: float | None = None
    hands: str = "auto"
    bars: BarRange | None = None

    def read(self, file: str) -> Performance:
        return read(file, tempo=self.tempo, hands=self.hands)

    def profile(self, file: str) -> Profile:
        return profile(self.read(file), self.bars)


class Item:
    """One file, graded or refused."""

    def __init__(self, result: Profile | InputError, root: Path) -> None:
        self.result, self.settings = result, Settings()
        inside = Path(result.file).is_relative_to(root) and Path(result.file) != root
        self.name = os.path.relpath(result.file, root) if inside else Path(result.file).name
        self.title = (result.title if isinstance(result, Profile) else "") or Path(result.file).stem
        composer = result.composer if isinstance(result, Profile) else ""
        self.caption = f"{self.title} · {composer}" if composer else self.title
        self.keys = {"File": natural_key(self.name), "Piece": natural_key(self.title)}
        self.words = _searchable(f"{self.caption} {self.name}")

    @property
    def adjusted(self) -> bool:
        return self.settings != Settings()


class Scores(NamedTuple):
    """One entry for each item."""

    levels: list[int]
    points: list[float]


class Shelf:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.items: list[Item] = []
        self.expected: int | None = None  # files found, once the search is over
        self.skipped: list[str] = []  # lines on the scores that must be converted first
        self.version = 0  # rises with each change
        self._arrived: deque[Item] = deque()
        self._values = np.zeros((0, len(NAMES)))

    def read(self, paths: Sequence[Path], cancel: threading.Event) -> None:
        """Grade on any thread. The results wait for `collect`."""
        files = find_music(paths, on_skipped=self.skipped.append)
        if len(files) == 1 and isinstance(files[0], InputError):
            raise files[0]
        self.expected = len(files)
        with closing(profile_files(files, ordered=False, cancel=cancel)) as results:
            self.deliver(results)

    def deliver(self, results: Iterable[Profile | InputError]) -> None:
        for result in results:
            self._arrived.append(Item(result, self.root))

    def collect(self) -> bool:
        """Shelve what has been graded so far, and say whether there was any."""
        new = [self._arrived.popleft() for _ in range(len(self._arrived))]
        if new:
            self.items += new
            self._values = np.vstack([self._values, *(_values(item.result) for item in new)])
            self.version += 1
        return bool(new)

    def reread(self, item: Item, profile: Profile, settings: Settings) -> None:
        item.result, item.settings = profile, settings
        self._values[self.items.index(item)] = profile.values
        self.version += 1

    def scores(self, rubric: Rubric) -> Scores:
        values = self._values
        refused = [isinstance(item.result, InputError) for item in self.items[: len(values)]]
        return Scores(
            np.where(refused, REFUSED, rubric.level(values)).tolist(), rubric.score(values).tolist()
        )

    def rows(self, scores: Scores, *, search: str, level: int | None, order: str, reverse: bool) -> list[int]:
        """Positions of the items that hold every word searched for, in order. Refused files come last."""
        words = _searchable(search).split()
        rows = [
            row
            for row, item in enumerate(self.items)
            if level in (None, scores.levels[row]) and all(word in item.words for word in words)
        ]
        rows.sort(
            key=lambda row: self.items[row].keys.get(order, self.items[row].keys["File"]), reverse=reverse
        )
        if order in ("Level", "Points"):
            ranks = scores.levels if order == "Level" else scores.points
            rows.sort(key=lambda row: (ranks[row], scores.points[row]), reverse=reverse)
        return sorted(rows, key=lambda row: scores.levels[row] == REFUSED)


def _values(result: Profile | InputError) -> np.ndarray:
    return result.values if isinstance(result, Profile) else np.full(len(NAMES), np.nan)


def _searchable(text: str) -> str:
    """Without case or accents, as names are sorted."""
    return "".join(map(str, natural_key(text)[0]))

"""The research recordings, and which of them may be fitted on.

Half of each set is kept for testing: it sets no weight and no threshold. The rated amateur takes are too
few for that, and are left out a piece at a time instead.
"""

import csv
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from pathlib import Path

from assessor.music.alignment import align
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.training.listening.pairs import Pair

Row = dict[str, str]

STYLES = {
    "baroque": ("Bach", "Scarlatti", "Couperin", "Handel", "Rameau"),
    "classical": ("Haydn", "Mozart", "Beethoven", "Clementi"),
    "romantic": (
        "Chopin",
        "Schumann",
        "Schubert",
        "Mendelssohn",
        "Grieg",
        "Brahms",
        "Tchaikovsky",
        "Burgmuller",
    ),
}
# The professionals' excerpts test for false alarms, so the n-grams must not know them.
_TEST_WORKS = ("nifc-chopin/038-", "Chopin_Etudes_op_10_3")


@dataclass
class Research:
    folder: Path
    _pieces: dict[str, Performance] = field(default_factory=dict)

    def rows(self, source: str, sheet: str = "index.csv") -> list[Row]:
        with (self.folder / source / sheet).open(newline="", encoding="utf-8") as stream:
            return list(csv.DictReader(stream))

    def piece(self, source: str, file: str) -> Performance:
        if (name := f"{source}/{file}") not in self._pieces:
            self._pieces[name] = read(self.folder / name)
        return self._pieces[name]

    def half(self, source: str, *, test: bool) -> list[Row]:
        """Every other player, or every other sonata where there is one player."""
        rows = self.rows(source)
        groups = [row["piece"].partition("_")[0] if source == "batik" else row["performer"] for row in rows]
        chosen = set(sorted(set(groups))[test::2])
        return [row for row, group in zip(rows, groups, strict=True) if group in chosen]

    def repeated_takes(self, *, test: bool) -> list[Pair]:
        """Pairs of clean takes by one pianist under one instruction, which are taken to be the same."""
        rows = [row for row in self.half("tominaga", test=test) if row["label_status"] == "clean"]
        return self._alike("tominaga", rows, ("performer", "block"), "score_file")

    def professionals(self, *, test: bool) -> list[Pair]:
        """Pairs of professionals in one excerpt, which are taken to be the same."""
        return self._alike("vienna4x22", self.half("vienna4x22", test=test), ("piece",), "score")

    def learners(self, *, test: bool) -> list[Pair]:
        """Novices' first and last tries at a phrase, which are taken to be better."""
        piece, series = partial(self.piece, "haptic_retention"), defaultdict(list)
        for row in sorted(self.half("haptic_retention", test=test), key=lambda row: int(row["take"])):
            if row["phase"] == "learn":
                series[row["performer"], row["score_file"]].append(row["file"])
        return [
            Pair(piece(files[0]), piece(files[-1]), piece(score), 1, "learners")
            for (_, score), files in series.items()
        ]

    def _alike(self, source: str, rows: list[Row], shared: tuple[str, ...], score: str) -> list[Pair]:
        piece = partial(self.piece, source)
        return [
            Pair(piece(one["file"]), piece(other["file"]), piece(one[score]), 0, one["piece"])
            for one, other in combinations(rows, 2)
            if all(one[column] == other[column] for column in shared)
        ]

    def style_scores(self, style: str) -> list[Path]:
        works = [row["files"] for row in self.rows("graded") if row["composer"] in STYLES[style]]
        files = sorted({file for work in works for file in work.split(";")})
        return [
            self.folder / "graded" / file for file in files if not any(part in file for part in _TEST_WORKS)
        ]

    def easy_scores(self) -> list[Performance]:
        """The one-movement pieces of the first five exam grades."""
        rows = [row for row in self.rows("graded") if row["scale"] == "psyllabus" and int(row["level"]) <= 5]
        return [
            self.piece("graded", file) for file in sorted({row["files"] for row in rows}) if ";" not in file
        ]

    def concert_takes(self, every: int) -> list[Performance]:
        """A sample of the competition performances, none of which is used for testing."""
        rows = [row for row in self.rows("asap") if not any(part in row["file"] for part in _TEST_WORKS)]
        return [self.piece("asap", row["file"]) for row in rows[::every]]


def played_tempo(take: Performance, score: Performance) -> float:
    return (align(take, score).tempo_ratio or 1) * (score.tempo_bpm or 0)

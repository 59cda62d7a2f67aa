"""A simulated studio, put together from real takes."""

import csv
import shutil
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from assessor.music.reading import read
from assessor.music.writing import midi_bytes

_TAKES_A_PIECE = 10
_FIRST_DAY = date(2026, 1, 5)


def series(data: Path) -> Iterator[list[Path]]:
    """Each piece of expert_novice, from its worst rated take to its best."""
    pieces = defaultdict(list)
    with (data / "expert_novice/index.csv").open(encoding="utf-8") as sheet:
        for row in sorted(csv.DictReader(sheet), key=lambda row: float(row["rating"] or 0)):
            pieces[row["piece"]].append(data / "expert_novice" / row["file"])
    yield from pieces.values()


def assemble(data: Path, folder: Path, pupils: int, takes_each: int = 50) -> None:
    """Every take is played at a speed of its own, so that no two files are alike and none is served by the cache."""
    shutil.copytree(data / "expert_novice/scores", folder / "scores", copy_function=shutil.copyfile)
    (folder / "scores").chmod(0o755)
    pieces = [[read(file) for file in files] for files in series(data)]
    chance = np.random.default_rng(0)
    for number in range(pupils):
        own = folder / f"Pupil {number + 1}"
        own.mkdir()
        for at in range(takes_each):
            takes = pieces[(number + at // _TAKES_A_PIECE) % len(pieces)]
            way = (at % _TAKES_A_PIECE + chance.normal(0, 1.5)) / _TAKES_A_PIECE
            take = takes[int(np.clip(way, 0, 0.999) * len(takes))]
            notes, slower = take.notes.copy(), chance.uniform(0.9, 1.1)
            notes["onset_seconds"] *= slower
            notes["duration_seconds"] *= slower
            name = f"{Path(take.file).stem.partition('-')[0]} {_FIRST_DAY + timedelta(3 * at)}.mid"
            (own / name).write_bytes(midi_bytes(notes))

"""Whether a piece keeps its level in every form: `python -m benchmarks.formats ../shared/data/asap`."""

import csv
import sys
import zlib
from pathlib import Path

import numpy as np

from assessor.grading.profile import profile
from assessor.grading.rubric import load_rubric
from assessor.music.reading import read, read_bytes
from assessor.music.writing import midi_bytes
from assessor.reports.text import table


def forms(folder: Path, row: dict[str, str]) -> list[np.ndarray]:
    """Descriptor values of the MusicXML, the score MIDI, that MIDI on one track, and the performance."""
    midi = read(folder / row["score_midi"])
    merged = read_bytes(midi_bytes(midi.notes, one_track=True, tempo_bpm=120), "one-track.mid")
    pieces = read(folder / row["score"]), midi, merged, read(folder / row["file"])
    return [profile(piece).values for piece in pieces]


def main(folder: Path) -> None:
    with (folder / "index.csv").open(encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream))
    values = np.array([forms(folder, row) for row in rows])
    pieces = np.array([row["piece"] for row in rows])
    once = np.isin(np.arange(len(rows)), np.unique(pieces, return_index=True)[1])
    # A third of the pieces were looked at while the descriptors were written.
    unseen = np.array([zlib.crc32(piece.encode()) % 3 != 0 for piece in pieces])
    lines = []
    for name in ("henle", "syllabus"):
        levels = load_rubric(name).level(values)
        for form, label in enumerate(("score MIDI", "one-track MIDI", "performance"), start=1):
            counted = once | (label == "performance")
            gaps = levels[:, form] - levels[:, 0]
            near, fresh = np.abs(gaps[counted]) <= 1, np.abs(gaps[counted & unseen]) <= 1
            lines.append(
                (
                    name,
                    label,
                    f"{near.sum()}/{len(near)} = {near.mean():.1%}",
                    f"{fresh.mean():.1%}",
                    f"{gaps[counted].mean():+.2f}",
                )
            )
    print(table(("Rubric", "Form", "Within one level", "Unseen pieces", "Mean gap"), lines))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

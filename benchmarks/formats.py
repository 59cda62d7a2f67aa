"""Whether a piece keeps its level in every form: `python -m benchmarks.formats ../shared/data/asap [--every N]`."""

import argparse
import csv
from pathlib import Path

import numpy as np

from assessor.grading.profile import profile
from assessor.grading.rubric import load_rubric
from assessor.music.reading import read, read_bytes
from assessor.music.writing import midi_bytes
from assessor.reports.text import table

FORMS = ("score MIDI", "one-track MIDI", "performance")


def forms(folder: Path, row: dict[str, str]) -> list[np.ndarray]:
    """Descriptor values of the MusicXML, then of each of FORMS."""
    midi = read(folder / row["score_midi"])
    merged = read_bytes(midi_bytes(midi.notes, one_track=True, tempo_bpm=120), "one-track.mid")
    pieces = read(folder / row["score"]), midi, merged, read(folder / row["file"])
    return [profile(piece).values for piece in pieces]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth piece")
    args = parser.parse_args()
    with (args.folder / "index.csv").open(encoding="utf-8") as stream:
        rows = list({row["piece"]: row for row in csv.DictReader(stream)}.values())  # one performance of each
    values = np.array([forms(args.folder, row) for row in rows[:: args.every]])
    lines = []
    for name in ("henle", "syllabus", "henle@1", "syllabus@1"):
        levels = load_rubric(name).level(values)
        for form, label in enumerate(FORMS, start=1):
            gaps = levels[:, form] - levels[:, 0]
            near = np.abs(gaps) <= 1
            lines.append(
                (name, label, f"{near.sum()}/{len(near)} = {near.mean():.1%}", f"{gaps.mean():+.2f}")
            )
    print(table(("Rubric", "Form", "Within one level", "Mean gap"), lines))


if __name__ == "__main__":
    main()

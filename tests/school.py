"""A made-up school: small pieces that get faster, wider and longer with their level."""

import numpy as np

from assessor.music.notes import NOTE
from assessor.music.writing import midi_bytes


def write_piece(path, level, *, seed=0):
    random = np.random.default_rng([level, seed])
    count, step, reach = 16 * 2**level, 1 / 2**level, 5 + 5 * level
    notes = np.zeros(count + count // 2, NOTE)
    notes["onset_seconds"] = np.concatenate([np.arange(count), np.arange(0, count, 2)]) * step
    notes["duration_seconds"] = step
    notes["hand"][count:] = 1
    notes["pitch"] = np.concatenate(
        [65 + random.integers(0, reach, count), 53 - random.integers(0, reach, count // 2)]
    )
    notes["velocity"] = 64
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(midi_bytes(notes, one_track=False, tempo_bpm=60))


def write_school(folder, *, each=5):
    """Three books, whose pieces are scores/BOOK-N.mid. Returns the sheet of labels."""
    rows = ["file,level"]
    for level in range(3):
        for number in range(each):
            write_piece(folder / "scores" / f"{level + 1}-{number}.mid", level, seed=number)
            rows.append(f"scores/{level + 1}-{number}.mid,Book {level + 1}")
    (folder / "labels.csv").write_text("\n".join(rows) + "\n")
    return folder / "labels.csv"

"""One piece saved in the many ways that real files differ."""

import csv
import json
from pathlib import Path

import numpy as np
import pytest

from assessor.errors import InputError
from assessor.music.reading import read

FOLDER = Path(__file__).parent / "awkward"
CASES = list(csv.DictReader((FOLDER / "expected.csv").read_text().splitlines()))
ANSWERS = json.loads((FOLDER / "expected_notes.json").read_text())


def test_every_file_has_a_case():
    music = {path.name for path in FOLDER.iterdir() if not path.name.startswith("expected")}
    assert len(music) > 60
    assert music == {case["file"] for case in CASES}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_file_gives_its_expected_result(case):
    path = FOLDER / case["file"]
    if case["answer"] == "refuse":
        with pytest.raises(InputError, match=r"no notes|not a music file"):
            read(path)
        return
    piece = read(path, tempo=None if case["seconds"] else 96)
    notes = piece.notes[np.lexsort((piece.notes["pitch"], piece.notes["onset_seconds"]))]
    onsets, lengths, pitches, hands = zip(
        *sorted(ANSWERS[case["answer"]], key=lambda row: (row[0], row[2])), strict=True
    )
    assert notes["pitch"].tolist() == list(pitches)
    assert notes["onset_seconds"] - notes["onset_seconds"][0] == pytest.approx(onsets, abs=0.002)
    assert notes["duration_seconds"] == pytest.approx(lengths, abs=0.002)
    assert piece.hands_inferred == (case["hands"] == "inferred")
    right_hands = np.mean(notes["hand"] == ["RL".index(hand) for hand in hands])
    assert right_hands >= (0.85 if piece.hands_inferred else 1)
    assert bool(read(path).assumed) == (case["warns"] == "yes")

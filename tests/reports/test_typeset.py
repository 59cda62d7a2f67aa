from pathlib import Path

import pytest

from assessor.music.examples import examples
from assessor.music.reading import read, read_bytes
from assessor.reports.html.typeset import typeset

NOTATED = [example.path for example in examples() if example.path.suffix != ".mid"]
STUDIES = sorted((Path(__file__).parents[1] / "music" / "notated").iterdir())


def written(score):
    notes = score.notes
    onsets = (score.measure_starts[notes["measure"]] + notes["offset_beats"]).round(2)
    return sorted(zip(onsets.tolist(), notes[["pitch", "staff", "grace"]].tolist(), strict=True))


def again(piece):
    return read_bytes(typeset(piece.score).text.encode(), "typeset")


@pytest.mark.parametrize("path", NOTATED + STUDIES, ids=lambda path: path.name)
def test_what_is_typeset_reads_back_as_the_same_notes(path):
    piece = read(path)
    assert written(again(piece).score) == written(piece.score)


def test_marks_and_endings_are_typeset():
    piece = read(STUDIES[0])
    score = again(piece).score
    assert {mark.kind for mark in score.marks} == {mark.kind for mark in piece.score.marks}
    assert [(bar.times, bar.endings, bar.segno) for bar in score.measures] == [
        (bar.times, bar.endings, bar.segno) for bar in piece.score.measures
    ]


def test_a_length_that_no_one_note_shows_is_tied():
    piece = again(read_bytes(b"X:1\nM:3/4\nK:C\nC5 D|(3zEF G4|\n", "tune"))
    assert piece.score.notes["value"].tolist() == [2, 0.5, 0.5, 0.5, 0.5, 2]
    assert piece.notes["duration_beats"].tolist() == pytest.approx([2.5, 0.5, 1 / 3, 1 / 3, 2])

"""Which bars are listed as the hardest."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.passages import difficulty_along, passage_model
from assessor.grading.profile import profile
from assessor.music.passage import located
from assessor.music.reading import read
from tests.grading.exercises import exercise
from tests.pieces import line, score

CALM = [72, 74, 76, 77]
RUN = [60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 77, 76, 74, 72]
C_SHARP_MINOR = [key for key in range(57, 100) if key % 12 in (1, 3, 4, 6, 8, 9, 11)]


def hardest(piece):
    return difficulty_along(profile(piece))[1]


def spans(piece):
    return sorted((int(one.first_bar), int(one.last_bar)) for one in hardest(piece))


def with_runs(bars, count):
    right = [
        note
        for bar in range(1, count + 1)
        for note in line(RUN if bar in bars else CALM, beats=0.25 if bar in bars else 1, start=4 * (bar - 1))
    ]
    return score(right, line([48] * count, beats=4))


def test_as_many_passages_are_listed_as_the_piece_has():
    assert spans(with_runs({3, 8, 9, 14, 20, 26}, 30)) == [(3, 3), (8, 9), (14, 14), (20, 20), (26, 26)]


def test_a_long_hard_stretch_is_one_passage_across_a_single_easier_bar():
    assert spans(with_runs({*range(5, 10), *range(11, 16)}, 30)) == [(5, 15)]


@pytest.mark.parametrize("opening", range(4))
@pytest.mark.parametrize("endings", [False, True])
def test_a_repeat_in_short_bars_is_listed_once(opening, endings):
    calm, run = "c d|", "C/4D/4E/4F/4 G/4A/4B/4c/4|d/4e/4f/4g/4 f/4e/4d/4c/4|"
    close = "1 e f:|2 g e|" if endings else "e f:|"
    tune = f"[Q:1/4=200] {calm * (opening + 1)}: {calm * 6}{run * 2}{calm * 7}{close}{calm * 6}c2"
    places = difficulty_along(exercise(tune))[1]
    named = [bar for one in places for bar in range(int(one.first_bar), int(one.last_bar) + 1)]
    assert [named.count(opening + bar) for bar in (8, 9)] == [1, 1]


def test_bars_that_are_numbered_afresh_are_named_with_their_section():
    piece = with_runs({3, 18}, 30)
    suite = replace(piece, bars=tuple(bar._replace(label=str(bar.printed % 15 + 1)) for bar in piece.bars))
    assert sorted(map(located, hardest(suite))) == ["bar 3 of section 1", "bar 3 of section 2"]
    assert sorted(map(located, hardest(piece))) == ["bar 18", "bar 3"]


def test_an_even_piece_lists_one_place():
    assert len(hardest(with_runs(set(), 30))) == 1


@pytest.mark.parametrize("small", [False, True], ids=["tuplet", "grace notes"])
def test_a_nocturnes_long_run_is_listed_however_it_is_written(small):
    """Made up after Chopin's in C sharp minor: wide left-hand eighths, triplets against them, and 35 notes in bar 14."""
    run = [*C_SHARP_MINOR[:22], *C_SHARP_MINOR[20:7:-1]]
    right = line([80, 78, 76, 75] * 4, beats=2) + line([80, 81, 80, 78, 76, 75] * 2, beats=2 / 3, start=32)
    right += line([80, 73] * 3 + [80], beats=2, start=40) + line([80, 73] * 3, beats=2, start=56)
    right += [(54, 2, 73)] if small else line(run, beats=2 / 35, start=54)
    piece = score(right, line([37, 44, 52, 49] * 34, beats=0.5), bpm=66)
    if small:
        at = int(np.flatnonzero(piece.notes["onset_beats"] == 54)[-1])
        graces = np.repeat(piece.notes[at], len(run))
        graces["pitch"], graces["grace"], graces["duration_seconds"], graces["duration_beats"] = (
            run,
            True,
            0,
            0,
        )
        piece = replace(piece, notes=np.insert(piece.notes, at - 1, graces))
    first = hardest(piece)[0]
    assert int(first.first_bar) <= 14 <= int(first.last_bar) <= int(first.first_bar) + 2
    assert first.hand == "right"


def test_the_model_uses_just_the_descriptors_that_are_followed():
    followed = {descriptor.measure for descriptor in CATALOGUE.values() if descriptor.measure.demand}
    assert {CATALOGUE[row].measure for row in passage_model().descriptors} == followed


@pytest.mark.parametrize(
    ("file", "bars"),
    [
        ("009-1-KI-001.krn", [3, 73]),
        ("009-1-KI-002.krn", [16, 32]),
        ("027-1-BH-002.krn", [52]),
        ("072-1-MEIf-001-nocturne.krn", [35]),
        ("025-1b-LE-007.krn", [27, 52]),
        ("062-1-BH-001.krn", [26]),  # 41 small notes, which end the bar
    ],
)
def test_the_long_runs_of_chopins_slow_pieces_are_among_their_four_hardest_places(file, bars, shared):
    places = hardest(read(shared / "data/graded/scores/nifc-chopin" / file))[:4]
    assert [
        bar for bar in bars if any(int(one.first_bar) <= bar <= int(one.last_bar) for one in places)
    ] == bars

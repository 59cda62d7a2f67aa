"""Sheets of marks and of judged pairs are as forgiving as those of levels."""

from pathlib import Path

import pytest

from assessor.listening.grammar import load_grammar
from assessor.music.examples import copy_examples
from tests.sheets.workbooks import write_xlsx

pytest.importorskip("scipy")


@pytest.fixture(autouse=True)
def takes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    copy_examples(Path("takes"))


def test_marks():
    from assessor.training.own_marking import read_marks

    rows = [
        ("Recording", "Mark\n(out of 50)", "Score file"),
        ("C:\\Takes\\LESSON-OLD.mid", 18.5, "minuet-in-g"),
        ("lesson-new.mid", 27, ""),
        ("next-week.mid", "TBC", ""),
    ]
    waiting = []
    book = write_xlsx(Path("marks.xlsx"), {"Marks": rows}, merged=["C2:C3"])
    takes, out_of, problems = read_marks(book, load_grammar(), on_pending=waiting.extend)
    assert (out_of, problems, [row.line for row in waiting]) == (50, [], [4])
    assert [(one.review.file, one.mark, one.group) for one in takes] == [
        ("takes/lesson-old.mid", 18.5, "takes/minuet-in-g.musicxml"),
        ("takes/lesson-new.mid", 27, "takes/minuet-in-g.musicxml"),
    ]


def test_pairs():
    from assessor.training.listening.pairs import read_pairs

    rows = [
        ("Old take", "New take", "Verdict"),
        ("Lesson-Old", "lesson-new.mid", "Better"),
        ("a", "b", "tbc"),
    ]
    waiting = []
    (pair,) = read_pairs(write_xlsx(Path("pairs.xlsx"), {"Pairs": rows}), on_pending=waiting.extend)
    assert (pair.old.file, pair.new.file, pair.verdict) == ("takes/lesson-old.mid", "takes/lesson-new.mid", 1)
    assert [row.line for row in waiting] == [3]

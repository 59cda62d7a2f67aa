"""Sheets of levels as schools keep them."""

from pathlib import Path

import pytest

from assessor.errors import AssessError
from assessor.sheets.label_sheets import asked_order, read_labels
from assessor.sheets.tempos import tempo_of
from tests.sheets.workbooks import write_ods, write_xlsx

FILES = ["one/a.mid", "one/b.mid", "two/c.mid", "two/Rêverie.mid"]
CLEAN = list(zip(FILES, ["Grade 1", "Grade 1", "Grade 2", "Grade 2"], strict=True))


@pytest.fixture(autouse=True)
def school(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in (*FILES, "one/minuet.mid", "two/minuet.mid"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()


def read(sheet, *, levels=(), base=(), **options):
    if isinstance(sheet, str):
        Path("sheet.csv").write_text(sheet, encoding="cp1252")
    path = Path("sheet.csv") if isinstance(sheet, str) else sheet
    return read_labels(path, asked_order(levels, base), **options)[0]


def listed(labels):
    assert not labels.problems
    return [(work.files[0].as_posix(), labels.level_names[work.level]) for work in labels.works]


def sheet(files=FILES, levels=("Grade 1", "Grade 1", "Grade 2", "Grade 2"), header="file,level"):
    return "\n".join([header, *map(",".join, zip(files, levels, strict=False))])


@pytest.mark.parametrize(
    "text",
    [
        sheet(),
        sheet(header='"Score\nfile",Grade'),
        sheet(levels=["Gr. 1", "1", "G2", "Grade 2"]),
        sheet(levels=["Grade 1", "", "Grade 2", ""]),
        sheet(["", *FILES[:2], "", *FILES[2:]], ["Grade 1", "", "", "Grade 2", "", ""]),
        sheet(["a.mid", "b", "TWO/C.MID", "rêverie.mid"]),
        sheet(
            ["C:\\Users\\Jo\\a.mid", "/Users/jo/one/b.mid", "\\\\nas\\c.mid", "file:///D:/R%C3%AAverie.mid"]
        ),
        sheet([f"# 1 Study,{file}" for file in FILES], header="title,file,level"),
        sheet(
            levels=["Grade 1,Grade 1", "Grade 1,", "Grade 2,grade 2", "Grade 2,"], header="file,level,grade"
        ),
    ],
)
def test_a_sheet_as_it_was_typed_reads_as_the_clean_one(text):
    assert listed(read(text)) == CLEAN


def test_workbooks_read_as_csv_does():
    rows = [
        ["Our syllabus"],
        [""],
        ["", "Score file", "Grade"],
        *(["", file, int(level[-1])] for file, level in CLEAN),
    ]
    numbered = [(file, level[-1]) for file, level in CLEAN]
    for book in (
        write_xlsx(Path("a.xlsx"), {"Notes": [["Hello"]], "List": rows}),
        write_ods(Path("a.ods"), rows),
    ):
        assert listed(read(book)) == numbered
        assert [work.line for work in read(book).works] == [4, 5, 6, 7]


def test_a_merged_cell_counts_in_each_of_its_rows_and_an_empty_one_does_not():
    rows = [
        [],
        ["", "file", "level"],
        *(["", *row] for row in zip([*FILES, "one/minuet.mid"], [1, "", 2, 1, ""], strict=True)),
    ]
    labels = read(write_xlsx(Path("a.xlsx"), {"List": rows}, merged=["C3:C4"]))
    assert [work.level for work in labels.works] == [0, 0, 1, 0]
    assert [problem.message for problem in labels.problems] == ["one/minuet.mid: has no level"]


def test_of_several_tabs_that_fit_one_must_be_named():
    tabs = {"2025": [("file", "level"), *CLEAN[:2]], "2026": [("file", "level"), *CLEAN]}
    with pytest.raises(AssessError, match=r'several tabs \(2025, 2026\); name one, as in "a.xlsx#2025"'):
        read(write_xlsx(Path("a.xlsx"), tabs))
    assert listed(read(Path("a.xlsx#2026"))) == CLEAN
    assert listed(read(write_xlsx(Path("a.xlsx"), tabs, hidden=["2025"]))) == CLEAN


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("minuet.mid", "minuet.mid: could be any of one/minuet.mid, two/minuet.mid; write out which"),
        ("two/a.mid", "two/a.mid: no such file; did you mean one/a.mid?"),
        ("a.pdf", "a.pdf: no such file"),
    ],
)
def test_a_file_is_never_guessed(cell, cause):
    assert [problem.message for problem in read(f"{sheet()}\n{cell},1").problems] == [cause]


def test_another_computers_folders_tell_files_of_one_name_apart():
    assert listed(read("file,level\nD:\\Piano\\Two\\minuet.mid,1")) == [("two/minuet.mid", "1")]


def test_rows_to_be_confirmed_are_listed_apart():
    labels = read(f"{sheet()}\nnew.mid,TBC\ntbd,Grade 9\none/minuet.mid,Grade 3 (tbc)")
    assert (listed(labels), labels.level_names) == (CLEAN, ("Grade 1", "Grade 2"))
    assert [row.line for row in labels.pending] == [6, 7, 8]


def test_with_both_a_grade_and_a_level_the_column_is_asked_for():
    text = sheet(levels=["1,5", "1,6", "2,7", "2,8"], header="file,Grade,Level")
    with pytest.raises(AssessError, match="has the columns Grade and Level; say which to use with --column"):
        read(text)
    assert read(text, column="grade").level_names == ("1", "2")


@pytest.mark.parametrize(
    ("typed", "base", "levels"),
    [
        (["G2", "prep", "1"], ["Prep", "Grade 1", "Grade 2", "Top"], ["Prep", "Grade 1", "Grade 2", "Top"]),
        (["Book 2", "Book 1"], ["Start", "Book 1", "Book 3"], ["Start", "Book 1", "Book 2", "Book 3"]),
        (["Initial", "Grade 1"], ["Initial", "1", "2"], ["Initial", "1", "2"]),
        (["Book 2", "Book 1"], ["1", "2", "3"], ["Book 1", "Book 2"]),
    ],
)
def test_a_base_gives_the_order_and_keeps_its_levels(typed, base, levels):
    labels = read(sheet(levels=typed), base=base)
    assert list(labels.level_names) == levels
    assert len({work.level for work in labels.works}) == len(typed)


@pytest.mark.parametrize(("typed", "base"), [(["Prep 1", "1", "2"], ()), (["Prep", "Perp"], ["Prep", "Top"])])
def test_levels_that_may_differ_are_not_joined(typed, base):
    with pytest.raises(AssessError, match="--levels"):
        read(sheet(levels=typed), base=base)


@pytest.mark.parametrize(
    ("cell", "bpm"),
    [
        ("96", 96),
        ("c. 96 bpm", 96),
        ("88-100", 94),
        ("Allegro (120)", 120),
        ("♩. = 60", 90),
        ("Andante", None),
    ],
)
def test_tempos_as_musicians_write_them(cell, bpm):
    assert tempo_of(cell) == bpm


@pytest.mark.parametrize("cell", ["3/4", "9600", "bar = 60", "minim 60"])
def test_a_tempo_that_is_unclear_is_refused(cell):
    with pytest.raises(ValueError, match="expected a tempo"):
        tempo_of(cell)

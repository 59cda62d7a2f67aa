import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.errors import AssessError
from assessor.sheets.named_files import beside
from assessor.sheets.spreadsheet import MAX_ROWS, read_rows

CLEAN = "file,level\na.mid,Book 1\nb é.mid,2\n"
ROWS = [{"file": "a.mid", "level": "Book 1"}, {"file": "b é.mid", "level": "2"}]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheet") / "labels.csv"

    def read(content, optional=()):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_rows(path, ["file", ("level", "grade")], optional)

    return read


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n,,,\n\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("level", '"Level\n(2026)"'),
        CLEAN.rstrip(),
        "sep=:\n" + CLEAN.replace(",", ":"),
        "Our school, spring term; draft\n\n" + CLEAN.replace(",", ";"),
        '"Spring" term,\n' + CLEAN,
        CLEAN.replace("file,level", '"File:", GRADE '),
        CLEAN.replace("2\n", "2\nFile,Level\n# checked in May\n"),
        ',Level,Notes,File\n,Book 1,"two\nlines, and more",a.mid\n,,only a note,\n,2,,b é.mid\n',
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(read, saved):
    assert [row.cells for row in read(saved)] == ROWS


def test_rows_know_their_lines_and_optional_columns_may_be_absent(read):
    rows = read('Title\n\nfile,level,title\na,1,"two\nlines"\n\nb\n', ["title", "group"])
    assert rows == [
        (4, {"file": "a", "level": "1", "title": "two\nlines", "group": ""}),
        (7, {"file": "b", "level": "", "title": "", "group": ""}),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("file,level\n", "has no rows below its header"),
        ("Term 1\nfile;stage\na;1", ":2: expected a column named level, found: file, stage"),
        ("file,level,Level\na,1,2", ":1: two columns are named level"),
        ("file,level\na,1\nWaltz, op. 1.mid,2\n", ":3: has more cells than the header"),
        ('file,level,note\na,1,"open\nb,2,\n', ":2: a quotation mark"),
        (b"PK\x03\x04rest", "is not a readable workbook"),
        (b"MThd\0\0\0\x06\x81\x8d", "is neither a workbook nor readable text"),
        ("file,level (old),level (new)\na,1,2", "two columns are named level (old) and level (new)"),
        pytest.param("file,level\n" + "a" * 200_000 + ",1", "is not a readable CSV file", id="long cell"),
        pytest.param("file,level\n" + "a,1\n" * (MAX_ROWS + 1), "limit of 50,000 rows", id="many rows"),
    ],
)
def test_an_unusable_sheet_gets_its_cause(read, content, message):
    with pytest.raises(AssessError) as caught:
        read(content)
    assert message in str(caught.value)


cells = st.text("ab1é ,;\t|\"'", min_size=1, max_size=8).filter(lambda cell: cell == cell.strip())


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_saves_is_read_back(read, rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([("file", "level"), *rows])
    assert [tuple(row.cells.values()) for row in read(saved.getvalue())] == rows


def test_a_path_is_relative_to_the_sheet():
    assert beside(Path("school/labels.csv"), "book 1\\a.mid") == Path("school/book 1/a.mid")


@given(st.text(st.characters(categories=["L", "N", "S"], min_codepoint=128), min_size=1, max_size=12))
def test_utf_8_is_never_taken_for_another_encoding(read, name):
    assert read(f"file,level\n{name},1\n")[0].cells["file"] == name

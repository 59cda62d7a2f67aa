from dataclasses import replace

import pytest

from assessor.music.examples import FOLDER
from assessor.music.heading import composer_of, key_of, metre_of, title_of, told_apart
from assessor.music.reading import read
from tests.music.scores import musicxml, note
from tests.pieces import line, score


@pytest.mark.parametrize(
    ("title", "file", "told"),
    [
        ("Album", "in/schumann-op68-01-melodie.mid", "Album, op. 68 no. 1 (melodie)"),
        ("Album", "Schumann Op. 68 No. 2.mid", "Album, op. 68 no. 2"),
        ("Sonata", "K027.mxl", "Sonata, K 27"),
        ("Sonata, K. 27", "K027.mxl", "Sonata, K. 27"),
        ("Minuet", "week 3 take 2.mid", "Minuet"),
        ("", "op68-01.mid", ""),
    ],
)
def test_the_files_name_tells_apart_pieces_with_one_title(title, file, told):
    assert told_apart(title, file) == told


def test_a_scores_heading(tmp_path):
    path = tmp_path / "piece.krn"
    head = "!!!COM: Haydn, Joseph\n!!!OTL: Sonata\n!!!OMV: 2\n"
    path.write_text(head + "**kern\n*k[b-e-]\n*B-:\n*M3/4\n=1\n4B-\n4d\n4f\n*-\n")
    piece = read(path)
    assert (title_of(piece), composer_of(piece)) == ("Sonata: movement 2", "Joseph Haydn")
    assert (key_of(piece), metre_of(piece)) == ("B flat major", "3/4")


@pytest.mark.parametrize(
    ("keys", "fifths", "key"),
    [
        ([67, 70, 74, 72, 70, 69, 66, 62, 67], -2, "G minor"),
        ([70, 74, 77, 75, 74, 72, 69, 65, 70], -2, "B flat major"),
        ([66, 70, 73, 71, 70, 68, 65, 61, 66], -6, "G flat major"),
        ([67, 70, 74, 72, 70, 69, 66, 62, 67], None, "G minor"),
        (range(60, 72), None, ""),
    ],
)
def test_the_key_is_told_from_the_notes(keys, fifths, key):
    assert key_of(replace(score(line(keys)), key_fifths=fifths)) == key


@pytest.mark.parametrize("title", ["Untitled score", "untitled", "Track 0", "Music21 Fragment", "Title", "#"])
def test_what_a_program_filled_in_is_no_title(title):
    assert title_of(replace(score(line([60, 62])), title=title)) == ""


def test_the_title_on_the_page_replaces_that_of_musescores_template():
    head = (
        "<work><work-title>Untitled score</work-title></work>"
        '<identification><creator type="composer">Composer / arranger</creator></identification>'
        "<credit><credit-words>Lullaby</credit-words></credit>"
    )
    piece = musicxml(note(), head=head)
    assert (title_of(piece), composer_of(piece)) == ("Lullaby", "")


@pytest.mark.parametrize("named", ["Ludwig van Beethoven, arranged for five fingers", "Lennon, McCartney"])
def test_outside_kern_a_composer_with_a_comma_stays_as_written(named):
    piece = musicxml(
        note(), head=f'<identification><creator type="composer">{named}</creator></identification>'
    )
    assert composer_of(piece) == named


def test_an_opening_that_dwells_on_the_dominant_keeps_the_key_of_its_signature():
    assert key_of(read(FOLDER / "moonlight-finale.krn")) == "C sharp minor"


def test_a_copyright_line_is_no_title():
    piece = score(line([60, 62]))
    assert title_of(replace(piece, title="Copyright 2009 A. Publisher - page #")) == ""
    assert title_of(replace(piece, title="Copyright Blues")) == "Copyright Blues"


@pytest.mark.parametrize(
    ("bars", "metre"),
    [("[M:1/8]C|[M:2/4]CDEF|CDEF|", "2/4"), ("[M:2/4]CDEF|[M:3/4]CDEFGA|[M:2/4]CDEF|", "2/4")],
    ids=["upbeat", "changing"],
)
def test_an_upbeats_own_time_signature_is_not_the_metre(bars, metre, tmp_path):
    path = tmp_path / "piece.abc"
    path.write_text(f"X:1\nL:1/8\nK:C\n{bars}\n")
    assert metre_of(read(path)) == metre

"""Wrong notes stand on the stave, at the very note."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music.examples import FOLDER
from assessor.music.reading import read
from assessor.reports.html.faulty_notes import faulty_notes
from assessor.reports.html.review import review_page
from assessor.training.listening.simulation import perform
from tests.reports.pages import parsed

pytest.importorskip("verovio", reason="needs the engrave extra")


@pytest.mark.parametrize(
    "name", ["minuet-in-g.musicxml", "clementi-sonatina.musicxml", "moonlight-finale.krn"]
)
def test_every_wrong_note_is_found_in_its_bar(name):
    score = read(FOLDER / name)
    take = perform(score, np.random.default_rng(0), looseness=0.01)
    take.notes["pitch"][7::19] += 1
    result = review(take, grammar=load_grammar(), score=score)
    wanted = sorted((one.printed, one.label) for one in faulty_notes(result) if one.kind == "wrong")
    marks = parsed(review_page(result)).xpath("//g[@data-fault='wrong']")
    assert len(wanted) > 3
    assert sorted((int(mark.get("data-bar")), mark.findtext("text")) for mark in marks) == wanted


def test_the_ring_is_on_the_written_note_and_the_cross_where_the_played_one_would_be():
    score = read(FOLDER / "minuet-in-g.musicxml")
    clean = perform(score, np.random.default_rng(0), looseness=0.01)
    # Bar 2 is D G G in the right hand.
    first, second = np.flatnonzero((clean.notes["pitch"] == 67) & (clean.notes["onset_beats"] // 3 == 1))

    def drawn(row, pitch):
        notes = clean.notes.copy()
        notes["pitch"][row] = pitch
        page = parsed(review_page(review(replace(clean, notes=notes), grammar=load_grammar(), score=score)))
        (mark,) = page.xpath("//g[@data-fault='wrong']")
        ring, name = mark.find("ellipse"), mark.find("text")
        return float(ring.get("cx")), float(ring.get("cy")), float(name.get("y")), name.text

    above, below = drawn(first, 69), drawn(second, 66)
    assert above[0] < below[0] and above[1] == below[1]
    assert above[2] < below[2] and (above[3], below[3]) == ("A", "F♯")

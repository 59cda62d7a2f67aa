import re
from dataclasses import replace

import numpy as np
import pytest

from assessor.library.history import history
from assessor.listening.catalogue import KINDS
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.results import Finding, TroublePassage
from assessor.listening.review import review
from assessor.reports.html.history import history_page
from assessor.reports.html.progress import progress_page
from assessor.reports.html.review import review_page
from assessor.reports.views.lesson import progress_view, review_view
from tests.made_up_music import changed, delayed, perform, row_at, tune, with_notes, without
from tests.reports.pages import parsed, rows, saved, words

SCORE = tune()


@pytest.fixture(scope="module")
def grammar():
    return load_grammar("classical")


def spoilt(take, beat):
    """Two wrong notes in the right hand."""
    wrong = [row_at(take, beat), row_at(take, beat + 1)]
    return changed(take, wrong, pitch=take.notes["pitch"][wrong] + 1)


def signs(drawing):
    """The places of each kind of sign."""
    return {
        path.get("data-sign"): [
            tuple(map(float, at)) for at in re.findall(r"M([\d.]+) ([\d.]+)", path.get("d"))
        ]
        for path in drawing.xpath(".//path[@data-sign]")
    }


def test_a_review_marks_each_fault_on_its_note(grammar):
    take = spoilt(perform(SCORE), 20)
    take = delayed(without(take, [row_at(take, 9)]), 48, 3.0)
    result = review(take, grammar=grammar, score=SCORE)
    tree = parsed(review_page(result))
    (roll,) = tree.xpath("//section[h2='The recording']/svg")
    found, pause = signs(roll), result.findings[-1].kind
    assert {name: len(places) for name, places in found.items()} == {
        "wrong note": 2,
        "missed note": 1,
        pause: 1,
    }
    strokes = np.array(re.findall(r"M(\d+) ([\d.]+)", roll.xpath("path[@class='notes right']/@d")[0]), float)
    assert len(strokes) == 63
    assert all(abs(strokes - place).sum(axis=1).min() <= 0.5 for place in found["wrong note"])
    assert abs(strokes[:, 1] - found["missed note"][0][1]).min() == 0
    assert [text.partition(" (")[0] for text in words(tree, "//figcaption/b")] == [
        "Bar 6",
        f"Bar {result.trouble[1].first_bar}",
    ]
    assert rows(tree, "Measurements") == [list(one.row) for one in review_view(result).measures]
    assert {"wrong note", "missed note", pause} < set(words(tree, "//ul[@class='key']/li"))


def test_every_kind_of_finding_has_a_sign(grammar):
    clean = review(perform(SCORE), grammar=grammar)
    for kind in KINDS:
        result = replace(
            clean, findings=(Finding(kind, 5, 5.5),), trouble=(TroublePassage(5, 6, None, None, (), 1),)
        )
        assert len(signs(parsed(review_page(result)))) == 1, kind


@pytest.mark.parametrize(
    ("take", "said"),
    [
        (perform(SCORE), "All 96 notes are right."),
        (perform(SCORE, (1, 2)), "Record a longer stretch"),
        (
            spoilt(perform(SCORE), 20),
            "There are wrong notes in the right hand in bar 6",
        ),
        (delayed(perform(SCORE), 22, 3.0), "three times without a break"),
    ],
)
def test_the_lesson_note_fits_the_take(grammar, take, said):
    assert said in words(parsed(review_page(review(take, grammar=grammar, score=SCORE))), "//aside")[0]


def test_a_take_of_an_hour_gives_a_small_page(grammar):
    short = review(perform(SCORE), grammar=grammar)
    random = np.random.default_rng(0)
    notes = np.resize(short.take.notes, 60_000)
    notes["onset_seconds"], notes["pitch"] = np.arange(60_000) * 0.06, random.integers(21, 109, 60_000)
    result = replace(
        short,
        take=with_notes(short.take, notes),
        findings=tuple(Finding("slip", row * 0.06, row * 0.06, notes=(row,)) for row in range(0, 60_000, 10)),
        trouble=tuple(TroublePassage(7 * n, 7 * n + 2, None, None, (), n) for n in range(500)),
    )
    page = review_page(result)
    assert len(page) < 600_000
    assert words(parsed(page), "//figcaption/b")[-1] == "58:13-58:15"
    assert "And 488 lesser" in page


def test_progress_shows_what_was_fixed_and_what_is_new(grammar):
    old, new = delayed(spoilt(perform(SCORE), 8), 10, 3.0), spoilt(perform(SCORE, seed=1), 40)
    result = progress(old, new, grammar=grammar, score=SCORE)
    tree = parsed(progress_page(result))
    assert words(tree, "//p[contains(@class, 'answer')]") == [result.summary]
    assert words(tree, "//section[h2='Why']//li") == list(result.reasons)
    assert rows(tree, "Measurements") == [
        [cell or "-" for cell in one.row] for one in progress_view(result).measures
    ]
    for heading, bar, tones in (
        ("Fixed", 3, ["trouble", "fixed"]),
        ("Practise next", 11, ["fixed", "trouble"]),
    ):
        (figure,) = tree.xpath("//section[h2=$heading]//figure", heading=heading)
        assert words(figure, ".//b")[0].startswith(f"Bar {bar} ")
        assert [name.split()[1] for name in figure.xpath(".//rect/@class")] == tones
    assert "The earlier trouble in bar 3 has gone." in words(tree, "//aside")[1]


def test_takes_too_short_to_compare_say_so(grammar):
    scrap = perform(SCORE, (1, 3))
    assert "too little to compare" in progress_page(progress(scrap, scrap, grammar=grammar))


def test_a_term_shows_its_trend(tmp_path, grammar):
    folder = tmp_path / "Maya"
    folder.mkdir()
    for month, speed in enumerate((0.8, 0.9, 1.0), 1):
        take = delayed(perform(SCORE, speed=speed, seed=month), 22, 3.0)
        saved(take, folder / f"Tune 2026-0{month}-01.mid")
    saved(perform(tune(5)), folder / "Other 2026-02-02.mid")
    (folder / "bad.mid").write_text("x")
    result = history(folder, grammar=grammar)
    page = history_page(result)
    tree = parsed(page)
    assert words(tree, "//h1") == ["Maya"]
    assert str(tmp_path) not in page
    assert words(tree, "//p[@class='lead']") == [piece.summary for piece in result.pieces]
    assert words(tree, "//svg[starts-with(@aria-label, 'Speed')]/text[@class='value']") == ["100", "125"]
    heights = np.array(tree.xpath("//svg[starts-with(@aria-label, 'Mark')]/circle/@cy"), float)
    assert np.corrcoef(heights, [take.mark.total for take in result.pieces[0].takes])[0, 1] < -0.99
    assert "Trouble keeps coming back in Tune" in words(tree, "//aside")[0]
    assert rows(tree, "Files that could not be used")[0][0] == "bad.mid"


def test_a_fault_that_only_the_other_take_reveals_is_marked(grammar):
    old, new = perform(SCORE), perform(SCORE, seed=1)
    wrong = [row_at(new, 20), row_at(new, 21)]
    new = changed(new, wrong, pitch=new.notes["pitch"][wrong] + 2)
    result = progress(old, new, grammar=grammar)
    before, after = parsed(progress_page(result)).xpath("//section[h2='The two recordings']/figure")
    heard = sum(finding.kind == "wrong" for finding in result.new_findings)
    assert len(signs(after)["wrong note"]) == heard >= 1
    assert len(signs(before).get("wrong note", [])) == sum(one.kind == "wrong" for one in result.old_findings)

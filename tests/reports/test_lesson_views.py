"""What the view models of a lesson work out, for every interface alike."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.reports.html.progress import progress_page
from assessor.reports.progress import progress_text
from assessor.reports.review import review_text
from assessor.reports.views.lesson import progress_view, review_view
from assessor.tui.widgets.findings import details
from tests.made_up_music import changed, delayed, perform, row_at, tune, without
from tests.reports.pages import parsed, words

SCORE = tune()


@pytest.fixture(scope="module")
def grammar():
    return load_grammar("classical")


@pytest.fixture(scope="module")
def lesson(grammar):
    """A stop in bar 3 is fixed, one in bar 8 remains, and one in bar 13 is new."""
    old = delayed(delayed(perform(SCORE), 10, 3.0), 30, 3.0)
    new = delayed(delayed(perform(SCORE, seed=1), 30, 3.0), 50, 3.0)
    return progress(old, new, grammar=grammar, score=SCORE)


def test_what_to_practise_is_numbered_first(lesson):
    view = progress_view(lesson)
    assert [(one.number, one.first_bar, one.status, one.practise) for one in view.places] == [
        (1, "8", "still", True),
        (2, "13", "newly", True),
        (3, "3", "fixed", False),
    ]
    assert [[one.tone for one in roll.places] for roll in view.rolls] == [
        ["trouble", "fixed", "trouble"],
        ["trouble", "trouble", "fixed"],
    ]
    assert [one.start for one in view.rolls[0].places] == [
        one.old_start for one in (*lesson.still, *lesson.newly, *lesson.fixed)
    ]


def test_the_terminal_the_page_and_the_ui_say_the_same(lesson):
    view, tree = progress_view(lesson), parsed(progress_page(lesson))
    on_screen = details(view, 200).plain
    assert view.note.advice[0].heard == "The playing stops in bars 8 and 13."
    for shown in (progress_text(lesson), words(tree)[0], on_screen):
        for sentence in (
            *view.note.brief,
            *view.note.strengths,
            view.note.mark,
            *view.reasons,
            *(place.why for place in view.places),
        ):
            assert sentence in " ".join(shown.split())
    assert words(tree, "//figcaption")[1].startswith("2Bar 13 (")
    assert "2 ▼ Newly in trouble ★ practise, bar 13 (" in on_screen


def test_trouble_that_only_the_new_take_reaches_has_no_place_in_the_old(grammar):
    result = progress(perform(SCORE, (0, 32)), delayed(perform(SCORE), 50, 3.0), grammar=grammar, score=SCORE)
    view = progress_view(result)
    assert [(one.first_bar, one.status, one.practise) for one in view.places] == [("13", "trouble", True)]
    assert view.rolls[0].places == ()
    assert "Not played." in progress_page(result)


def test_two_tries_that_are_listed_as_one_place_are_practised_as_one(lesson):
    (whole,) = lesson.still
    middle = (whole.start + whole.end) / 2
    tries = replace(whole, end=middle), replace(whole, start=middle)
    places = progress_view(replace(lesson, practise=tries)).places
    assert [(one.start, one.end, one.status) for one in places if one.practise] == [
        (whole.start, whole.end, "still")
    ]


def test_the_worst_places_of_many_are_featured_in_order_of_time(grammar):
    result = review(delayed(perform(SCORE), 30, 3.0), grammar=grammar)
    spots = tuple(replace(result.trouble[0], start=n, end=n, severity=n) for n in range(14))
    places = review_view(replace(result, trouble=spots)).places
    assert [one.start for one in places] == [*range(2, 14), 0, 1]
    assert [one.label for one in places] == [*map(str, range(1, 13)), "", ""]
    assert "and 2 lesser" in review_text(replace(result, trouble=spots))


def test_a_sign_stands_on_the_key_that_was_struck_or_left_out(grammar):
    clean = perform(SCORE)
    missed, wrong = (int(clean.notes["pitch"][row_at(clean, beat)]) for beat in (9, 20))
    take = without(changed(clean, row_at(clean, 20), pitch=wrong + 1), [row_at(clean, 9)])
    (roll,) = review_view(review(delayed(take, 50, 3.0), grammar=grammar, score=SCORE)).rolls
    assert [(one.sign.legend, one.pitch) for one in roll.signs] == [
        ("missed note", missed),
        ("wrong note", wrong + 1),
        ("stop", None),
    ]
    assert [label for _, label in roll.bars] == [str(bar) for bar in range(1, 17)]


def test_a_score_replaces_the_guesses_among_the_measures(grammar):
    by_ear, by_score = (
        {one.label: one for one in review_view(review(perform(SCORE), grammar=grammar, score=score)).measures}
        for score in (None, SCORE)
    )
    assert "Notes that sound wrong" in by_ear.keys() - by_score.keys()
    assert by_score["Wrong notes"].row == ("Wrong notes", "0.0%")
    length = by_score["Length"]
    assert (length.title, length.row) == ("Length (s)", ("Length", f"{length.figures[0]} s"))


def test_a_bar_begins_at_its_first_note_even_if_that_is_wrong(grammar):
    clean = perform(SCORE)
    downbeat = np.flatnonzero(clean.notes["onset_beats"] == 20)
    take = changed(clean, downbeat, pitch=clean.notes["pitch"][downbeat] + 1)
    (roll,) = review_view(review(take, grammar=grammar, score=SCORE)).rolls
    assert roll.bars[5] == (take.notes["onset_seconds"][downbeat].min(), "6")


def test_takes_that_are_too_short_have_no_verdict_and_say_so_once(grammar):
    scrap = perform(SCORE, (1, 3))
    result = progress(scrap, scrap, grammar=grammar)
    assert progress_view(result).verdict is None
    assert progress_text(result).count("Too short to judge") == 1
    assert review_text(result.new).count("Too short to judge") == 1

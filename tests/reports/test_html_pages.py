import os
import re
import subprocess
import sys
from dataclasses import replace

import lxml.html
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor import api
from assessor.errors import InputError
from assessor.grading.grade import brief_grade, grade_profile
from assessor.grading.profile import profile
from assessor.grading.rubric import load_rubric
from assessor.library.history import history
from assessor.listening.grammar import load_grammar
from assessor.music.assumptions import Assumption
from assessor.reports.grade import grade_text
from assessor.reports.html.grade import grade_page
from assessor.reports.html.history import history_page
from assessor.reports.html.progress import progress_page
from assessor.reports.html.rendering import render
from assessor.reports.html.review import review_page
from assessor.reports.html.shelf import MOST_EXPLAINED, Shelf, shelf_page
from assessor.reports.text import printable
from assessor.reports.views.grade import grade_view
from assessor.reports.views.names import distinct_names
from tests.made_up_music import perform, tune
from tests.reports.pages import MARKUP, parsed, rows, saved, words

SCORE = tune()


@pytest.fixture(scope="module")
def grammar():
    return load_grammar("classical")


@pytest.fixture(scope="module")
def rubric():
    return load_rubric()


def named(file, seed=0):
    return profile(replace(tune(seed), file=file))


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("<>&\"'\0\udc80"), max_size=30))
def test_any_text_comes_back_as_it_went_in(text):
    text = re.sub("[\ufffe\uffff]", "", text)
    tree = lxml.html.fromstring(render("base.html", kind="Report", title=f"[{text}]", facts=[]))
    (heading,) = tree.xpath("//h1")
    assert (heading.text, len(heading)) == (f"[{printable(text)}]", 0)


def test_only_a_page_imports_the_template_engine(tmp_path):
    take = saved(perform(SCORE), tmp_path / "take.mid")

    def imports(*options):
        command = [sys.executable, "-X", "importtime", "-m", "assessor", "grade", take, *options]
        return subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert not re.search("jinja2|ruamel", imports())
    assert "jinja2" in imports("--html", tmp_path / "page.html")


def test_namesakes_get_only_the_folders_that_tell_them_apart():
    paths = ["/home/t/a/score.mxl", "/home/t/b/score.mxl", "/home/t/b/other.mid", "score.mxl"]
    assert distinct_names(paths) == dict(
        zip(paths, ["a/score.mxl", "b/score.mxl", "other.mid", "score.mxl"], strict=True)
    )


def test_the_bars_show_each_rows_points_against_the_typical_piece(rubric):
    grade = grade_profile(named("piece.mid"), rubric)
    tree = parsed(grade_page(replace(grade, second_opinion="7")))
    assert words(tree, "//p[contains(@class, 'answer')]/strong") == [f"Level {grade.level} of 9"]
    assert words(tree, "//li[@class='own']") == [grade.level]
    assert grade_view(grade).reasons in words(tree)[0]
    assert "Second opinion: 7" in words(tree, "//p")
    assert sorted(tree.xpath("//tr/@data-row")) == sorted(rubric.rows)
    for line in grade.descriptors:
        (row,) = tree.xpath("//tr[@data-row=$name]", name=line.name)
        track, earned = map(float, row.xpath(".//rect/@width"))
        typical = float(row.xpath(".//path/@d")[0][1:].split()[0]) - 1
        assert words(row, "td")[-1] == f"{line.points:.2f}"
        assert earned == pytest.approx(track * line.points / line.weight, abs=0.2)
        assert typical == pytest.approx(track * (line.points - line.divergence) / line.weight, abs=0.2)


def test_the_curve_rises_where_the_piece_is_hard(rubric):
    grade = grade_profile(named("piece.mid"), rubric)
    tree = parsed(grade_page(grade))
    heights = np.array(re.findall(r"V([\d.]+)", tree.xpath("//path[@class='line']/@d")[0]), float)
    assert np.corrcoef(heights, grade.curve)[0, 1] < -0.99
    assert len(tree.xpath("//rect[@class='band hard']")) == len(grade.hardest) > 0
    assert re.search(rf"The hardest place is bars? {grade.hardest[0].first_bar}\b", words(tree, "//aside")[0])


def test_the_page_and_the_terminal_give_the_same_advice(rubric):
    grade = grade_profile(named("piece.mid"), rubric)
    advice = words(parsed(grade_page(grade)), "//aside/p")[-1]
    assert advice.startswith("The hardest place is")
    assert advice in " ".join(grade_text(grade).split())


def test_a_second_opinion_can_be_given_to_the_page(rubric):
    page = grade_page(replace(grade_profile(named("piece.mid"), rubric), second_opinion="7"))
    assert "Second opinion: 7" in words(parsed(page), "//p")


def test_a_work_lists_its_movements_and_gaps_without_their_folder(rubric):
    shelf = Shelf(rubric, together=True)
    parts = [named("/private/i.mid"), InputError("/private/ii.mid", "is empty"), named("/private/iii.mid", 1)]
    assert list(shelf.noting(parts)) == parts
    page = shelf.page()
    tree = parsed(page)
    assert [row[0] for row in rows(tree, "Movements")] == ["i.mid", "iii.mid"]
    assert rows(tree, "Files that could not be used") == [["ii.mid", "is empty"]]
    assert "ii.mid was left out" in page
    assert "private" not in page


@pytest.mark.parametrize(("count", "explained"), [(2, 2), (MOST_EXPLAINED + 1, 0)])
def test_a_few_pieces_are_explained_and_more_are_listed(rubric, count, explained):
    shelf, piece = Shelf(rubric), named("")
    list(shelf.noting(replace(piece, file=f"/private/{number}.mid") for number in range(count)))
    tree = parsed(shelf.page())
    level = brief_grade(piece, rubric).level
    assert [row[0] for row in rows(tree, f"Level {level}")] == [f"{number}.mid" for number in range(count)]
    assert len(tree.xpath("//table[@class='rubric']")) == explained


def test_nothing_graded_gives_no_page(rubric):
    shelf = Shelf(rubric)
    list(shelf.noting([InputError("a.mid", "is empty")]))
    assert shelf.page() is None


def test_thousands_of_pieces_take_a_line_each(rubric):
    one = brief_grade(named(""), rubric)
    placings = [
        replace(one, file=f"/p/{n}/score.mid", score=-n, assumptions=(Assumption("", f"Note {n % 40}."),))
        for n in range(3000)
    ]
    page = shelf_page(placings)
    listed = rows(parsed(page), f"Level {one.level}")
    assert [(row[0], row[-1]) for row in (listed[0], listed[-1])] == [
        ("2999/score.mid", "*"),
        ("0/score.mid", "a"),
    ]
    assert len(listed) == 3000
    assert len(page) < 200 * 3000


@pytest.mark.parametrize(
    ("name", "shown"),
    [(MARKUP, MARKUP), ("a\x1b[31m\u202e  é", "a?[31m?  é"), (os.fsdecode(b"caf\xe9"), "caf?")],
)
def test_names_appear_as_typed(tmp_path, grammar, name, shown):
    folder = tmp_path / name
    folder.mkdir()
    take = saved(perform(SCORE), folder / f"{name}.mid")
    for page in (
        grade_page(api.grade(take)),
        grade_page(api.grade([take, take])),
        review_page(api.review(take)),
        progress_page(api.progress(take, take)),
        history_page(history(folder, grammar=grammar)),
    ):
        assert f"{shown}.mid" in words(parsed(page))[0]
        assert tmp_path.name not in page


def test_the_folders_of_a_score_a_rubric_and_a_grammar_stay_private(tmp_path):
    folder = tmp_path / "private"
    folder.mkdir()
    take, score = saved(perform(SCORE), folder / "take.mid"), saved(SCORE, folder / "score.mid")
    (folder / "rubric.yaml").write_text("version: 1\nextends: henle\n")
    (folder / "grammar.yaml").write_text("version: 1\nextends: classical\n")
    options = {"score": score, "grammar": folder / "grammar.yaml"}
    assert "private" not in grade_page(api.grade(take, rubric=folder / "rubric.yaml"))
    for page in (
        review_page(api.review(take, **options)),
        progress_page(api.progress(take, take, **options)),
    ):
        assert "score: score.mid" in page
        assert "private" not in page

import zipfile
from dataclasses import astuple, replace
from html import escape

import numpy as np
import pytest

from assessor import api
from assessor.grading.results import HardPassage
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music import reading
from assessor.music.reading import read
from assessor.reports.html import music, notation
from assessor.reports.html.grade import grade_page
from assessor.reports.html.review import review_page
from tests import made_up_music
from tests.reports import pages
from tests.reports.pages import MARKUP, coloured, parsed, words

pytest.importorskip("verovio")


def written(tmp_path, kind):
    path = tmp_path / f"score.{kind}"
    if kind == "mxl":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("score.xml", pages.musicxml().encode("utf-16"))
    elif kind == "xml":
        path.write_text(pages.musicxml(timewise=True))
    else:
        path.write_text(
            {"musicxml": pages.musicxml, "krn": pages.kern, "mei": pages.mei, "abc": pages.abc}[kind]()
        )
    return path


@pytest.mark.parametrize("kind", ["musicxml", "xml", "mxl", "krn", "mei", "abc"])
def test_hard_bars_are_the_right_ones_after_a_pickup_a_repeat_and_odd_numbers(tmp_path, kind):
    path = written(tmp_path, kind)
    grade, bars = api.grade(path, tempo=47.3), read(path, tempo=47.3).bars
    assert [bar.printed for bar in bars] == [0, 1, 2, 3, 4, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    edges = [*(bar.start_seconds for bar in bars), grade.profile.passages[-1].end]
    passages = tuple(
        HardPassage(edges[first], edges[last + 1], bars[first].label, bars[last].label, "right", ())
        for first, last in ((11, 12), (7, 7), (0, 1), (15, 15))
    )
    tree = parsed(grade_page(replace(grade, hardest=passages)))
    assert coloured(tree) == {"1": [7, 8], "2": [3], "3": [0, 1], "4": [11]}
    assert len(tree.xpath("//svg[@class='music']//use[contains(@href, 'E0A4')]")) == sum(range(3, 15))
    every = HardPassage(0, edges[-1], bars[0].label, bars[-1].label, "right", ())
    labels = {bar.printed: bar.label for bar in bars}
    numbers = parsed(grade_page(replace(grade, hardest=(every,)))).xpath("//g[@data-bar]/g[@class='mNum']")
    assert numbers
    assert [one.text_content() for one in numbers] == [
        labels[int(one.getparent().get("data-bar"))] for one in numbers
    ]


def test_a_long_rest_does_not_shift_the_bars(tmp_path):
    rest = '<measure number="r">{}<note><rest measure="yes"/><duration>16</duration></note></measure>'
    style = "<attributes><measure-style><multiple-rest>3</multiple-rest></measure-style></attributes>"
    later = '<measure number="3a">'
    path = tmp_path / "rests.musicxml"
    path.write_text(pages.musicxml().replace(later, rest.format(style) + 2 * rest.format("") + later))
    grade = api.grade(path)
    span = next(span for span in grade.profile.passages if span.first_bar == "3a")
    assert coloured(
        parsed(grade_page(replace(grade, hardest=(HardPassage(*astuple(span), "right", ()),))))
    ) == {"1": [5]}


@pytest.mark.parametrize(("played_bar", "printed", "repeats"), [(7, 3, True), (12, 8, True), (12, 8, False)])
def test_the_troubled_bar_is_the_one_with_the_wrong_notes(tmp_path, played_bar, printed, repeats):
    score = read(written(tmp_path, "musicxml"))
    bars = score.bars
    stretches = [] if repeats else [(0, bars[5].start_beats), (bars[9].start_beats, 99)]
    take = made_up_music.perform(score, *stretches, speed=0.5)
    rows = np.flatnonzero(take.notes["onset_beats"] >= bars[played_bar].start_beats)[[1, 3]]
    take = made_up_music.changed(take, rows, pitch=take.notes["pitch"][rows] + 1)
    result = review(take, grammar=load_grammar("classical"), score=score)
    assert [spot.first_bar for spot in result.trouble] == [pages.LABELS[printed]]
    assert coloured(parsed(review_page(result))) == {"1": [printed]}


_TEXT = escape(MARKUP)
_LINK = 'xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="elsewhere.html"'


@pytest.mark.parametrize(
    "content",
    [
        pages.musicxml(
            title=_TEXT,
            extra=f'<link {_LINK}/><direction><direction-type><words font-family="{_TEXT}" color="url(elsewhere)">'
            f'{_TEXT}</words></direction-type><direction-type><image source="elsewhere.png" type="image/png"/>'
            "</direction-type></direction>",
        ),
        pages.mei(
            extra=f'<dir staff="1" tstamp="1" type="{_TEXT}" xlink:href="elsewhere.html">'
            f'<rend fontname="elsewhere">{_TEXT}</rend></dir><dir staff="1" tstamp="2"><fig>'
            '<svg xmlns="http://www.w3.org/2000/svg"><script>elsewhere()</script></svg></fig>'
            '<graphic target="elsewhere.png"/></dir>'
        ),
        pages.kern(extra=["!LO:TX:a:t=<b>not bold</b> \x01"]),
    ],
    ids=["musicxml", "mei", "kern"],
)
def test_words_in_a_score_stay_words_and_its_links_and_images_are_dropped(tmp_path, content):
    (tmp_path / "score").write_text(content)
    page = grade_page(api.grade(tmp_path / "score"))
    drawn = "".join(words(parsed(page), "//svg[@class='music']")).replace("\xa0", " ")
    assert ("<b>not bold</b>" if "**kern" in content else MARKUP.partition(" [")[0]) in drawn
    assert "elsewhere" not in page


def test_a_long_score_shows_only_the_marked_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(music, "MOST_LINES", 1)
    grade = api.grade(written(tmp_path, "musicxml"))
    last = HardPassage(*astuple(grade.profile.passages[-1]), "right", ())
    tree = parsed(grade_page(replace(grade, hardest=(last,))))
    assert len(tree.xpath("//svg[@class='music']")) == 1
    assert coloured(tree) == {"1": [11]}


@pytest.mark.parametrize("program", ["import os; os._exit(139)", "import time; time.sleep(9)", "print('{')"])
def test_an_engraver_that_crashes_hangs_or_babbles_costs_only_the_music(tmp_path, monkeypatch, program):
    (tmp_path / "engraver.py").write_text(program)
    monkeypatch.setattr(music, "ENGRAVER", tmp_path / "engraver.py")
    monkeypatch.setattr(music, "PATIENCE_SECONDS", 0.5)
    grade = api.grade(written(tmp_path, "musicxml"))
    tree = parsed(grade_page(grade))
    assert words(tree, "//section[h2='The music']/p") == ["The music could not be drawn from this file."]
    assert tree.xpath("//tr/@data-row")


def test_without_the_extra_the_page_lacks_only_the_music(tmp_path, monkeypatch):
    grade = api.grade(written(tmp_path, "musicxml"))
    headings = words(parsed(grade_page(grade)), "//h2")
    monkeypatch.setattr(notation, "find_spec", lambda name: None)
    headings.remove("The music")
    assert words(parsed(grade_page(grade)), "//h2") == headings


def test_a_page_draws_the_score_that_was_graded_and_reads_nothing(tmp_path):
    path = written(tmp_path, "musicxml")
    grade = api.grade(path)
    path.unlink()
    assert parsed(grade_page(grade)).xpath("//svg[@class='music']")


def test_the_command_reads_a_score_once_for_its_grade_and_its_page(tmp_path, assess, monkeypatch):
    path, readings, parse = written(tmp_path, "musicxml"), [], reading.written_score
    monkeypatch.setattr(reading, "written_score", lambda *given: readings.append(1) or parse(*given))
    plain = assess("grade", path, "--tempo", 50, "--no-cache")
    assert assess("grade", path, "--tempo", 50, "--html", tmp_path / "a.html") == plain
    assert len(readings) == 2
    assert parsed((tmp_path / "a.html").read_text()).xpath("//svg[@class='music']")


def test_a_silent_last_bar_does_not_cost_the_music(tmp_path):
    silent = '<measure number="end"><note><rest/><duration>16</duration></note></measure></part>'
    (tmp_path / "score.xml").write_text(pages.musicxml().replace("</part>", silent))
    grade = api.grade(tmp_path / "score.xml")
    span = grade.profile.passages[grade.profile.printed.index(11)]
    tree = parsed(grade_page(replace(grade, hardest=(HardPassage(*astuple(span), "right", ()),))))
    assert coloured(tree)["1"][0] == 11

"""A folder's table measures only its rubric's descriptors. No later command may show it."""

import shutil

import pytest

from assessor.batch import profiles
from assessor.music.examples import examples


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "shelf").mkdir()
    for one in examples()[:7]:
        shutil.copy(one.path, tmp_path / "shelf")
    return tmp_path / "shelf"


def test_suggestions_after_a_table_read_no_library_again_and_are_the_same(assess, folder, monkeypatch):
    asked = ("suggest", folder, "--after", examples()[0].path, "--step", "2", "--format", "json")
    assess("grade", folder)
    with monkeypatch.context() as patch:
        patch.setattr(profiles, "measure", None)
        from_table = assess(*asked)
    assess("grade", folder, "--format", "csv")
    assert from_table == assess(*asked)
    assert '"file"' in from_table[1] and from_table[0] == 0


def test_a_page_explains_the_few_pieces_that_are_left_of_many_files(assess, folder, tmp_path):
    for number in range(12):
        (folder / f"{number}.mid").touch()
    pages = [tmp_path / "first.html", tmp_path / "whole.html"]
    assess("grade", folder, "--html", pages[0])
    assess("grade", folder, "--html", pages[1], "--format", "csv")
    assert pages[0].read_text() == pages[1].read_text()
    assert pages[0].read_text().count("Its level comes mainly from") > 1

import shutil

import pytest

from assessor.errors import InputError, UsageError
from assessor.grading.profile import profile
from assessor.music.reading import read
from assessor.specs.problems import SpecError
from assessor.training.datasets.labels import load_corpora, load_corpus
from tests.school import write_piece


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for seed, name in enumerate("abcd"):
        write_piece(tmp_path / "school" / f"{name}.mid", 0, seed=seed)

    def write(text, name="index.csv"):
        (tmp_path / "school" / name).write_text(text)
        return f"school/{name}"

    return write


def test_a_work_has_its_title_level_and_each_movements_values(sheet):
    sheet("Title,Files,Level\nSonata,a.mid; ..\\school\\b.mid,book 3\n,c.mid,Book 1\n")
    corpus = load_corpus("school")
    assert corpus.titles == ("Sonata", "c.mid")
    assert [corpus.level_names[level] for level in corpus.levels] == ["book 3", "Book 1"]
    assert corpus.levels.tolist() == [2, 0]
    assert corpus.movements[0][1] == pytest.approx(profile(read("school/b.mid")).values, nan_ok=True)


def test_a_semicolon_may_be_part_of_a_files_name(sheet):
    shutil.copy("school/a.mid", "school/x;y.mid")
    assert load_corpus(sheet("file,level\nx;y.mid,1\nb.mid,2")).files[0] == ("school/x;y.mid",)


def test_copies_and_groups_join_works_across_sheets(sheet):
    shutil.copy("school/a.mid", "school/copy.mid")
    main = sheet("file,level,group\na.mid,1,\nb.mid,2,Suite\ncopy.mid,1,suite\nc.mid,2,\n")
    other = sheet("file,level,group\nb.mid,5,\nd.mid,6,suite\n", "other.csv")
    corpora = load_corpora(main, also=[other])
    a, b, copy, c = corpora.corpus.groups
    b_again, d = corpora.related[0].groups
    assert a == b == copy == b_again
    assert len({a, c, d}) == 3


def test_a_sheets_other_scales_are_its_relatives(sheet):
    path = sheet("file,level,scale\na.mid,1,Henle\nb.mid,2,henle\na.mid,0,psyllabus\nc.mid,2,psyllabus\n")
    corpora = load_corpora(path, scale="syllabus")
    assert corpora.corpus.level_names == ("0", "1", "2")
    assert [corpus.level_names for corpus in corpora.related] == [("1", "2")]
    with pytest.raises(UsageError, match="choose with --scale: henle, syllabus"):
        load_corpus(path)


def test_the_column_and_the_order_can_be_given(sheet):
    path = sheet("file,level,stage\na.mid,1,hard\nb.mid,2,Easy\n")
    assert load_corpus(path, column="Stage", levels=["Easy", "Medium", "Hard"]).levels.tolist() == [2, 0]
    with pytest.raises(SpecError, match=r"unclear \(hard, Easy\).*--levels"):
        load_corpus(path, column="stage")
    with pytest.raises(SpecError, match=r":2: hard is not in --levels; did you mean Hart\?"):
        load_corpus(path, column="stage", levels=["Easy", "Hart"])


def test_every_unusable_row_is_listed_together_or_skipped_on_request(sheet):
    path = sheet("file,level\na.mid,1\nZ,2\nindex.csv,2\nc.mid,#DIV/0!\n,2\nd.mid,2\nTotal,9\n")
    with pytest.raises(SpecError) as caught:
        load_corpus(path)
    assert [(problem.line, problem.message.partition(" (")[0]) for problem in caught.value.problems] == [
        (3, "school/Z: no such file"),
        (4, "school/index.csv: is not a music file"),
        (5, "c.mid: has no level"),
        (6, "names no file"),
    ]
    corpora = load_corpora(path, skip_unreadable=True)
    assert (corpora.corpus.titles, corpora.corpus.level_names) == (("a.mid", "d.mid"), ("1", "2"))
    assert list(corpora.skipped) == caught.value.problems


def test_a_flood_of_files_is_refused_before_any_is_looked_for(sheet):
    with pytest.raises(InputError, match="limit of 100,000 files"):
        load_corpus(sheet("file,level\n" + ("a;" * 60_000 + ",1\n") * 2))

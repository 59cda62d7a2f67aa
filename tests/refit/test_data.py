import re
import shutil

import pytest

from assessor.music.examples import FOLDER
from assessor.music.reading import read
from assessor.sheets.spreadsheet import read_rows
from refit.data import main, needed
from refit.manifests import manifests
from refit.recordings import Research
from refit.steps import STEPS, lacking

KERN, MIDI = FOLDER / "moonlight-finale.krn", FOLDER / "prelude-in-c.mid"


@pytest.fixture
def clone(tmp_path):
    def add(path, content):
        target = tmp_path / "checkouts" / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content if isinstance(content, bytes) else content.read_bytes())

    return add


@pytest.fixture
def build(tmp_path, capsys):
    def run():
        assert main([str(tmp_path / "checkouts"), str(tmp_path / "data")]) == 0
        return capsys.readouterr().out

    return run


def test_the_manifests_describe_the_data_as_it_is(shared):
    for name, manifest in manifests().items():
        for file, columns in manifest.layout.items():
            path = shared / "data" / name / file
            assert read_rows(path, columns) if columns else path.exists()
    assert not any(lacking(shared / "data", step.needs + step.better_with) for step in STEPS.values())


@pytest.mark.parametrize(
    ("name", "sheet", "repository", "path"),
    [
        ("graded", "files.csv", "source_repo", "source_path"),
        ("hannds", "index.csv", "source_repo", "source_path"),
        ("easy", "index.csv", "repo", "path"),
    ],
)
def test_a_source_is_searched_where_our_own_files_came_from(shared, name, sheet, repository, path):
    patterns = {source.repository: source.files["from"] for source in manifests()[name].usable}
    rows = [row for row in Research(shared / "data").rows(name, sheet) if row[repository] in patterns]
    assert {row[repository] for row in rows} == set(patterns)
    assert [row[path] for row in rows if not re.fullmatch(patterns[row[repository]], row[path])] == []


def test_each_set_that_the_refit_needs_says_what_cannot_be_built():
    assert {need.split("/")[0] for step in STEPS.values() for need in step.needs} <= set(needed())
    for manifest in needed().values():
        assert manifest.gaps
        assert all(source.commit for source in manifest.usable)


def test_it_lists_what_to_clone_and_makes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    main(["my sources"])
    lines, folder = capsys.readouterr().out.splitlines(), "'my sources/cemfi/hannds'"
    assert (
        f"git clone https://github.com/cemfi/hannds {folder} && git -C {folder} checkout 4a7e99170faf"
        in lines
    )
    assert len(lines) == len(set(lines))
    assert not any(tmp_path.iterdir())


def test_checkouts_become_the_sets_that_the_refit_reads(tmp_path, clone, build):
    clone("cemfi/hannds/data-hannds/Ravel-D'Eau.mid", MIDI)
    clone("cemfi/hannds/.git/HEAD", b"4a7e99170faf0000\n")
    clone("craigsapp/beethoven-piano-sonatas/kern/sonata14-3.krn", KERN)
    clone("CPJKU/asap-dataset/Bach/Minuet/1/xml_score.musicxml", FOLDER / "minuet-in-g.musicxml")
    clone("linthesia/linthesia/music/Learning/2_-_Easy/A_Tune.mid", MIDI)
    said, data = build(), Research(tmp_path / "data")
    assert (data.folder / "hannds/midi/Ravel-D_Eau.mid").read_bytes() == MIDI.read_bytes()
    assert len(read(data.folder / "asap/Bach_Minuet_1/score.mxl").notes) > 100
    assert [path.name for path in data.style_scores("classical")] == ["sonata14-3.krn"]
    assert [path.name for path in data.style_scores("baroque")] == ["Bach_Minuet_1.mxl"]
    assert [(row["file"], row["source_level"]) for row in data.rows("easy")] == [("gmajor/2-A_Tune.mid", "2")]
    assert "cemfi/hannds:" not in said
    assert "linthesia/linthesia: not known to be at commit 7f9d7f53630c" in said
    assert "craigsapp/joplin: not cloned" in said
    assert "tominaga: not built. The takes must be made from" in said
    assert not lacking(data.folder, STEPS["hands"].needs + STEPS["tables"].needs)
    assert lacking(data.folder, STEPS["slips"].needs) == [
        "the level column of graded/index.csv",
        "asap/index.csv",
    ]


def test_what_cannot_be_used_is_left_out_and_said(tmp_path, clone, build, monkeypatch):
    monkeypatch.setenv("PATH", "")
    clone("cemfi/hannds/data-hannds/empty.mid", b"")
    clone("craigsapp/joplin/README", b"moved")
    clone("upsaratus/Czerny-op599/Czerny op599no01.ly", b"{ c }")
    said = build()
    assert "cemfi/hannds: 1 file left out: " in said
    assert "craigsapp/joplin: no file matches" in said
    assert "upsaratus/Czerny-op599: 1 file left out: LilyPond is not installed" in said
    assert not any((tmp_path / "data").iterdir())


def test_a_set_that_is_there_is_kept(tmp_path, clone, build):
    clone("cemfi/hannds/data-hannds/one.mid", MIDI)
    build()
    clone("cemfi/hannds/data-hannds/one.mid", FOLDER / "lesson-old.mid")
    assert "hannds: already there, and kept." in build()
    assert (tmp_path / "data/hannds/midi/one.mid").read_bytes() == MIDI.read_bytes()


@pytest.mark.skipif(not shutil.which("lilypond"), reason="needs LilyPond")
def test_a_book_in_lilypond_becomes_midi_in_its_order(tmp_path, clone, build):
    book = "nathanaelmeister/Piano_-_First_two_hand_exercises"
    clone(
        f"{book}/notes.ily", rb"music = \new PianoStaff << \new Staff { c'' d'' e'' } \new Staff { c2. } >>"
    )
    page = rb'\include "../notes.ily" \score { \music \midi {} }'
    clone(f"{book}/single-pages/007_A_Study.ly", page)
    clone(f"{book}/single-pages/010_Beyer_Ferdinand_-_Op_101_-_Nr_12.ly", page)
    build()
    row, beyer = Research(tmp_path / "data").rows("easy")
    assert (row["order_in_book2"], beyer["book2"], beyer["order_in_book2"]) == ("", "Beyer op. 101", "12")
    assert (row["book"], int(row["order_in_book"])) == ("Meister, First two hand exercises", 7)
    assert sorted(read(tmp_path / "data/easy" / row["file"]).notes["pitch"]) == [48, 72, 74, 76]

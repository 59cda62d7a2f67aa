import json

from assessor.music.examples import FOLDER, examples
from assessor.music.reading import read


def test_each_example_reads_with_nothing_assumed():
    pieces = [read(example.path) for example in examples()]
    assert [len(piece.notes) for piece in pieces] == [79, 408, 270, 549, 212]
    assert [piece.bars[-1].label for piece in pieces] == ["16", "32", "15", "35", "9"]
    assert not any(piece.assumed for piece in pieces)


def test_copying_leaves_a_users_file_alone(assess, tmp_path):
    (mine := tmp_path / "minuet-in-g.musicxml").write_text("mine")
    status, out, _ = assess("examples", tmp_path, "--format", "json")
    assert (status, mine.read_text()) == (0, "mine")
    assert [copy["file"] for copy in json.loads(out) if not copy["written"]] == [str(mine)]
    assert (tmp_path / "prelude-in-c.mid").read_bytes() == (FOLDER / "prelude-in-c.mid").read_bytes()


def test_a_file_in_the_folders_place_is_refused(assess, tmp_path):
    (tmp_path / "taken").touch()
    status, _, err = assess("examples", tmp_path / "taken")
    assert status == 1
    assert "cannot be made a folder" in err


def test_listing(assess):
    assert "Petzold: Minuet in G major (complete)" in assess("examples").out

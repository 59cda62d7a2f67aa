import os
from pathlib import Path

import pytest

from assessor.batch.folders import find_music, name_of
from assessor.errors import InputError


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def listed(folder):
    return [Path(name_of(entry)).relative_to(folder).as_posix() for entry in find_music([folder])]


def test_order_is_natural_in_any_letter_case(tmp_path):
    names = ["Book 2/a.MXL", "book 10/a.krn", "Étude.mid", "fugue.xml", "no 2.MID", "No 10.mid"]
    make(tmp_path, *reversed(names))
    assert listed(tmp_path) == names


def test_hidden_and_other_files_are_left_out(tmp_path):
    make(tmp_path, "a.mid", "._a.mid", ".git/b.mid", "__MACOSX/a.mid", "notes.txt", "set.mid/c.mid")
    assert listed(tmp_path) == ["a.mid", "set.mid/c.mid"]


def test_named_files_keep_their_order_whatever_their_suffix_and_come_once(tmp_path):
    make(tmp_path, "a.mid", "z.dat")
    z, a = str(tmp_path / "z.dat"), str(tmp_path / "a.mid")
    assert find_music([z, "missing", a, tmp_path]) == [z, "missing", a]


def test_a_wildcard_that_the_shell_left_is_expanded(tmp_path):
    make(tmp_path, "[old]/10.mid", "[old]/9.mid", "[old]/9.krn")
    assert [Path(file).name for file in find_music([tmp_path / "[old]/*.mid"])] == ["9.mid", "10.mid"]
    assert find_music([tmp_path / "*.xml"]) == [str(tmp_path / "*.xml")]


def test_a_folder_without_music_is_refused(tmp_path):
    (refusal,) = find_music([tmp_path])
    assert refusal.cause.startswith("holds no music files")


@pytest.mark.skipif(os.name != "posix", reason="links need a privilege")
def test_links_are_followed_once_and_never_upward(tmp_path):
    make(tmp_path, "shelf/real/a.mid", "elsewhere/b.mid", "private.mid")
    shelf = tmp_path / "shelf"
    links = {"alias": shelf / "real", "real/loop": shelf, "up": tmp_path, "self": shelf / "self"}
    for name, target in (links | {"x": tmp_path / "elsewhere", "y": tmp_path / "elsewhere"}).items():
        (shelf / name).symlink_to(target)
    (tmp_path / "elsewhere/back").symlink_to(tmp_path)
    assert listed(shelf) == ["real/a.mid", "x/b.mid"]


def test_an_unreadable_folder_costs_only_itself(tmp_path, monkeypatch):
    make(tmp_path, "a.mid", "locked/b.mid", "z.mid")
    scandir = os.scandir

    def guarded(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", guarded)
    _, locked, _ = find_music([tmp_path])
    assert isinstance(locked, InputError)
    assert locked.cause == "cannot be read: Permission denied"


def test_musescores_backups_and_parts_are_not_pieces(tmp_path):
    backups = (
        ".a.mscz,",
        ".a.mscz~",
        ".mscbackup/.a.mscz~",
        ".mscbackup/a.mscz",
        "a.mscz.autosave",
        "a.mscz~",
    )
    make(tmp_path, "a.mscz", *backups, "b/b.mscx", "b/Excerpts/Piano/Piano.mscx", "Excerpts/c.mscz")
    assert listed(tmp_path) == ["a.mscz", "b/b.mscx", "Excerpts/c.mscz"]


def test_scores_that_must_be_converted_are_counted_and_named(tmp_path, assess):
    make(tmp_path, *(f"book/{n}.PDF" for n in (1, 2, 10, 11)), "page.jpg", "air.sib", "jig.musx", "notes.txt")
    status, _, err = assess("grade", tmp_path)
    assert status == 1
    assert err.splitlines()[:2] == [
        "assess: Skipped 4 PDFs (1.PDF, 2.PDF, 10.PDF and 11.PDF), 1 picture (page.jpg), "
        "1 Sibelius file (air.sib) and 1 Finale file (jig.musx).",
        "assess: To convert them, export MusicXML from Sibelius and Finale, "
        "or scan the pages to MusicXML with a program such as Audiveris.",
    ]

import os
import shutil
import subprocess
import sys
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest

import assessor
from assessor.batch import profiles, records
from assessor.batch.profiles import profile_files
from assessor.cache import Cache, cache_folder
from assessor.grading.descriptors.catalogue import NAMES
from assessor.grading.grade import brief_grade
from assessor.grading.profile import Profile, profile
from assessor.grading.rubric import load_rubric
from assessor.music.reading import read

AWKWARD = Path(__file__).parents[1] / "music/awkward"
SCORE = AWKWARD / "clean.musicxml"
posix = pytest.mark.skipif(os.name != "posix", reason="about POSIX permissions")


@pytest.fixture
def measured(monkeypatch):
    """The content of each file that was measured and not found in the cache."""
    calls = []
    monkeypatch.setattr(
        profiles, "measure", lambda data, **options: calls.append(data) or records.measure(data, **options)
    )
    return calls


def one(path, **options):
    (result,) = profile_files([path], **options)
    return result


def entries():
    return [path for path in cache_folder().rglob("*") if path.is_file()]


def assert_right(result, path, **options):
    fresh = replace(profile(read(path, **options)), piece=None)
    for field in fields(Profile):
        ours, theirs = getattr(result, field.name), getattr(fresh, field.name)
        assert type(ours) is type(theirs)
        np.testing.assert_equal(ours, theirs)


@pytest.mark.parametrize("name", ["clean.musicxml", "clean.krn", "no_tempo.musicxml", "piano_recorder.mid"])
def test_a_copy_is_found_by_content_and_shows_nothing_of_the_first_name(name, tmp_path, measured):
    first, second = (shutil.copy(AWKWARD / name, tmp_path / stem) for stem in ("Anna presto.mid", "Ben.xml"))
    assert_right(one(first), first)
    assert_right(one(second), second)
    assert len(measured) == 1


def test_a_refusal_names_its_file_and_is_not_kept(tmp_path):
    for name in ("a.mid", "b.mid"):
        copy = shutil.copy(AWKWARD / "no_notes.mid", tmp_path / name)
        assert str(one(copy)) == f"{copy}: has no notes"
    assert entries() == []


def test_an_unexpected_failure_is_not_kept(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(records, "profile", lambda *piece: 1 / 0)
        assert "a fault of its own" in one(SCORE).cause
    assert_right(one(SCORE), SCORE)


def test_content_options_and_versions_each_make_a_new_entry(tmp_path, measured, monkeypatch):
    path = Path(shutil.copy(SCORE, tmp_path))
    for options in ({}, {"tempo": 200}, {"hands": "swap"}):
        assert_right(one(path, **options), path, **options)
    shutil.copy(AWKWARD / "grace_note.musicxml", path)
    assert_right(one(path), path)
    monkeypatch.setattr(profiles, "versions", lambda: {"assess": "next"})
    one(path)
    assert len(measured) == 5


def test_the_version_covers_all_the_code_and_data_that_measuring_reads():
    program = """
import sys
from pathlib import Path
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from assessor.specs import compiled
compiled.kept_folder = lambda: compiled.FOLDER / "nowhere"  # so that every table is read
from assessor.batch import records
for path in sys.argv[1:]:
    records.measure(Path(path).read_bytes(), tempo=None, hands="infer")
modules = [module.__file__ for name, module in sys.modules.items() if name.startswith("assessor.")]
used = {*modules, *(path for path in opened if "corpora" in path and "__pycache__" not in path)}
opened.clear()
from assessor.batch import versions
versions._own_digest(())
print(*sorted(used - set(opened)), sep="\\n")
"""
    files = [AWKWARD / name for name in ("no_tempo.musicxml", "clean.krn", "piano_recorder.mid")]
    output = subprocess.check_output([sys.executable, "-c", program, *files], text=True)
    package = Path(assessor.__file__).parent
    uncovered = {Path(line).relative_to(package).as_posix() for line in output.splitlines()}
    assert uncovered <= {
        "api.py",
        "blas.py",
        "errors.py",
        "batch/__init__.py",
        "words.py",
    }


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:]],
)
def test_a_damaged_entry_is_measured_again_and_mended(damage, measured):
    one(SCORE)
    (entry,) = entries()
    entry.write_bytes(damage(entry.read_bytes()))
    assert_right(one(SCORE), SCORE)
    one(SCORE)
    assert len(measured) == 2


def test_a_sound_entry_under_another_key_is_not_believed():
    one(SCORE), one(SCORE, tempo=200)
    first, second = entries()
    shutil.copy(first, second)
    assert_right(one(SCORE), SCORE)
    assert_right(one(SCORE, tempo=200), SCORE, tempo=200)


def test_a_cache_that_cannot_be_made_or_written_changes_nothing(tmp_path, monkeypatch):
    one(SCORE)
    (entry,) = entries()
    entry.unlink()
    entry.mkdir()
    assert_right(one(SCORE), SCORE)
    (tmp_path / "file").touch()
    monkeypatch.setenv("ASSESS_CACHE_DIR", str(tmp_path / "file/cache"))
    assert_right(one(SCORE), SCORE)


def test_without_the_cache_nothing_is_written():
    one(SCORE, cache=False)
    assert not cache_folder().exists()


@posix
def test_entries_are_private_even_in_a_folder_that_was_open():
    cache_folder().mkdir()
    cache_folder().chmod(0o777)
    one(SCORE)
    assert [path.stat().st_mode & 0o777 for path in (cache_folder(), *entries())] == [0o700, 0o600]


@posix
def test_a_folder_that_another_user_made_is_neither_read_nor_written(monkeypatch, measured):
    one(SCORE)
    theirs = cache_folder()
    someone_else = os.getuid() + 1
    monkeypatch.setattr(os, "getuid", lambda: someone_else)
    theirs.rename(cache_folder())
    one(SCORE), one(SCORE, tempo=200)
    assert (len(measured), len(entries())) == (3, 1)


def test_the_entries_unused_for_longest_make_room_and_strangers_stay():
    cache = Cache("", limit_bytes=64 * 3500)
    keys = [f"00{number:062d}" for number in range(4)]
    for age, key in enumerate(keys[:3]):
        cache.put(key, bytes(1000))
        os.utime(next(cache_folder().rglob(key)), (age, age))
    stranger = entries()[0].with_name("notes.txt")
    stranger.touch()
    os.utime(stranger, (0, 0))
    cache.get(keys[0])
    cache.put(keys[3], bytes(1000))
    assert [cache.get(key) is not None for key in keys] == [True, False, True, True]
    assert stranger.exists()


@pytest.mark.parametrize("rubric", ["henle", "beginner", "rubricnet", "trinity-sight-reading"])
@pytest.mark.parametrize("name", ["clean.musicxml", "piano_recorder.mid"])
def test_a_rubrics_own_descriptors_give_the_same_brief_grade(name, rubric):
    rubric, piece = load_rubric(rubric), read(AWKWARD / name)
    some, whole = profile(piece, only=rubric.needs), profile(piece)
    assert np.isnan(some.values).sum() > np.isnan(whole.values).sum()
    assert vars(brief_grade(some, rubric)) == vars(brief_grade(whole, rubric))


def test_each_descriptor_is_the_same_when_measured_alone():
    piece = read(SCORE)
    whole = profile(piece)
    assert [profile(piece, only=[name]).value(name) for name in NAMES] == list(map(whole.value, NAMES))


def test_a_file_that_comes_back_for_more_is_measured_in_full_and_never_again(measured):
    assert one(SCORE, only=["both.length", "both.beat"]).value("both.density") is None
    assert one(SCORE, only=["both.beat"]).value("both.beat")
    assert len(measured) == 1
    assert_right(one(SCORE, only=["both.density"]), SCORE)
    assert_right(one(SCORE, only=["both.width"]), SCORE)
    assert_right(one(SCORE), SCORE)
    assert (len(measured), len(entries())) == (2, 1)

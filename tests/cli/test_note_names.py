"""The choice of British or American note names reaches all that the user reads."""

import re

import pytest

from assessor.music.note_values import in_note_names
from assessor.music.reading import read
from assessor.music.writing import midi_bytes
from benchmarks.simulated_scales import line, pitches, take
from tests.made_up_music import perform
from tests.tui.driving import driven, using

# Not as part of a descriptor's name, nor "three quarters of the notes".
WORDS = {
    "british": r"(?<![.\w-])(crotchet|\w*quaver|minim|(semi)?breve)s?\b",
    "american": r"\b((quarter|eighth|sixteenth|thirty-second|half|whole) notes?|quarter =|quarters a)",
}
UNMARKED = "X:1\nT:Study\nM:4/4\nL:1/16\nK:C\n" + "CDEF GABc cBAG FEDC|C6D2 E4 z4|" * 4
NAMING = (
    "grade study.abc --all",
    "grade study.abc --html page.html",
    "grade study.abc --rubric trinity-sight-reading",
    "grade scale.mid --rubric trinity-sight-reading",
    "notes study.abc",
    "review pupil/2026-01-05.mid --score pupil/study.abc --tempo 200",
    "review pupil/2026-01-05.mid --score pupil/study.abc --html page.html",
    "progress pupil/2026-01-05.mid pupil/2026-02-05.mid --score pupil/study.abc",
    "history pupil --jobs 1 --html page.html",
    "scales scale.mid",
    "audit syllabus.csv --rubric trinity-sight-reading --jobs 1",
    "rubric show --descriptors",
    "rubric show --measures",
    "grade --help",
)
OTHERS = (
    "grade pupil --jobs 1",
    "suggest . --after study.abc --jobs 1",
    "mark pupil/2026-01-05.mid --score pupil/study.abc",
    "practice pupil/2026-01-05.mid --score pupil/study.abc",
    "studio . --jobs 1",
)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pupil").mkdir()
    (tmp_path / "syllabus.csv").write_text("file,level\nstudy.abc,1\n")
    (tmp_path / "scale.mid").write_bytes(midi_bytes(take(line(pitches("major", 60))).notes))
    for study in ("study.abc", "pupil/study.abc"):
        (tmp_path / study).write_text(UNMARKED)
    for seed, date in enumerate(("01-05", "02-05")):
        played = perform(read("study.abc"), seed=seed, speed=0.5)
        (tmp_path / f"pupil/2026-{date}.mid").write_bytes(midi_bytes(played.notes))
    return tmp_path


def names_in(text):
    text = " ".join(text.split()).replace("crotchets or quarter notes", "")  # the option's own help
    return {choice: re.findall(words, text, re.IGNORECASE) for choice, words in WORDS.items()}


@pytest.mark.parametrize("command", NAMING + OTHERS)
def test_a_command_uses_only_the_chosen_names_though_the_cache_is_shared(
    command, assess, folder, monkeypatch
):
    for chosen, other in (("british", "american"), ("american", "british")):
        monkeypatch.setenv("ASSESS_NOTE_NAMES", chosen)
        status, out, err = assess(*command.split())
        for page in folder.glob("*.html"):
            out += page.read_text()
            page.unlink()
        found = names_in(out + err)
        assert status == 0, err
        assert not found[other]
        assert found[chosen] or command in OTHERS


@pytest.mark.parametrize(("chosen", "other"), [("british", "american"), ("american", "british")])
@driven
async def test_the_ui_uses_only_the_chosen_names(chosen, other, folder, monkeypatch):
    monkeypatch.setenv("ASSESS_NOTE_NAMES", chosen)
    async with using(folder / "study.abc", size=(140, 70)) as user:
        text = user.text
        await user.press("t")
        assert names_in(text)[chosen] and not names_in(text + user.text)[other]


def test_names_are_changed_with_their_articles_and_plurals(monkeypatch):
    british = "Dotted crotchets, a quaver and A semiquaver. Minims are the minimum in three quarters."
    american = "Dotted quarter notes, an eighth note and A sixteenth note. Half notes are the minimum in three quarters."
    assert in_note_names(american) == in_note_names(british) == british
    monkeypatch.setenv("ASSESS_NOTE_NAMES", "american")
    assert in_note_names(british) == in_note_names(american) == american


def test_a_title_and_a_file_name_keep_their_own_words(assess, tmp_path):
    file = tmp_path / "quaver study.abc"
    file.write_text(UNMARKED.replace("Study", "Minim March"))
    out = " ".join(assess("grade", file, file, "--together", "--note-names", "american").out.split())
    assert "Minim March" in out and "quaver study" in out and "was taken as quarter note =" in out

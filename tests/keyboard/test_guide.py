"""The teacher's guide to recording, followed on a stand-in keyboard."""

import json
import shlex
from pathlib import Path

from assessor.music.examples import FOLDER
from assessor.music.reading import read
from docs.transcripts import BLOCK
from tests.keyboard.stand_in import strike, until
from tests.keyboard.test_ports import recording

PAGE = (Path(__file__).parents[2] / "docs/teachers/recording.md").read_text(encoding="utf-8")
RECORD, PLAY = (shlex.split(line, comments=True)[2:] for line in BLOCK.findall(PAGE)[-1][1].splitlines())
MINUET = FOLDER / "minuet-in-g.musicxml"


def test_a_take_is_recorded_and_reviewed(keys, tmp_path, monkeypatch):
    monkeypatch.chdir(FOLDER)
    notes = read(MINUET).notes[:30]
    with recording(tmp_path / RECORD[0], *RECORD[1:], "--silence", "1") as run:
        strike(keys, notes["pitch"].tolist())
        review = json.loads(run.communicate()[0])
    assert review["score"] == MINUET.name and review["metrics"]["notes"] == len(notes)


def test_the_bars_are_played(assess, speaker, monkeypatch):
    monkeypatch.chdir(FOLDER)
    notes, heard = read(MINUET).notes, []
    speaker.callback = heard.append
    assert assess("play", *PLAY, "--tempo", "1000").status == 0
    until(lambda: heard and heard[-1].is_cc(64))
    assert next(one.note for one in heard if one.type == "note_on") in notes["pitch"][notes["bar"] == 8][:3]

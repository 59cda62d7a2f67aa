"""Small files, each of a kind that is easy to misread. expected.csv has a command for each, and its result.

`pitch@onset` is a MIDI number and seconds. The takes are simulated.
"""

import csv
import json
import shlex
import shutil
from pathlib import Path

import pytest

FILES = Path(__file__).parent / "files"
ROWS = list(csv.DictReader((FILES / "expected.csv").read_text().splitlines()))


def _strikes(result):
    ordered = sorted((round(note["onset"], 3), note["pitch"]) for note in result["notes"])
    return " ".join(f"{pitch}@{onset:g}" for onset, pitch in ordered)


def _ornaments(result):
    return " ".join(f"{note['pitch']}:{name}" for note in result["notes"] for name in note["ornaments"])


def _takes(result):
    takes = [take for piece in result["pieces"] for take in piece["takes"]]
    return ", ".join(f"{take['date']} {take['time'][:5]}" for take in takes)


def _pitches(result):
    pitches = sorted({note["pitch"] for note in result["notes"]})
    return f"{len(result['notes'])} notes, pitches {' '.join(map(str, pitches))}"


# How a claim starts, and what the rest of it must be.
FACTS = {
    "pitch@onset: ": _strikes,
    "ornaments: ": _ornaments,
    "takes in order: ": _takes,
    "tempo: ": lambda result: f"{result['tempo']:g}",
    "assumed mentions cue notes: ": lambda result: any("cue note" in said for said in result["assumed"]),
    "notes: ": lambda result: len(result["notes"]),
    "notes ": lambda result: result["metrics"]["notes"],
    "extra findings ": lambda result: sum(one["kind"] == "extra" for one in result["findings"]),
    "trouble_spots ": lambda result: result["metrics"]["trouble_spots"],
    "coverage ": lambda result: f"{result['metrics']['coverage']:.2f}",
    "works: ": lambda result: len(result["works"]),
    "verdict ": lambda result: result["verdict"],
    "": _pitches,
}


def test_every_case_is_listed():
    assert len(ROWS) >= 50


@pytest.mark.parametrize("row", ROWS, ids=[f"{row['file']}-{row['command'].split()[1]}" for row in ROWS])
def test_result(row, assess, tmp_path, monkeypatch):
    if row["file"].startswith("sheet_"):
        pytest.importorskip("scipy")
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "files") if "--output" in row["command"] else FILES)
    status, out, err = assess(*shlex.split(row["command"])[1:])
    ending, *claims = row["expected"].split("; ")
    assert f"exit {status}" == ending, err
    result = json.loads(out)
    for claim in claims:
        if claim == "verdict same or better (change > -1)":
            assert result["verdict"] in ("same", "better") and result["change"] > -1
        else:
            start = next(start for start in FACTS if claim.startswith(start))
            assert f"{start}{FACTS[start](result)}" == claim

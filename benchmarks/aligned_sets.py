"""Performances whose notes are labelled against their scores, and how an alignment is marked."""

import csv
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from lxml import etree

from assessor.music.notes import LEFT, NO_BAR, NOTE, RIGHT, Ornament
from assessor.music.performance import Performance
from assessor.music.reading import read

SETS = ("vienna4x22", "batik", "asap")
UNMATCHED = -1
_SIGNS = {"trill": Ornament.TRILL, "mordent": Ornament.MORDENT, "turn": Ornament.TURN}
_BATIK_COLUMNS = {"score_id": "score_note", "onset_beat": "beat"}


class Entry(NamedTuple):
    piece: str
    take: Path
    score: Path
    labels: Path
    tuned_on: bool


class Case(NamedTuple):
    take: Performance
    reference: Performance
    truth: np.ndarray  # for each note of the take, the printed note that it plays, or UNMATCHED
    printed: np.ndarray  # for each note of the reference, which printed note it is


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def entries(data: Path, name: str) -> Iterator[Entry]:
    """The aligner's settings were chosen on the pieces marked `tuned_on`, and on no others."""
    folder = data / name
    for row in rows_of(folder / "index.csv"):
        piece = row["piece"]
        tuned_on = {
            "vienna4x22": piece in ("Chopin_op10_no3", "Schubert_D783_no15"),
            "batik": piece < "kv283",
            "asap": zlib.crc32(piece.encode()) % 3 == 0,
        }[name]
        score, labels = row.get("score") or row["score_file"], row.get("alignment") or row["alignment_file"]
        yield Entry(piece, folder / row["file"], folder / score, folder / labels, tuned_on)


def written_rows(entry: Entry) -> list[dict[str, str]]:
    """The label table's score notes, in order of beat."""
    rows = [
        {_BATIK_COLUMNS.get(key, key): cell for key, cell in row.items()} for row in rows_of(entry.labels)
    ]
    written = [{**row, "key": row.get("score_pitch") or row["pitch"]} for row in rows if row["score_note"]]
    return sorted(written, key=lambda row: (float(row["beat"]), "grace" not in row["marks"]))


def labelled_case(entry: Entry) -> Case:
    """The reference is the label table's score: repeats as the pianist took them, at two beats a second."""
    take, rows = read(entry.take), written_rows(entry)
    strikes: dict[tuple[float, bool, int], dict[str, str]] = {}
    for row in rows:
        grace = "grace" in row["marks"]
        same = strikes.setdefault(
            (float(row["beat"]), not grace, _number(row) if grace else int(row["key"])), row
        )
        row["printed"] = same["score_note"].partition("-")[0]
    ordered = [strikes[key] for key in sorted(strikes)]
    notes = np.zeros(len(ordered), NOTE)
    following: dict[tuple[str, str], float] = {}
    for note, row in zip(notes[::-1], ordered[::-1], strict=True):
        beat, voice = float(row["beat"]), (row["staff"], row["voice"])
        note["onset_beats"], note["pitch"], note["bar"] = beat, int(row["key"]), NO_BAR
        note["hand"] = RIGHT if row["staff"] == "1" else LEFT
        note["grace"] = "grace" in row["marks"]
        note["ornament"] = sum(flag for word, flag in _SIGNS.items() if word in row["marks"])
        note["duration_beats"] = float(row.get("offset_beat") or following.get(voice, beat + 1)) - beat
        following[voice] = beat
    notes["onset_seconds"], notes["duration_seconds"] = notes["onset_beats"] / 2, notes["duration_beats"] / 2
    number = {row["printed"]: index for index, row in enumerate(ordered)}
    truth = truth_of(take, rows, [number[row["printed"]] for row in rows])
    return Case(
        take,
        Performance(str(entry.labels), notes),
        truth,
        np.array([number[row["printed"]] for row in ordered]),
    )


def musicxml_case(entry: Entry) -> Case:
    """The reference is the score as `assess` reads it, with every repeat played out.

    A printed note is known by its bar, its key and how often that key has come before in the bar.
    """
    take, score, rows = read(entry.take), read(entry.score), written_rows(entry)
    with zipfile.ZipFile(entry.score) as packed:
        name = next(name for name in packed.namelist() if name.endswith("xml") and "META-INF" not in name)
        parts = etree.fromstring(packed.read(name)).iter("part")
    bar_of = {
        note.get("id"): index
        for part in parts
        for index, bar in enumerate(part.iter("measure"))
        for note in bar.iter("note")
    }
    numbers: dict[tuple[int, int, int], int] = {}
    strikes: defaultdict[tuple[str, int, int], dict[object, int]] = defaultdict(dict)
    labelled = []
    for row in rows:
        note, _, repeat = row["score_note"].partition("-")
        bar, key = bar_of.get(row["score_note"], bar_of.get(note, -1)), int(row["key"])
        before = strikes[repeat, bar, key]
        rank = before.setdefault(note if "grace" in row["marks"] else row["beat"], len(before))
        labelled.append(numbers.setdefault((bar, key, rank), len(numbers)))
    seen: Counter[tuple[int, int]] = Counter()
    printed = []
    for bar, key in score.notes[["bar", "pitch"]].tolist():
        printed.append(numbers.setdefault((score.bars[bar].printed, key, seen[bar, key]), len(numbers)))
        seen[bar, key] += 1
    return Case(take, score, truth_of(take, rows, labelled), np.array(printed))


def _number(row: dict[str, str]) -> int:
    return int("0" + "".join(filter(str.isdecimal, row["score_note"].partition("-")[0])))


def truth_of(take: Performance, rows: list[dict[str, str]], printed: list[int]) -> np.ndarray:
    truth = np.full(len(take.notes), UNMATCHED)
    onsets, pitch = take.notes["onset_seconds"], take.notes["pitch"]
    for row, note in zip(rows, printed, strict=True):
        if row["label"] == "match":
            struck = np.flatnonzero(pitch == int(row["pitch"]))
            truth[struck[abs(onsets[struck] - float(row["onset_s"])).argmin()]] = note
    return truth


def f_measure(case: Case, pairs: np.ndarray) -> float:
    """F over matched pairs of played note and printed note, leaving out pairs of two unlabelled notes."""
    pairs = pairs[(case.truth[pairs[:, 0]] != UNMATCHED) | (case.printed[pairs[:, 1]] != UNMATCHED)]
    right = (case.truth[pairs[:, 0]] == case.printed[pairs[:, 1]]).sum()
    return float(2 * right / (len(pairs) + (case.truth != UNMATCHED).sum()))

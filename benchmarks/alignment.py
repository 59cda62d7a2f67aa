"""The aligner's accuracy and speed: python -m benchmarks.alignment ../shared/data"""

import argparse
import json
import subprocess
import tempfile
import time
import tracemalloc
from collections import defaultdict
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np

from assessor.music.alignment import align
from assessor.music.notes import NO_BAR
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.reports.text import table
from benchmarks.aligned_sets import SETS, Case, entries, f_measure, labelled_case, musicxml_case, rows_of
from benchmarks.altered_takes import against_take, with_jumps, with_slips

_BESIDE_PARANGONAR = ("Chopin_op38", "kv331_2", "Haydn_Keyboard_Sonatas_48_2", "Bach_Fugue_bwv_848")


def accuracy(data: Path) -> str:
    """Mean F over performances, apart for the pieces that the settings were chosen on."""
    columns = ("labels", "MusicXML", "jumps", "slips", "take")
    rows = []
    for name in SETS:
        marks: defaultdict[tuple[bool, str], list[float]] = defaultdict(list)
        before: tuple[str, Case] | None = None
        for seed, entry in enumerate(entries(data, name)):
            case = musicxml_case(entry)
            cases = [labelled_case(entry), case, with_jumps(case, seed), with_slips(case, seed)]
            if before and before[0] == entry.piece:
                cases.append(against_take(case, before[1]))
            before = entry.piece, case
            for column, one in zip(columns, cases, strict=False):
                marks[entry.tuned_on, column].append(f_measure(one, align(one.take, one.reference).pairs))
        for tuned in (False, True):
            means = [f"{np.mean(found):.3f}" if (found := marks[tuned, key]) else None for key in columns]
            rows.append((name, "tuned on" if tuned else "left out", len(marks[tuned, "labels"]), *means))
    return table(("Set", "Pieces", "Takes", *columns), rows, align="llrrrrrr")


def pieces(data: Path) -> str:
    """How often two files are called the same piece, on files that were left out of tuning."""
    index = rows_of(data / "expert_novice/index.csv")
    amateurs = [
        (row["piece"], read(data / "expert_novice" / row["file"]))
        for row in index
        if row["piece"] in ("OverTheWaves", "TheEntertainer")
    ]
    amateur_pairs = [(one == other, take, old) for (one, take), (other, old) in permutations(amateurs, 2)]
    folder = data / "haptic_retention"
    phrases = {name: read(folder / f"scores/{name}.mid") for name in ("PhraseA", "PhraseB")}
    phrase_pairs = [
        (row["piece"] == name, read(folder / row["file"]), score)
        for row in rows_of(folder / "index.csv")
        if int(row["performer"][1:]) % 2 and int(row["derived_pitch_edits"]) <= 2
        for name, score in phrases.items()
    ]
    studies = [
        read(path) for number in range(2, 61, 2) if (path := data / f"mikrokosmos/{number}.mxl").exists()
    ]
    study_pairs = [(True, _learner(score, seed), score) for score in studies for seed in range(3)]
    study_pairs += [(False, score, other) for score, other in permutations(studies, 2)]
    rows = []
    for name, pairs in (
        ("Amateurs, take against take", amateur_pairs),
        ("Ten-note phrases on five keys, up to two slips", phrase_pairs),
        ("Mikrokosmos 2-60, simulated takes", study_pairs),
    ):
        called = [(same, align(take, reference).same_piece) for same, take, reference in pairs]
        counts = [
            f"{called.count((same, same))} of {sum(is_same == same for is_same, _ in called)}"
            for same in (True, False)
        ]
        rows.append((name, *counts))
    return table(("Files", "Same piece found", "Others refused"), rows, align="lrr")


def _learner(score: Performance, seed: int) -> Performance:
    notes, rows = score.notes.copy(), np.arange(len(score.notes))
    notes["bar"] = NO_BAR
    return with_slips(
        Case(replace(score, notes=notes, bars=(), source="keyboard", score=None), score, rows, rows), seed
    ).take


def speed(data: Path) -> str:
    """CPU time and the memory allocated, reading left out."""
    haydn, long = data / "asap/Haydn_Keyboard_Sonatas_48_2", data / "rach3_sample"
    brahms = long / "midi/P1_2021-08-04_brahms_hunDance5combined.mid"
    rachmaninoff = long / "midi/P1_2020-10-01_rach3_first.mid"
    rows = []
    for name, files in {
        "Take, score": (haydn / "GarritsonL03M.mid", haydn / "score.mxl"),
        "Take, take": (haydn / "GarritsonL03M.mid", haydn / "PrjevalskayaM03M.mid"),
        "47 minutes, score": (rachmaninoff, long / "scores/rach3_first.mxl"),
        "40 minutes, itself": (brahms, brahms),
        "40 minutes, unrelated": (brahms, rachmaninoff),
    }.items():
        take, reference = map(read, files)
        seconds = _timed(take, reference)[0]
        tracemalloc.start()
        align(take, reference)
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        rows.append((name, len(take.notes), len(reference.notes), f"{seconds:.2f}", f"{peak:.0f}"))
    return table(("Input", "Notes", "Against", "Seconds", "MiB"), rows, align="lrrrr")


def _timed(take: Performance, reference: Performance) -> tuple[float, np.ndarray]:
    start = time.process_time()
    pairs = align(take, reference).pairs
    return time.process_time() - start, pairs


def beside_parangonar(data: Path, python: Path) -> str:
    """Both aligners on the same notes: the labelled score, and the take as played and with jumps."""
    chosen = {entry.piece: entry for name in SETS for entry in entries(data, name)}
    rows, totals = [], np.zeros(2)
    for piece in _BESIDE_PARANGONAR:
        clean = labelled_case(chosen[piece])
        for name, case in ((piece, clean), ("  with jumps", with_jumps(clean, 0))):
            seconds, pairs = _timed(case.take, case.reference)
            with tempfile.TemporaryDirectory() as folder:
                notes = Path(folder, "notes.npz")
                np.savez(notes, take=case.take.notes, score=case.reference.notes)
                command = [python, "-P", Path(__file__).with_name("parangonar_runner.py"), notes]
                theirs = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
            marks = [f"{f_measure(case, found):.3f}" for found in (pairs, np.array(theirs["pairs"]))]
            times = f"{seconds:.3f}", f"{theirs['seconds']:.2f}", f"{theirs['seconds'] / seconds:.0f}x"
            rows.append((name, *marks, *times))
            totals += seconds, theirs["seconds"]
    rows.append(("All", None, None, f"{totals[0]:.3f}", f"{totals[1]:.2f}", f"{totals[1] / totals[0]:.0f}x"))
    return table(("Piece", "F", "Its F", "Seconds", "Its", "Speed"), rows, align="lrrrrr")


def main() -> None:
    parts = {"accuracy": accuracy, "pieces": pieces, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="*", choices=parts, default=list(parts))
    parser.add_argument("--parangonar", type=Path, metavar="PYTHON", help="a Python that has parangonar")
    args = parser.parse_args()
    for part in args.only:
        print(parts[part](args.data), end="\n\n", flush=True)
    if args.parangonar:
        print(beside_parangonar(args.data, args.parangonar))


if __name__ == "__main__":
    main()

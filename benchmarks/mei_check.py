"""Our MEI reader on Verovio's exports of MusicXML scores, beside our reading of the MusicXML itself.

python -m benchmarks.mei_check ../shared/data EXPORTS [--step 3] [--list]

The exports are kept in the folder EXPORTS for the next run. Two readings agree if they have the same notes at the
same places, tied alike, and play the bars in the same order. Each cause of a difference has a test of its own.
"""

import argparse
import multiprocessing
import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
import verovio
from lxml import etree

from assessor.errors import InputError
from assessor.music.performance import Performance
from assessor.music.readers.xml_loading import as_bytes_of_ascii, unzipped
from assessor.music.reading import read

SETS = ("graded", "easy", "mikrokosmos", "asap")
SLACK_BEATS = 0.03
_ID = "{http://www.w3.org/XML/1998/namespace}id"


def _musicxml(path: Path) -> bytes:
    data = path.read_bytes()
    return as_bytes_of_ascii(unzipped(data) if data.startswith(b"PK") else data)


def _loaded(text: str) -> verovio.toolkit:
    verovio.enableLog(verovio.LOG_OFF)
    toolkit = verovio.toolkit()
    toolkit.setOptions({"breaks": "none", "xmlIdSeed": 1, "expandNever": True})
    toolkit.loadData(text)
    return toolkit


def _export(source: Path, target: Path) -> None:
    target.write_text(_loaded(_musicxml(source).decode(errors="replace")).getMEI())


def exports(scores: list[Path], data: Path, folder: Path) -> list[tuple[Path, Path]]:
    """Each score with its export. Verovio runs apart, since it aborts on some."""
    folder.mkdir(exist_ok=True)
    pairs = [(path, folder / ("__".join(path.relative_to(data).parts) + ".mei")) for path in scores]
    for pair in pairs:
        if not pair[1].exists():
            (process := multiprocessing.Process(target=_export, args=pair)).start()
            process.join()
    return [pair for pair in pairs if pair[1].exists()]


def _bars(piece: Performance, rows: np.ndarray | None = None) -> dict[int, list[tuple[int, float]]]:
    """The pitch and place of each printed bar's notes."""
    assert piece.score
    notes, bars = piece.score.notes if rows is None else piece.score.notes[rows], defaultdict(list)
    for measure, pitch, offset in sorted(notes[["measure", "pitch", "offset_beats"]].tolist()):
        bars[piece.score.measures[measure].printed].append((pitch, offset))
    return bars


def _near(one: list[float], other: list[float]) -> bool:
    return len(one) == len(other) and all(abs(a - b) < SLACK_BEATS for a, b in zip(one, other, strict=True))


def _pitches(notes: list[tuple[int, float]]) -> list[int]:
    return [pitch for pitch, _ in notes]


def _strikes(notes: list[tuple[int, float]]) -> list[int]:
    """Two voices on one key are one strike."""
    return [note[0] for before, note in pairwise([(-1, 0.0), *notes]) if not _near([*before], [*note])]


def _places(notes: list[tuple[int, float]]) -> list[float]:
    return [offset for _, offset in notes]


def _verovios_places(export: Path) -> list[list[float]]:
    """Where Verovio itself strikes each bar's notes, in order of time."""
    timemap = _loaded(export.read_text()).renderToTimemap({"includeMeasures": True})
    onsets = {
        name: entry["qstamp"] for entry in timemap for name in (*entry.get("on", ()), entry.get("measureOn"))
    }
    return [
        sorted(
            onsets.get(note.get(_ID), 0) - onsets.get(measure.get(_ID), 0)
            for note in measure.iter("{*}note")
            if note.get("visible") != "false" and not note.xpath("ancestor-or-self::*[@grace]")
        )
        for measure in etree.parse(export).iter("{*}measure")
    ]


def _drawn(piece: Performance) -> int:
    assert piece.score
    return int((~piece.score.notes["hidden"]).sum())


def _has_stray_tie(export: Path) -> bool:
    root = etree.parse(export)
    bars = {
        f"#{note.get(_ID)}": bar
        for bar, one in enumerate(root.iter("{*}measure"))
        for note in one.iter("{*}note")
    }
    return any(bars[tie.get("endid")] - bars[tie.get("startid")] not in (0, 1) for tie in root.iter("{*}tie"))


def verdict(source: Path, export: Path) -> str:
    try:
        wanted, got = read(source), read(export)
    except InputError:
        return "unexplained: refused"
    assert wanted.score
    assert got.score
    xml, mei = _musicxml(source), export.read_bytes()
    one, other = _bars(wanted), _bars(got)
    bars = sorted(one.keys() | other.keys())
    if any(len(one[bar]) != len(other[bar]) for bar in bars):
        if mei.count(b"<note ") != xml.count(b"<pitch>"):
            return "the export has lost notes"
        if b"<cue" in xml and all(
            set(one[bar]) <= set(other[bar]) for bar in bars if len(one[bar]) != len(other[bar])
        ):
            return "MusicXML's cue notes are only small notes in the export"
        if _drawn(wanted) == _drawn(got):
            return "the export has lost a tie, or one end of it"  # which is all that keeps a hidden note
        return "unexplained: number of notes"
    if any(_pitches(one[bar]) != _pitches(other[bar]) for bar in bars):
        ours, theirs = (
            notes[
                np.lexsort(
                    (
                        notes["alter"],
                        notes["offset_beats"].round(1),
                        notes["pitch"] - notes["alter"],
                        notes["measure"],
                    )
                )
            ]
            for notes in (got.score.notes, wanted.score.notes)
        )
        differ = ours["pitch"] != theirs["pitch"]
        if not (theirs["alter"][differ].any() or theirs["accidental"][differ].any()):
            return "a natural that neither file prints, and the export does not give as sounding"
        return "unexplained: pitch"
    if moved := [bar for bar in bars if not _near(_places(one[bar]), _places(other[bar]))]:
        own, main = _verovios_places(export), _bars(wanted, np.flatnonzero(~wanted.score.notes["grace"]))
        if not any(_near(own[bar], sorted(_places(main[bar]))) for bar in moved):
            return "the export has moved notes, by Verovio's own timing too"
        return "unexplained: timing"
    if [bar.printed for bar in wanted.bars] != [bar.printed for bar in got.bars]:
        return "the export lists another order of sections" if b"<expansion" in mei else "unexplained: order"
    one, other = (_bars(piece, np.unique(piece.notes["written"])) for piece in (wanted, got))
    if any(_strikes(one[bar]) != _strikes(other[bar]) for bar in bars):
        whole = len(re.findall(rb"<tie [^>]*startid[^>]*endid", mei))
        if whole != mei.count(b"<tie ") or whole != len(re.findall(rb'<tied [^>]*type="stop"', xml)):
            return "the export has lost a tie, or one end of it"
        if _has_stray_tie(export):
            return "the export ties a note to one in a distant bar"
        return "unexplained: ties"
    return "agree"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("exports", type=Path)
    parser.add_argument("--step", type=int, default=3, help="take one score in so many")
    parser.add_argument("--list", action="store_true", help="name the scores that differ")
    args = parser.parse_args()
    found = defaultdict(list)
    every = (path for name in SETS for path in (args.data / name).rglob("*"))
    scores = sorted(path for path in every if path.suffix in (".mxl", ".musicxml", ".xml"))
    for source, export in (pairs := exports(scores[:: args.step], args.data, args.exports)):
        found[verdict(source, export)].append(export.stem)
    for cause, names in sorted(found.items(), key=lambda item: -len(item[1])):
        print(f"{len(names):6} {len(names) / len(pairs):6.1%}  {cause}")
        if args.list and cause != "agree":
            print("       " + " ".join(names))


if __name__ == "__main__":
    main()

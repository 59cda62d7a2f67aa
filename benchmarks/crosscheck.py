"""Compare our readers with music21 (MusicXML) and mido (MIDI), note by note.

python -m benchmarks.crosscheck ../shared/data [--cache DIR]

music21 needs seconds for a score, so `--cache` keeps what it read.
"""

import argparse
import hashlib
import json
import warnings
from collections import Counter
from pathlib import Path

import mido

from assessor.music.readers.formats import written_score
from assessor.music.reading import read

FOLDERS = ("graded", "mikrokosmos", "asap")


def music21_notes(path: Path, cache: Path | None) -> list[list[float]]:
    """The measure, offset and pitch of each notehead."""
    kept = cache and cache / f"{hashlib.sha256(path.read_bytes()).hexdigest()}.json"
    if kept and kept.exists():
        return json.loads(kept.read_text())
    from music21 import converter, harmony

    with warnings.catch_warnings(action="ignore"):
        parts = converter.parse(path, forceSource=True, storePickle=False).parts
    rows = [
        [index, float(note.getOffsetInHierarchy(measure)), round(pitch.ps)]
        for part in parts
        for index, measure in enumerate(part.getElementsByClass("Measure"))
        for note in measure.recurse().notes
        if not isinstance(note, harmony.Harmony)
        for pitch in note.pitches
    ]
    if kept:
        kept.write_text(json.dumps(rows))
    return rows


def check_musicxml(path: Path, cache: Path | None) -> tuple[str, int, int]:
    """The kind of difference, the notes that it touches, and the notes in the file."""
    score = written_score(path.read_bytes(), str(path))
    try:
        rows = music21_notes(path, cache)
    except Exception:  # music21 lets errors of every type through
        return "music21 cannot read it", 0, 0
    our_rows = score.notes[["measure", "offset_beats", "pitch"]].tolist()
    ours, theirs = (Counter((bar, pitch) for bar, _, pitch in side) for side in (our_rows, rows))
    if ours != theirs:
        differing = (ours - theirs).total() + (theirs - ours).total()
        left_out = not ours - theirs and any(one.code.endswith("left_out") for one in score.assumptions)
        return (
            "we leave out a part, an ossia or cues, and say so" if left_out else "other notes",
            differing,
            len(rows),
        )
    moved = sum(
        abs(mine[2] - other[2]) > 0.05
        for mine, other in zip(
            *(sorted((b, p, at) for b, at, p in side) for side in (our_rows, rows)), strict=True
        )
    )
    return "same notes, some at another place in the bar" if moved else "same", moved, len(rows)


def check_midi(path: Path) -> tuple[str, int, int]:
    strikes = []
    for track in mido.MidiFile(path).tracks:
        tick = 0
        for message in track:
            tick += message.time
            if message.type == "note_on" and message.velocity:
                strikes.append((tick, message.note))
    ours = Counter(read(path).notes["pitch"].tolist())
    if ours == Counter(pitch for _, pitch in strikes):
        return "same", 0, len(strikes)
    once = ours == Counter(pitch for _, pitch in set(strikes))
    kind = "a key struck by two voices at once is one strike" if once else "other notes"
    return kind, abs(len(strikes) - ours.total()), len(strikes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path)
    args = parser.parse_args()
    paths = sorted(path for folder in FOLDERS for path in (args.data / folder).rglob("*"))
    for suffix in (".mid", ".mxl"):
        kinds: dict[str, list[tuple[int, Path]]] = {}
        total = 0
        for path in (path for path in paths if path.suffix == suffix):
            kind, differing, notes = (
                check_midi(path) if suffix == ".mid" else check_musicxml(path, args.cache)
            )
            kinds.setdefault(kind, []).append((differing, path.relative_to(args.data)))
            total += notes
        print(f"{suffix}: {total:,} notes")
        for kind, files in sorted(kinds.items()):
            print(f"  {kind}: {len(files)} files, {sum(count for count, _ in files):,} notes", flush=True)
            for count, path in sorted(files, reverse=True)[: 0 if kind == "same" else 5]:
                print(f"      {count:5} {path}")


if __name__ == "__main__":
    main()

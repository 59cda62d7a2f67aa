"""The MuseScore reader beside MuseScore's own MusicXML export of each file.

python -m benchmarks.musescore ../shared/data [--convert musescore3 --into DIR]

With `--convert`, that program saves a sample of the MusicXML scores in its own format, and exports each again.
"""

import argparse
import json
import os
import random
import subprocess
from collections import Counter
from pathlib import Path

from assessor.music.performance import Performance
from assessor.music.reading import read

SAMPLE = {"asap": 8, "fingered": 14, "easy": 14, "mikrokosmos": 8, "graded": 16}
LARGEST_BYTES = 45_000
NOTATION = ("step", "alter", "accidental", "value", "dots", "tuplet", "finger", "staff")
MARKS = (
    "slur",
    "staccato",
    "accent",
    "tenuto",
    "fermata",
    "dynamic",
    "crescendo",
    "diminuendo",
    "pedal",
    "ottava",
)


def convert(program: str, data: Path, folder: Path) -> None:
    sampler = random.Random(0)
    scores = []
    for name, count in SAMPLE.items():
        small = [path for path in sorted((data / name).rglob("*.mxl")) if path.stat().st_size < LARGEST_BYTES]
        scores += sampler.sample(small, count)
    saved = [folder / f"{index:02}-{path.stem[:30]}.mscz" for index, path in enumerate(scores)]
    steps = [*zip(scores, saved, strict=True), *((path, path.with_suffix(".mxl")) for path in saved)]
    folder.mkdir(parents=True, exist_ok=True)
    job = folder / "job.json"
    job.write_text(json.dumps([{"in": str(old), "out": str(new)} for old, new in steps if not new.exists()]))
    subprocess.run(
        [program, "-j", job], env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, capture_output=True
    )


def exported(folder: Path) -> list[tuple[Path, Path]]:
    """Each MuseScore file that has its MusicXML export beside it, with that export."""
    pairs = [
        (path, path.with_name(path.stem.removesuffix(".v3").removesuffix(".v4") + ".mxl"))
        for path in sorted(folder.glob("*.msc[xz]"))
    ]
    return [pair for pair in pairs if pair[1].exists()]


def facts(piece: Performance) -> dict[str, Counter[object]]:
    """What two readings must share. Places are printed ones, so that one difference does not shift the rest."""
    assert piece.score is not None and piece.written is not None
    written, notes = piece.written, piece.notes
    places = list(zip(written["measure"].tolist(), written["offset_beats"].round(1).tolist(), strict=True))
    keys = list(zip(places, notes["pitch"].tolist(), strict=True))
    columns = {
        "strikes": notes["duration_beats"].round(1),
        "hands": notes["hand"],
        "notation": written[list(NOTATION)],
    }
    found: dict[str, Counter[object]] = {
        name: Counter(zip(keys, column.tolist(), strict=True)) for name, column in columns.items()
    }
    found["ornaments"] = Counter(
        {one for one in zip(places, notes["ornament"].tolist(), strict=True) if one[1]}
    )
    found["marks"] = Counter(
        (mark.kind, mark.measure, round(mark.offset_beats, 1))
        for mark in piece.score.marks
        if mark.kind in MARKS
    )
    found["bars played"] = Counter(piece.score.order)
    found["opening tempo"] = Counter([round(piece.tempo_bpm or 0)])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--convert", metavar="PROGRAM")
    parser.add_argument("--into", type=Path, default=Path("converted"))
    args = parser.parse_args()
    if args.convert:
        convert(args.convert, args.data, args.into)
    pairs = exported(args.into if args.convert else args.data / "musescore")
    totals: Counter[str] = Counter()
    differing: dict[str, Counter[str]] = {}
    for path, export in pairs:
        ours, theirs = facts(read(path)), facts(read(export))
        for name in ours:
            totals[name] += (ours[name] | theirs[name]).total()
            count = max((ours[name] - theirs[name]).total(), (theirs[name] - ours[name]).total())
            differing.setdefault(name, Counter()).update({path.name: count} if count else {})
    print(f"{len(pairs)} files")
    for name, files in differing.items():
        worst = ", ".join(f"{file} {count}" for file, count in files.most_common(4))
        print(f"{name:14} {files.total():5,} of {totals[name]:7,} differ, in {len(files):2} files  {worst}")


if __name__ == "__main__":
    main()

"""Whether the bar that a report would colour holds the notes that were read in that bar.

python -m benchmarks.engraved_bars ../shared/data/graded ../shared/data/asap --every 8
"""

import argparse
import json
import subprocess
import sys
from collections import Counter, defaultdict

from lxml import etree

from assessor.batch.folders import find_music
from assessor.errors import InputError
from assessor.music.notes import MAJOR_SCALE
from assessor.music.readers.formats import is_midi
from assessor.music.reading import load_bytes, read
from assessor.reports.html.engraver import printed_bars
from assessor.reports.html.notation import notation

_STEPS = dict(zip("cdefgab", MAJOR_SCALE, strict=True))
_ALTERS = {"s": 1, "f": -1, "ss": 2, "x": 2, "ff": -2, "ns": 1, "nf": -1}
_TO_MEI = """
import json, sys, verovio
source, toolkit = json.load(sys.stdin), verovio.toolkit()
toolkit.setOptions({"inputFrom": source["format"], "breaks": "none", "expandNever": True})
assert toolkit.loadData(source["text"])
print(toolkit.getMEI())
"""


def _pitch_class(note: etree._Element) -> int:
    signs = [one.get(name) for name in ("accid.ges", "accid") for one in (note, *note.iterfind("{*}accid"))]
    return (_STEPS.get(note.get("pname", ""), 0) + _ALTERS.get(next(filter(None, signs), ""), 0)) % 12


def check(file: str) -> Counter[str]:
    """A bar is misplaced if another drawn bar within two of it fits its notes clearly better."""
    piece = read(file)
    if not (piece.score and piece.score.document):
        return Counter()
    source = notation(piece.score.document)
    done = subprocess.run(
        [sys.executable, "-c", _TO_MEI], input=json.dumps(source._asdict()).encode(), capture_output=True
    )
    if done.returncode:
        return Counter({"scores": 1, "not drawn": 1})
    mei = done.stdout[done.stdout.index(b"<?xml") :]
    held = printed_bars(mei.decode(errors="replace"), source.bar_lines)
    drawn, ours = defaultdict(set), defaultdict(set)
    for measure in etree.fromstring(mei, etree.XMLParser(recover=True)).iter("{*}measure"):
        for printed in held.get(measure.get("{http://www.w3.org/XML/1998/namespace}id"), []):
            drawn[printed] |= set(map(_pitch_class, measure.iter("{*}note")))
    for bar, pitch in piece.notes[["bar", "pitch"]].tolist():
        ours[piece.bars[bar].printed].add(pitch % 12)
    counts = Counter({"scores": 1, "bars": len(ours)})
    for printed, classes in ours.items():
        lacking = [len(classes - drawn.get(printed + shift, set())) for shift in (0, -2, -1, 1, 2)]
        if printed not in drawn:
            counts["bars not found"] += 1
        elif not lacking[0]:
            counts["bars with every note"] += 1
        elif lacking[0] > 1 + min(lacking[1:]):
            counts["bars misplaced"] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+")
    parser.add_argument("--every", type=int, default=1, help="take every Nth score")
    args = parser.parse_args()
    files = [
        file for file in find_music(args.paths) if isinstance(file, str) and not is_midi(load_bytes(file))
    ]
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for file in files[:: args.every]:
        try:
            counts = check(file)
        except InputError:
            continue
        totals[file.rpartition(".")[2]] += counts
        if counts["not drawn"] or counts["bars not found"] or counts["bars misplaced"]:
            print(file, dict(counts), flush=True)
    for suffix, counts in totals.items():
        print(suffix, dict(counts))


if __name__ == "__main__":
    main()

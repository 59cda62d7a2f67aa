"""CPU time of reading each format beside a bare music21 parse, and at ten times the size.

python -m benchmarks.reading_speed ../shared/data [--files 12]

The MEI files are Verovio's exports of the MusicXML ones. music21 has no reader for MuseScore, and is given that
program's MusicXML exports. Files that it cannot parse are left out.
"""

import argparse
import gc
import io
import re
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from music21 import converter

from assessor.music.readers.formats import written_score
from assessor.music.reading import read, read_bytes
from assessor.reports.text import table
from benchmarks.mei_check import exports
from benchmarks.musescore import exported

Pair = tuple[Path, Path]  # the file that we read, and the one that music21 parses

_NOTATED = Path(__file__).parents[1] / "tests" / "music" / "notated"


def milliseconds(job: Callable[[], object]) -> float:
    gc.collect()
    gc.freeze()  # or each reader pays for walking the other's objects
    start = time.process_time()
    job()
    return 1000 * (time.process_time() - start)


def samples(data: Path, count: int, scratch: Path) -> Iterator[tuple[str, list[Pair]]]:
    def spread(every: list) -> list:
        return every[:: max(len(every) // count, 1)][:count]

    def some(folder: Path, suffix: str) -> list[Path]:
        return spread(sorted(folder.rglob(f"*{suffix}")))

    for name, suffix in (("MusicXML", ".mxl"), ("MIDI", ".mid"), ("kern", ".krn")):
        yield name, [(path, path) for path in some(data / "graded", suffix)]
    yield "ABC", [(path, path) for path in some(Path(str(files("music21")), "corpus/ryansMammoth"), ".abc")]
    yield "MEI", [(mei, mei) for _, mei in exports(some(data / "graded", ".mxl"), data, scratch)]
    yield "MuseScore", spread(exported(data / "musescore"))


def beside_music21(name: str, pairs: list[Pair]) -> list[object]:
    read(pairs[0][0])  # imports are not reading
    parsed, theirs = [], 0.0
    for path, other in pairs:
        with warnings.catch_warnings(action="ignore"), redirect_stderr(io.StringIO()), suppress(Exception):
            theirs += milliseconds(partial(converter.parse, other, forceSource=True, storePickle=False))
            parsed.append(path)
    if not parsed:
        return [name, 0, None, None, None, None]
    ours, printed = milliseconds(lambda: list(map(read, parsed))), None
    if name != "MIDI":
        alone = milliseconds(lambda: [written_score(path.read_bytes(), path.name) for path in parsed])
        printed = f"{theirs / alone:.0f}x"
    each = (f"{total / len(parsed):.1f}" for total in (ours, theirs))
    return [name, len(parsed), *each, f"{theirs / ours:.0f}x", printed]


def long_abc(times: int) -> bytes:
    bar = "[V:1] (cdef) [ceg]2 .g2|\n[V:2] C,2 G,2 E,4|\n"
    return f"X:1\nM:4/4\nL:1/8\nQ:1/4=200\nK:C\n{bar * 1200 * times}".encode()


def long_mei(times: int) -> bytes:
    study = (_NOTATED / "study.mei").read_text().replace(' right="rptend"', "")
    head, bar = re.findall(r"(?s)(.*?<section>).*?(<measure.*?</measure>)", study)[0]
    music = "".join(re.sub(r'(xml:id="|#)', rf"\g<1>n{number}", bar) for number in range(500 * times))
    return f"{head}{music}</section></score></mdiv></body></music></mei>".encode()


def long_musescore(score: Path, times: int) -> bytes:
    return re.sub(rb"(?s)<Measure\b.*?(?=</Staff>)", lambda bars: bars[0] * times, score.read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--files", type=int, default=12, help="of each format")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        rows = [beside_music21(*sample) for sample in samples(args.data, args.files, Path(scratch))]
    print(
        table(("Format", "Files", "ms a file", "music21", "Ratio", "To a Score only"), rows, align="lrrrrr")
    )
    largest = max((args.data / "musescore").glob("*.mscx"), key=lambda path: path.stat().st_size)
    for name, make in (("ABC", long_abc), ("MEI", long_mei), ("MuseScore", partial(long_musescore, largest))):
        once, tenfold = (milliseconds(partial(read_bytes, make(times), name)) for times in (1, 10))
        print(f"{name}: ten times the bars take {tenfold / once:.1f} times as long")


if __name__ == "__main__":
    main()

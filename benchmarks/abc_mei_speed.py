"""CPU time of reading ABC and MEI, beside a bare music21 parse, and at ten times the size.

python -m benchmarks.abc_mei_speed ../shared/data EXPORTS

EXPORTS is the folder of benchmarks.mei_check. Files that music21 cannot parse are left out of the comparison.
"""

import gc
import io
import re
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from functools import partial
from importlib.resources import files
from pathlib import Path

from music21 import converter

from assessor.music.readers.formats import written_score
from assessor.music.reading import read, read_bytes
from assessor.music.score import Score
from benchmarks.mei_check import exports

SAMPLE = 12


def milliseconds(job: Callable[[], object]) -> float:
    gc.collect()
    gc.freeze()  # or each reader pays for walking the other's objects
    start = time.process_time()
    job()
    return 1000 * (time.process_time() - start)


def compare(name: str, pairs: list[tuple[Path, Path]]) -> None:
    """Each pair is the file that music21 parses and the one that we read."""
    read(pairs[0][1])  # imports are not reading
    parsed, other = [], 0.0
    for theirs, ours in pairs:
        with warnings.catch_warnings(action="ignore"), redirect_stderr(io.StringIO()), suppress(Exception):
            other += milliseconds(partial(converter.parse, theirs, forceSource=True, storePickle=False))
            parsed.append(ours)
    print(f"{name}: {len(parsed)} files, music21 {other / len(parsed):.0f} ms a file")
    for job, reader in (("to a Score", _score), ("played out too", read)):
        own = milliseconds(lambda reader=reader: list(map(reader, parsed)))
        print(f"  {job:15} {own / len(parsed):5.1f} ms, ratio {other / own:.0f}")


def _score(path: Path) -> Score:
    return written_score(path.read_bytes(), path.name)


def growth(name: str, make: Callable[[int], bytes], size: int) -> None:
    small, large = (
        milliseconds(lambda data=data: read_bytes(data, name)) for data in (make(size), make(10 * size))
    )
    print(f"{name}: {size:,} bars {small:.0f} ms, ten times as many {large:.0f} ms")


def main(data: Path, folder: Path) -> None:
    tunes = sorted(Path(str(files("music21")), "corpus", "ryansMammoth").glob("*.abc"))[::25]
    compare("ABC", [(tune, tune) for tune in tunes])
    every = [pair for pair in exports(data, folder, 3) if "graded" in pair[0].parts]
    pairs = every[:: len(every) // SAMPLE][:SAMPLE]
    compare("MEI", [(export, export) for _, export in pairs])
    compare("MEI, beside its MusicXML", pairs)
    line = "[V:1] (cdef) [ceg]2 .g2|\n[V:2] C,2 G,2 E,4|\n"
    growth("ABC", lambda bars: f"X:1\nM:4/4\nL:1/8\nQ:1/4=200\nK:C\n{line * bars}".encode(), 1200)
    study = (Path(__file__).parents[1] / "tests" / "music" / "notated" / "study.mei").read_text()
    head, bar = re.findall(
        r"(?s)(.*?<section>).*?(<measure.*?</measure>)", study.replace(' right="rptend"', "")
    )[0]

    def mei(bars: int) -> bytes:
        music = "".join(re.sub(r'(xml:id="|#)', rf"\g<1>n{number}", bar) for number in range(bars))
        return f"{head}{music}</section></score></mdiv></body></music></mei>".encode()

    growth("MEI", mei, 500)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
